from itertools import product

import pytest

from playproof import Refused, Release, Wait
from playproof.core.simulate import play_out
from playproof.games.village.rules import events as did
from playproof.games.village.rules.actions import Debug
from playproof.games.village.rules.debugging import CONTROLS
from playproof.games.village.spec import SPEC
from tests.games.village.scenes import STORY, Run

LEVELS = (10, 40, 70, 90, 100)


def test_the_five_debug_levels_are_the_five_stages():
    looks = [Run(1, happiness=level).view.look for level in LEVELS]
    assert [
        (k.stage, k.petals, k.seeds, k.face, k.rate, k.lowpass_hz, k.birdsong) for k in looks
    ] == [
        (0, 1, False, "smile", 100, None, True),
        (1, 4, False, "smile", 100, None, True),
        (2, 8, False, "flat", 96, None, True),
        (3, 10, False, "off", 91, 8000, True),
        (4, 12, True, "off", 84, 4000, False),
    ]
    for name in ("saturation", "vignette", "typos"):
        values = [getattr(look, name) for look in looks]
        assert values == sorted(set(values))


def typos(happiness, *names):
    count = 0
    for seed in range(15):
        run = Run(5, seed, happiness=happiness)
        run.use(*names)
        said = "".join(event.text for event in run.of(did.Spoke) if event.speaker)
        count += sum(typo in said for typo in STORY.typos.values())
    return count


def test_typos_thicken_with_happiness_but_never_reach_the_doctor():
    assert 0 == typos(10, "mimi", "afu") < typos(70, "mimi", "afu") < typos(100, "mimi", "afu")
    assert typos(100, "doctor") == 0


def test_a_name_is_never_corrupted():
    game = SPEC.new(0, {"name": "开心幸福"})
    game.act(Debug("happiness", "100"))
    run = Run()
    run.game = game
    run.read()
    run.use("board")
    assert sum("开心幸福" in event.text for event in run.of(did.Spoke)) == 2


def test_only_the_last_stage_flashes_and_switching_to_it_cannot_hurry_a_flash():
    run = Run(1, happiness=90)
    run.act(Wait(300_000))
    for _ in range(30):
        run.debug(happiness=100)
        run.act(Wait(9_000))
        run.debug(happiness=10)
    assert not run.of(did.Flashed)
    run.debug(happiness=100)
    run.act(Wait(300_000))
    assert 12 <= len(run.of(did.Flashed)) <= 25


@pytest.mark.parametrize("control", CONTROLS)
def test_the_story_can_be_finished_after_any_debug_control_at_any_moment(control):
    for number, (value, steps) in enumerate(product(CONTROLS[control], (0, 190))):
        game, bot = SPEC.new(number, {}), SPEC.bot("ending-3", number)
        game.act(Debug("day", "6"))
        for _ in range(steps + number * 9):
            game.act(bot(game.view()) or Wait(game.due_in()))
        for action in game.legal_actions():
            if isinstance(action, Release):
                game.act(action)
        game.act(Debug(control, value))
        outcome = play_out(game, SPEC.bot("ending-1", number))
        assert outcome.over, (value, steps)
        assert control != "ending" or outcome.stats["ending"] == value


def test_an_unknown_debug_value_is_refused():
    assert isinstance(Run().game.act(Debug("day", "8"))[0], Refused)


def test_giving_every_clue_in_the_middle_of_one_makes_nine():
    run = Run(2)
    run.approach("thermos")
    run.tap()
    run.debug(clues="all")
    run.read()
    assert run.stats["clues"] == 9


def test_setting_dusk_finishes_the_quests_and_setting_day_reopens_them():
    run = Run(5, time="dusk")
    assert [errand.is_done for errand in run.view.errands] == [True] * 3
    run.debug(time="day")
    assert [errand.is_done for errand in run.view.errands] == [False] * 3
