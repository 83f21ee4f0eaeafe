"""One homework of a class, with every receipt that came back for it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from playproof.grownups.classes.classroom import ID_BITS
from playproof.homework.assignment import Homework, from_route, to_route
from playproof.homework.sheet import MARKS, Sheet
from playproof.learning.storage.formats import Format, parse

# Storage counts characters, not bytes. So a try's numbers go 14 bits to a Chinese character.
_BITS = (32, ID_BITS, 8, 8, 20, 16)
_ZERO, _DIGIT_BITS, _HEAD = 0x4E00, 14, 8
_BETWEEN = "〔"
"""No name has it."""


class Try(NamedTuple):
    serial: int
    pupil: int
    moves: int
    """How often the teacher has said whose it is. In a merge, the later word holds."""
    attempt: int
    day: int
    seconds: int
    marks: str
    signed: str

    def packed(self) -> str:
        number = 0
        for value, bits in zip(self[:6], _BITS, strict=True):
            number = number << bits | min(value, 2**bits - 1)
        shifts = range(_DIGIT_BITS * (_HEAD - 1), -1, -_DIGIT_BITS)
        head = "".join(chr(_ZERO + (number >> each) % 2**_DIGIT_BITS) for each in shifts)
        return head + self.marks + self.signed


def _unpacked(text: str, items: int) -> Try:
    number, marks = 0, text[_HEAD : _HEAD + items]
    for digit in text[:_HEAD]:
        number = number << _DIGIT_BITS | ord(digit) - _ZERO
    if number < 0 or len(marks) != items or marks.strip(MARKS):
        raise ValueError("有一份回执不完整")
    values = []
    for bits in reversed(_BITS):
        number, value = divmod(number, 1 << bits)
        values.append(value)
    seconds, day, attempt, moves, pupil, serial = values
    return Try(serial, pupil, moves, attempt, day, seconds, marks, text[_HEAD + items :])


@dataclass
class _Stored:
    id: str
    title: str
    day: int
    route: str
    sheet: dict[str, Any]
    items: int
    tries: str = ""


_FORMAT = Format(_Stored)


class Work:
    """Its link and its sheet are read only when asked for, which a term's table never does."""

    def __init__(self, stored: _Stored) -> None:
        self._stored = stored
        self.id, self.title, self.day, self.route = (
            stored.id,
            stored.title,
            stored.day,
            stored.route,
        )
        packed = stored.tries.split(_BETWEEN) if stored.tries else []
        self.tries = {e.serial: e for e in (_unpacked(each, stored.items) for each in packed)}

    @classmethod
    def of(cls, homework: Homework, sheet: Sheet) -> Self:
        head = homework.id, homework.title, homework.day, to_route(homework)
        return cls(_Stored(*head, parse(sheet.dumps()), len(sheet.rows)))

    @classmethod
    def loads(cls, text: str) -> Self:
        """It raises `NewerError` for a later version, and any other `ValueError` for damage."""
        return cls(_FORMAT.loads(text))

    def dumps(self) -> str:
        self._stored.tries = _BETWEEN.join(each.packed() for each in self.tries.values())
        return _FORMAT.dumps(self._stored)

    @cached_property
    def homework(self) -> Homework:
        return from_route(self.route)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.loads(json.dumps(self._stored.sheet))

    def verified(self) -> Self:
        """It raises `ValueError` or `InputError` if the link or the sheet is damaged."""
        if self.homework.id != self.id or len(self.sheet.rows) != self._stored.items:
            raise ValueError("它的题目对不上")
        return self

    def add(self, tries: Iterable[Try]) -> None:
        for each in tries:
            known = self.tries.get(each.serial)
            if not known or (each.moves, bool(each.pupil)) > (known.moves, bool(known.pupil)):
                self.tries[each.serial] = each

    def merge(self, other: Self) -> None:
        tries: Iterable[Try] = other.tries.values()
        if self._stored.sheet != other._stored.sheet:
            tries = (
                self.tries.get(e.serial, e)._replace(pupil=e.pupil, moves=e.moves)
                if e.serial in self.tries
                else e._replace(marks=self.sheet.carried_over(e.marks, other.sheet))
                for e in tries
            )
        self.add(tries)

    def give(self, serial: int, pupil: int) -> None:
        old = self.tries[serial]
        self.tries[serial] = old._replace(pupil=pupil, moves=old.moves + 1)
