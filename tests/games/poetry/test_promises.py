"""The promises hold, and each of them can be broken."""

from dataclasses import replace

import pytest

from playproof import Scored
from playproof.check import check, load_plan
from playproof.games.poetry import promises, tells
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules.game import Poetry
from playproof.games.poetry.spec import SPEC
from tests.check.toys import broken


@pytest.mark.slow
def test_the_game_passes_its_check():
    report = check(load_plan("poetry"), jobs=2)
    assert (report.verdict, report.warnings) == ("pass", []), report.reason


class StarsOnlyEarly(Poetry):
    @property
    def _stars(self):
        return super()._stars - (self._level == 90)


class EndlessLamps(Poetry):
    def _punish(self):
        self._lamps = 3
        return super()._punish()


class AnswerComesLast(Poetry):
    def _advance(self):
        event = super()._advance()
        self._sheet.candidates = self._sheet.question.words[::-1]
        return event


class SecondTapScores(Poetry):
    def act(self, action):
        if isinstance(action, do.Choose) and self._phase == "solved" and not self._paused:
            self._score += 10
            return [Scored(10, self._sheet.question.id)]
        return super().act(action)


class AdvanceIgnoresPause(Poetry):
    def act(self, action):
        return self._wait(action.ms) if hasattr(action, "ms") else super().act(action)


class HintsAreFree(Poetry):
    def _reward(self):
        self._sheet.helped = False
        return super()._reward()


class ShieldIsNeverSpent(Poetry):
    def _punish(self):
        self._shields *= 2
        return super()._punish()


DEFECTS = {
    StarsOnlyEarly: "the-scholar-wins",
    EndlessLamps: "guessing-loses",
    AnswerComesLast: "candidates-tell-nothing",
    SecondTapScores: "a-question-scores-once",
    AdvanceIgnoresPause: "help-earns-nothing",
    HintsAreFree: "help-earns-nothing",
    ShieldIsNeverSpent: "always-on-screen",
}


@pytest.mark.parametrize("defect", DEFECTS, ids=lambda defect: defect.__name__)
def test_a_defect_breaks_its_promise(defect, monkeypatch):
    def new(seed, options):
        sound = SPEC.new(seed, options)
        return defect(seed, sound._level, sound._questions)

    monkeypatch.setattr(promises, "_GUESSES_PER_LEVEL", 1)
    monkeypatch.setattr(promises, "_DEALS_PER_LEVEL", 1)
    promise = next(each for each in promises.PROMISES if each.id == DEFECTS[defect])
    plan = replace(promises.PLAN, game=replace(SPEC, new=new), promises=[promise])
    assert promise.id in broken(check(plan, seeds=12, generations=0, browser=False))


@pytest.mark.parametrize("cue", ["length", "likeness", "as a candidate", "as a distractor"])
def test_a_lazily_written_bank_has_a_tell(cue):
    def lazy(entry):
        answer = entry.question.answers[0]
        varied = (answer + "甲", answer[:-1] + "乙", "丙" + answer[1:])
        words = {"length": ("甲" * 5, "乙" * 5), "likeness": varied}.get(cue, ("甲", "乙", "丙"))
        return entry._replace(question=entry.question._replace(distractors=words))

    bank = built_in_bank()
    bank = bank._replace(entries={key: lazy(entry) for key, entry in bank.entries.items()})
    cues = {"length": tells.length, "likeness": tells.likeness, **tells.frequency_cues(bank)}
    assert tells.edge(bank.entries.values(), cues[cue]) > 0.1
