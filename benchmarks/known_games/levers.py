"""Luck, in Gymnasium. In each of 30 rounds of a second, a lamp lights over one of two levers.

Sound: the lever that is held at the end of a round pays 1 if it is the lit one. A person scores
30, and a blind player expects 15 at most.

Faulty: either lever pays 1 half of the time, by a draw that is made as it is pulled. Holding
one lever throughout expects 15, and no other way of playing expects more.
"""

import gymnasium

from benchmarks.known_games.arcade import STEERING, Arcade

ROUNDS, ROUND_STEPS = 30, 10


class Levers(Arcade):
    def __init__(self, faulty: bool = False) -> None:
        super().__init__(faulty, observed=2, limit=ROUND_STEPS)

    def start(self) -> None:
        self.lit = int(self.np_random.choice((-1, 1)))
        self.steps_left = ROUND_STEPS

    def play(self, action: int) -> tuple[float, bool]:
        self.steps_left -= 1
        if self.steps_left > 0:
            return 0, False
        lever = STEERING[action]
        reward = 0 if lever == 0 else self.pull(lever)
        self.start()
        return reward, False

    def pull(self, lever: int) -> int:
        if self.is_faulty:
            return int(self.np_random.integers(2))
        return 1 if lever == self.lit else 0

    def view(self) -> tuple[float, ...]:
        return self.lit, self.steps_left


gymnasium.register("Levers-v0", f"{__name__}:Levers", max_episode_steps=ROUNDS * ROUND_STEPS)
