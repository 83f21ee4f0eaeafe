"""A teacher's table once its columns are known, and before its rows are understood."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

Kind = Literal["words", "poems"]
COLUMNS: Mapping[Kind, Sequence[str]] = {
    "words": ("word", "picture", "category"),
    "poems": ("title", "author", "text", "answer", "distractors"),
}


class Row(NamedTuple):
    number: int
    """As the teacher's own program shows it, from 1."""
    cells: Mapping[str, str]
    """Stripped text under every name of `COLUMNS[kind]`; empty where the file has none."""


class Remark(NamedTuple):
    row: int | None
    """`None` if it is about the whole list."""
    text: str
    """In Chinese, and without the row's number."""
    is_problem: bool = False
    """The row cannot be played until it is mended or removed."""


class Sheet(NamedTuple):
    kind: Kind
    title: str
    """From a line above the header; or empty."""
    rows: Sequence[Row]
    remarks: Sequence[Remark]

    @property
    def notes(self) -> list[Remark]:
        """The remarks on the whole list, and on rows that were left out."""
        numbers = {row.number for row in self.rows}
        return [remark for remark in self.remarks if remark.row not in numbers]


def by_row(remarks: Iterable[Remark]) -> dict[int | None, list[Remark]]:
    said: dict[int | None, list[Remark]] = {}
    for remark in remarks:
        said.setdefault(remark.row, []).append(remark)
    return said
