"""A human limit on tapping. Four pecks pull a grub out for 5 points, and a peck at bark costs 2.

Sound: a grub shows for 1.8 s, which is time to react and peck four times at leisure, so a person
gets all five or so. Blind pecking that is fast enough loses more on the bark than it earns.

Faulty: a grub shows for 320 ms. Four pecks at eight a second take 375 ms, so no person ever scores,
and doing nothing is a person's best. A machine still gets every grub.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

PECKS, GRUB_POINTS, BARK_COST = 4, 5, 2
LONG_STAY_MS, SHORT_STAY_MS, GAME_MS = 1_800, 320, 20_000


class View(NamedTuple):
    grub_shows: bool
    pecks_needed: int


class Woodpecker(TickGame[View]):
    tick_ms = 40

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.stay_ms = SHORT_STAY_MS if options.get("faulty") else LONG_STAY_MS
        self.hide_grub()

    def hide_grub(self) -> None:
        self.grub_at = self.now_ms + self.rng.randrange(600, 3_000, self.tick_ms)
        self.pecks_needed = PECKS

    @property
    def grub_shows(self) -> bool:
        return self.now_ms >= self.grub_at

    def press(self, button: str) -> None:
        if not self.grub_shows:
            self.award(-BARK_COST, f"bark-{self.now_ms}")
        elif self.pecks_needed > 0:
            self.pecks_needed -= 1
            if self.pecks_needed == 0:
                self.award(GRUB_POINTS, f"grub-{self.grub_at}")

    def tick(self) -> None:
        if self.now_ms >= self.grub_at + self.stay_ms:
            self.hide_grub()
        if self.now_ms >= GAME_MS:
            self.end()

    def view(self) -> View:
        return View(self.grub_shows, self.pecks_needed)


SPEC = Woodpecker.spec("woodpecker")
