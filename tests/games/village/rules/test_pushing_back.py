import pytest

from playproof.games.village.rules import events as did
from tests.games.village.scenes import GENTLE, NO, Run


def morning_of(day, happiness):
    run = Run(day - 1, time="dusk", happiness=happiness)
    run.use("bed", answer=NO)
    return run


@pytest.mark.parametrize(("day", "stage"), [(2, 0), (3, 1), (4, 1), (5, 2), (6, 3), (7, 3)])
def test_the_board_feeds_a_sad_player_more_each_day(day, stage):
    run = morning_of(day, 10)
    assert run.view.look.stage == 0
    run.use("board")
    assert (run.view.look.stage, run.stats["worst_stage"]) == (stage, stage)


def test_the_honey_takes_nothing_from_a_happy_player():
    run = morning_of(6, 90)
    run.use("board")
    assert run.stats["happiness"] == 90


def test_the_honey_wears_off_overnight_and_what_was_earned_stays():
    run = morning_of(4, 10)
    run.use("board", "dabao", answer=GENTLE)
    assert run.stats["happiness"] == 46
    run.debug(day=5)
    assert (run.stats["happiness"], run.stats["worst_stage"]) == (12, 1)


def test_the_ending_rests_on_the_players_own_happiness():
    run = morning_of(7, 40)
    run.use("board", "birds", "chime-red", "chime-yellow", "chime-blue", "chime-yellow")
    run.use("afu", "yuanyuan", "dabao", "mimi", "turtle", "doctor")
    assert run.view.look.stage == 3
    run.use("stage")
    assert (run.stats["happiness"], run.stats["ending"]) == (54, "E4")


def test_the_eyes_stay_open_after_the_crowd_has_gone_and_shut_overnight():
    run = Run(4)
    run.use("doctor", "birds", answer=NO)
    look = run.view.look
    assert (look.is_watched, look.crowd, look.music, look.stage) == (True, 0, "on", 2)
    run.debug(day=5)
    assert not run.view.look.is_watched


@pytest.mark.parametrize(
    ("answer", "struck"), [(NO, "你说：不用了，我吃不下。"), (GENTLE, "你想：我一点也不饿。")]
)
def test_the_board_corrects_what_this_player_said(answer, struck):
    run = Run(1)
    run.use("afu", answer=answer)
    run.debug(day=4, time="dusk")
    run.read()
    run.use("bed")
    run.approach("board")
    run.tap()
    run.read(until=lambda: run.of(did.Censored))
    assert run.view.look.paper.rows[1] == ("真好吃。", struck)
    corrected = dict(run.of(did.Censored)[0].answers)
    assert corrected == ({"不用了，我吃不下。": "谢谢，我全都吃掉。"} if answer == NO else {})
