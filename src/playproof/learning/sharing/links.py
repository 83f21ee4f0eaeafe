"""A list inside an address, after the `#`, which a browser never sends to a server."""

import binascii
import zlib

from playproof.core.errors import InputError
from playproof.learning.sharing import lists

PREFIX = "list="
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def to_route(own: lists.OwnList) -> str:
    packed = zlib.compress(lists.dumps(own).encode(), 9)
    # Some chat programs leave a closing "-" or "_" out of a link, so it ends in a letter.
    payload = binascii.b2a_base64(packed, newline=False).translate(_TO_URL).decode().rstrip("=")
    return f"{PREFIX}{payload}.z"


def from_route(route: str, game: str | None = None) -> lists.OwnList:
    # Whatever follows the dot is ignored: they also add to a link.
    payload = route.removeprefix(PREFIX).partition(".")[0]
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(payload.encode().translate(_FROM_URL) + b"==")
        text = unpacker.decompress(packed, lists.MAX_BYTES).decode()
    except (ValueError, zlib.error):
        text = None
    if text is None or not unpacker.eof:
        raise InputError("这个链接不完整，可能在转发时被截断了。请老师重新发一次，或者改发文件。")
    return lists.loads(text, game)
