"""The limits of a human hand, which stand between a decision and the game."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby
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


class PlannedHand(NamedTuple):
    """Carries out inputs that were planned ahead, each a little off time and not too fast."""

    gap: int
    """The fewest steps from one press to the next."""
    done: int = 0
    """The plan has been carried out up to this step."""
    held: int = IDLE
    pressed_at: int = -(10**9)

    def carry_out(
        self, plan: Sequence[int], errors: Sequence[int], now: int, end: int, margin: int
    ) -> tuple[list[int], "PlannedHand"]:
        """The inputs from `now` to `end`, and the hand after them.

        A change that is planned for step n lands `errors[n]` steps later, at most `margin` early.
        """
        _, at, held, pressed_at = self
        inputs: list[int] = []
        soonest = now
        for wanted, steps in groupby(plan[at : end + margin]):
            length = len(list(steps))
            if wanted != held:
                lands, is_press = max(at + errors[at % len(errors)], soonest), wanted & ~held
                lands = max(lands, pressed_at + self.gap) if is_press else lands
                if lands >= end:
                    break
                # A press that would land after its own release is left out.
                if not is_press or pressed_at + self.gap < at + length + margin:
                    inputs += [held] * (lands - now - len(inputs))
                    held, soonest = wanted, lands + 1
                    pressed_at = lands if is_press else pressed_at
            at += length
        inputs += [held] * (end - now - len(inputs))
        return inputs, PlannedHand(self.gap, min(at, end + margin), held, pressed_at)
