"""A list while it is being made: what was read, and all that the teacher has done to it since."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from playproof.core.errors import InputError
from playproof.grownups.files import entries, remarks, roles
from playproof.grownups.files.remarks import Remark, by_row
from playproof.grownups.files.values import Document, Kind, Row, one_line
from playproof.grownups.lists.authoring import authoring_of, no_game_for
from playproof.grownups.lists.library import Library
from playproof.learning.sharing.lists import MAX_NAME, MAX_ROWS, OwnList


@dataclass
class Work:
    """A draft, as it is stored."""

    kind: Kind
    name: str = ""
    document: Document = field(default_factory=lambda: Document(()))
    corrections: dict[str, str] = field(default_factory=dict)
    changed: dict[int, Any] = field(default_factory=dict)
    """The items that are not as they were read. Those of a saved list all are."""
    accepted: list[int] = field(default_factory=list)
    """The rows whose doubts the teacher has looked at."""
    removed: list[int] = field(default_factory=list)


class Worksheet:
    def __init__(self, work: Work, library: Library) -> None:
        self.work, self.maker, self._known = work, library.makers[work.kind], library.known
        self._given = roles.assign(work.kind, work.document.lines, self._known)
        self._rows: dict[int, Row] = {}
        self.items: dict[int, Any] = {}
        self._faulty: set[int] = set()
        self._read()
        work.name = work.name or self.title

    @classmethod
    def of(cls, document: Document, library: Library, kind: Kind | None = None) -> "Worksheet":
        """It raises `InputError` if the document has nothing for this library's games."""
        if (kind := kind or roles.kind_of(document.lines, library.known)) not in library.makers:
            raise InputError(no_game_for(kind))
        if not (sheet := cls(Work(kind, document=document), library)).items:
            raise InputError(remarks.ONLY_NOTES)
        return sheet

    @classmethod
    def reopened(cls, own: OwnList, library: Library) -> "Worksheet":
        items = {each.row: each for each in library.makers[own.kind].reopen(own)}
        return cls(Work(cast("Kind", own.kind), own.name, changed=items), library)

    def _read(self) -> None:
        """A change to a row stands for as long as the row has the same word or verse."""
        work, earlier = self.work, self._rows
        self.pieces = roles.corrected(self._given, work.corrections)
        sheet = entries.sheet_of(work.kind, self.pieces, self._known, work.document.remarks)
        self.title, self._said = sheet.title, by_row(sheet.remarks)
        self._rows = {row.number: row for row in sheet.rows}
        stale = {number for number, row in earlier.items() if self._rows.get(number) != row}
        for number in (work.changed.keys() - earlier.keys()) & self._rows.keys() if earlier else ():
            free = max(*self._rows, *work.changed) + 1  # A row that the teacher added makes way.
            work.changed[free] = work.changed.pop(number)._replace(row=free)
            stale.add(number)
        for number in stale:
            self._carry_over(earlier.get(number), number)
        kept = {n: item for n, item in self.items.items() if n not in stale} | work.changed
        self.items = {
            n: kept.get(n) or self.maker.read(self._rows[n]) for n in sorted({*self._rows, *kept})
        }
        self._faulty = {
            n for n, item in self.items.items() if any(e.is_problem for e in item.remarks)
        }
        self._forget()

    def _carry_over(self, old: Row | None, number: int) -> None:
        work, new = self.work, self._rows.get(number)
        work.accepted = [each for each in work.accepted if each != number]
        changed = work.changed.pop(number, None)
        if not (
            old and new and all(old.cells.get(e) == new.cells.get(e) for e in ("word", "text"))
        ):
            work.removed = [each for each in work.removed if each != number]
        elif changed:
            fields = zip(changed, self.maker.read(old), self.maker.read(new), strict=True)
            work.changed[number] = changed._make(
                now if own == was else own for own, was, now in fields
            )

    def _forget(self) -> None:
        for name in ("_between", "problem_rows", "usable", "gathered"):
            vars(self).pop(name, None)

    def correct(self, likeness: str, role: str) -> None:
        """It raises `InputError`, and changes nothing, if that would make too many rows."""
        before = dict(self.work.corrections)
        self.work.corrections = {
            k: v for k, v in before.items() if k.rpartition("@")[0] != likeness
        }
        self.work.corrections[likeness] = role
        try:
            self._read()
        except InputError:
            self.work.corrections = before
            self._read()
            raise

    def put(self, item: Any) -> None:
        self.items[item.row] = self.work.changed[item.row] = item
        is_faulty = any(each.is_problem for each in item.remarks)
        (self._faulty.add if is_faulty else self._faulty.discard)(item.row)
        self._forget()

    def accept(self, row: int) -> None:
        self.work.accepted += [] if row in self.work.accepted else [row]
        self._forget()

    def toggle(self, row: int) -> None:
        """Remove the row, or bring it back."""
        self.work.removed = sorted({*self.work.removed} ^ {row})
        self._forget()

    @property
    def is_full(self) -> bool:
        return len(self.items) - len(self.work.removed) >= MAX_ROWS

    def add(self) -> int:
        lines = self.work.document.lines
        self.put(
            self.maker.read(
                Row(row := max([*self.items, lines[-1].number if lines else 0]) + 1, {})
            )
        )
        return row

    def doubts(self, row: int) -> Sequence[Remark]:
        """What the file's reader said of the row."""
        return () if row not in self._said or row in self.work.accepted else self._said[row]

    @cached_property
    def _between(self) -> dict[int | None, list[Remark]]:
        skipped = {*self.work.removed, *self._faulty}
        return by_row(self.maker.compare([e for n, e in self.items.items() if n not in skipped]))

    def remarks_on(self, row: int) -> list[Remark]:
        return [*self.doubts(row), *self.items[row].remarks, *self._between.get(row, ())]

    @property
    def notes(self) -> list[Remark]:
        """The reader's remarks on the whole file, and on lines that it left out."""
        return [e for row, said in self._said.items() if row not in self.items for e in said]

    @cached_property
    def problem_rows(self) -> list[int]:
        accepted = set(self.work.accepted)
        said = [e for row, some in self._said.items() if row not in accepted for e in some]
        said += [each for some in self._between.values() for each in some]
        doubted = {each.row for each in said if each.is_problem}
        return sorted(
            {n for n in self.items if n in doubted or n in self._faulty} - {*self.work.removed}
        )

    @cached_property
    def usable(self) -> list[Any]:
        skipped = {*self.work.removed, *self.problem_rows}
        return [item for number, item in self.items.items() if number not in skipped]

    @property
    def unconfirmed(self) -> int:
        return sum(item.unconfirmed for item in self.usable)

    @cached_property
    def gathered(self) -> tuple[OwnList | None, Sequence[str]]:
        return self.maker.gather(self.usable) if self.usable else (None, ())

    def result(self) -> OwnList | None:
        """Of the usable rows, confirmed or not."""
        name = (
            one_line(self.work.name)[:MAX_NAME].strip()
            or f"我的{authoring_of(self.work.kind).noun}"
        )
        return (own := self.gathered[0]) and replace(own, name=name)
