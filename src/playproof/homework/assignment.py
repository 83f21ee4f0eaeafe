"""A homework as the teacher set it, and the link that carries it."""

import binascii
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from playproof.catalog import HOMEWORK, LEARNING
from playproof.core.errors import InputError
from playproof.core.nesting import shallow_json
from playproof.learning.sharing import lists
from playproof.learning.sharing.lists import MAX_NAME, OwnList, text
from playproof.learning.storage.formats import as_json
from playproof.learning.storage.shapes import between, decode, sized

PAGE = f"../{HOMEWORK}/"
"""Its address, from any page but the home page."""
MOST_PARTS = 40
ID_BYTES, KEY_BYTES, CHECK_BYTES = 6, 32, 4
NEWER = "这份作业来自更新的版本。请联网后刷新这一页；还不行的话，请告诉老师。"

_PREFIX, _VERSION = "h=", 1
_HEAD = 1 + ID_BYTES + KEY_BYTES
_BARE = -zlib.MAX_WBITS
_CUT_SHORT = "这个链接不完整，可能在转发时被截断了。请回到班级群，重新点老师发的链接。"


class Part(NamedTuple):
    """A unit, a poem or a teacher's own list."""

    game: str
    ref: str = ""
    """The id of what is built in. An own list has none."""
    only: tuple[str, ...] = ()
    """The ids of the items that are asked, if not all are."""
    own: str = ""
    """An own list, as its file."""

    @classmethod
    def of_list(cls, own: OwnList) -> "Part":
        return cls(lists.game_of(own.kind), own=lists.dumps(own))

    def own_list(self) -> OwnList:
        return lists.loads(self.own, self.game)

    def narrowed(self, ids: Iterable[str]) -> "Part":
        return self._replace(only=tuple(ids))


@dataclass(frozen=True)
class Homework:
    id: str
    """Twelve hexadecimal digits, as from `learning.items.new_id`."""
    title: str
    day: int
    """The day that it is for, counted from 1 January 1970."""
    key: bytes
    """The class's public key."""
    parts: tuple[Part, ...]


class _Body(NamedTuple):
    title: Annotated[str, text(MAX_NAME)]
    day: Annotated[int, between(0, 500_000)]
    parts: Annotated[tuple[Part, ...], sized(1, MOST_PARTS)]


def with_check(data: bytes) -> bytes:
    return data + zlib.crc32(data).to_bytes(CHECK_BYTES)


def checked(data: bytes) -> bytes:
    """Without its checksum. It raises `ValueError` if that fails."""
    if with_check(data[:-CHECK_BYTES]) != data:
        raise ValueError("the checksum fails")
    return data[:-CHECK_BYTES]


def _shortest(part: Part) -> tuple[object, ...]:
    return part[: 4 if part.own else 3 if part.only else 2]


def to_route(homework: Homework) -> str:
    """What follows `#`. It raises `ValueError` rather than give one that could not be opened."""
    body = as_json([homework.title, homework.day, [*map(_shortest, homework.parts)]])
    decode(_Body, json.loads(body))
    head = bytes([_VERSION]) + bytes.fromhex(homework.id) + homework.key
    if len(head) != _HEAD or len(body.encode()) > lists.MAX_BYTES:
        raise ValueError("这份作业太长，或者它的编号不对")
    packed = with_check(head + zlib.compress(body.encode(), 9, _BARE))
    payload = binascii.b2a_base64(packed, newline=False).decode().rstrip("=")
    # Some chat programs leave a closing "-" or "_" out of a link, so it ends in a letter.
    return f"{_PREFIX}{payload.replace('+', '-').replace('/', '_')}.z"


def from_route(route: str) -> Homework:
    """It raises `InputError`, in words for the page. What a chat adds after the dot is ignored."""
    payload = route.removeprefix(_PREFIX).partition(".")[0].replace("-", "+").replace("_", "/")
    try:
        data = checked(binascii.a2b_base64(payload + "=="))
        if data[0] > _VERSION:
            raise InputError(NEWER)
        written = zlib.decompressobj(_BARE).decompress(data[_HEAD:], lists.MAX_BYTES)
        title, day, parts = decode(_Body, shallow_json(written))
    except (ValueError, IndexError, zlib.error):
        raise InputError(_CUT_SHORT) from None
    if any(part.game not in LEARNING for part in parts):
        raise InputError(NEWER)
    return Homework(data[1 : 1 + ID_BYTES].hex(), title, day, data[1 + ID_BYTES : _HEAD], parts)
