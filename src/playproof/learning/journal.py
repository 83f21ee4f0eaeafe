"""What one child has done in one game: each item's memory, the confusions, and the days."""

from collections.abc import Iterator
from typing import NamedTuple

from playproof.core.page import Storage
from playproof.core.saves import Data, Save
from playproof.learning import schedule
from playproof.learning.profiles import Profile
from playproof.learning.schedule import RESULTS, Memory, Result

FORMAT = 1
LAST_DAY = 1_000_000


class Day(NamedTuple):
    ms: int = 0
    quiz_ms: int = 0
    recalled: int = 0
    lapsed: int = 0
    hinted: int = 0
    unheard: int = 0


class Confusion(NamedTuple):
    asked: str
    chosen: str
    times: int


def _is_count(value: object, most: int = 10**12) -> bool:
    return type(value) is int and 0 <= value <= most


def _is_memory(entry: object) -> bool:
    match entry:
        case [int() | float() as stability, int() | float() as difficulty, *days, last, a, b]:
            return (
                len(days) == 3
                and (stability == 0 or (0.001 <= stability <= LAST_DAY and 1 <= difficulty <= 10))
                and last in RESULTS
                and all(_is_count(each, LAST_DAY) for each in (*days, a, b))
            )
    return False


def _is_day(day: str, entry: object) -> bool:
    is_dated = day.isdecimal() and len(day) < len(str(LAST_DAY))
    is_whole = isinstance(entry, list) and len(entry) == len(Day._fields)
    return is_dated and is_whole and isinstance(entry, list) and all(map(_is_count, entry))


def _is_sound(data: Data) -> bool:
    items, confusions, days = (data.get(key, {}) for key in ("items", "confusions", "days"))
    return (
        all(isinstance(table, dict) for table in (items, confusions, days))
        and all(map(_is_memory, items.values()))
        and all(
            isinstance(c, dict) and all(map(_is_count, c.values())) for c in confusions.values()
        )
        and all(_is_day(*each) for each in days.items())
    )


def _add(data: Data, today: int, more: Day) -> None:
    days = data.setdefault("days", {})
    days[str(today)] = [a + b for a, b in zip(days.get(str(today), Day()), more, strict=True)]


class Journal:
    def __init__(self, storage: Storage, child: Profile, game: str) -> None:
        self._save = Save(storage, child.key(f"{game}.journal"), FORMAT, _is_sound)

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def memories(self) -> dict[str, Memory]:
        return {item: Memory(*entry) for item, entry in self._save.data.get("items", {}).items()}

    def due(self, today: int) -> list[str]:
        """The most urgent first."""
        due = {item: memory for item, memory in self.memories().items() if memory.is_due(today)}
        return sorted(due, key=lambda item: -due[item].urgency(today))

    def upcoming(self, today: int) -> list[str]:
        """What fills a review up: the rest, soonest first, and last what was asked today."""
        rest = {item: each for item, each in self.memories().items() if not each.is_due(today)}
        return sorted(rest, key=lambda item: (rest[item].asked == today, rest[item].due))

    def confusions(self) -> Iterator[Confusion]:
        for asked, chosen in self._save.data.get("confusions", {}).items():
            yield from (Confusion(asked, *each) for each in chosen.items())

    def days(self) -> dict[int, Day]:
        return {int(day): Day(*entry) for day, entry in self._save.data.get("days", {}).items()}

    def spend(self, today: int, ms: int, quiz_ms: int) -> None:
        self._save.update(lambda data: _add(data, today, Day(ms, quiz_ms)))

    def answer(self, today: int, item: str, result: Result) -> None:
        def change(data: Data) -> None:
            items = data.setdefault("items", {})
            items[item] = list(schedule.after(Memory(*items.get(item, ())), result, today))
            _add(data, today, Day(**{result: 1}))

        self._save.update(change)

    def note_unheard(self, today: int) -> None:
        self._save.update(lambda data: _add(data, today, Day(unheard=1)))

    def put_off(self, today: int, item: str) -> None:
        """Its answer has just been given away, so a recall today would prove nothing."""

        def change(data: Data) -> None:
            if entry := data.get("items", {}).get(item):
                memory = Memory(*entry)
                due = today + 1 if memory.is_due(today) else memory.due
                data["items"][item] = list(memory._replace(asked=today, due=due))

        if item in self._save.data.get("items", {}):
            self._save.update(change)

    def confuse(self, asked: str, chosen: str) -> None:
        def change(data: Data) -> None:
            times = data.setdefault("confusions", {}).setdefault(asked, {})
            times[chosen] = times.get(chosen, 0) + 1

        self._save.update(change)
