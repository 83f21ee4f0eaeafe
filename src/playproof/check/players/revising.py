"""The changes that the planner tries on the inputs that it has in mind."""

import math
from random import Random

from playproof.check.play.controls import IDLE, Controls


class Reviser:
    def __init__(self, controls: Controls, rng: Random, second: float) -> None:
        """`second` is a second in steps."""
        self._controls, self._rng, self._second = controls, rng, second

    def _span(self, least_s: float, most_s: float) -> int:
        seconds = math.exp(self._rng.uniform(math.log(least_s), math.log(most_s)))
        return max(round(seconds * self._second), 1)

    def _press(self) -> int:
        moves = list(self._controls.moves.values())
        return (
            self._rng.choice(moves)
            if self._rng.random() < (0.2 if self._controls.is_crowded else 0.5)
            else self._controls.random(self._rng)
        )

    def fresh(self, length: int) -> list[int]:
        rng, inputs = self._rng, list[int]()
        hold_s, rest_s = rng.choice((0.06, 0.4, 1.5)), rng.choice((0.2, 0.7, 2))
        is_down = rng.random() < 0.5
        while len(inputs) < length:
            span = self._span(0.05, hold_s) if is_down else self._span(rest_s / 4, rest_s)
            inputs += [self._press() if is_down else IDLE] * span
            is_down = not is_down
        return inputs

    def _once(self, free: list[int], before: int) -> list[int]:
        rng, roll = self._rng, self._rng.random()
        at = int(before * rng.random() ** (1.3 if self._second > 5 else 3))
        edges = [n for n in range(1, before) if free[n] != free[n - 1]]
        if roll < 0.2:
            return free[:at] + self.fresh(len(free) - at)
        if roll < 0.27:
            return free[:at] + [rng.choice((IDLE, self._press()))] * len(free)
        if roll < 0.55 and edges:
            # A change of input comes sooner or later, alone or with all that follow it.
            at, span = rng.choice(edges), self._span(0.02, 0.3)
            if rng.random() < 0.5:
                moved = free[:at] + [free[at - 1]] * span
                return moved + free[rng.choice((at, at + span)) :]
            start = max(at - span, 0)
            return free[:start] + [free[at]] * rng.choice((0, at - start)) + free[at:]
        span = self._span(0.04, 0.1) if rng.random() < 0.4 else self._span(0.1, 1)
        is_press = free[at] == IDLE or (len(self._controls.names) > 1 and rng.random() < 0.6)
        is_press = is_press or self._second <= 1
        return free[:at] + [self._press() if is_press else IDLE] * span + free[at + span :]

    def revised(self, inputs: list[int], first: int, trouble: int | None) -> list[int]:
        """Those before `first` are settled. A change must come before any `trouble` to help."""
        free = inputs[first:]
        before = len(free) if trouble is None else min(max(trouble - first, 1), len(free))
        for _ in range(self._rng.choice((1, 1, 2))):
            free = self._once(free, before)[: len(free)] if free else free
            free += [free[-1] if free else IDLE] * (len(inputs) - first - len(free))
        return inputs[:first] + free
