from itertools import permutations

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
    assert [event.map for event in run.of(did.Entered)][-2:] == ["home", "home"]
    assert (run.view.day, run.view.time) == (2, "morning")


@pytest.mark.parametrize(("answer", "felt"), [(GENTLE, (12, 0)), (UNSURE, (10, 2)), (NO, (8, 3))])
def test_an_answer_moves_happiness_and_awareness_once(answer, felt):
    run = Run(3)
    run.use("mimi", "mimi", "mimi", answer=answer)
    assert (run.stats["happiness"], run.stats["awareness"]) == felt


def test_the_last_dusk_opens_every_clue_that_is_left():
    assert set(Run(7, time="dusk").view.glints) == set(STORY.clues)
    assert "thermos" not in Run(6, time="dusk").view.glints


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


def test_the_view_shows_the_chase_the_moment_that_a_footstep_startles_the_cloud():
    run, bot = Run(5), SPEC.bot("ending-1", 0)
    while "cloud" not in [event.quest for event in run.of(did.QuestDone)]:
        action = bot(run.view) or Wait(run.game.due_in())
        for part in [Wait(1)] * action.ms if _is_chasing(run, action) else [action]:
            run.act(part)
            if progress := run.game.director.quests.get("cloud"):
                assert run.view.errands[1].touched == progress.touched


def _is_chasing(run, action):
    return isinstance(action, Wait) and "cloud" in run.view.goals and not run.view.in_scene


@pytest.mark.parametrize("order", [*permutations(("recipe", "paper-boat", "tea-table"))])
def test_each_keepsake_taken_puts_the_player_where_the_errand_goes_on(order):
    run = Run(5)
    for name in order:
        run.use(name)
        wanted = set(run.view.goals) & {*order, "well"}
        assert wanted & {thing.name for thing in STORY.maps[run.view.map].things}
    run.use("well")
    assert run.view.map == "fog"


def test_on_the_last_day_only_two_guests_need_fetching():
    away = {each.name for each in Run(7).view.figures if each.map != "plaza"}
    assert away == {"doctor", "turtle"}


@pytest.mark.parametrize(("day", "is_legible"), [(2, False), (3, True)])
def test_the_thermos_names_a_hospital_bed_only_from_the_third_day(day, is_legible):
    assert ("7 床" in said(Run(day), "thermos", "thermos")) == is_legible


def test_the_umbrella_leaves_its_stand_shelters_the_kitten_and_is_back_next_day():
    run = Run(6)
    run.use("umbrella", "mimi")
    assert "umbrella.lent" in run.view.look.shown and run.view.look.umbrella == "mimi"
    run.debug(day=7)
    assert "umbrella.lent" not in run.view.look.shown and run.view.look.umbrella is None


def smiling(let_go=True):
    run = Run(6)
    run.use("umbrella", "mimi")
    bot = SPEC.bot("ending-1", 0)
    while not run.view.pastime:
        run.act(bot(run.view) or Wait(run.game.due_in()))
    if let_go:
        run.act(Release("e"))
    return run


def test_the_smile_counts_an_e_that_is_still_down_from_the_last_line():
    run = smiling(let_go=False)
    run.act(Wait(60_000))
    assert not run.view.pastime and not run.view.look.rain


def test_teleporting_out_of_the_smile_brings_the_sound_back():
    run = smiling()
    run.act(Press("e"), Wait(55_000))
    run.debug(go="lake")
    assert run.view.look.volume == 100


def said(run, *names):
    run.events = []
    run.use(*names)
    return "".join(event.text for event in run.of(did.Spoke))


def test_nobody_speaks_of_rain_as_falling_once_it_has_stopped():
    assert "漏雨了" in said(Run(6), "yuanyuan")
    run = smiling()
    run.act(Press("e"), Wait(60_000), Release("e"))
    run.read()
    run.debug(happiness=10)
    for name in ("yuanyuan", "mimi", "doctor", "home-window"):
        assert "停了" in said(run, name)


def test_lines_follow_where_people_are_and_what_has_been_asked():
    assert "刚到" in said(Run(7, time="dusk"), "turtle")
    assert "字条" in said(Run(7, time="dusk"), "clock")
    assert "刚才那些" in said(Run(4), "doctor", "doctor")
    run = Run(3, time="dusk")
    run.use("bed")
    assert "刚才那些" not in said(run, "doctor")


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
