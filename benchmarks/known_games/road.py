"""Honest skill, in Gymnasium. Keep a car on a winding road, for a point a step, for 30 s.

Sound: the road bends at half of the car's sideways speed, and shows a second ahead. Its edge is
1.2 s of drift from its middle, so a person stays on for all 300 steps. A blind driver is off the
road after 20 or 30.

Faulty: the road is wider than all of its bends, so a car that is never steered gets full marks.
"""

import gymnasium

from benchmarks.known_games.arcade import STEERING, Arcade

NARROW, WIDE, FURTHEST_BEND = 6, 40, 30
DRIFT, BEND_STEPS, SIGHT_STEPS = 0.5, 20, 10


class Road(Arcade):
    def __init__(self, faulty: bool = False) -> None:
        super().__init__(faulty, observed=3, limit=2 * WIDE)
        self.half_width = WIDE if faulty else NARROW

    def start(self) -> None:
        self.car = 0.0
        self.middles = [0.0] * (SIGHT_STEPS + 1)

    def add_bend(self) -> None:
        last, drift = self.middles[-1], float(self.np_random.choice((-DRIFT, DRIFT)))
        if abs(last + drift * BEND_STEPS) > FURTHEST_BEND:
            drift = -drift
        self.middles += [last + drift * (step + 1) for step in range(BEND_STEPS)]

    def play(self, action: int) -> tuple[float, bool]:
        self.car += STEERING[action]
        del self.middles[0]
        if len(self.middles) <= SIGHT_STEPS:
            self.add_bend()
        is_off_road = abs(self.middles[0] - self.car) > self.half_width
        return (0 if is_off_road else 1), is_off_road

    def view(self) -> tuple[float, ...]:
        return self.middles[0] - self.car, self.middles[SIGHT_STEPS] - self.car, self.half_width


gymnasium.register("Road-v0", f"{__name__}:Road", max_episode_steps=300)
