from playproof import Refused, Wait
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import Listen, OpenLock, Pause, Resume, Unheard
from playproof.games.match3.rules.view import Phase
from tests.games.match3.scenes import MIDDLE_LOCK, SWAP_B, Scene, only, ready

REMINDER = did.Spoke("apple", "reminder")


def test_the_order_is_repeated_after_each_twelve_seconds_without_progress():
    scene = ready()
    for _ in range(2):
        assert scene.act(Wait(11_999)) == []
        assert scene.act(Wait(1)) == [REMINDER]
    assert scene.view.glow is None


def test_a_wrong_clear_is_no_progress():
    scene = ready()
    scene.act(Wait(6_000))
    scene.act(SWAP_B)
    assert REMINDER not in scene.act(Wait(5_999))
    assert scene.act(Wait(1)) == [REMINDER]


def test_the_twelve_seconds_stand_still_behind_a_pop_up_and_in_the_background():
    scene = ready()
    scene.act(Wait(11_000))
    scene.act(OpenLock(MIDDLE_LOCK))
    assert scene.act(Wait(60_000)) == []
    scene.answer(right=False)
    scene.act(Pause())
    assert scene.act(Wait(60_000)) == []
    assert scene.act(Resume()) == [did.Spoke("apple", "resume")]
    assert scene.act(Wait(999)) == []
    assert scene.act(Wait(1)) == [REMINDER]


def test_two_wrong_clears_repeat_the_word_and_a_third_makes_it_glow():
    scene = ready()
    assert not only(did.Spoke, scene.wrong_clear())
    assert only(did.Spoke, scene.wrong_clear()) == [REMINDER]
    assert scene.view.glow is None
    assert did.Glowed("wrong_clears") in scene.wrong_clear()
    assert (scene.view.glow, scene.view.orders_done) == (0, 0)


def test_forced_clears_climb_the_ladder_too():
    scene = ready()
    for _ in range(3):
        scene.wrong_clear(order="c")
    assert scene.view.glow == 2


def test_the_ladder_starts_again_with_each_order():
    scene = ready()
    for _ in range(3):
        scene.wrong_clear()
    scene.fill_order()
    assert scene.view.glow is None
    assert not only(did.Spoke, scene.wrong_clear())


def test_the_speaker_is_free_and_throttled_to_220_ms():
    scene = ready()
    for _ in range(30):
        scene.act(Wait(219))
        assert scene.act(Listen()) == [Refused("the word has only just begun")]
        assert scene.act(Wait(1)) == []
        assert scene.act(Listen()) == [did.Spoke("apple", "replay")]
    assert (scene.view.moves_left, scene.view.glow) == (12, None)
    assert only(did.Answered, scene.fill_order())[0].right


def test_in_a_pop_up_the_speaker_repeats_the_question():
    scene = ready()
    (asked,) = scene.act(OpenLock(MIDDLE_LOCK))
    scene.act(Wait(220))
    assert scene.act(Listen()) == [did.Spoke(asked.word, "replay")]


def test_a_wrong_answer_shows_and_replays_the_right_one_before_closing():
    scene = Scene()
    (asked,) = scene.settle()
    assert scene.view.popup.answer is None
    events = scene.act(scene.pick(right=False))
    popup = scene.view.popup
    assert did.Spoke(asked.word, "answer") in events
    assert scene.view.words[popup.answer] == asked.word and popup.picked != popup.answer
    assert scene.act(scene.pick(right=True)) == [Refused("no question is open")]
    scene.act(Wait(1_899))
    assert scene.view.phase is Phase.FEEDBACK
    scene.act(Wait(1))
    assert scene.view.popup is None


def test_an_order_that_cannot_be_heard_glows_and_the_next_gets_a_fresh_try():
    scene = ready()
    assert scene.act(Unheard("apple")) == [did.Glowed("no_sound")]
    assert (scene.view.glow, scene.view.heard) == (0, None)
    assert not only(did.WrongClear, scene.wrong_clear())[0].mistake
    scene.fill_order()
    assert scene.view.glow is None


def test_a_question_that_cannot_be_heard_glows():
    scene = Scene()
    (asked,) = scene.settle()
    scene.act(Unheard(asked.word))
    assert scene.view.words[scene.view.popup.glow] == asked.word


def test_a_late_failure_of_another_word_gives_nothing_away():
    scene = ready()
    assert scene.act(Unheard("banana")) == [Refused("that word is not being asked")]
    assert scene.view.glow is None
