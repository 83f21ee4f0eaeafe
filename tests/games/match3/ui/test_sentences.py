"""In a sentence level only the orders are sentences, and each has its word to fall back on."""

import json

import pytest

from playproof import Wait
from playproof.core.page import Tap
from playproof.games.match3.rules.actions import OpenLock
from playproof.games.match3.rules.events import Spoke, WrongClear
from playproof.games.match3.ui.answer_recorder import AnswerRecorder
from playproof.games.match3.words import Word
from playproof.learning.evidence import result_of
from tests.games.match3.scenes import MIDDLE_LOCK, WORDS, only, ready
from tests.games.match3.ui.screen import Screen, playing

SENTENCE = ("sentences/farm-3/chicken.mp3", "speech/chicken.mp3")


def is_one_word(screen):
    voice = screen.device.voice
    return voice.clips == (f"speech/{voice.said[-1]}.mp3", "")


def test_an_order_and_its_repeats_are_the_sentence_and_a_repeat_cuts_nothing_off():
    screen = playing("farm-3")
    voice = screen.device.voice
    assert voice.clips[0] == f"sentences/farm-3/{voice.said[-1]}.mp3"
    screen.page.elapse(12_000)
    assert (voice.clips, voice.last) == (SENTENCE, "say")
    screen.page.elapse(500)
    screen.send(Tap("listen"))
    assert (voice.clips, voice.last, voice.said[-2:]) == (SENTENCE, "say", ["chicken"] * 2)


def test_the_echo_is_the_word_and_lets_the_sentence_finish():
    screen = playing("farm-3").tap(2, 10)
    screen.page.elapse(200)
    assert screen.view.orders_done == 1
    assert is_one_word(screen) and screen.device.voice.last == "say"


def test_meeting_the_words_and_a_lock_s_question_are_single_words():
    assert is_one_word(Screen("farm-3").send(Tap("hear", "0")))
    screen = playing("farm-3").tap(MIDDLE_LOCK)
    assert screen.view.popup and is_one_word(screen)
    screen.page.elapse(500)
    assert is_one_word(screen.send(Tap("listen")))
    assert screen.answer(right=False).device.voice.clips == SENTENCE


def test_only_a_sentence_level_fetches_sentences():
    def sentences(route):
        return [e for e in Screen(route).device.voice.preloaded if e.startswith("sentences/")]

    assert len(sentences("farm-3")) == 6
    assert sentences("farm-2") == []


def test_a_replay_has_sentences_only_if_it_was_played_with_them():
    def last_clip(replay):
        watching = Screen("replay", json.dumps(replay)).send(Tap("start"))
        for _ in range(200):
            watching.page.elapse(50)
        return watching.device.voice.clips[0]

    replay = json.loads(playing("farm-3").page.replay())
    assert last_clip(replay).startswith("sentences/farm-3/")
    del replay["options"]["sentence_ms"]
    assert last_clip(replay).startswith("speech/")


@pytest.mark.parametrize(
    ("waited_ms", "results", "right"),
    [(1_000, ["prompted"], 2), (3_300, ["lapsed", "prompted"], 1)],
)
def test_a_wrong_clear_is_no_mistake_while_the_word_may_be_still_to_come(waited_ms, results, right):
    scene = ready(sentence_ms=3_000)
    recorder = AnswerRecorder(None, [Word(each, "", "", "") for each in WORDS], is_review=False)
    events = [Spoke("apple", "order"), *scene.act(Wait(waited_ms))]
    signs = recorder.signs(events + scene.wrong_clear() + scene.fill_order(), scene.view)
    assert [result_of(each, was_shown_today=False) for each in signs] == results
    assert scene.view.tally.right == right


def test_a_sentence_that_a_lock_cut_short_has_not_been_heard():
    scene = ready(sentence_ms=3_000)
    scene.act(OpenLock(MIDDLE_LOCK))
    scene.act(Wait(5_000))
    scene.answer(False)
    assert [each.mistake for each in only(WrongClear, scene.wrong_clear())] == [False]
