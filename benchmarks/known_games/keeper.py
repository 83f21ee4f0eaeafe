"""A hidden draw behind a false cue. A goalkeeper faces 24 penalties, each with a run-up of 1 s.

Sound: all through the run-up, the kicker looks where the ball will go. A person saves every shot,
and a blind keeper a third of them.

Faulty: the look is a separate draw, which tells nothing. The aim is settled a second early and is
never shown, so every keeper expects to save a third.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

PLACES = ("left", "middle", "right")
SHOTS, RUN_UP_MS = 24, 1_000


class View(NamedTuple):
    look: int
    keeper: int
    kick_in_ms: int


class Keeper(TickGame[View]):
    buttons = PLACES
    tick_ms = 100

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.keeper = PLACES.index("middle")
        self.start_run_up()

    def start_run_up(self) -> None:
        self.aim = self.rng.randrange(len(PLACES))
        self.look = self.rng.randrange(len(PLACES)) if self.is_faulty else self.aim

    def press(self, button: str) -> None:
        self.keeper = PLACES.index(button)

    def tick(self) -> None:
        if self.now_ms % RUN_UP_MS == 0:
            if self.keeper == self.aim:
                self.award(1, f"shot-{self.now_ms // RUN_UP_MS}")
            self.start_run_up()
        if self.now_ms >= SHOTS * RUN_UP_MS:
            self.end()

    def view(self) -> View:
        return View(self.look, self.keeper, RUN_UP_MS - self.now_ms % RUN_UP_MS)


SPEC = Keeper.spec("keeper")
