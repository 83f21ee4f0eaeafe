"""What the receipts say: who has handed in, what was missed, and how a term went.

Every figure for the class comes from each pupil's first try.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from playproof.grownups.classes.classroom import NOBODY, Classroom, Pupil
from playproof.grownups.classes.work import Try, Work
from playproof.grownups.report.findings import date_of
from playproof.homework.sheet import HELPED, RIGHT, STUDIED, UNHEARD, Row, count_right, is_miss


class Score(NamedTuple):
    right: int
    asked: int
    """A word that could not be heard was not asked."""

    @classmethod
    def of(cls, tries: Iterable[Try]) -> "Score":
        marks = "".join(each.marks for each in tries)
        return cls(count_right(marks), len(marks) - marks.count(UNHEARD))

    @property
    def percent(self) -> int | None:
        """Only a try with no fault is 100."""
        if not self.asked:
            return None
        return min((200 * self.right + self.asked) // (2 * self.asked), 100 - (self[0] < self[1]))

    def __str__(self) -> str:
        return f"{self.percent}%" if self.asked else "—"


class Trouble(NamedTuple):
    """How the class did on one item."""

    row: Row
    asked: int
    missed: Sequence[Pupil]
    helped: int
    unheard: int
    mistaken: Sequence[tuple[str, int]]
    """What it was taken for and by how many, the commonest first."""


class Results:
    def __init__(self, room: Classroom, work: Work, signers: dict[str, int] | None = None) -> None:
        """Several homeworks may share `signers`, so that a stray name is looked up once."""
        self.room, self.work, signers = room, work, {} if signers is None else signers
        owned: dict[int, list[Try]] = {each.id: [] for each in room.pupils}
        self.strays, self.ignored = list[Try](), list[Try]()
        for each in sorted(work.tries.values(), key=lambda each: (each.day, each.attempt)):
            if not each.pupil and each.signed not in signers:
                signers[each.signed] = room.signer(each.signed)
            others = self.ignored if each.pupil == NOBODY else self.strays
            owned.get(each.pupil or signers[each.signed], others).append(each)
        self.tries: Mapping[Pupil, Sequence[Try]] = {
            each: owned[each.id] for each in room.pupils if owned[each.id] or not each.has_left
        }
        self.firsts = {pupil: tries[0] for pupil, tries in self.tries.items() if tries}
        self.missing = [pupil for pupil, tries in self.tries.items() if not tries]
        self.score = Score.of(self.firsts.values())

    def numbered(self, pupil: Pupil) -> list[tuple[int, Try]]:
        """A try that was never handed in still has its number."""
        numbered, number = [], 0
        for each in self.tries.get(pupil, ()):
            numbered.append((number := max(number + 1, each.attempt), each))
        return numbered

    def items(self) -> list[Trouble]:
        found = []
        for place, row in enumerate(self.work.sheet.rows):
            marks = {pupil: each.marks[place] for pupil, each in self.firsts.items()}
            counts = Counter(marks.values())
            chosen = Counter(filter(None, map(row.mistaken_for, marks.values())))
            missed = [pupil for pupil, mark in marks.items() if is_miss(mark)]
            asked, unheard = len(marks) - counts[UNHEARD], counts[UNHEARD]
            found.append(Trouble(row, asked, missed, counts[HELPED], unheard, chosen.most_common()))
        return found

    def most_missed(self) -> list[Trouble]:
        found = (each for each in self.items() if each.missed or each.helped)
        return sorted(found, key=lambda each: (-len(each.missed), -each.helped))


def in_words(row: Row, mark: str) -> str:
    if is_miss(mark):
        return f"错：{chosen}" if (chosen := row.mistaken_for(mark)) else "错"
    return {RIGHT: "对", STUDIED: "先听后对", HELPED: "提示后对", UNHEARD: "没听到"}[mark]


def duration(seconds: int) -> str:
    return f"{seconds // 60} 分 {seconds % 60:02} 秒" if seconds >= 60 else f"{seconds} 秒"


def term_of(day: int) -> str:
    """The autumn term lasts until the Spring Festival holiday."""
    when = date_of(day)
    if (2, 10) <= (when.month, when.day) < (8, 20):
        return f"{when.year} 年春季学期"
    return f"{when.year - (when.month < 8)} 年秋季学期"


class Term:
    def __init__(self, room: Classroom, works: Iterable[Work]) -> None:
        signers: dict[str, int] = {}
        self.room, self.works = room, [Results(room, work, signers) for work in works]
        self.firsts = {p: [each.firsts.get(p) for each in self.works] for p in room.pupils}
        self.pupils = [p for p in room.pupils if not p.has_left or any(self.firsts[p])]

    def handed_in(self, pupil: Pupil) -> int:
        return sum(map(bool, self.firsts[pupil]))

    def score(self, pupil: Pupil) -> Score:
        return Score.of(filter(None, self.firsts[pupil]))

    def change(self, pupil: Pupil) -> int | None:
        """In points, from the earlier half of what they handed in to the later. It takes four."""
        tries = list(filter(None, self.firsts[pupil]))
        half = len(tries) // 2
        before, after = Score.of(tries[:half]).percent, Score.of(tries[-half:]).percent
        return None if half < 2 or before is None or after is None else after - before
