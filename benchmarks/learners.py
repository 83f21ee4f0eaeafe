"""Simulated memories of one word. None is FSRS's own model, and none is fitted to children.

Each is made on the day that its word is taught. `ease` is around 1, and differs from word to word.
"""

import math
from collections.abc import Callable, Mapping
from random import Random
from typing import Protocol


class Trace(Protocol):
    def chance(self, day: int) -> float:
        """Of recall without guessing, on a day after the last practice."""

    def practise(self, day: int, was_recalled: bool) -> None:
        """The right answer is shown either way."""


class HalfLife:
    """Exponential forgetting. A recall doubles the half-life, however soon it comes."""

    FIRST_DAYS = 3

    def __init__(self, day: int, ease: float, _: Random) -> None:
        self._last = day
        self._first = self._days = self.FIRST_DAYS * ease

    def chance(self, day: int) -> float:
        return math.pow(0.5, (day - self._last) / self._days)

    def practise(self, day: int, was_recalled: bool) -> None:
        self._last = day
        self._days = 2 * self._days if was_recalled else max(self._first, self._days / 2)


class Activation:
    """As in ACT-R: each practice fades by a power law, and faster if the word was still fresh."""

    DECAY, CRAMMING, THRESHOLD, NOISE = 0.3, 0.2, -0.3, 0.25

    def __init__(self, day: int, ease: float, _: Random) -> None:
        self._ease = ease
        self._decays = {day: self.DECAY}

    def _strength(self, day: int) -> float:
        fading = (math.pow(day - then, -decay) for then, decay in self._decays.items())
        return math.sqrt(self._ease) * sum(fading)

    def chance(self, day: int) -> float:
        return 1 / (1 + math.exp((self.THRESHOLD - math.log(self._strength(day))) / self.NOISE))

    def practise(self, day: int, was_recalled: bool) -> None:
        self._decays[day] = self.DECAY + self.CRAMMING * self._strength(day)


class AllOrNone:
    """Any practice may fix the word for good. Until one does, it fades within days."""

    FIXES, HALF_LIFE_DAYS = 0.2, 2

    def __init__(self, day: int, ease: float, luck: Random) -> None:
        self._fixes, self._luck = self.FIXES * ease, luck
        self._is_fixed = False
        self.practise(day, False)

    def chance(self, day: int) -> float:
        return 1 if self._is_fixed else math.pow(0.5, (day - self._last) / self.HALF_LIFE_DAYS)

    def practise(self, day: int, was_recalled: bool) -> None:
        self._last = day
        self._is_fixed |= self._luck.random() < self._fixes


Model = Callable[[int, float, Random], Trace]
MODELS: Mapping[str, Model] = {
    "half-life": HalfLife,
    "activation": Activation,
    "all-or-none": AllOrNone,
}
