"""A loop of inputs. There are 25 s to sort 24 parcels, and a press sends one down a chute.

Sound: each label is drawn at random and shown. A person has a second for each parcel and sorts them
all, while a blind sorter gets a third right.

Faulty: the labels repeat, so the loop "left, middle, middle, right" gets full marks at any pace
above one press a second.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

CHUTES = ("left", "middle", "right")
PATTERN = (0, 1, 1, 2)
PARCELS, SHIFT_MS = 24, 25_000


class View(NamedTuple):
    label: int
    parcels_left: int


class Parcels(TickGame[View]):
    buttons = CHUTES
    tick_ms = 50

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.sent = 0
        self.label = self.next_label()

    def next_label(self) -> int:
        if self.is_faulty:
            return PATTERN[self.sent % len(PATTERN)]
        return self.rng.randrange(len(CHUTES))

    def press(self, button: str) -> None:
        if button == CHUTES[self.label]:
            self.award(1, f"parcel-{self.sent}")
        self.sent += 1
        self.label = self.next_label()
        if self.sent == PARCELS:
            self.end(won=True)

    def tick(self) -> None:
        if self.now_ms >= SHIFT_MS:
            self.end()

    def view(self) -> View:
        return View(self.label, PARCELS - self.sent)


SPEC = Parcels.spec("parcels")
