"""What the reader understood of a sheet, as `playproof pack` shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from playproof.grownups.reading.sheet import Remark
from playproof.learning.sharing.lists import OwnList


class Entry(NamedTuple):
    row: int
    lines: Sequence[str]
    data: dict[str, object]


class Preview(NamedTuple):
    entries: Sequence[Entry]
    remarks: Sequence[Remark]
    problem_rows: Sequence[int]
    own: OwnList | None
    """Of the usable rows, if there are any."""
    size: str
    """In Chinese, with its unit."""
    has_proposals: bool = False

    def to_data(self) -> dict[str, object]:
        problems = set(self.problem_rows)
        return {
            "items": [
                {"row": each.row, **each.data, "usable": each.row not in problems}
                for each in self.entries
            ],
            "remarks": [
                {"row": each.row, "text": each.text, "problem": each.is_problem}
                for each in self.remarks
            ],
        }
