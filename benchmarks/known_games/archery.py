"""Luck. The sight sweeps across the range ten times, and the archer has one arrow for each sweep.

Sound: an arrow hits if the sight is on the target. The sight takes at least 600 ms to get there and
360 ms to cross it, so a person hits nearly always. A blind shot hits at most three times in ten.

Faulty: a coin that is tossed at the shot decides the hit. Every way of shooting all ten arrows has
the same expected score, and steady tapping shoots them all.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

ARROWS, RANGE, SIGHT_SPEED, TARGET_RADIUS = 10, 100, 2, 8


class View(NamedTuple):
    sight: int
    target: int
    has_arrow: bool


class Archery(TickGame[View]):
    tick_ms = 40

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.sweeps = 0
        self.start_sweep()

    def start_sweep(self) -> None:
        self.sight, self.has_arrow = 0, True
        self.target = self.rng.randint(38, RANGE - TARGET_RADIUS)

    def press(self, button: str) -> None:
        if self.has_arrow and self.hits():
            self.award(1, f"target-{self.sweeps}")
        self.has_arrow = False

    def hits(self) -> bool:
        if self.is_faulty:
            return self.rng.random() < 0.5
        return abs(self.sight - self.target) <= TARGET_RADIUS

    def tick(self) -> None:
        self.sight += SIGHT_SPEED
        if self.sight >= RANGE:
            self.sweeps += 1
            self.start_sweep()
        if self.sweeps == ARROWS:
            self.end()

    def view(self) -> View:
        return View(self.sight, self.target, self.has_arrow)


SPEC = Archery.spec("archery")
