"""The ideas on the page: their demonstrations, and what taps do to them."""

import pytest

from playproof.core.page import Key, Tap
from playproof.games.match3.ladder import Idea
from playproof.games.match3.results import Results
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.ui import levels
from playproof.games.match3.ui.lesson import Lesson
from playproof.games.match3.words import vocabulary
from tests.fakes import Storage
from tests.games.match3.ui.screen import Screen


def is_teaching(screen):
    return 'id="lesson"' in screen.html()


def started(route, storage=None):
    return Screen(route, storage=storage).send(Tap("start"))


def test_an_idea_is_shown_the_first_time_only_and_no_clock_runs_meanwhile():
    screen = started("fruit-2", storage := Storage())
    screen.page.elapse(60_000)
    assert is_teaching(screen) and screen.view.tally.total_ms == 0
    assert not is_teaching(screen.send(Key("enter")))
    assert not is_teaching(started("meals-2", storage))
    assert not is_teaching(started("zoo-1"))
    assert Idea.SHAPE.label in started("zoo-3", storage).text("dialog")


def test_the_pause_shows_it_again_and_the_level_then_goes_on():
    screen = started("fruit-2").settle().answer().send(Tap("pause"), Tap("lessons"))
    assert is_teaching(screen) and screen.view.paused
    assert not screen.send(Tap("learnt")).view.paused


def test_a_round_that_began_as_the_plain_game_goes_on_so(monkeypatch):
    with monkeypatch.context() as before:
        before.setattr(levels, "options_of", lambda _: {})
        board = started("fruit-3", storage := Storage()).settle().answer().view.board
    screen = Screen("fruit-3", storage=storage)
    assert screen.view.board == board and not is_teaching(screen)


def test_a_merge_keeps_what_either_device_has_shown():
    here = Results(taught=["shape"])
    here.merge(Results(taught=["pairs", "shape"]), is_past=False)
    assert here.taught == ["shape", "pairs"]


@pytest.mark.parametrize("idea", Idea)
def test_a_demonstration_has_a_hand_and_a_line_and_comes_round_again(idea):
    lesson, frames = Lesson(idea, [*vocabulary().words.values()][:6]), []
    while (frame := str(lesson.draw())) not in frames[:1]:
        frames.append(frame)
        lesson.elapse(lesson.due_in())
    assert 5 <= len(frames) <= 20
    assert any("demo-hand" in each for each in frames) and any(" pop" in each for each in frames)


def test_a_tap_sets_off_a_special_tile_and_keeps_the_hammer():
    screen = started("fruit-2").settle().answer().send(Tap("hammer"))
    screen.tap(*screen.view.board.specials())
    assert (screen.view.burst.cause, screen.view.hammers) == ("rocket", 1)
    assert screen.settle().view.phase is Phase.READY


@pytest.mark.parametrize("is_slow", [True, False])
def test_a_first_word_that_the_second_cuts_off_before_it_sounds_glows(is_slow):
    screen = started("zoo-2").settle().answer()
    first = screen.view.heard
    screen.device.voice.unsaid = lambda: first if is_slow else None
    screen.page.elapse(1_200)
    assert screen.view.glow == (screen.view.words.index(first) if is_slow else None)
