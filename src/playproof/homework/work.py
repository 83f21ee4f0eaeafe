"""What one child has done of one homework, kept up to date in storage."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from playproof.core.page import Device, Storage
from playproof.homework import receipt
from playproof.homework.assignment import Homework
from playproof.homework.sheet import HELPED, RIGHT, STUDIED, UNHEARD, WRONG, Row, Sheet
from playproof.learning.evidence import Answer
from playproof.learning.record.profiles import Profile
from playproof.learning.storage.formats import Format
from playproof.learning.storage.saves import Save
from playproof.learning.storage.shapes import Count, Rule, between

_SERIAL = Rule(lambda text: len(bytes.fromhex(text)) == 4, "不是合适的编号")


@dataclass
class Pupil:
    name: str = ""
    """As the teacher knows the child: a name or a class number."""
    rounds: dict[str, str] = field(default_factory=dict)
    """By game, the try and the part that its stored round of homework belongs to."""


@dataclass
class Try:
    serial: Annotated[str, _SERIAL]
    answers: dict[str, str] = field(default_factory=dict)
    """By game and id: a mark, and after `WRONG` the candidate. So it outlasts a new edition."""
    ms: Count = 0
    day: Annotated[int, between(-500_000, 500_000)] = 0
    """Of its last answer."""
    receipt: str = ""
    """Once it has one, it is finished."""
    signed: str = ""
    """The name in that receipt."""
    met: list[str] = field(default_factory=list)
    """The items that the child listened to before their part began, named as in `answers`."""
    begun: list[Count] = field(default_factory=list)
    """The parts that have shown a question."""


@dataclass
class Tries:
    tries: list[Try] = field(default_factory=list)


PUPIL, TRIES = Format(Pupil), Format(Tries)


def pupil_save(storage: Storage, child: Profile) -> Save[Pupil]:
    return Save(storage, child.key("homework"), PUPIL)


def _key(row: Row) -> str:
    return f"{row.game} {row.id}"


def written(answer: Answer, candidate: str) -> str:
    if not answer.was_heard:
        return UNHEARD
    if not answer.is_right:
        return WRONG + candidate
    return HELPED if answer.was_helped else RIGHT


class Work:
    def __init__(self, storage: Storage, child: Profile, homework: Homework, sheet: Sheet) -> None:
        self.homework, self.sheet = homework, sheet
        self.save = Save(storage, child.key(f"homework.{homework.id}"), TRIES)
        self._first = Try(os.urandom(4).hex())
        """It is stored only once it has something to keep."""

    @property
    def tries(self) -> list[Try]:
        return self.save.data.tries or [self._first]

    def _stored(self, data: Tries, number: int) -> Try:
        """If another tab has begun the same try, the two are one."""
        if not data.tries:
            data.tries.append(Try(self._first.serial))
        return data.tries[min(number, len(data.tries)) - 1]

    def left(self, part: int | None = None) -> list[Row]:
        """Of the latest try."""
        latest = self.tries[-1]
        rows = (row for row in self.sheet.rows if part in (None, row.part))
        return [] if latest.receipt else [row for row in rows if _key(row) not in latest.answers]

    def has_begun(self, part: int) -> bool:
        latest = self.tries[-1]
        rows = (row for row in self.sheet.rows if row.part == part)
        return part in latest.begun or any(_key(row) in latest.answers for row in rows)

    def _change_latest(self, change: Callable[[Try], object]) -> None:
        number = len(self.tries)
        self.save.update(lambda data: change(self._stored(data, number)))

    def meet(self, row: Row) -> None:
        if _key(row) not in self.tries[-1].met:
            self._change_latest(lambda current: current.met.append(_key(row)))

    def begin(self, part: int) -> None:
        """This also gives the try its lasting serial, before a round is tied to it."""

        def change(current: Try) -> None:
            current.begun = sorted({*current.begun, part})

        self._change_latest(change)

    def note(self, row: Row, answer: str, today: int) -> None:
        """Only an item's first answer counts."""

        def change(current: Try) -> None:
            if _key(row) not in current.answers:
                mark = STUDIED if answer == RIGHT and _key(row) in current.met else answer
                current.answers[_key(row)], current.day = mark, today

        self._change_latest(change)

    def spend(self, ms: int) -> None:
        def change(current: Try) -> None:
            current.ms += 0 if current.receipt else ms

        self._change_latest(change)

    def try_again(self) -> None:
        fresh = os.urandom(4).hex()

        def change(data: Tries) -> None:
            if data.tries and data.tries[-1].receipt:
                data.tries.append(Try(fresh))

        self.save.update(change)

    def marks(self, number: int) -> str:
        answers = self.tries[number - 1].answers

        def mark(row: Row) -> str:
            answer = answers.get(_key(row)) or UNHEARD
            return row.mark_of_miss([answer[1:]]) if answer[0] == WRONG else answer[0]

        return "".join(map(mark, self.sheet.rows))

    def receipt(self, number: int, name: str, device: Device) -> str:
        """Of a finished try. It stays the same text unless the name has been corrected since."""
        if (done := self.tries[number - 1]).signed == name:
            return done.receipt
        seconds, edition = -(-done.ms // 1000), self.sheet.edition
        made = receipt.Receipt(
            self.homework.id,
            name,
            done.serial,
            number,
            done.day,
            seconds,
            edition,
            self.marks(number),
        )
        text = receipt.to_text(made, self.homework, device.boxes)

        def change(data: Tries) -> None:
            stored = self._stored(data, number)
            stored.receipt, stored.signed = text, name

        self.save.update(change)
        return text
