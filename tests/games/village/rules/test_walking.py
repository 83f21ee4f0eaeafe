import pytest

from playproof import Press, Release, Wait
from playproof.games.village.rules.maps import Thing
from playproof.games.village.rules.walker import nearest
from tests.games.village.scenes import Run


@pytest.mark.parametrize("frame_ms", [1, 16, 1000])
def test_the_player_walks_96_pixels_a_second_at_any_frame_rate(frame_ms):
    run = Run(1, go="lake")
    start = run.view.x
    run.act(Press("left"), *[Wait(frame_ms)] * (1000 // frame_ms), Wait(1000 % frame_ms))
    assert start - run.view.x == 96


def test_the_last_key_pressed_steers_and_there_is_no_diagonal():
    run = Run(1, go="field")
    x, y = run.view.x, run.view.y
    run.act(Press("down"), Press("right"), Wait(250))
    assert (run.view.x, run.view.y) == (x + 24, y)
    run.act(Release("right"), Wait(125))
    assert (run.view.x, run.view.y) == (x + 24, y + 12)


@pytest.mark.parametrize("way", ["up", "left", "right"])
def test_walls_stop_the_player(way):
    run = Run(1, go="home")
    run.walk(way, 5000)
    stopped = run.view
    run.walk(way, 1000)
    assert (run.view.map, run.view.x, run.view.y) == ("home", stopped.x, stopped.y)


def test_a_door_leads_out_and_back_in():
    run = Run(1, go="home")
    run.walk("down", 120)
    assert run.view.map == "plaza"
    run.walk("up", 160)
    assert run.view.map == "home"


def test_things_answer_within_24_pixels():
    thing = [Thing("well", 0, 0, 16, 16)]
    assert [nearest(thing, x, 8, "left") for x in (40, 41)] == ["well", None]


def test_nobody_walks_during_a_scene():
    run = Run(1)
    run.approach("mirror")
    run.tap()
    before = run.view
    run.walk("down", 500)
    assert run.view == before
