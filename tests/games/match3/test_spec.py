from random import Random

import pytest

from playproof import InputError, Wait
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.words import vocabulary
from tests.games.match3.scenes import SPEC, WORDS


def test_a_level_gives_its_words_to_the_replay():
    options = SPEC.new(0, {"level": "farm-1"}).options
    assert options["words"] == list(vocabulary().levels["farm-1"].words)


def test_a_replay_outlives_its_level():
    assert SPEC.new(0, {"level": "retired-9", "words": WORDS}).view().words == tuple(WORDS)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": "moon-1"}, "unknown level 'moon-1'"),
        ({"colour": 1}, "unknown match3 option 'colour'"),
        ({"moves": 0}, "from 1 to 99"),
        ({"moves": True}, "'moves' must be a whole number"),
        ({"sound": "no"}, "'sound' must be true or false"),
        ({"words": WORDS[:5]}, "6 different words"),
        ({"words": [*WORDS[:5], "apple"]}, "6 different words"),
        ({"words": [*WORDS[:5], []]}, "6 different words"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        SPEC.new(0, options)


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_played_a_ready_board_is_sound(seed):
    game, rng = SPEC.new(seed, {"moves": 40}), Random(seed)
    while not game.outcome().over:
        view = game.view()
        assert view.moves_left >= 0
        if view.phase is Phase.READY:
            assert view.board.swaps() and not view.board.lines()
            assert len(view.board.locks()) + len(view.regrowing) == 3
            assert view.moves_left and view.ordering
        game.act(rng.choice([*game.legal_actions(), Wait(400)]))
    assert game.view().tally.moves >= 40 or game.outcome().won
