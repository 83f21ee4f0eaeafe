import pytest

from playproof import Press, Release, Wait
from playproof.games.village.rules import events as did
from playproof.games.village.rules.view import Angling
from playproof.games.village.spec import SPEC
from tests.games.village.scenes import GENTLE, NO, STORY, UNSURE, Run


def test_a_day_goes_board_quests_bell_bed_dream():
    run = Run()
    run.use("bed", "afu")
    assert (run.view.time, run.view.errands) == ("morning", ())
    run.use("board", "dabao", "sprout-3", "doctor", "sprout-1", "afu", "sprout-2", "yuanyuan")
    assert (run.stats["quests"], run.view.time) == (1, "day")
    run.use("dabao")
    assert run.view.time == "dusk" and did.Sounded("bell") in run.events
    run.use("bed")
    assert [event.map for event in run.of(did.Entered)][-2:] == ["white", "home"]
    assert (run.view.day, run.view.time) == (2, "morning")


@pytest.mark.parametrize(("answer", "felt"), [(GENTLE, (12, 0)), (UNSURE, (10, 2)), (NO, (8, 3))])
def test_an_answer_moves_happiness_and_awareness_once(answer, felt):
    run = Run(3)
    run.use("mimi", "mimi", "mimi", answer=answer)
    assert (run.stats["happiness"], run.stats["awareness"]) == felt


@pytest.mark.parametrize("name", STORY.clues)
def test_a_clue_waits_for_its_day_and_its_time_and_counts_once(name):
    day, time = STORY.clues[name]
    other = {"day": "dusk", "dusk": "day"}[time]
    for when, found in (((day - 1, time), 0), ((day, other), 0), ((day, time), 1), ((7, time), 1)):
        if when[0]:
            run = Run(when[0], time=when[1])
            run.use(name, name)
            assert len(run.of(did.ClueFound)) == found, when


def test_a_wrong_ingredient_starts_the_cake_again():
    run = Run(2)
    run.use("afu", "eggs", "oven")
    assert run.view.errands[0].touched == ()
    run.use("eggs", "flour", "honey-pot", "oven", "afu")
    assert run.of(did.QuestDone) == [did.QuestDone("cake")]


def test_the_kitten_hides_in_different_places():
    places = set()
    for seed in range(12):
        run = Run(2, seed)
        run.use("mimi")
        places |= {(each.x, each.y) for each in run.view.figures if each.pose == "hiding"}
    assert len(places) == 3


def test_the_tortoise_walks_only_while_the_player_is_beside_him():
    def turtle():
        return next(each for each in run.view.figures if each.name == "turtle")

    run = Run(3)
    run.use("turtle")
    start = turtle()
    run.act(Wait(700))
    moved = turtle()
    run.debug(go="plaza")
    run.act(Wait(60_000))
    assert start != moved == turtle()


def test_a_fish_is_caught_only_on_the_bite():
    run = Run(4)
    run.use("mimi", "rod")
    run.tap()
    assert run.view.pastime == Angling("early")
    run.act(Wait(run.game.due_in()))
    run.act(Wait(1000))
    assert run.view.pastime == Angling("late")
    run.act(Wait(run.game.due_in()))
    run.tap()
    assert "袖套" in run.view.line.text


def smiling():
    run = Run(6)
    run.use("umbrella", "mimi")
    bot = SPEC.bot("ending-1", 0)
    while not run.view.pastime:
        run.act(bot(run.view) or Wait(run.game.due_in()))
    run.act(Release("e"))
    return run


def test_the_smile_takes_sixty_held_seconds_and_the_sound_fades_from_forty():
    run = smiling()
    run.act(Wait(90_000), Press("e"), Wait(40_000))
    assert run.view.look.rain and run.view.look.volume == 100
    run.act(Wait(10_000), Release("e"), Wait(30_000))
    assert run.view.look.volume == 50
    run.act(Press("e"), Wait(9_999))
    assert run.view.pastime
    run.act(Wait(1), Release("e"))
    run.read()
    assert (run.view.look.volume, run.view.look.rain, run.view.time) == (0, False, "dusk")
    run.use("bed")
    assert run.view.look.volume == 100
