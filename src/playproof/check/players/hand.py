"""The limits of a human hand, which stand between a decision and the game."""

from collections import deque
from math import ceil
from random import Random
from typing import NamedTuple

from playproof.check.play.controls import IDLE


class HumanLimits(NamedTuple):
    reaction_ms: float = 250
    timing_error_ms: float = 30
    """One standard deviation."""
    presses_per_second: float = 8


class Hand:
    """Each change of input lands late, a little off time, and not too soon after the last press."""

    def __init__(self, limits: HumanLimits | None, tick_ms: int, rng: Random) -> None:
        self._limits, self._tick_ms, self._rng = limits, tick_ms, rng
        soonest_ms = limits.reaction_ms - 3 * limits.timing_error_ms if limits else 0
        self.lead = max(int(soonest_ms // tick_ms), 0)
        """For this many steps after a decision, the inputs are settled already."""
        self._changes: deque[tuple[int, int]] = deque()
        self._wanted = self._held = IDLE
        self._landed_at, self._pressed_at = -1, -1e9

    def decide(self, step: int, wanted: int) -> None:
        """`step` steps have been played and seen."""
        if wanted == self._wanted:
            return
        at = step
        if step and (limits := self._limits):  # A player is ready for the first view.
            late_ms = self._rng.gauss(limits.reaction_ms, limits.timing_error_ms)
            at = max(step + max(round(late_ms / self._tick_ms), self.lead), self._landed_at + 1)
            if wanted & ~self._wanted:
                earliest = self._pressed_at + 1000 / limits.presses_per_second / self._tick_ms
                at = self._pressed_at = max(at, ceil(earliest))
        self._wanted, self._landed_at = wanted, at
        self._changes.append((at, wanted))

    @property
    def is_behind(self) -> bool:
        """Whether decisions have been coming faster than it can carry them out."""
        return bool(self._changes) and self._landed_at - self._changes[0][0] > 2 * self.lead + 4

    def input_at(self, step: int) -> int:
        while self._changes and self._changes[0][0] <= step:
            self._held = self._changes.popleft()[1]
        return self._held
