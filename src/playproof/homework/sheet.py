"""A homework's items in their fixed order, and the one character that stands for each answer.

The teacher keeps the sheet as it was on the day of setting, so results outlast any later change
to a unit or a poem.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.homework.assignment import Homework, Part
from playproof.homework.offer import Texts, offer_of
from playproof.learning.items import fingerprint
from playproof.learning.storage.formats import Format

MOST_ITEMS = 200
RIGHT, STUDIED, HELPED, UNHEARD, WRONG = "+=~?-"
"""`STUDIED` is right after meeting the word before the part began, and `HELPED` right after a hint.
`WRONG` is wrong with no one candidate to blame."""
UNAIDED = RIGHT + STUDIED
"""The marks that count as right."""
MISTAKEN = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
"""Wrong, and mistaken for the candidate at this character's place."""
MARKS = UNAIDED + HELPED + UNHEARD + WRONG + MISTAKEN


def is_miss(mark: str) -> bool:
    return mark == WRONG or mark in MISTAKEN


def count_right(marks: str) -> int:
    return sum(map(marks.count, UNAIDED))


class Row(NamedTuple):
    """An `Item` on a sheet."""

    part: int
    """Its place in the homework's parts."""
    game: str
    id: str
    name: str
    note: str
    candidates: tuple[str, ...]

    def mistaken_for(self, mark: str) -> str | None:
        return (
            self.candidates[at] if 0 <= (at := MISTAKEN.find(mark)) < len(self.candidates) else None
        )

    def mark_of_miss(self, chosen: Iterable[str | None]) -> str:
        marks = dict(zip(self.candidates, MISTAKEN, strict=False))
        return next((marks[each] for each in chosen if each in marks), WRONG)


@dataclass(frozen=True)
class _Stored:
    """A unit's words share their candidates, so each set is written once."""

    parts: tuple[tuple[str, str], ...]
    candidates: tuple[tuple[str, ...], ...]
    rows: tuple[tuple[int, str, str, str, int], ...]


_FORMAT = Format(_Stored)


@dataclass(frozen=True)
class Sheet:
    parts: tuple[tuple[str, str], ...]
    """The game and the name of each."""
    rows: tuple[Row, ...]

    @cached_property
    def edition(self) -> str:
        """Eight hexadecimal digits. Two sheets that share them read the same marks alike."""
        return fingerprint("\n".join("\t".join((e.id, *e.candidates)) for e in self.rows))[:8]

    def carried_over(self, marks: str, other: "Sheet") -> str:
        """The marks that were made on `other`. What it never asked counts as unheard."""
        given = {(e.game, e.id): (e, mark) for e, mark in zip(other.rows, marks, strict=True)}

        def carried(row: Row) -> str:
            old, mark = given.get((row.game, row.id), (row, UNHEARD))
            return row.mark_of_miss([old.mistaken_for(mark)]) if is_miss(mark) else mark

        return "".join(map(carried, self.rows))

    def dumps(self) -> str:
        sets = {each: n for n, each in enumerate(dict.fromkeys(e.candidates for e in self.rows))}
        rows = tuple(
            (e.part, e.id, "" if e.name == e.id else e.name, e.note, sets[e.candidates])
            for e in self.rows
        )
        return _FORMAT.dumps(_Stored(self.parts, tuple(sets), rows))

    @classmethod
    def loads(cls, text: str) -> "Sheet":
        """It raises `NewerError` for a later version, and any other `ValueError` for damage."""
        stored = _FORMAT.loads(text)
        try:
            rows = tuple(
                Row(part, stored.parts[part][0], key, name or key, note, stored.candidates[at])
                for part, key, name, note, at in stored.rows
            )
        except IndexError as error:
            raise ValueError("有一部分不完整") from error
        return cls(stored.parts, rows)


def needs_of(parts: Iterable[Part]) -> list[str]:
    """The files to fetch before `sheet_of`."""
    return list(dict.fromkeys(path for e in parts for path in offer_of(e.game).needs(e)))


def texts_on_disk(parts: Iterable[Part]) -> Texts:
    offers = {path: offer_of(e.game) for e in parts for path in offer_of(e.game).needs(e)}
    return {path: offer.on_disk(path) for path, offer in offers.items()}


def sheet_of(parts: Iterable[Part], texts: Texts) -> Sheet:
    """An item that two parts have is asked in the first. It raises `InputError`, in Chinese."""
    names, rows = list[tuple[str, str]](), dict[tuple[str, str], Row]()
    for place, part in enumerate(parts):
        contents, only = offer_of(part.game).contents(part, texts), set(part.only)
        names.append((part.game, contents.name))
        for item in contents.items:
            if not only or item.id in only:
                rows.setdefault((part.game, item.id), Row(place, part.game, *item))
    if not rows:
        raise InputError("这份作业里没有题。")
    if len(rows) > MOST_ITEMS:
        raise InputError(f"一份作业最多 {MOST_ITEMS} 题，这份有 {len(rows)} 题。请分成几次布置。")
    return Sheet(tuple(names), tuple(rows.values()))


def parts_with(homework: Homework, rows: Collection[Row]) -> tuple[Part, ...]:
    """The parts of a new homework that asks only these rows of the old one's sheet."""
    return tuple(
        part.narrowed(ids)
        for place, part in enumerate(homework.parts)
        if (ids := [row.id for row in rows if row.part == place])
    )
