"""Camping after an opening. A press rows the boat one place along a river of seven.

Sound: ripples show for 2.5 s where each of 16 fish will rise, and the boat must be there. That is
time to react and row the whole river, so a person lands them all. A blind boat lands one in seven.

Faulty: a boat at the weir lands every fish, wherever it rises. So "left twice, then nothing" gets
full marks. The weir is not at an end of the river, so mashing one button rows past it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

PLACES, START, WEIR = 7, 3, 1
FISH, RIPPLES_MS = 16, 2_500


class View(NamedTuple):
    boat: int
    ripples: int
    rises_in_ms: int


class Fishing(TickGame[View]):
    buttons = ("left", "right")
    tick_ms = 100

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.boat, self.ripples = START, self.rng.randrange(PLACES)

    def press(self, button: str) -> None:
        stroke = -1 if button == "left" else 1
        self.boat = min(max(self.boat + stroke, 0), PLACES - 1)

    def tick(self) -> None:
        if self.now_ms % RIPPLES_MS == 0:
            if self.boat == self.ripples or (self.is_faulty and self.boat == WEIR):
                self.award(1, f"fish-{self.now_ms // RIPPLES_MS}")
            self.ripples = self.rng.randrange(PLACES)
        if self.now_ms >= FISH * RIPPLES_MS:
            self.end()

    def view(self) -> View:
        return View(self.boat, self.ripples, RIPPLES_MS - self.now_ms % RIPPLES_MS)


SPEC = Fishing.spec("fishing")
