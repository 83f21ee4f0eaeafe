from random import Random

import pytest

from playproof import InputError, Wait
from playproof.games.match3.clips import slug_of
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.spec import level_ids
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
        ({"level": "pep2012-4b-3-99"}, "unknown level 'pep2012-4b-3-99'"),
        ({"overruns": [1]}, "'overruns' must be from 0 to 10000"),
        ({"overruns": [0, 0, 0, 0, 0, -1]}, "'overruns' must be"),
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


def test_any_level_is_one_of_every_category_and_book_and_is_named_in_the_replay():
    ids = level_ids()
    played = {SPEC.new(seed, {"level": "any"}).options["level"] for seed in range(len(ids))}
    assert played == {*ids} > {"fruit-1", "pep2012-4b-3-1", "pep2024-3a-1-1"}


def test_a_books_level_waits_for_its_long_clips(monkeypatch):
    words = SPEC.new(0, {"level": "pep2012-4b-3-1"}).view().words
    monkeypatch.setattr("playproof.games.match3.clips._lengths", lambda: {slug_of(words[2]): 2_000})
    assert SPEC.new(0, {"level": "pep2012-4b-3-1"}).options["overruns"] == [0, 0, 800, 0, 0, 0]
