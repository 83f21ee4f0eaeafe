"""A rare breach. Catch the apples of three trees in a basket, which is emptied once it is full.

Sound: each fall takes a second and is in plain sight, so a person catches all 40, and a blind
picker a third. A miss spills the basket. One fall in eight is a pair, and only what fits goes in.

Faulty: a pair goes in whole, so it overfills a basket that has room for one, which breaks the
promise. That takes about ten catches in a row, and then a pair at just that moment.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame
from playproof.check import NoReadout, Plan, Promise, always

TREES = ("left", "middle", "right")
FALLS, FALL_MS, CAPACITY = 40, 1_000, 12


class View(NamedTuple):
    tree: int
    apples: int
    lands_in_ms: int
    picker: int
    basket: int


class Orchard(TickGame[View]):
    buttons = TREES
    tick_ms = 100

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.picker, self.basket = TREES.index("middle"), 0
        self.drop()

    def drop(self) -> None:
        self.tree = self.rng.randrange(len(TREES))
        self.apples = 2 if self.rng.randrange(8) == 0 else 1

    def press(self, button: str) -> None:
        self.picker = TREES.index(button)

    def tick(self) -> None:
        if self.basket >= CAPACITY:
            self.basket = 0
        if self.now_ms % FALL_MS == 0:
            if self.picker == self.tree:
                self.catch()
            else:
                self.basket = 0
            self.drop()
        if self.now_ms >= FALLS * FALL_MS:
            self.end()

    def catch(self) -> None:
        caught = self.apples if self.is_faulty else min(self.apples, CAPACITY - self.basket)
        self.basket += caught
        self.award(caught, f"fall-{self.now_ms // FALL_MS}")

    def view(self) -> View:
        lands_in_ms = FALL_MS - self.now_ms % FALL_MS
        return View(self.tree, self.apples, lands_in_ms, self.picker, self.basket)


NEVER_OVERFULL = Promise(
    "never-overfull",
    "The basket never holds more than its capacity",
    invariant=always(f"basket <= {CAPACITY}"),
    readout=NoReadout("the game has no screen"),
)
PLAN = Plan(Orchard.spec("orchard"), [NEVER_OVERFULL])
