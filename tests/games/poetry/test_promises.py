"""Each part of each promise holds on the clean game, and breaks on a fault planted for it."""

from dataclasses import replace

import pytest

from playproof import Scored, Wait
from playproof.check import check, load_plan
from playproof.games.poetry import promises, tells
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules.game import Poetry
from playproof.games.poetry.spec import SPEC
from tests.games.faults import Trials, faults_of


@pytest.mark.slow
def test_the_game_passes_its_check():
    report = check(load_plan("poetry"), jobs=2)
    assert (report.verdict, report.warnings) == ("pass", []), report.reason


class StarsOnlyEarly(Poetry):
    @property
    def _stars(self):
        return super()._stars - 1 if self._level == 90 else super()._stars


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
        return self._wait(action.ms) if isinstance(action, Wait) else super().act(action)


class HintsAreFree(Poetry):
    def _reward(self):
        self._sheet.helped = False
        return super()._reward()


class ShieldIsNeverSpent(Poetry):
    def _punish(self):
        self._shields *= 2
        return super()._punish()


class AnyWordIsRight(Poetry):
    def _punish(self):
        self._sheet.slots = self._sheet.question.answers
        return self._reward()[1]


class NeverEnds(Poetry):
    def _wait(self, ms):
        return super()._wait(ms) if self._lamps else []


class WaitingScores(Poetry):
    def _wait(self, ms):
        self._score += 1
        return [Scored(1, f"wait-{self._score}"), *super()._wait(ms)]


class Rewritten(Poetry):
    """A game whose distractors are written from the answer by one lazy rule."""

    def __init__(self, seed, level, questions):
        rewritten = [each._replace(distractors=self.distractors(each)) for each in questions]
        super().__init__(seed, level, rewritten)


class DistractorsAreLonger(Rewritten):
    def distractors(self, question):
        return tuple(f"{word}兮兮兮" for word in question.distractors)


class LibraryDistractorsAreLonger(DistractorsAreLonger):
    def distractors(self, question):
        return question.distractors if question.chapter else super().distractors(question)


class LibraryTakesAnotherAnswer(Poetry):
    def __init__(self, seed, level, questions):
        swapped = [each._replace(answers=each.answers[::-1]) for each in questions]
        super().__init__(seed, level, questions if level else swapped)


class DistractorsAreAlwaysTheSame(Rewritten):
    def distractors(self, question):
        return tuple(letter * len(question.answers[0]) for letter in "①②③")


class DistractorsVaryTheAnswer(Rewritten):
    def distractors(self, question):
        answer = question.answers[0]
        return answer[:-1] + "①", "②" + answer[1:]


class JudgedTapIsSwallowed(Poetry):
    def act(self, action):
        is_late = isinstance(action, do.Choose) and self._phase in ("solved", "wrong")
        return [] if is_late else super().act(action)


class EliminatingLightsALamp(Poetry):
    def act(self, action):
        if isinstance(action, do.Eliminate) and not self._objection(action):
            self._lamps += 1
        return super().act(action)


class PauseShowsTheVerse(Poetry):
    def view(self):
        return super().view()._replace(verse=self._verse())


class EndlessEliminations(Poetry):
    def _advance(self):
        self._eliminations = 3
        return super()._advance()


class EliminatesTwiceAQuestion(Poetry):
    def act(self, action):
        events = super().act(action)
        self._sheet.eliminated = ()
        return events


class HintsFeedTheCombo(Poetry):
    def act(self, action):
        if isinstance(action, do.Open) and not self._objection(action):
            self._combo += 1
        return super().act(action)


class ShieldAfterFour(Poetry):
    def _reward(self):
        events = super()._reward()
        if self._combo == 4:
            self._shields += 1
        return events


FAULTS = [
    *faults_of(
        "the-scholar-wins",
        (StarsOnlyEarly, "three-star levels"),
        (LibraryTakesAnotherAnswer, "slips in the library"),
    ),
    *faults_of(
        "guessing-loses",
        (EndlessLamps, "share of levels passed"),
        (AnyWordIsRight, "scholar beats monotonous", "first-choice", 6),
        (NeverEnds, "guesser dies", "guesser"),
        (NeverEnds, "first-choice dies", "first-choice"),
        (WaitingScores, "NoInput capped", "NoInput"),
    ),
    *faults_of(
        "candidates-tell-nothing",
        (AnswerComesLast, "from position"),
        (DistractorsAreLonger, "from length"),
        (DistractorsAreAlwaysTheSame, "from frequency"),
        (DistractorsVaryTheAnswer, "from likeness"),
        (LibraryDistractorsAreLonger, "in the library alone"),
    ),
    *faults_of(
        "a-question-scores-once",
        (SecondTapScores, "scores once", "dabbler", 6),
        (JudgedTapIsSwallowed, "is refused", "dabbler", 6),
    ),
    *faults_of(
        "help-earns-nothing",
        (EliminatingLightsALamp, "a hint or a pause leaves", "dabbler", 6),
        (AdvanceIgnoresPause, "a pause freezes", "dabbler", 6),
        (PauseShowsTheVerse, "a pause freezes", "dabbler", 6),
        (HintsAreFree, "a first-try answer beats", "dabbler", 6),
        (EndlessEliminations, "eliminate works once", "guesser", 20),
        (EliminatesTwiceAQuestion, "eliminate works once", "guesser"),
        (HintsFeedTheCombo, "advances only on", "dabbler", 6),
    ),
    *faults_of(
        "always-on-screen",
        (ShieldIsNeverSpent, "a mistake ends the combo", "dabbler", 12),
        (ShieldAfterFour, "five in a row", "scholar"),
    ),
]


def spec_with(defect):
    def new(seed, options):
        sound = SPEC.new(seed, options)
        return defect(seed, sound._level, sound._questions)

    return replace(SPEC, new=new)


TRIALS = Trials(promises.PLAN, spec_with)


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_part_holds_until_its_fault_is_planted(fault, monkeypatch):
    monkeypatch.setattr(promises, "_GUESSES_PER_LEVEL", 1)
    assert TRIALS.status_when_clean(fault) == "held"
    assert TRIALS.status_when_planted(fault, monkeypatch) == "broken"


def test_every_part_of_every_promise_has_a_fault():
    assert TRIALS.parts_without(FAULTS) == []


def test_the_tells_see_every_question_of_the_bank_as_it_is_written():
    def contents(bank):
        entries = bank.entries.items()
        return {key: (each.poem, sorted(each.question.words)) for key, each in entries}

    assert contents(tells.bank_as_dealt(SPEC)) == contents(built_in_bank())


@pytest.mark.parametrize("cue", ["length", "likeness", "as a candidate", "as a distractor"])
def test_a_lazily_written_bank_has_a_tell(cue):
    def lazy(entry):
        answer = entry.question.answers[0]
        varied = (answer + "甲", answer[:-1] + "乙", "丙" + answer[1:])
        words = {"length": ("甲" * 5, "乙" * 5), "likeness": varied}.get(cue, ("甲", "乙", "丙"))
        return entry._replace(question=entry.question._replace(distractors=words))

    def edge(bank):
        cues = {"length": tells.length, "likeness": tells.likeness}
        return tells.edge(bank.entries.values(), cues.get(cue) or tells.frequency_cues(bank)[cue])

    bank = built_in_bank()
    assert edge(bank) <= 0.03
    bank = bank._replace(entries={key: lazy(entry) for key, entry in bank.entries.items()})
    assert edge(bank) > 0.1
