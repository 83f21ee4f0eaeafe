"""What passes from each step to the next."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from playproof.grownups.files.remarks import Remark

HAN = "\u3400-\u9fff\U00020000-\U000323af"
RUN = re.compile(f"[{HAN}]+")
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_BETWEEN_WORDS = re.compile("(?<=[A-Za-z]),(?=[A-Za-z])")

Kind = Literal["words", "poems"]
COLUMNS: Mapping[Kind, Sequence[str]] = {
    "words": ("word", "meaning", "picture", "category"),
    "poems": ("title", "author", "text", "answer", "distractors"),
}


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


class Line(NamedTuple):
    number: int
    """As the teacher's own program shows it, from 1."""
    cells: tuple[str, ...]
    delimiter: str = ""
    """What stood between the cells. It is empty in a real table, whose cells are beyond doubt."""
    look: Literal["", "apart", "heading"] = ""
    """A line is apart if it follows a blank one."""
    sheet: str = ""

    @property
    def text(self) -> str:
        joined = (self.delimiter or "\t").join(self.cells).strip(f"\t {self.delimiter}")
        return _BETWEEN_WORDS.sub(", ", joined) if self.delimiter == "," else joined

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Document(NamedTuple):
    lines: Sequence[Line]
    remarks: Sequence[Remark] = ()


class Knowledge(NamedTuple):
    """What the games know, as evidence. All Chinese in it is in simplified characters."""

    simplified: Callable[[str], str] = str
    rhyme: Callable[[str], str] = str
    words: Collection[str] = ()
    """Chinese ones, and the names of pictures."""
    topics: Collection[str] = ()
    titles: Collection[str] = ()
    authors: Collection[str] = ()
    verses: Collection[str] = ()


class Piece(NamedTuple):
    """A line or a cell, with its role."""

    number: int
    text: str
    role: str
    """A key of `remarks.ROLES`."""
    likeness: str
    """Pieces that got their role for the same reason share it, and are corrected together."""
    rival: str = ""
    """Another role that is nearly as likely."""


class Row(NamedTuple):
    number: int
    cells: Mapping[str, str]
    """Text under the names of its kind's `COLUMNS`. A name may be missing."""


class Sheet(NamedTuple):
    kind: Kind
    title: str
    rows: Sequence[Row]
    remarks: Sequence[Remark]
