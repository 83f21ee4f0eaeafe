import pytest

from playproof import check_conformance, load_game
from playproof.catalog import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_game_keeps_the_protocol(name):
    check_conformance(load_game(name), seeds=range(30))


def test_the_match3_keeps_it_without_sound_and_short_of_moves():
    check_conformance(load_game("match3"), {"sound": False, "moves": 2})
