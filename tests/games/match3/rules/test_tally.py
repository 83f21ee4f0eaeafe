from hypothesis import given
from hypothesis import strategies as st

from playproof import Wait
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import (
    GiveUp,
    OpenLock,
    Pause,
    Resume,
    TakeContinue,
    Unheard,
)
from playproof.games.match3.rules.tally import Tally
from tests.games.match3.scenes import MIDDLE_LOCK, SWAP_A, Scene, only, ready


def clocks_during(scene, *steps):
    """How far the total, order and pop-up clocks move while these actions are played."""
    before = scene.view.tally
    for step in steps:
        scene.act(step)
    after = scene.view.tally
    return (
        after.total_ms - before.total_ms,
        after.order_ms - before.order_ms,
        after.popup_ms - before.popup_ms,
    )


def test_a_pop_up_counts_from_showing_to_closing_and_dealing_counts_as_neither():
    scene = Scene()
    assert clocks_during(scene, Wait(250 + 3_000)) == (3_250, 0, 3_000)
    assert clocks_during(scene, scene.pick(right=True), Wait(1_200 + 800)) == (2_000, 0, 1_200)
    assert clocks_during(scene, Wait(5)) == (5, 5, 0)


def test_an_order_counts_from_being_spoken_to_being_filled_and_the_cheer_as_neither():
    assert clocks_during(ready(), Wait(3_000), SWAP_A, Wait(180 + 1_500)) == (4_680, 3_180, 0)


def test_a_lock_stops_the_order_clock():
    scene = ready()
    assert clocks_during(scene, OpenLock(MIDDLE_LOCK), Wait(2_000)) == (2_000, 0, 2_000)
    assert clocks_during(scene, scene.pick(right=False), Wait(1_900 + 70)) == (1_970, 70, 1_900)


def test_the_offer_counts_as_neither_and_its_question_as_a_pop_up():
    scene = ready(moves=1)
    scene.wrong_clear()
    assert clocks_during(scene, Wait(20_000)) == (20_000, 0, 0)
    assert clocks_during(scene, TakeContinue(), Wait(700)) == (700, 0, 700)


def test_the_background_counts_only_toward_the_total():
    scene = ready()
    assert clocks_during(scene, Wait(10), Pause(), Wait(9_000), Resume(), Wait(5)) == (9_015, 15, 0)
    away = (OpenLock(MIDDLE_LOCK), Pause(), Wait(9_000), Resume(), Wait(5))
    assert clocks_during(scene, *away) == (9_005, 0, 5)
    assert scene.stats["paused_ms"] == 18_000


def test_the_unfinished_last_order_is_one_wrong_answer_and_keeps_its_time():
    scene = ready(moves=1)
    scene.act(Wait(4_000))
    scene.wrong_clear()
    assert only(did.Answered, scene.act(GiveUp())) == [did.Answered("order", "apple", False, True)]
    tally = scene.view.tally
    assert (tally.questions, tally.accuracy, tally.order_ms) == (2, 50, 4_000 + 180 + 260 + 380)


def test_an_order_that_was_never_spoken_is_no_wrong_answer():
    scene = ready(moves=1)
    scene.fill_order()
    scene.act(GiveUp())
    assert (scene.view.tally.questions, scene.view.tally.accuracy) == (2, 100)


def test_the_total_freezes_at_the_end_even_within_a_wait():
    scene = ready()
    for _ in range(7):
        scene.fill_order()
    assert clocks_during(scene.restage(), SWAP_A, Wait(60_000), Wait(5)) == (1_680, 180, 0)


def test_answers_without_sound_are_counted_but_not_graded():
    scene = Scene().begin(hammer=False).stage()
    scene.act(Unheard("apple"))
    scene.fill_order()
    assert (scene.view.tally.questions, scene.view.tally.accuracy) == (2, 0)
    silent = ready(sound=False)
    silent.fill_order()
    assert (silent.view.tally.questions, silent.view.tally.accuracy) == (2, None)


@given(*[st.integers(0, 10**6)] * 3)
def test_the_shown_shares_add_up_and_stay_within_a_point(order, popup, other):
    total = order + popup + other + 1
    tally = Tally(total, order, popup)
    assert tally.order_share + tally.popup_share == tally.quiz_share <= 100
    assert abs(tally.quiz_share - 100 * (order + popup) / total) <= 0.5
    assert abs(tally.order_share - 100 * order / total) <= 1
