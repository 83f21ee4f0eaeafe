"""What the Gymnasium games share: three actions, ten steps a second and a `faulty` option."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Observation = NDArray[np.float32]
# These are the actions of a game that is steered: nothing, left and right.
STEERING = (0, -1, 1)


class Arcade(gymnasium.Env[Observation, np.int64]):
    def __init__(self, faulty: bool, observed: int, limit: float) -> None:
        """An observation has `observed` numbers, none of which is further than `limit` from 0."""
        self.metadata = {"render_modes": [], "render_fps": 10}
        self.action_space = gymnasium.spaces.Discrete(3)
        self.observation_space = gymnasium.spaces.Box(-limit, limit, (observed,), np.float32)
        self.is_faulty = faulty

    def start(self) -> None:
        raise NotImplementedError

    def play(self, action: int) -> tuple[float, bool]:
        """Plays one step, and returns its reward and whether it ended the game."""
        raise NotImplementedError

    def view(self) -> tuple[float, ...]:
        raise NotImplementedError

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.start()
        return np.array(self.view(), np.float32), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reward, is_over = self.play(int(action))
        return np.array(self.view(), np.float32), reward, is_over, False, {}
