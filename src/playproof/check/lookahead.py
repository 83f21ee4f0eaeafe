"""A search for engines that can save their state: try a few futures, keep the best, and go on.

It plays each prefix once, where the genetic search plays it again for every child. What it finds
counts only once it has been played from the start, so a faulty save can weaken it but never lie.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from playproof.check.adapters.link import Link
from playproof.check.adapters.messages import Batch
from playproof.check.controls import IDLE, Controls

_SLOTS = 48
_HORIZONS = (1, 1.6, 0.6, 3)
"""As shares of the usual one. Each pass over the game takes the next."""
_RETRIES = 2


@dataclass
class Trail:
    """Where the search stands on one seed, between two rounds."""

    inputs: list[int] = field(default_factory=list)
    passes: int = 0
    furthest: int = 0
    setback: int = 0
    """How many marks to go back at the next dead end. It grows until a new furthest is reached."""


class _Mark(NamedTuple):
    step: int
    score: float
    slot: int


def _gain(batch: Batch) -> float:
    return sum(event.points for _, event in batch.gains)


class Lookahead:
    def __init__(
        self,
        link: Link,
        controls: Controls,
        seed: int,
        limit: int,
        habits: Sequence[Sequence[int]],
        rng: Random,
    ) -> None:
        """`habits` are whole runs that did well, to borrow stretches from."""
        self._link, self._controls, self._seed, self._limit = link, controls, seed, limit
        self._habits, self._rng = habits, rng
        self._usual = min(max(1_300 // link.hello.tick_ms, 20), 80, max(limit // 8, 12))
        self._marks: list[_Mark] = []
        self.best: tuple[float, list[int]] = (-math.inf, [])
        self.steps = self.tries = 0

    def _span(self, longest: int) -> int:
        return int(math.exp(self._rng.uniform(0, math.log(longest + 1))))

    def _fresh(self, length: int) -> list[int]:
        rng, roll = self._rng, self._rng.random()
        if roll < 0.15:
            habit = rng.choice(self._habits)
            at = rng.randrange(max(len(habit) - length, 1))
            return [*habit[at : at + length], *[IDLE] * length][:length]
        inputs: list[int] = []
        on, off = self._span(self._usual), self._span(self._usual)
        is_down = rng.random() < 0.5
        while len(inputs) < length:
            held = self._controls.random(rng) if is_down else IDLE
            inputs += [held] * rng.randint(1, on if is_down else off)
            is_down = not is_down or (roll > 0.7 and len(self._controls.names) > 1)
        return inputs[:length]

    def _varied(self, plan: list[int], before: int) -> list[int]:
        """One change, before step `before`."""
        rng, at, roll = self._rng, self._rng.randrange(max(before, 1)), self._rng.random()
        if roll < 0.5:
            return plan[:at] + self._fresh(len(plan) - at)
        span = self._span(self._usual // 4)
        if roll < 0.8:
            held = self._controls.random(rng) if plan[at] == IDLE else IDLE
            return (plan[:at] + [held] * span + plan[at + span :])[: len(plan)]
        shifted = plan[at : at + 1] * span + plan[at:] if roll < 0.9 else plan[at + span :]
        return (plan[:at] + shifted + plan[-1:] * span)[: len(plan)]

    def _try(self, trail: Trail, plans: list[list[int]]) -> list[tuple[list[int], Batch]]:
        mark = self._last_mark()
        batches = self._link.steps([{"from": mark.slot, "inputs": plan} for plan in plans])
        for plan, batch in zip(plans, batches, strict=True):
            self.steps += batch.steps + 1
            self.tries += 1
            score = mark.score + _gain(batch)
            # Where points can be lost, only a finished run has a score to speak of.
            is_whole = batch.over or mark.step + batch.steps == self._limit
            if score > self.best[0] and (is_whole or score > 0):
                self.best = score, trail.inputs + plan
        return list(zip(plans, batches, strict=True))

    def _last_mark(self) -> _Mark:
        self._link.step = self._marks[-1].step
        return self._marks[-1]

    def _walk(self, inputs: list[int]) -> bool:
        """Take these steps from the last mark, and say whether the game goes on."""
        step, score, slot = self._last_mark()
        after = (slot + 1) % _SLOTS
        (batch,) = self._link.steps([{"from": slot, "inputs": inputs, "save": after}])
        self.steps += batch.steps
        if not batch.over:
            mark = _Mark(step + batch.steps, score + _gain(batch), after)
            self._marks = [*self._marks[2 - _SLOTS :], mark]
        return not batch.over

    def _return_to(self, trail: Trail) -> None:
        link, stride = self._link, self._usual // 2
        link.reset(self._seed)
        link.steps([{"inputs": [], "save": 0}])
        self._marks = [_Mark(0, 0, 0)]
        for at in range(0, len(trail.inputs), stride):
            if not self._walk(trail.inputs[at : at + stride]):
                break
        del trail.inputs[self._marks[-1].step :]

    def _start_another_pass(self, trail: Trail, champion: Sequence[int]) -> None:
        best = self.best[1] or champion
        reach = min(len(best), trail.furthest)
        trail.inputs = list(best[: max(int(reach * self._rng.uniform(-0.4, 0.9)), 0)])
        trail.passes, trail.furthest, trail.setback = trail.passes + 1, 0, 0
        self._return_to(trail)

    def _choose(self, trail: Trail, plan: list[int]) -> tuple[list[int], Batch]:
        """Life comes before points, since a game that is over can earn no more."""

        def worth(tried: tuple[list[int], Batch]) -> tuple[bool, int, float]:
            batch = tried[1]
            return not batch.over or batch.truncated, batch.steps, _gain(batch)

        length, extra = len(plan), min(trail.passes, 4)
        plans = [plan, self._varied(plan, length), *(self._fresh(length) for _ in range(2 + extra))]
        best = max(self._try(trail, plans), key=worth)
        for _ in range(_RETRIES):
            if not worth(best)[0]:
                plans = [self._varied(best[0], best[1].steps) for _ in range(3)]
                best = max([*self._try(trail, [*plans, self._fresh(length)]), best], key=worth)
        return best

    def run(self, trail: Trail, budget: int, goal: float) -> None:
        """Until `budget` steps are played, or a run scores `goal`."""
        self._return_to(trail)
        plan: list[int] = []
        while self.steps < budget and self.best[0] < goal:
            horizon = int(self._usual * _HORIZONS[trail.passes % len(_HORIZONS)])
            length = min(horizon, self._limit - len(trail.inputs))
            plan, batch = self._choose(trail, (plan + self._fresh(length))[:length])
            stride = max(horizon * 3 // 5, 1)
            is_alive = not batch.over or batch.truncated
            if is_alive and length > stride and self._walk(plan[:stride]):
                trail.inputs += plan[:stride]
                plan = plan[stride:]
                if len(trail.inputs) > trail.furthest:
                    trail.furthest, trail.setback = len(trail.inputs), 0
                continue
            plan, trail.setback = [], trail.setback + 1
            back = self._rng.randint(1, trail.setback)
            if is_alive or trail.setback > _SLOTS // 2:
                self._start_another_pass(trail, self._habits[0])
            else:
                self._marks = self._marks[: max(len(self._marks) - back, 1)]
                del trail.inputs[self._marks[-1].step :]
