import pytest

from playproof import Wait
from playproof.games.village.rules import events as did
from playproof.games.village.rules.view import Knocking
from tests.games.village.scenes import Run


def at_the_wall(night):
    run = Run(night, time="dusk")
    run.approach("bed")
    run.tap()
    run.read(until=lambda: run.view.pastime)
    return run


def knock(run, times):
    """How the exchange stood at its end."""
    while not run.view.pastime.is_players_turn:
        run.act(Wait(run.game.due_in()))
    for _ in range(times):
        run.act(Wait(300))
        run.tap()
    while run.view.pastime:
        last = run.view.pastime
        run.act(Wait(run.game.due_in()))
    return last


@pytest.mark.parametrize(
    ("times", "reply"), [(0, "替你敲"), (1, "好凶"), (2, "收到"), (3, "我的词"), (4, "装修")]
)
def test_every_count_of_knocks_has_its_reply_and_moves_no_ending(times, reply):
    run = at_the_wall(1)
    assert knock(run, times).echoed == (2 if times == 3 else 0)
    assert reply in run.view.line.text and not run.of(did.Felt)


def test_tapping_on_from_the_line_before_is_no_knock():
    run = at_the_wall(1)
    for _ in range(4):
        run.tap()
        run.act(Wait(400))
    assert knock(run, 2).given == 2


def test_knocking_without_a_pause_does_not_hold_the_night_up():
    run = at_the_wall(1)
    for _ in range(60):
        run.tap()
        run.act(Wait(100))
    assert run.game.director.knocks == 4 and not run.view.pastime


def test_on_the_fourth_night_the_village_answers_and_the_player_cannot():
    run = at_the_wall(4)
    while run.view.pastime:
        last = run.view.pastime
        run.tap()
        run.act(Wait(100))
    assert last == Knocking(called=3, given=2, is_forged=True)


@pytest.mark.parametrize(("times", "words"), [(3, "你问我了"), (2, "我没有敲")])
def test_she_remembers_whether_she_was_asked_on_the_sixth_night(times, words):
    run = at_the_wall(6)
    assert knock(run, times).called == 0
    run.read()
    run.use("board", "mimi")
    assert any(words in event.text for event in run.of(did.Spoke))


@pytest.mark.parametrize("night", [3, 6])
def test_the_wall_does_not_hide_a_dream_of_the_ward(night):
    run = at_the_wall(night)
    run.read(until=lambda: run.view.map == "white")
    assert (run.view.map, run.view.look.picture) == ("white", None)


def test_the_debug_panel_ends_an_exchange():
    run = at_the_wall(2)
    run.debug(go="lake")
    assert (run.view.pastime, run.view.in_scene) == (None, False)
