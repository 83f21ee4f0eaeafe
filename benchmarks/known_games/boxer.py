"""Camping late in the game. Lean away from a punch each second, or hold the guard up to block it.

Sound: each punch shows its side for a whole second, so a person dodges all 36. A blind boxer dodges
half, and the second punch that lands ends the bout. The guard earns nothing and drains stamina.

Faulty: after 15 dodges the guard stops draining, which breaks the promise. Blind play gets that far
in fewer than one bout in a thousand, and good play has no reason to hold the guard.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame
from playproof.check import NoReadout, Plan, Promise, drains

PUNCHES, WIND_UP_MS, SECOND_WIND_AT = 36, 1_000, 15
LEFT, RIGHT = -1, 1


class View(NamedTuple):
    punch: int
    lands_in_ms: int
    lean: int
    is_guarding: bool
    stamina: int
    lives: int


class Boxer(TickGame[View]):
    buttons = ("left", "right", "guard")
    tick_ms = 100

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.punch = self.rng.choice((LEFT, RIGHT))
        self.lean, self.stamina, self.lives = LEFT, 100, 2

    @property
    def is_guarding(self) -> bool:
        return "guard" in self.held and self.stamina > 0

    def press(self, button: str) -> None:
        if button != "guard":
            self.lean = LEFT if button == "left" else RIGHT

    def tick(self) -> None:
        is_guard_free = self.is_faulty and self.score >= SECOND_WIND_AT
        if self.is_guarding and not is_guard_free:
            self.stamina -= 2
        if self.now_ms % WIND_UP_MS == 0:
            if not self.is_guarding:
                self.face_punch()
            self.punch = self.rng.choice((LEFT, RIGHT))
        if self.lives == 0 or self.now_ms >= PUNCHES * WIND_UP_MS:
            self.end(won=self.lives > 0)

    def face_punch(self) -> None:
        if self.lean == self.punch:
            self.lives -= 1
        else:
            self.award(1, f"punch-{self.now_ms // WIND_UP_MS}")

    def view(self) -> View:
        lands_in_ms = WIND_UP_MS - self.now_ms % WIND_UP_MS
        return View(self.punch, lands_in_ms, self.lean, self.is_guarding, self.stamina, self.lives)


GUARD_TIRES = Promise(
    "guard-tires",
    "Holding the guard up always drains stamina",
    invariant=drains("stamina", during="is_guarding", per_second=15),
    readout=NoReadout("the game has no screen"),
)
PLAN = Plan(Boxer.spec("boxer"), [GUARD_TIRES])
