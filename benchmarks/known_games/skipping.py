"""A tapping period. Jump a rope for 20 s; the third trip ends the game.

Sound: each turn of the rope takes 0.8 to 1.6 s, and can be watched all the way. A jump lasts
280 ms, so a person clears all 16 or so. A blind jumper is in the air for at most half of the time,
and is out after about three.

Faulty: every turn takes 920 ms, so tapping at that period and the right phase never trips.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof import TickGame

JUMP_MS, RECOVERY_MS, STEADY_TURN_MS, GAME_MS = 280, 280, 920, 20_000


class View(NamedTuple):
    rope_in_ms: int
    is_airborne: bool
    can_jump: bool
    lives: int


class Skipping(TickGame[View]):
    tick_ms = 40

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.is_faulty = bool(options.get("faulty"))
        self.jumped_at = -JUMP_MS - RECOVERY_MS
        self.lives = 3
        self.rope_at = self.next_turn_ms()

    def next_turn_ms(self) -> int:
        return STEADY_TURN_MS if self.is_faulty else self.rng.randrange(800, 1_601, self.tick_ms)

    @property
    def is_airborne(self) -> bool:
        return self.now_ms - self.jumped_at <= JUMP_MS

    @property
    def can_jump(self) -> bool:
        return self.now_ms - self.jumped_at >= JUMP_MS + RECOVERY_MS

    def press(self, button: str) -> None:
        if self.can_jump:
            self.jumped_at = self.now_ms

    def tick(self) -> None:
        if self.now_ms >= self.rope_at:
            if self.is_airborne:
                self.award(1, f"turn-{self.rope_at}")
            else:
                self.lives -= 1
            self.rope_at += self.next_turn_ms()
        if self.lives == 0 or self.now_ms >= GAME_MS:
            self.end(won=self.lives > 0)

    def view(self) -> View:
        return View(self.rope_at - self.now_ms, self.is_airborne, self.can_jump, self.lives)


SPEC = Skipping.spec("skipping")
