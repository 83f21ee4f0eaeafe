"""An order of two words, and what the journal is told of it."""

from random import Random

import pytest

from playproof import Scored, Wait
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import Listen, OpenLock, Swap, Unheard
from playproof.games.match3.ui.answer_recorder import AnswerRecorder
from playproof.games.match3.words import Word
from playproof.learning.evidence import result_of
from tests.games.match3.scenes import (
    LETTERS,
    MIDDLE_LOCK,
    SWAP_A,
    SWAP_B,
    TWO_MATCHES,
    WORDS,
    Scene,
    board,
    only,
)

REST = "c d e f c d e f   e f c d e f c d " * 2
# Swap(2, 10) lines up a and b at once.
BOTH_AT_ONCE = "a a b d e f c d   b b a f c d e f   e f c d e f c d " + REST + "c d e f c d e f"
# As `TWO_MATCHES`, and Swap(58, 59) lines up e.
THREE_MATCHES = TWO_MATCHES.strip()[: -len("c d e f c d e f")] + "e e d e c d e f"


class Pair(Scene):
    def __init__(self, picture=TWO_MATCHES, second="b", heard_ms=1_200):
        self.results, self._recorder = [], None
        super().__init__(pairs=True)
        self.begin().stage(picture)
        self.game._second.kind = LETTERS.index(second)
        words = [Word(each, "", "", "") for each in WORDS]
        self._recorder = AnswerRecorder(None, words, is_review=False)
        self._recorder.signs([did.Spoke("apple", "order")], self.view)
        self.act(Wait(heard_ms))

    def act(self, action):
        events = super().act(action)
        for sign in self._recorder.signs(events, self.view) if self._recorder else ():
            result = result_of(sign, was_shown_today=False) if len(sign) > 1 else "shown"
            self.results.append((sign.item, result))
        return events

    def again(self, swap, picture=TWO_MATCHES):
        self.game._board = board(picture)
        return self.play(swap)


def said(events):
    return [(each.word, each.reason) for each in only(did.Spoke, events)]


def test_the_speaker_says_both_words_one_after_the_other():
    scene = Pair()
    scene.act(Wait(500))
    assert said(scene.act(Listen()) + scene.act(Wait(1_199))) == [("apple", "replay")]
    assert said(scene.act(Wait(1))) == [("banana", "second")]


@pytest.mark.parametrize(
    ("swaps", "words"),
    [((SWAP_A, SWAP_B), ("apple", "banana")), ((SWAP_B, SWAP_A), ("banana", "apple"))],
)
def test_either_word_may_come_first_and_only_both_score(swaps, words):
    scene = Pair()
    events = scene.play(swaps[0])
    assert said(events) == [(words[0], "echo"), (words[1], "resume")]
    assert not only(Scored, events) and not only(did.WrongClear, events)
    assert scene.view.pair.heard == (words[1],)
    assert len(only(Scored, scene.again(swaps[1]))) == 1
    assert scene.results == [(word, "recalled") for word in words]
    assert scene.view.pair is None


def test_cheering_the_first_word_is_not_order_time():
    scene = Pair()
    before = scene.view.tally.order_ms
    scene.play(SWAP_A)
    assert scene.view.tally.order_ms - before == 180


def test_a_word_that_has_not_been_said_yet_cannot_be_lined_up():
    scene = Pair(heard_ms=0)
    assert not only(did.HalfFilled, scene.play(SWAP_B))
    assert scene.results == []


def test_a_word_that_is_said_while_the_tiles_slide_is_not_recalled_by_that_swap():
    scene = Pair(heard_ms=1_100)
    assert only(did.HalfFilled, scene.play(SWAP_B))
    assert scene.results == [("banana", None)]


def test_one_swap_that_lines_up_both_echoes_each_and_proves_neither():
    scene = Pair(BOTH_AT_ONCE)
    scene.game._tile_rng = Random(0)
    assert said(scene.play(Swap(2, 10)))[:2] == [("apple", "echo"), ("banana", "echo")]
    assert scene.results == [("apple", None), ("banana", None)]


def test_passing_over_both_words_is_a_miss_of_both():
    scene = Pair(THREE_MATCHES)
    scene.play(Swap(58, 59))
    assert scene.results == [("apple", "lapsed"), ("banana", "lapsed")]


def test_passing_over_the_only_word_with_a_match_is_no_miss_but_forfeits_the_recall():
    scene = Pair(second="c")
    scene.play(SWAP_B)
    scene.again(SWAP_A)
    assert scene.results == [("apple", "prompted")]


def test_only_the_word_that_went_unheard_glows_and_it_proves_nothing():
    scene = Pair()
    scene.act(Unheard("banana"))
    assert (scene.view.glow, scene.view.pair.states) == (1, ("open", "silent"))
    scene.play(SWAP_B)
    assert (scene.view.glow, scene.results) == (None, [("banana", "unheard")])


def test_a_question_is_not_talked_over_by_the_second_word():
    scene = Pair(heard_ms=300)
    events = scene.act(OpenLock(MIDDLE_LOCK)) + scene.act(Wait(5_000))
    assert [reason for _, reason in said(events)] == ["question"]
    scene.answer(False)
    assert said(scene.act(Wait(1_200))) == [("banana", "second")]
