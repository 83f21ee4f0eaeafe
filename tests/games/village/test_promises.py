"""Each part of each promise holds on the clean game, and breaks on a fault planted for it."""

from dataclasses import replace

import pytest

from playproof import Wait
from playproof.check import check, load_plan
from playproof.core.randomness import stream
from playproof.games.village import promises
from playproof.games.village.library import built_in_story
from playproof.games.village.rules import days, game, numbers
from playproof.games.village.rules.days import Days
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.game import Village
from playproof.games.village.rules.scenes import Scenes
from playproof.games.village.spec import SPEC
from playproof.site import build
from tests.games.faults import Patch, Trials, faults_of


@pytest.mark.slow
def test_the_game_passes_its_check():
    report = check(load_plan("village"), jobs=2)
    assert (report.verdict, report.warnings) == ("pass", []), report.reason


class BellNeverRings(Days):
    def ring_bell(self):
        pass


class RecyclesTooSoon(Director):
    def earned_ending(self):
        ending = super().earned_ending()
        return "E2" if ending == "E4" and self.happiness == 59 else ending


class AlwaysWakes(Director):
    def conclude(self, ending=None):
        super().conclude("E3")


class ForgetsEachTalk(Village):
    def _press(self, button):
        self.director.heard.clear()
        self.director.choices.clear()
        super()._press(button)


class FirstClueStaysOpen(Director):
    def open_clues(self):
        return tuple(self.story.clues)[:1]


class CursorStartsOnNo(Scenes):
    def proceed(self):
        super().proceed()
        if self.ask:
            self.cursor = 2


class SilenceMeansNo(Village):
    def act(self, action):
        if isinstance(action, Wait) and action.ms >= 60_000 and self._days.scenes.ask:
            self._days.scenes.cursor, self._view = 2, None
        return super().act(action)


class LastPetalNeverLights(Director):
    def look(self):
        shown = super().look()
        return shown._replace(petals=shown.petals and min(shown.petals, 11))


class LeavesTheSadAlone(Director):
    def sweeten(self, quota):
        pass


class StageFollowsTheDay(Director):
    @property
    def stage_number(self):
        return min(self.day // 2, 4)


def director(defect):
    return Patch(game, "Director", defect)


FIRST_DAYS = (1, 800)
FAULTS = [
    *faults_of(
        "nobody-is-stranded",
        (Patch(game, "Days", BellNeverRings), "stranded wanderers"),
        (Patch(numbers, "WAKING_CLUES", 10), "endings that the bots reach"),
        (Patch(game, "Days", BellNeverRings), "something to do next", "chatterbox", *FIRST_DAYS),
    ),
    *faults_of(
        "one-ending-each",
        (director(RecyclesTooSoon), "no ending, or two"),
        (director(AlwaysWakes), "a run gets its one ending", "ending-1"),
    ),
    *faults_of(
        "talking-twice-farms-nothing", (ForgetsEachTalk, "a second time", "chatterbox", 1, 2_000)
    ),
    *faults_of("counted-once", (director(FirstClueStaysOpen), "twice", "ending-2", *FIRST_DAYS)),
    *faults_of(
        "waking-takes-a-choice",
        (Patch(days, "Scenes", CursorStartsOnNo), "idlers and mashers who wake"),
        (SilenceMeansNo, "idlers and mashers who wake"),
        (
            Patch(days, "Scenes", CursorStartsOnNo),
            "the cursor starts",
            "walking-masher",
            *FIRST_DAYS,
        ),
    ),
    *faults_of(
        "every-route-breaks",
        (director(LeavesTheSadAlone), "begin in S3", "ending-4"),
        (director(StageFollowsTheDay), "happiness calls for", "ending-4"),
    ),
    *faults_of(
        "the-sunflower-is-true",
        (director(LastPetalNeverLights), "twelfths of happiness", "ending-1"),
    ),
    *faults_of(
        "flashes-are-rare",
        (Patch(game, "FLASH_GAP_MS", (9_000, 9_900)), "no flash", "ending-1"),
    ),
]


def spec_with(defect):
    return replace(SPEC, new=lambda seed, _: defect(built_in_story(), seed, numbers.DEFAULT_NAME))


TRIALS = Trials(promises.PLAN, spec_with)


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_part_holds_until_its_fault_is_planted(fault, monkeypatch):
    monkeypatch.setattr(promises, "_WANDERERS", 1)
    monkeypatch.setattr(promises, "_PATIENCE_STEPS", 6_000)
    assert TRIALS.status_when_clean(fault) == "held"
    assert TRIALS.status_when_planted(fault, monkeypatch) == "broken"


def test_every_part_of_every_promise_has_a_fault():
    assert TRIALS.parts_without(FAULTS) == []


@pytest.mark.parametrize("make", [promises._walking_masher, promises._dawdler])
def test_the_mashers_who_walk_do_reach_an_ending(make):
    assert promises._ending_met(SPEC, 0, make(stream(0, "bot"))) == "E2"


@pytest.mark.slow
@pytest.mark.browser
def test_a_sunflower_whose_picture_is_stuck_breaks_its_promise(monkeypatch):
    """Its control is the whole check of the clean game, which looks at the same page."""

    def stuck(*arguments, assemble=build.assemble):
        rule = b"#sunflower { --cell: 3 !important }"
        files = assemble(*arguments).items()
        return {name: data + rule if name.endswith(".css") else data for name, data in files}

    monkeypatch.setattr(build, "assemble", stuck)
    (promise,) = [each for each in promises.PROMISES if each.readouts]
    report = check(replace(promises.PLAN, promises=[promise]), seeds=1, jobs=2)
    assert "#sunflower looks the same at 0 and at 12" in report.findings[0].what
