"""One child's journal of one game, put into the words that a grown-up knows them by."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from playproof.learning.record.journal import Day, Journal
from playproof.learning.record.schedule import Memory, Standing
from playproof.learning.subject import Label, Labeller

STANDINGS: Mapping[Standing, str] = {
    "shaky": "还不牢",
    "untested": "还没考过",
    "fresh": "刚学会",
    "known": "记牢了",
}


class Item(NamedTuple):
    label: Label
    memory: Memory
    is_due: bool


class Mixup(NamedTuple):
    asked: Label
    chosen: Label
    times: int


class Findings(NamedTuple):
    items: list[Item]
    """Those that most need help come first."""
    confusions: list[Mixup]
    """The commonest first."""
    days: dict[int, Day]
    unlisted: int
    """How many more items were learnt from lists that have since been deleted."""


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def day_name(day: int, today: int | None = None) -> str:
    """The year is left out if it is that of `today`."""
    when = date_of(day)
    is_this_year = today is not None and date_of(today).year == when.year
    return ("" if is_this_year else f"{when.year}年") + f"{when.month}月{when.day}日"


def minutes_of(day: Day) -> float:
    return round(day.ms / 60_000, 1)


def quiz_percent(day: Day) -> int:
    return min(100, round(100 * day.quiz_ms / day.ms)) if day.ms else 0


def find(journal: Journal, label_of: Labeller, today: int) -> Findings:
    memories = journal.memories()
    items = [
        Item(label, memory, memory.is_due(today))
        for key, memory in memories.items()
        if (label := label_of(key))
    ]
    order = list(STANDINGS)
    items.sort(key=lambda x: (order.index(x.memory.standing), -x.memory.lapses, x.memory.due))
    confusions = [
        Mixup(label, label_of(chosen) or Label(chosen), times)
        for asked, chosen, times in journal.confusions()
        if (label := label_of(asked))
    ]
    confusions.sort(key=lambda each: (-each.times, each))
    return Findings(items, confusions, journal.days(), len(memories) - len(items))
