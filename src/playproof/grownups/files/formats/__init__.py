"""Bytes to lines and cells, each with its place in the file. The content decides how."""

import re
from collections.abc import Callable

from playproof.core.errors import InputError
from playproof.grownups.files import remarks
from playproof.grownups.files.formats import text
from playproof.grownups.files.values import Document
from playproof.learning.sharing.lists import MAX_BYTES

_OFFICE = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_OTHERS = {
    b"%PDF-": " PDF 文件",
    b"{\\rtf": " RTF 文档",
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), "一张图片"),
    **dict.fromkeys((b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"), "压缩包"),
}
_MARKDOWN = re.compile(r"^(?:#{1,6} \S|```|\|.*\| *$|> )|\*\*[^*\n]+\*\*|\]\(http", re.MULTILINE)


def read_text(pasted: str) -> Document:
    if len(pasted) > MAX_BYTES or len(pasted.encode(errors="replace")) > MAX_BYTES:
        raise InputError(remarks.TOO_LARGE)
    text.refuse_if_vast(pasted)
    if re.match(r'\s*(?:\[\s*)?\{\s*"', pasted := text.visible(pasted)):
        raise InputError(remarks.OTHER_FORMAT.format(" JSON 文件"))
    is_html = re.match(r"\s*<(?:!doctype|html|table|meta)", pasted, re.IGNORECASE)
    if not (is_html or (_MARKDOWN.search(pasted) and not text.EXPORT_NOTE.match(pasted))):
        return text.read(pasted)
    from playproof.grownups.files.formats import markup  # Each library takes a while to load.

    return markup.read_html(pasted) if is_html else markup.read_markdown(pasted)


def read_file(data: bytes, familiarity: Callable[[str], float]) -> Document:
    """`familiarity` says how much a text looks like Chinese that somebody wrote."""
    if len(data) > MAX_BYTES:
        raise InputError(remarks.TOO_LARGE)
    if data.startswith(_OFFICE):
        from playproof.grownups.files.formats import office

        return office.read(data)
    for start, what in _OTHERS.items():
        if data.startswith(start):
            raise InputError(remarks.OTHER_FORMAT.format(what))
    return read_text(text.decode(data, familiarity))
