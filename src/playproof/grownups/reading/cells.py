"""A file's rows before their columns are known, and the small tests that tell cells apart."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

HAN = "\u3400-\u9fff\U00020000-\U000323af"
LATIN = "A-Za-z\u00c0-\u024fＡ-Ｚａ-ｚ"
MAX_COLUMNS = 100
TOP = 20
"""How many rows may stand above a header."""
TOO_LONG = f"内容太多了：一份学习单最多 {MAX_ROWS} 行。请分成几份再导入。"
TOO_LARGE = (
    f"内容太大了：最多 {MAX_BYTES // 1_000_000} MB。请删去图片和用不到的内容，或者分成几份。"
)

# The zero-width joiner is kept between emoji, where it means something.
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00\x1a]"
    "|\u200d(?![\u2190-\u2bff\U0001f000-\U0001faff])"
)
_UNPRINTABLE = re.compile("[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_SERIAL = re.compile(r"[(（]?\d{1,5}(?:\.0)?[.．、)）]?|[①-⑳]")
_NUMBERING = re.compile(r"(?:[(（]?\d{1,5} ?[.．、)）](?!\d)|[①-⑳•●▪◆]|[-*·] ) ?(?=\S)")
_HAN = re.compile(f"[{HAN}]")
_LATIN = re.compile(f"[{LATIN}]")


class Line(NamedTuple):
    number: int
    cells: Sequence[str]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def visible(text: str) -> str:
    """With one kind of line end, and no character that takes no room."""
    text = _UNPRINTABLE.sub("\ufffd", _INVISIBLE.sub("", text))
    return re.sub("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)


def tidy(cell: str) -> str:
    return "\n".join(" ".join(parts) for line in cell.split("\n") if (parts := line.split()))


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


def line_of(number: int, cells: Sequence[str]) -> Line:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    if end > MAX_ROWS:
        raise InputError(f"第 {number} 行太长了：一行最多 {MAX_ROWS} 格。")
    return Line(number, [tidy(cell) if cell else "" for cell in cells[:end]])


def filled_lines(lines: Iterable[Line], most: int = MAX_ROWS + TOP) -> list[Line]:
    """Stops reading as soon as there are too many."""
    kept, cells = [], 0
    for line in lines:
        if line.cells:
            kept.append(line)
            cells += len(line.cells)
            if len(kept) > most or cells > most * MAX_COLUMNS:
                raise InputError(TOO_LONG)
    return kept


def is_serial(cell: str) -> bool:
    return bool(_SERIAL.fullmatch(cell))


def unnumbered(cell: str) -> str:
    found = _NUMBERING.match(cell)
    return cell[found.end() :] if found else cell


def has_han(cell: str) -> bool:
    return bool(_HAN.search(cell))


def count_han(cell: str) -> int:
    return len(_HAN.findall(cell))


def starts_latin(cell: str) -> bool:
    return bool(_LATIN.match(unnumbered(cell)))


def is_english(cell: str) -> bool:
    return starts_latin(cell) and not has_han(cell)


def cited(cells: Iterable[str]) -> str:
    """For a remark: a few of them, cut short."""
    every = [" ".join(cell[:200].split()) for cell in cells]
    shown = "".join(f"“{cell[:30]}{'…' if len(cell) > 30 else ''}”" for cell in every[:6])
    return shown + ("等" if len(every) > 6 else "")
