"""A finished list that someone sent, as a file or as a link, onto the shelf."""

import json
import re
from contextlib import suppress

from playproof.core.errors import InputError
from playproof.core.page import Picked
from playproof.grownups.files.remarks import TOO_LARGE
from playproof.grownups.lists.authoring import kinds_on, no_game_for
from playproof.grownups.ui.screen import Desk
from playproof.learning.format_1 import rename_for
from playproof.learning.sharing import links, lists
from playproof.learning.subject import subject_of

_OURS = re.compile(r'\s*\{.*"playproof"', re.DOTALL)


def content_of(file: Picked) -> bytes:
    if file.data is None:
        is_large = file.size > lists.MAX_BYTES
        raise InputError(TOO_LARGE if is_large else "读不了这个文件，请再选一次。")
    return file.data


def list_in_file(data: bytes) -> lists.OwnList | None:
    """`None` if the file is not one of ours."""
    encoding = json.detect_encoding(data)
    if not _OURS.match(data.decode(encoding, errors="replace")):
        return None
    try:
        return lists.loads(data.decode(encoding))
    except UnicodeDecodeError as error:
        raise InputError("这份学习单损坏了：里面有乱码。请老师重新发一次。") from error


def list_in_text(text: str) -> lists.OwnList | None:
    _, found, rest = text.partition(f"/#{links.PREFIX}")
    return links.from_route(rest) if found else list_in_file(text.encode())


def receive(desk: Desk, own: lists.OwnList) -> None:
    if own.kind not in kinds_on(desk.device):
        raise InputError(no_game_for(own.kind))
    with suppress(OSError):
        rename_for(desk.store, own, subject_of(lists.game_of(own.kind)), desk.device.today())
    desk.device.go(f"lists/share/{desk.shelf.add(own)}")
