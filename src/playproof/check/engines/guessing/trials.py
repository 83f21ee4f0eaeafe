"""Short runs of an unmodified game, and all that its host can tell of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from playproof.check.engines.link import Link
from playproof.check.play.guard import guard
from playproof.core.randomness import stream
from playproof.hosts.unmodified.eye import Sprite
from playproof.hosts.unmodified.host import UNREAD

_SAMPLE_MS = 200


class Trial(Struct):
    steps: int
    over: bool
    stopped: str
    """How it left its page or its process, if it did."""
    scores: list[tuple[int, float]]
    variables: dict[str, list[tuple[int, Any]]]
    """By its expression, each value that a variable took, with the step by which it had."""
    calls: dict[str, tuple[int, int]]
    """By its name, the step of a function's first call, and how many calls there were."""
    functions: list[str]
    texts: list[tuple[int, list[str]]]
    looks: list[int]
    sprites: list[list[Sprite]]
    size: tuple[int, int]
    frame_ms: float
    keys: list[str]
    """Words in its source that may name keys."""
    devices: list[str]
    expressions: dict[str, tuple[bool, str, list[str]]]
    """Whether each ever gave a value, how it last failed, and its names that never existed."""
    places: list[str] = []
    """The selectors of what can be clicked."""
    found: list[str] = []
    """The selectors of inputs that matched something."""
    note: str = ""


class Guess(NamedTuple):
    value: Any
    evidence: str
    is_sure: bool = True


class Trials:
    def __init__(self, link: Link, language: str, timeout_s: float) -> None:
        self._link, self.is_python, self._timeout_s = link, language == "python", timeout_s
        self.setup = dict(UNREAD)

    def steps_in(self, seconds: float) -> int:
        return max(round(seconds * 1_000 / float(self.setup["step_ms"])), 1)

    def play(
        self, inputs: Sequence[int], seed: int = 0, *, sprites: bool = False, **changes: object
    ) -> Trial:
        """`changes` stand in for parts of the setup."""
        every = self.steps_in(_SAMPLE_MS / 1_000 * max(len(inputs) / self.steps_in(20), 1))
        request = {"seed": seed, "inputs": inputs, "survey": every, "all_sprites": sprites}
        with guard("the game", f"a first look at it, seed {seed}", self._timeout_s):
            told = self._link.trial({**request, "game": {**self.setup, **changes}})
        return msgspec.convert(told, Trial)

    def idle(self, seconds: float, **changes: Any) -> Trial:
        return self.play([0] * self.steps_in(seconds), **changes)

    def at_random(
        self, seconds: float, seed: int, *, sprites: bool = False, **changes: object
    ) -> Trial:
        rng, count, inputs = stream(seed, "trial"), len(self.setup["buttons"]), list[int]()
        while len(inputs) < self.steps_in(seconds):
            held = sum({1 << rng.randrange(count) for _ in range(rng.choice((1, 1, 2)))})
            inputs += [held] * self.steps_in(rng.random() ** 2 * 0.8)
            inputs += [0] * self.steps_in(rng.random() * 0.4)
        return self.play(inputs, seed, sprites=sprites, **changes)
