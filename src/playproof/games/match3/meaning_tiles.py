"""Where no picture is honest, a tile shows the Chinese meaning. Its picture's name spells it."""

import re
from binascii import b2a_base64

from playproof.games.match3.line_breaks import rows_of

_PREFIX = "meaning-"
_NAME = re.compile(_PREFIX + "((?:[0-9a-f]{4}){1,12})")
_SHOWN = re.compile("[\u3400-\u9fff…0-9A-Z]")
_LONGEST = 12


def tile_for(meaning: str) -> str:
    """The name of the tile that shows its first sense, or nothing if it has no Chinese."""
    plain = re.sub(r"[(（\[【<][^)）\]】>]*[)）\]】>]", "", meaning)
    is_sentence = meaning.endswith(tuple("。！？"))
    senses = [plain] if is_sentence else re.split("[；;，,、/]", plain)
    for sense in (*senses, meaning):
        if (text := "".join(_SHOWN.findall(re.sub(r"…+|\.{3,}|~", "…", sense)))).strip(
            "…"
        ) and not text.isascii():
            text = text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
            return _PREFIX + text.encode("utf-16-be").hex()
    return ""


def meaning_on(picture: str) -> str:
    """It is empty for a true picture."""
    found = _NAME.fullmatch(picture)
    return (
        "".join(_SHOWN.findall(bytes.fromhex(found[1]).decode("utf-16-be", "ignore")))
        if found
        else ""
    )


def set_out(text: str) -> tuple[int, list[tuple[int, str]]]:
    """As large as a square of 100 allows: the font's size, and each row with its baseline."""
    rows = rows_of(text)
    size = min(96 // max(len(rows), *map(len, rows)), 74)
    top = 50 - size * len(rows) // 2 + round(0.86 * size)
    return size, [(top + n * size, row) for n, row in enumerate(rows)]


def drawn_meaning(picture: str) -> str:
    """The tile as an address that needs no download, or nothing for a true picture."""
    if not (text := meaning_on(picture)):
        return ""
    size, rows = set_out(text)
    lines = (f"<text x='50' y='{y}'>{row}</text>" for y, row in rows)
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' font-family='sans-serif' "
        f"font-size='{size}' font-weight='700' text-anchor='middle' fill='#3b2a55'>"
        f"{''.join(lines)}</svg>"
    )
    return f"data:image/svg+xml;base64,{b2a_base64(svg.encode(), newline=False).decode()}"
