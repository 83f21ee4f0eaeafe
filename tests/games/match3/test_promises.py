"""Each part of each promise holds on the clean game, and breaks on a fault planted for it."""

import pytest

from playproof.games.match3 import promises, spec
from playproof.games.match3.balance import kinds
from playproof.games.match3.packing import book_levels
from playproof.games.match3.rules import numbers
from playproof.games.match3.ui.hud import draw_hud
from playproof.games.match3.words import Word
from tests.check import match3_defects as defects
from tests.games.faults import Patch, Trials, faults_of


def hud_spells_the_word(view, *arguments, **keywords):
    return draw_hud(view, *arguments, **{**keywords, "note": view.heard})


def cap_meets_map():
    words = [Word(each, "", "cat", "") for each in ("cap", "map", "ball", "tall", "car", "pear")]
    return book_levels() | {"pep2012-3b-4-1": words}


def bubble_has_a_picture(view, *arguments, **keywords):
    return {**draw_hud(view, *arguments, **keywords), "order": '<img src="pictures/apple.svg">'}


FAULTS = [
    *faults_of(
        "not-listening-loses",
        (defects.AnyLineFillsTheOrder, "listener beats guesser", "guesser", 10),
        (defects.AnyLineFillsTheOrder, "lock-lover beats monotonous", "guesser", 10),
        (defects.OrdersOnlyMatchableWords, "a new order has no match", "listener", 3),
        (defects.AnyLineFillsTheOrder, "only a line of the ordered word", "guesser"),
        (defects.NeverEnds, "guesser dies", "guesser"),
        (defects.WaitingScores, "NoInput capped", "NoInput"),
    ),
    *faults_of(
        "every-kind-of-level",
        *(
            (defect, f"{part} on {kind} levels")
            for kind in kinds()
            for defect, part in (
                (defects.NoContinuesAndFewMoves, "listener's percentage of wins"),
                (defects.AnyLineFillsTheOrder, "guesser's percentage of wins"),
                (defects.LongCheering, "quiz share"),
            )
        ),
    ),
    *faults_of(
        "no-order-by-luck",
        (defects.SpecialsCascade, "neither a special tile", "listener", 20),
        (defects.SweptTilesFillTheOrder, "neither a special tile", "listener", 20),
        (defects.OneWordFillsAPair, "a line of each", "listener", 20),
    ),
    *faults_of(
        "words-are-told-apart",
        (Patch(spec, "_book_levels", cap_meets_map), "alike words"),
        (Patch(numbers, "RIGHT_ANSWER_MS", 400), "cut off"),
    ),
    *faults_of(
        "glow-loses",
        (defects.EveryAnswerGlows, "listener beats glow-follower", "glow-follower", 10),
        (defects.NeverGlows, "a stuck child gets the glow", "glow-follower"),
        (defects.NeverEnds, "glow-follower dies", "glow-follower"),
    ),
    *faults_of("wrong-clears-cost", (defects.WrongClearsAreFree, "takes one move", "guesser")),
    *faults_of(
        "replay-is-free",
        (defects.ReplayCostsAMove, "nothing but the sound", "fidget"),
        (defects.NoThrottle, "within 220 ms", "fidget"),
    ),
    *faults_of(
        "locks-cannot-be-farmed",
        (defects.AnyLockAnswerFillsTheOrder, "listener beats lock-guesser", "lock-guesser", 10),
        (defects.WrongLockAnswersAreFree, "takes one if wrong", "lock-guesser"),
        (defects.LocksGrowBackAtOnce, "four moves to grow back", "lock-guesser"),
        (defects.NeverEnds, "lock-guesser dies", "lock-guesser"),
    ),
    *faults_of(
        "target-never-shown",
        (defects.GlowsFromTheStart, "tiles glow only", "guesser"),
        (defects.GlowsAfterTwoWrongClears, "tiles glow only", "guesser"),
        (defects.QuestionShowsItsAnswer, "marks no option", "guesser"),
        (Patch(promises, "draw_hud", hud_spells_the_word), "the bubble", "guesser"),
        (Patch(promises, "draw_hud", bubble_has_a_picture), "the bubble", "guesser"),
    ),
    *faults_of(
        "time-counts-once",
        (defects.OrderClockRunsBehindPopUps, "never overlap", "fidget"),
        (defects.BackgroundCountsAsListening, "the order clock stops", "fidget"),
    ),
    *faults_of(
        "an-order-scores-once",
        (defects.LongLinesScoreTwice, "scores once", "listener", 3),
        (defects.NeverEnds, "at most 8", "listener"),
        (defects.RunningOutOfMovesWins, "won by eight orders", "guesser"),
    ),
    *faults_of(
        "one-hammer",
        (defects.EndlessHammer, "a hammer is spent", "fidget", 8),
        (defects.HammerIsLostOnALock, "a hammer is spent", "fidget", 3),
    ),
    *faults_of(
        "always-on-screen",
        (defects.MovesShowOnlyWhenGone, "the moves shown follow", "guesser"),
        (defects.OneMoveOnCredit, "while a move is left", "guesser"),
        (defects.FailedContinuesAreFree, "at most three continues", "guesser"),
    ),
]
TRIALS = Trials(promises.PLAN, lambda defect: defects.plan_with(defect).game)


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_part_holds_until_its_fault_is_planted(fault, monkeypatch):
    assert TRIALS.status_when_clean(fault) == "held"
    assert TRIALS.status_when_planted(fault, monkeypatch) == "broken"


def test_every_part_of_every_promise_has_a_fault():
    assert TRIALS.parts_without(FAULTS) == []


def test_a_part_with_no_fault_is_noticed():
    others = [each for each in FAULTS if each.defect is not defects.WaitingScores]
    assert TRIALS.parts_without(others) == [("not-listening-loses", "precheck: NoInput capped")]
