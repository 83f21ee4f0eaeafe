"""Random use of every page, with no browser. A failure comes again with the same seed."""

import pytest

from playproof import load_game
from playproof.catalog import GAMES, LEARNING
from playproof.core.replay import parse_replay
from tests.endurance.monkey import ROUTES, SAVES, Monkey
from tests.fakes import Storage
from tests.soak import SOAK

pytestmark = pytest.mark.soak

SEEDS, STEPS = (range(6), 1000) if SOAK else ([1], 200)


def spoiled(storage):
    return [key for key in storage.items if "damaged" in key or "unreadable" in storage.items[key]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ROUTES)
def test_random_use_raises_nothing_and_writes_only_what_can_be_read(name, seed):
    storage = Storage(**SAVES) if seed % 2 else Storage()
    monkey = Monkey(name, seed, storage)
    for _ in range(STEPS // 100):
        monkey.play(100, is_unlucky=seed % 3 > 0)
        if name in GAMES and (text := monkey.page.replay()):
            parse_replay(text, load_game).play()
    storage.blocked = storage.full = False
    for page in {name, *LEARNING} - {"village"}:
        Monkey(page, seed, storage, "report")
    assert spoiled(storage) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_tabs_that_share_storage_do_not_trip_each_other(seed):
    storage = Storage(**SAVES)
    tabs = [
        Monkey(name, seed * 10 + n, storage) for n, name in enumerate([*LEARNING, "grownups"] * 2)
    ]
    for turn in range(STEPS // 10):
        tabs[turn % len(tabs)].play(10)
    assert spoiled(storage) == []
