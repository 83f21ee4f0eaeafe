"""Small Gymnasium environments, for `gym:toy_envs:NAME-v0`."""

import os
import signal

import gymnasium as gym
import numpy as np
from gymnasium import spaces

SPACES = {
    "Discrete": spaces.Discrete(3, start=-1),
    "MultiDiscrete": spaces.MultiDiscrete([2, 3], start=[1, 0]),
    "MultiBinary": spaces.MultiBinary((2, 1)),
    "Box": spaces.Box(np.array([0.5, -np.inf]), np.array([2, np.inf]), dtype=np.float64),
    "Dict": spaces.Dict(a=spaces.Discrete(2), b=spaces.Tuple([spaces.Box(-1, 1, (1,))])),
    "Nested": spaces.Dict({each: spaces.Dict(move=spaces.Discrete(2)) for each in ("p1", "p2")}),
    "Text": spaces.Text(3),
}


class Toy(gym.Env):
    """Pays for the action, or acts out a fault at its fifth step."""

    observation_space = spaces.Discrete(1000)

    def __init__(self, space="Discrete", fault=None, wage=0, ends_at=None):
        self.action_space, self.fault = SPACES[space], fault
        self.wage, self.ends_at = wage, ends_at

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.steps = 0
        return 0, {"lives": np.int64(3)}

    def step(self, action):
        assert self.action_space.contains(action), action
        self.steps += 1
        if self.steps == 5 and self.fault in FAULTS:
            FAULTS[self.fault]()
        reward = self.wage + float(np.sum(spaces.flatten(self.action_space, action)[-1]))
        if self.fault in REWARDS:
            reward = REWARDS[self.fault]
        return self.steps, reward, self.steps == self.ends_at, False, {"lives": np.int64(3)}


class Forgetful(Toy):
    """Its copy is a new game, as an Atari game's is."""

    def __deepcopy__(self, memo):
        fresh = Forgetful()
        fresh.reset()
        return fresh


class Sampler(Toy):
    def step(self, action):
        return super().step(self.action_space.sample())


class Masked(Toy):
    """Each step forbids one action, in turn."""

    def _info(self):
        return {"action_mask": (np.arange(3) != self.steps % 3).astype(np.int8)}

    def reset(self, seed=None, options=None):
        return super().reset(seed=seed)[0], self._info()

    def step(self, action):
        assert self._info()["action_mask"][action + 1], "illegal"
        return *super().step(action)[:4], self._info()


class Noisy(Toy):
    def reset(self, seed=None, options=None):
        return np.frombuffer(os.urandom(900), np.uint8), super().reset(seed=seed)[1]


def _wrapped():
    skipping = gym.wrappers.MaxAndSkipObservation(gym.make("CartPole-v1").unwrapped, 4)
    return gym.wrappers.RecordEpisodeStatistics(skipping)


def _hoard():
    hoard = []
    while True:
        hoard.append(b"x" * 2**22)


REWARDS = {
    "vector": np.array([1.0, 2.0]),
    "infinite": np.float32("inf"),
    "huge": 1e308,
    "none": None,
}
FAULTS = {
    "hang": lambda: sum(range(10**15)),
    "hoard": _hoard,
    "crash": lambda: os.kill(os.getpid(), signal.SIGSEGV),
    "raise": lambda: 1 / 0,
    "chatter": lambda: os.write(1, b"chatter\n"),
}

gym.register("Toy-v0", Toy, max_episode_steps=20)
gym.register("Forgetful-v0", Forgetful, max_episode_steps=20)
for each in (Sampler, Masked, Noisy):
    gym.register(f"{each.__name__}-v0", each, max_episode_steps=20)
gym.register("Wrapped-v0", _wrapped)
