"""Rule defects planted in the match-3.

tests/games/match3/test_promises.py tries each on the part of a promise that it is aimed at.
`DEFECTS` has those that also go through a whole check, with the promise that must catch each.
"""

from dataclasses import replace

from playproof import Scored, Wait
from playproof.games.match3.promises import PLAN
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules.board import LOCK
from playproof.games.match3.rules.game import Match3
from playproof.games.match3.rules.view import Continues
from playproof.games.match3.spec import _setup


class OrdersOnlyMatchableWords(Match3):
    def _speak(self, asked, reason):
        if reason == "order":
            matchable = [kind for kind in range(6) if self._board.can_match(kind)]
            asked.kind = self._order_rng.choice(matchable)
        super()._speak(asked, reason)


class AnyLineFillsTheOrder(Match3):
    def _pop_lines(self, lines):
        super()._pop_lines(lines)
        if self._order:
            self._fill(self._order, tuple(next(iter(lines.values()))))


class WrongClearsAreFree(Match3):
    def _change_moves(self, change, cause):
        if cause != "swap" or self._order.kind in self._board.lines():
            super()._change_moves(change, cause)


class GlowsFromTheStart(Match3):
    def view(self):
        return super().view()._replace(glow=self._order and self._order.kind)


class NeverGlows(Match3):
    def view(self):
        return super().view()._replace(glow=None)


class QuestionShowsItsAnswer(Match3):
    def view(self):
        view = super().view()
        return view._replace(popup=view.popup and view.popup._replace(glow=self._question.kind))


class EveryAnswerGlows(GlowsFromTheStart, QuestionShowsItsAnswer):
    pass


class ReplayCostsAMove(Match3):
    def _speak_again(self, reason):
        super()._speak_again(reason)
        if reason == "replay" and self._moves_left > 1:
            self._change_moves(-1, "swap")


class NoThrottle(Match3):
    def view(self):
        return super().view()._replace(just_spoke=False)


class WrongLockAnswersAreFree(Match3):
    def _change_moves(self, change, cause):
        if cause != "lock" or change > 0:
            super()._change_moves(change, cause)


class LocksGrowBackAtOnce(Match3):
    def _try_lock(self, cell, right):
        super()._try_lock(cell, right)
        self._locks.count_moves(4)


class OrderClockRunsBehindPopUps(Match3):
    def _wait(self, ms):
        if self._question and self._order and not self._paused:
            self._tally = self._tally.after(0, order_ms=ms)
        super()._wait(ms)


class BackgroundCountsAsListening(Match3):
    def act(self, action):
        if self._paused and isinstance(action, Wait):
            self._tally = self._tally.after(action.ms, order_ms=action.ms)
            return []
        return super().act(action)


class LongLinesScoreTwice(Match3):
    def _fill(self, order, cells):
        super()._fill(order, cells)
        if len(cells) > 3 and self._score < 8:
            self._score += 1
            self._events.append(Scored(1, f"order-{order.number}"))


class FailedContinuesAreFree(Match3):
    def _try_continue(self, right):
        if not right:
            self._continues = Continues(min(self._continues.chances + 1, 4), 1)
        super()._try_continue(right)


class EndlessHammer(Match3):
    def act(self, action):
        hammers, events = self._hammers, super().act(action)
        if isinstance(action, do.Hammer):
            self._hammers = hammers
        return events


class MovesShowOnlyWhenGone(Match3):
    def view(self):
        return super().view()._replace(moves_left=12 if self._moves_left else 0)


class NeverEnds(Match3):
    def _end(self, won):
        self._moves_left = 5
        self._hand_over()


class WaitingScores(Match3):
    def _wait(self, ms):
        super()._wait(ms)
        self._score += 1
        self._events.append(Scored(1, f"wait-{self._score}"))


class AnyLockAnswerFillsTheOrder(Match3):
    def _try_lock(self, cell, right):
        self._fill(self._order, ())
        super()._try_lock(cell, right)


class GlowsAfterTwoWrongClears(Match3):
    def view(self):
        is_stuck = self._order and self._order.wrong_clears >= 2
        return super().view()._replace(glow=self._order.kind if is_stuck else None)


class RunningOutOfMovesWins(Match3):
    def _end(self, won):
        super()._end(won=True)


class HammerIsLostOnALock(Match3):
    def act(self, action):
        if isinstance(action, do.Hammer) and self._board.cells[action.cell] == LOCK:
            self._hammers = 0
        return super().act(action)


class OneMoveOnCredit(Match3):
    def _settle(self):
        self._moves_left += 1
        super()._settle()
        self._moves_left -= 1


class SpecialsCascade(Match3):
    """As in other match-3s, tiles fall into what a special tile has swept."""

    def _bloom(self, burst):
        self._fall(burst)


class SweptTilesFillTheOrder(Match3):
    def _set_off(self, cell):
        super()._set_off(cell)
        swept = [each for each in self._burst.cells if self._board.cells[each] == self._order.kind]
        if len(swept) >= 3:
            self._fill(self._order, tuple(swept))


class OneWordFillsAPair(Match3):
    def _pop_lines(self, lines):
        if self._order and self._order.kind in lines:
            self._second = None
        super()._pop_lines(lines)


class NoContinuesAndFewMoves(Match3):
    def __init__(self, seed, setup):
        super().__init__(seed, setup._replace(moves=8))
        self._continues = Continues(0)


class LongCheering(Match3):
    def _overrun(self, kind):
        return 5_000


DEFECTS = {
    AnyLineFillsTheOrder: "not-listening-loses",
    WrongClearsAreFree: "wrong-clears-cost",
    GlowsFromTheStart: "target-never-shown",
    NeverGlows: "glow-loses",
    QuestionShowsItsAnswer: "target-never-shown",
    ReplayCostsAMove: "replay-is-free",
    NoThrottle: "replay-is-free",
    WrongLockAnswersAreFree: "locks-cannot-be-farmed",
    LocksGrowBackAtOnce: "locks-cannot-be-farmed",
    OrderClockRunsBehindPopUps: "time-counts-once",
    BackgroundCountsAsListening: "time-counts-once",
    LongLinesScoreTwice: "an-order-scores-once",
    FailedContinuesAreFree: "always-on-screen",
    EndlessHammer: "one-hammer",
    MovesShowOnlyWhenGone: "always-on-screen",
    OrdersOnlyMatchableWords: "not-listening-loses",
}


def plan_with(defect):
    spec = replace(PLAN.game, new=lambda seed, options: defect(seed, _setup(options, seed)))
    return replace(PLAN, game=spec)
