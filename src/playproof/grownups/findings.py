"""One child's journal of one game, put into the words that a grown-up knows them by."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from playproof.core.page import Storage
from playproof.games.match3.ui import progress as match3
from playproof.games.match3.words import vocabulary
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.own import with_lists
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.games.poetry.rules.question import filled
from playproof.games.poetry.ui import progress as poetry
from playproof.learning.journal import Day, Journal
from playproof.learning.lists import WordList
from playproof.learning.profiles import Profile
from playproof.learning.schedule import Memory, Standing
from playproof.learning.shelf import Shelf

SUBJECTS = {"match3": "英语单词", "poetry": "古诗词"}
STANDINGS: Mapping[Standing, str] = {"shaky": "还不牢", "fresh": "刚学会", "known": "记牢了"}


class Label(NamedTuple):
    text: str
    note: str = ""
    """A word's meaning, or a couplet's source."""
    picture: str = ""


Labeller = Callable[[str], Label | None]
"""`None` for an item whose list has been deleted."""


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


def word_labels(shelf: Shelf) -> Labeller:
    labels = {name: Label(*word[:3]) for name, word in vocabulary().words.items()}
    for own in shelf.all("words").values():
        for word, picture, meaning in own.words if isinstance(own, WordList) else ():
            labels[word] = Label(word, meaning, picture)
    return labels.get


def couplet_labels(bank: Bank, shelf: Shelf) -> Labeller:
    entries = with_lists(bank, shelf.all("poems").values()).entries

    def label(key: str) -> Label | None:
        if key not in entries:
            return None
        question = entries[key].question
        marked = [f"〔{answer}〕" for answer in question.answers]
        return Label(filled(question.line1 + question.line2, marked), question.source)

    return label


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


def record_of(storage: Storage, child: Profile) -> str:
    """Enough to tell whose it is, and how recent."""
    won = sum(map(match3.Progress(storage, child).has_won, vocabulary().levels))
    passed = sum(map(bool, map(poetry.Progress(storage, child).best, range(1, LEVELS + 1))))
    days = {day for game in SUBJECTS for day in Journal(storage, child, game).days()}
    facts = [
        won and f"三消过了 {won} 关",
        passed and f"诗词过了 {passed} 关",
        days and f"玩过 {len(days)} 天",
    ]
    return "，".join(str(fact) for fact in facts if fact) or "还没有记录"
