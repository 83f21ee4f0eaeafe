"""What one child has done in one game: each item's memory, the confusions, and the days.

Counts are kept in ledgers. A device adds only to its own, and two copies of one ledger are merged
by taking the larger of each count. So merging journals neither loses an answer nor doubles one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from playproof.core.page import Storage
from playproof.core.versions import Data
from playproof.learning.items import fingerprint, new_id
from playproof.learning.record import schedule
from playproof.learning.record.profiles import Profile
from playproof.learning.record.schedule import Memory, Result
from playproof.learning.storage.formats import Format
from playproof.learning.storage.saves import Save
from playproof.learning.storage.shapes import Count, between

Date = Annotated[int, between(-700_000, 1_000_000)]
"""In days from 1 January 1970."""
_Gap = Annotated[int, between(-1_700_000, 1_700_000)]
"""The days from one `Date` to another."""
_RESULTS: Sequence[Result] = ("recalled", "lapsed", "hinted", "prompted")
"""A result is stored as its place here, so the order must stay."""
_Key = TypeVar("_Key")
_AFTER_A_MISS_DAYS = 3
_LASTING_DAYS = 30


class Day(NamedTuple):
    ms: Count = 0
    quiz_ms: Count = 0
    recalled: Count = 0
    lapsed: Count = 0
    hinted: Count = 0
    unheard: Count = 0
    prompted: Count = 0

    @property
    def answers(self) -> int:
        return self.recalled + self.prompted + self.lapsed


class Answers(NamedTuple):
    """The days on which an item was graded."""

    recalls: Count = 0
    lapses: Count = 0


class Timing(NamedTuple):
    """A `Memory` without its counts. A child has thousands, so it is written in few characters."""

    stability: Annotated[float, between(0, 1_000_000)]
    difficulty: Annotated[float, between(0, 10)]
    asked: Date
    graded_to_asked: _Gap
    asked_to_due: _Gap
    result: Annotated[int, between(0, len(_RESULTS) - 1)]
    streak: Count
    since_to_graded: _Gap

    @classmethod
    def of(cls, memory: Memory) -> "Timing":
        stability, difficulty, graded, asked, due, last, streak, since, *_ = memory
        gaps = asked - graded, due - asked
        return cls(
            stability, difficulty, asked, *gaps, _RESULTS.index(last), streak, graded - since
        )

    def memory(self, recalls: int = 0, lapses: int = 0) -> Memory:
        stability, difficulty, asked, to_asked, to_due, result, streak, to_graded = self
        days = (graded := asked - to_asked), asked, asked + to_due
        run = streak, graded - to_graded
        return Memory(stability, difficulty, *days, _RESULTS[result], *run, recalls, lapses)

    def check(self) -> None:
        if self.stability and (self.stability < 0.001 or self.difficulty < 1):
            raise ValueError("FSRS would refuse it")


Tried = Literal["prompted", "unheard"]


class Today(NamedTuple):
    """What is forgotten overnight."""

    day: Date
    shown: list[str]
    """The items whose answers were given away."""
    tried: dict[str, Tried]
    """Those that the day's review asked, and why it learnt nothing."""


class Confusion(NamedTuple):
    asked: str
    chosen: str
    times: int


def _join(ours: dict[_Key, Any], theirs: Mapping[_Key, Any], join: Callable[..., Any]) -> None:
    for key, value in theirs.items():
        ours[key] = join(ours[key], value) if key in ours else value


def _larger(one: Any, other: Any) -> Any:
    return type(one)(*map(max, one, other))


def _sum(one: Any, other: Any) -> Any:
    return type(one)(*map(int.__add__, one, other))


def _larger_times(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return dict(Counter(one) | Counter(other))


def _renamed(table: Mapping[str, Any], ids: Mapping[str, str], join: Callable[..., Any]) -> Any:
    renamed: dict[str, Any] = {}
    for key, value in table.items():
        _join(renamed, {ids.get(key, key): value}, join)
    return renamed


@dataclass
class Ledger:
    answers: dict[str, Answers] = field(default_factory=dict)
    confusions: dict[str, dict[str, Count]] = field(default_factory=dict)
    days: dict[Date, Day] = field(default_factory=dict)

    def merged(self, other: "Ledger") -> "Ledger":
        both = Ledger(dict(self.answers), dict(self.confusions), dict(self.days))
        _join(both.answers, other.answers, _larger)
        _join(both.confusions, other.confusions, _larger_times)
        _join(both.days, other.days, _larger)
        return both


def _later(one: Memory, other: Memory, today: int) -> Memory:
    """The one that was graded last, unless that was under a clock that ran ahead."""
    return max(
        one, other, key=lambda t: (t.asked <= today + 1, t.graded, t.last == "lapsed", t.asked, t)
    )


def _joined(both: Sequence[Memory], today: int) -> Memory:
    """Ours and theirs. The later one may not know of the other's miss, or of its long run."""
    ours, theirs = both[0], both[-1]
    if (ours.graded, ours.last) == (theirs.graded, theirs.last):
        return ours._replace(asked=max(ours.asked, theirs.asked))
    later = _later(ours, theirs, today)
    earlier = theirs if later is ours else ours
    missed_meanwhile = earlier.last == "lapsed" and later.since < earlier.graded
    began_afresh = not later.lapses and later.since > earlier.graded and earlier.stability > 0
    is_to_redo = later.last == "recalled" and (missed_meanwhile or began_afresh)
    return (
        schedule.after(earlier._replace(asked=earlier.graded), "recalled", later.graded)
        if is_to_redo
        else later
    )


@dataclass
class Entries:
    mine: str = ""
    """The ledger that this device adds to."""
    items: dict[str, Timing] = field(default_factory=dict)
    ledgers: dict[str, Ledger] = field(default_factory=dict)
    today: Today | None = None

    def on(self, day: int) -> Today:
        return self.today if self.today and self.today.day == day else Today(day, [], {})

    def own_ledger(self) -> Ledger:
        self.mine = self.mine or new_id()
        return self.ledgers.setdefault(self.mine, Ledger())

    def memory(self, item: str) -> Memory:
        counts = [each.answers[item] for each in self.ledgers.values() if item in each.answers]
        return self.items[item].memory(*map(sum, zip(*counts, strict=True)))

    def merge(self, other: "Entries", today: int) -> None:
        for item in other.items:
            both = [each.memory(item) for each in (self, other) if item in each.items]
            self.items[item] = Timing.of(_joined(both, today))
        _join(self.ledgers, other.ledgers, Ledger.merged)
        for name, ledger in list(self.ledgers.items()):
            if any(_went_on_as(name, ledger, *later) for later in self.ledgers.items()):
                del self.ledgers[name]

    def has_all_of(self, other: "Entries") -> bool:
        """Whether the other is this journal as it once was."""
        theirs = other.ledgers.items()
        return bool(theirs) and all(
            any(own.merged(each) == own for own in self.ledgers.values()) for _, each in theirs
        )

    def rename(self, ids: Mapping[str, str], today: int) -> None:
        def later(one: Timing, other: Timing) -> Timing:
            return Timing.of(_later(one.memory(), other.memory(), today))

        self.items = _renamed(self.items, ids, later)
        for ledger in self.ledgers.values():
            ledger.answers = _renamed(ledger.answers, ids, _larger)
            chosen = {asked: _renamed(each, ids, max) for asked, each in ledger.confusions.items()}
            ledger.confusions = _renamed(chosen, ids, _larger_times)


def _timing_of_format_1(entry: list[Any]) -> list[Any]:
    """It kept no run of recalls, and a miss on the day of a recall could be put off for months."""
    stability, difficulty, graded, asked, due, last, recalls, lapses = entry
    if last == "lapsed":
        soon = min(due, graded + _AFTER_A_MISS_DAYS)
        return [
            min(stability, _AFTER_A_MISS_DAYS),
            difficulty,
            graded,
            asked,
            soon,
            last,
            0,
            graded,
        ]
    has_lasted = stability >= _LASTING_DAYS
    streak = recalls if has_lasted or not lapses else min(recalls, 1)
    since = graded - (schedule.KNOWN_FROM_DAYS if has_lasted else 0)
    return [*entry[:6], streak, since]


def _into_a_ledger(data: Data) -> Data:
    """Format 1 names no device, so its ledger is named for how the journal began."""
    items, days = data.get("items", {}), data.get("days", {})
    first_day, counts = next(iter(days.items()), ("", ""))
    beginning = fingerprint(f"{first_day} {next(iter(items), '')}")
    answers = {item: entry[6:] for item, entry in items.items()}
    ledger = {"answers": answers, "confusions": data.get("confusions", {}), "days": days}
    return {
        "items": {item: _timing_of_format_1(entry) for item, entry in items.items()},
        "ledgers": {f"{beginning}-{fingerprint(str(counts))}": ledger},
    }


def _with_short_timings(data: Data) -> Data:
    """Format 2 wrote each of an item's days in full, and its last result by name."""
    items = data.get("items", {}).items()
    return data | {"items": {item: list(Timing.of(Memory._make([*e, 0, 0]))) for item, e in items}}


def _went_on_as(name: str, ledger: Ledger, later_name: str, later: Ledger) -> bool:
    """A copy of format 1 that was made on the journal's first day has a name of its own."""
    began_alike = name != later_name and name.partition("-")[0] == later_name.partition("-")[0]
    return began_alike and len(ledger.days) == 1 and later.merged(ledger) == later


FORMAT = Format(Entries, [_into_a_ledger, _with_short_timings])


def key_of(child: Profile, game: str) -> str:
    return child.key(f"{game}.journal")


class Journal:
    def __init__(self, storage: Storage, child: Profile, game: str) -> None:
        self._save = Save(storage, key_of(child, game), FORMAT)

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def memories(self) -> dict[str, Memory]:
        entries = self._save.data
        return {item: entries.memory(item) for item in entries.items}

    def is_known(self, item: str) -> bool:
        entries = self._save.data
        return item in entries.items and entries.memory(item).standing == "known"

    def due(self, today: int) -> list[str]:
        """The most urgent first."""
        due = {item: memory for item, memory in self.memories().items() if memory.is_due(today)}
        return sorted(due, key=lambda item: -due[item].urgency(today))

    def upcoming(self, today: int) -> list[str]:
        """What fills a review up: the rest, soonest first, and last what was asked today."""
        rest = {item: each for item, each in self.memories().items() if not each.is_due(today)}
        return sorted(rest, key=lambda item: (rest[item].asked == today, rest[item].due))

    def confusions(self) -> Iterator[Confusion]:
        times: Counter[tuple[str, str]] = Counter()
        for ledger in self._save.data.ledgers.values():
            for asked, chosen in ledger.confusions.items():
                times.update({(asked, each): count for each, count in chosen.items()})
        return (Confusion(*pair, count) for pair, count in times.items())

    def days(self) -> dict[int, Day]:
        days: dict[int, Day] = {}
        for ledger in self._save.data.ledgers.values():
            _join(days, ledger.days, _sum)
        return days

    def _count(self, today: int, more: Day) -> None:
        self._save.update(lambda data: _join(data.own_ledger().days, {today: more}, _sum))

    def spend(self, today: int, ms: int, quiz_ms: int) -> None:
        self._count(today, Day(ms, quiz_ms))

    def note_unheard(self, today: int) -> None:
        self._count(today, Day(unheard=1))

    def answer(self, today: int, item: str, result: Result) -> None:
        def change(data: Entries) -> None:
            old = data.memory(item) if item in data.items else None
            new, ledger = schedule.after(old, result, today), data.own_ledger()
            data.items[item], old = Timing.of(new), old or Memory()
            gained = Answers(new.recalls - old.recalls, new.lapses - old.lapses)
            _join(ledger.answers, {item: gained}, _sum)
            _join(ledger.days, {today: Day(**{result: 1})}, _sum)

        self._save.update(change)

    def on(self, today: int) -> Today:
        return self._save.data.on(today)

    def was_shown(self, today: int, item: str) -> bool:
        """Answering a question shows its answer too."""
        timing = self._save.data.items.get(item)
        return item in self.on(today).shown or bool(timing and timing.asked == today)

    def show(self, today: int, items: Iterable[str]) -> None:
        def change(data: Entries) -> None:
            data.today = data.on(today)._replace(shown=sorted({*data.on(today).shown, *new}))

        if new := set(items).difference(self.on(today).shown):
            self._save.update(change)

    def note_tried(self, today: int, item: str, why: Tried) -> None:
        def change(data: Entries) -> None:
            data.today = data.on(today)._replace(tried=data.on(today).tried | {item: why})

        if item in self._save.data.items and self._save.data.memory(item).is_due(today):
            self._save.update(change)

    def confuse(self, asked: str, chosen: str) -> None:
        def change(data: Entries) -> None:
            times = data.own_ledger().confusions.setdefault(asked, {})
            times[chosen] = times.get(chosen, 0) + 1

        self._save.update(change)
