"""A word whose clip is longer than most is given the time that it takes."""

from itertools import pairwise

import pytest

from playproof import InputError, Wait
from playproof.games.match3.rules.events import Spoke
from tests.games.match3.scenes import SPEC, WORDS, ready


def pauses_after(reason, options):
    """From each such saying of a word to the next word, as a listener plays."""
    game, listener = SPEC.new(5, {"words": WORDS, **options}), SPEC.bot("listener", 5)
    said = []
    while not game.outcome().over:
        events = game.act(listener(game.view()) or Wait(game.due_in()))
        said += ((e, game.outcome().duration_ms) for e in events if isinstance(e, Spoke))
    pairs = pairwise(said)
    return [(one.word, then - at) for (one, at), (_, then) in pairs if one.reason == reason]


@pytest.mark.parametrize("reason", ["echo", "answer"])
def test_the_next_word_waits_for_a_long_one_and_for_no_other(reason):
    usual = pauses_after(reason, {})
    long = usual[0][0]
    slowed = pauses_after(reason, {"overruns": [4_000 * (each == long) for each in WORDS]})
    assert slowed[0][1] >= 1_200 + 4_000 > usual[0][1]
    assert [e for e in slowed if e[0] != long] == [e for e in usual if e[0] != long]


def ms_to_next_order(thinking_ms, **options):
    scene = ready(**options)
    start = scene.game.outcome().duration_ms
    scene.act(Wait(thinking_ms))
    scene.fill_order()
    return scene.game.outcome().duration_ms - start


def test_the_next_order_waits_for_a_sentence_that_was_filled_before_its_end():
    assert ms_to_next_order(0) < 3_000
    assert ms_to_next_order(0, sentence_ms=3_000) == 3_300


def test_a_sentence_that_has_ended_holds_nothing_up():
    assert ms_to_next_order(3_000, sentence_ms=3_000) == ms_to_next_order(3_000)


@pytest.mark.parametrize("options", [{"sentence_ms": -1}, {"sentence_ms": 900, "pairs": True}])
def test_a_sentence_has_a_length_and_one_word_to_find(options):
    with pytest.raises(InputError, match="sentence"):
        SPEC.new(0, options)
