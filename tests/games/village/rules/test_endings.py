import pytest

from playproof import Wait
from playproof.games.village.rules.game import Village
from playproof.games.village.screenplay import parse_scene
from tests.games.village.scenes import GENTLE, NO, STORY, UNSURE, Run


def views(ending):
    run = Run()
    run.debug(happiness=100, ending=ending)
    while not run.game.outcome().over:
        yield run.view
        run.tap() if run.view.line else run.act(Wait(run.game.due_in()))


@pytest.mark.parametrize(
    ("ending", "words"), [("E1", "不是你的错"), ("E2", "不是你的错"), ("E4", "不怪你")]
)
def test_the_doctor_answers_the_blame_in_every_ending(ending, words):
    lines = [view.line for view in views(ending) if view.line]
    assert any(line.speaker == "傅医生" and words in line.text for line in lines)


@pytest.mark.parametrize(
    ("controls", "answer", "lack"),
    [
        ({"awareness": 100}, NO, "clues"),
        ({"awareness": 40, "clues": "all"}, NO, "honesty"),
        ({"awareness": 70, "clues": "all"}, GENTLE, "answer"),
        ({"awareness": 70, "clues": "all"}, UNSURE, "answer"),
    ],
)
def test_an_ending_names_what_was_lacking(controls, answer, lack):
    run = Run(7, time="dusk", **controls)
    run.use("stage", answer=answer)
    assert run.view.lack == lack


def test_the_player_faces_the_crowd_from_the_stage_while_the_honey_rises():
    seen = [view for view in views("E1") if not view.look.picture]
    assert {(view.is_mounted, view.x, view.y, view.facing) for view in seen} == {
        (True, 384, 216, "down")
    }
    depths = [view.look.honey for view in seen]
    assert depths == sorted(depths) and (depths[0], depths[-1]) == (0, 9)


def test_restarting_the_day_takes_the_player_off_the_stage():
    run = Run()
    run.debug(ending="E1", time="day")
    assert (run.view.map, run.view.is_mounted) == ("home", False)


def test_the_recycled_morning_looks_like_the_first():
    *_, last = views("E2")
    assert last.look == Run().view.look


def test_bringing_someone_who_is_elsewhere_does_nothing():
    scene = parse_scene("@bring mimi stage-front\n@bring cloud wake\n好", ())
    run = Run()
    run.game = Village(STORY._replace(scenes={**STORY.scenes, "wake.1": scene}), 0, "甲")
    assert run.view.line.text == "好"
