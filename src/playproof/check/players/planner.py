"""The fair player who looks ahead: it tries changes to its plan in a few possible worlds.

It knows how the game works, as a practised player does. It knows no draw that has not been shown,
and it has a person's hand.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from playproof.check.play.driver import Branch, Chance, Stretch
from playproof.check.play.guard import GameError
from playproof.check.players.hand import HumanLimits, PlannedHand
from playproof.check.players.policies import blind_inputs, planned
from playproof.check.players.revising import Reviser
from playproof.check.players.runner import Runner, Trial, training_seed
from playproof.check.players.summary import Summary, summarise
from playproof.check.players.worlds import SLOTS, Past, UnplannableError, World
from playproof.core.messages import Scored
from playproof.core.randomness import stream

_STRIDE_MS, _HORIZONS_MS = 170, (1_700, 3_000)
_FEWEST_STEPS, _MOST_STEPS = 6, 200
"""The bounds of a horizon."""
_WORLDS, _TRUE_SLOT = 4, 4 * SLOTS
_TRIED, _RETRIED = 6, 2
_MOST_ROUNDS, _PATIENCE = 5, 120
_REQUEST_STEPS = 10
"""What going back to a saved state is taken to cost."""


class Outing(NamedTuple):
    """One run for the planner to play."""

    trial: Trial
    """Its policy is a blind one, which the planner starts from and falls back on."""
    limits: HumanLimits | None
    budget: int
    """Once it has done this much work, it plans no more."""
    goal: float = math.inf
    """Nor once it has this score."""
    foresees_until: int | None = None
    """It knows every draw, and plans up to this step. That shows what the knowledge is worth."""


class Planned(NamedTuple):
    summary: Summary
    steps: int
    """How far into the run it planned."""
    spent: float
    """The share of its budget that it used."""


class _SpentError(Exception):
    pass


class _Sample(NamedTuple):
    """One way in which the future may turn out."""

    slot: int
    chance: Chance
    errors: Sequence[int]


def _points(stretch: Stretch) -> float:
    return sum(event.points for _, event in stretch.events if isinstance(event, Scored))


class _Planner:
    def __init__(self, runner: Runner, outing: Outing) -> None:
        (policy, seed, self._limit), self._outing = outing.trial, outing
        self._driver, self._rng = runner.driver, stream(seed, "planner")
        self._is_timed, self._foresees = (
            bool(runner.spec.buttons),
            outing.foresees_until is not None,
        )
        self._tick_ms = tick_ms = runner.spec.step_ms if self._is_timed else 1_000
        limits = (outing.limits if self._is_timed else None) or HumanLimits(0, 0, math.inf)
        self._stride = max(round(_STRIDE_MS / tick_ms), 1)
        self._late = math.ceil(limits.reaction_ms / tick_ms)
        self._spread = limits.timing_error_ms / tick_ms
        self._margin = round(3 * self._spread)
        self._hand = PlannedHand(math.ceil(1_000 / limits.presses_per_second / tick_ms))
        self._errors = self._draw_errors(self._limit, self._spread)
        # It plans for a hand that is somewhat worse than its own, which leaves room to spare.
        self._spare_errors = self._draw_errors(1_000, 1.25 * self._spread)
        self._plan = list(islice(blind_inputs(policy, self._driver.controls, seed), self._limit))
        self._reviser = Reviser(self._driver.controls, self._rng, 1_000 / tick_ms)
        patience = _PATIENCE // (20 if self._driver.effort.spares_runs else 1)
        self.past = Past(self._driver, seed, runner.plan.options, self._charge_a_world, patience)
        self._worlds = [World(self.past, self._rng, n * SLOTS) for n in range(_WORLDS)]
        self._stake, self._can_lose_points, self._is_planning = 1.0, False, True
        self.played: list[int] = []
        self.planned_steps, self.spent, self._spent_on_worlds = 0, 0.0, 0.0

    def _charge(self, work: float) -> None:
        self.spent += work + _REQUEST_STEPS

    def _charge_a_world(self, work: float) -> None:
        """One catching up may cost more than the whole budget, where a level takes many draws."""
        self._charge(work)
        self._spent_on_worlds += work + _REQUEST_STEPS
        if self._is_planning and self.spent > self._outing.budget:
            raise _SpentError

    def _draw_errors(self, count: int, spread: float) -> list[int]:
        errors = (round(self._rng.gauss(0, spread)) for _ in range(count))
        return [min(max(each, -self._margin), self._margin) for each in errors]

    def _has_spare(self) -> bool:
        return (
            self.spent < self._outing.budget * (len(self.past.inputs) + self._stride) / self._limit
        )

    def _samples(self) -> list[_Sample]:
        """With budget to spare it takes more of them, which finds smaller risks."""
        rng, half, worlds = self._rng, len(self._spare_errors) // 2, self._worlds
        # Where worlds are dear to keep up, fewer are kept.
        if worlds[1:] and self._spent_on_worlds > self.spent / 4 + self._outing.budget / 10 / len(
            worlds
        ):
            worlds.pop()
        slots = [_TRUE_SLOT] if self._foresees else [each.catch_up() for each in worlds]
        return [
            _Sample(
                slots[n % len(slots)],
                Chance(None if self._foresees else rng.getrandbits(30)),
                self._spare_errors[rng.randrange(half) :],
            )
            for n in range(_WORLDS * (3 if self._has_spare() and self._spread else 1))
        ]

    def _try(self, tries: Sequence[tuple[list[int], _Sample]], end: int) -> list[Stretch]:
        now, branches = len(self.past.inputs), []
        for window, (slot, chance, errors) in tries:
            self._plan[self._hand.done : end] = window
            inputs, _ = self._hand.carry_out(self._plan, errors, now, end, self._margin)
            branches.append(Branch(slot, inputs, None, chance))
        futures = self._driver.branch(now, branches)
        for future in futures:
            self._charge(future.work)
            points = _points(future)
            self._stake = max(self._stake, 6 * abs(points))
            self._can_lose_points |= points < 0
        return futures

    def _worth(self, future: Stretch, horizon: int) -> float:
        """Points count for less the later they come, and so does the end of the game."""
        gains = (e.points * 0.5 ** (n / horizon) for n, e in future.events if isinstance(e, Scored))
        is_lost = future.over and not (future.won or future.truncated)
        return sum(gains) - is_lost * self._stake * (2 - future.steps / horizon)

    def _improve(self, horizon_ms: int) -> None:
        now, done, samples = len(self.past.inputs), self._hand.done, self._samples()
        steps = min(max(horizon_ms // self._tick_ms, _FEWEST_STEPS), _MOST_STEPS)
        end = min(now + min(self._late + steps, 250), self._limit)
        free = max(now + self._late if now else 0, done) - done  # It is ready for the first view.
        best = self._plan[done:end]
        if free >= len(best):
            return

        def total(futures: Sequence[Stretch]) -> float:
            return sum(self._worth(each, end - now) for each in futures)

        futures = self._try([(best, each) for each in samples], end)
        for attempt in range(_MOST_ROUNDS):
            # A change is first tried where the plan does worst, and only then everywhere.
            hard = min(range(len(samples)), key=lambda n: total([futures[n]]))
            worst = futures[hard]
            is_doomed = worst.over and not worst.won and now + worst.steps < self._limit
            urgency = 1 - worst.steps / (end - now) if is_doomed else 0
            # It thinks longer in danger, and for as long as it is well within its budget.
            if (
                attempt >= (2 + urgency * _MOST_ROUNDS if is_doomed else 1)
                and not self._has_spare()
            ):
                break
            before = now + worst.steps - done if is_doomed else None
            windows = [self._reviser.revised(best, free, before) for _ in range(_TRIED)]
            firsts = self._try([(each, samples[hard]) for each in windows], end)
            ranked = sorted(zip(windows, firsts, strict=True), key=lambda e: -total([e[1]]))
            for window, first in ranked[: _RETRIED if attempt else 1]:
                if total([first]) > total([worst]):
                    others = [(window, each) for n, each in enumerate(samples) if n != hard]
                    rest = self._try(others, end) if others else []
                    if total([first, *rest]) > total(futures) + self._stake / 100:
                        best, futures = window, [*rest[:hard], first, *rest[hard:]]
                        break
        self._plan[done:end] = best

    def play(self) -> float:
        """Give the points that it won."""
        driver, past, outing, score = self._driver, self.past, self._outing, 0.0
        past.extend([], driver.restart(past.seed, past.options, Chance(watch=True)))
        driver.branch(0, [Branch(None, [], _TRUE_SLOT)])
        scored_at, until = (
            0,
            self._limit if outing.foresees_until is None else outing.foresees_until,
        )
        while (now := len(past.inputs)) < self._limit:
            self._is_planning &= self.spent < outing.budget and now <= until
            self._is_planning &= score < outing.goal or self._can_lose_points
            if self._is_planning:
                self.planned_steps = now
                with suppress(_SpentError):
                    # Where nothing has scored of late, the reward may lie further off.
                    is_dry = (now - scored_at) * self._tick_ms > _HORIZONS_MS[1]
                    self._improve(_HORIZONS_MS[is_dry])
            end = min(now + (self._stride if self._is_planning else _MOST_STEPS), self._limit)
            inputs, self._hand = self._hand.carry_out(
                self._plan, self._errors, now, end, self._margin
            )
            self.played += inputs
            true = Branch(_TRUE_SLOT, inputs, _TRUE_SLOT, Chance(watch=True))
            (stretch,) = driver.branch(now, [true])
            past.extend(inputs, stretch)
            score += (points := _points(stretch))
            scored_at = end if points > 0 else scored_at
            if stretch.over:
                break
        self._is_planning = False
        return score

    def had_every_draw_in_hand(self) -> bool:
        """With the same draws, other seeds must give the same run, or the seed decides more."""
        first, past = training_seed(self._rng), self.past
        return all(past.is_retraced(past.draws, 0, seed=first + n) for n in range(3))


def plan_a_run(runner: Runner, outing: Outing) -> Planned | None:
    """It gives `None` if the game cannot be copied, or has randomness that cannot be redrawn."""
    planner, trial = _Planner(runner, outing), outing.trial
    try:
        with runner.guard("the game", trial) as at:
            at.timeout_s *= 10
            claim, spent = planner.play(), planner.spent / outing.budget
            if not planner.had_every_draw_in_hand():
                return None
    except (GameError, UnplannableError):
        # If the fault is the true game's and not a copy's, this raises it.
        runner.play(trial._replace(policy=planned(planner.played), limit=len(planner.played) or 1))
        return None
    run = runner.play(trial := trial._replace(policy=planned(planner.past.inputs)), steps=False)
    is_true = abs(sum(event.points for _, event in run.scoring) - claim) < 1e-6
    return Planned(summarise(runner, trial), planner.planned_steps, spent) if is_true else None
