"""Days of play, written straight into journals."""

import random
from collections.abc import Callable, Iterable
from typing import Any
from unittest.mock import patch

from playproof.core.page import Storage
from playproof.games.match3.words import vocabulary
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import Profile
from playproof.learning.record.schedule import Result
from playproof.learning.storage.saves import Save

_ANSWERS = 20
_NEW = 3
_RESULTS: list[Result] = ["recalled", "lapsed", "hinted"]


def _in_memory(save: Save[Any], change: Callable[[Any], object]) -> None:
    change(save.data)


def _play_day(journal: Journal, game: str, day: int, rng: random.Random) -> None:
    entries, met = built_in_bank().entries, journal.memories()
    items = list(vocabulary().words if game == "match3" else entries)
    asked = journal.due(day)[: _ANSWERS - _NEW] + [item for item in items if item not in met]
    for item in (asked + rng.sample(list(met), len(met)))[:_ANSWERS]:
        [result] = rng.choices(_RESULTS, [15, 4, 1])
        journal.answer(day, item, result)
        if result == "lapsed" and game == "match3":
            journal.confuse(item, items[items.index(item) - rng.randint(1, 5)])
        elif result == "lapsed":
            journal.confuse(item, rng.choice(entries[item].question.distractors))
    ms = rng.randint(4, 19) * 60_000
    journal.spend(day, ms, ms * rng.randint(55, 85) // 100)


def play_days(storage: Storage, child: Profile, days: Iterable[int]) -> None:
    """Both games each day: what is due, then what is new, with one answer in five missed."""
    rng, (*earlier, last) = random.Random(child.number), days
    for game in ("match3", "poetry"):
        journal = Journal(storage, child, game)
        with patch.object(Save, "update", _in_memory):  # The last day's writes store it all.
            for day in earlier:
                _play_day(journal, game, day, rng)
        _play_day(journal, game, last, rng)
