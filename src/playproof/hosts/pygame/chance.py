"""Every source of randomness that a game can draw from follows the run's seed."""

import os
import random
import sys
from hashlib import shake_128
from typing import Any

from playproof.hosts.draws import Tape

_BOUND_EARLY = ("random", "getrandbits", "shuffle", "gauss", "seed")
"""The functions of `random` that were taken from its hidden generator before we came."""


class Dice:
    def __init__(self) -> None:
        self.tape, self._seed, self._uses = Tape(), 0, 0
        self._running = self.tape.running()
        self._running.__enter__()
        own_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            own_seed(generator, self._entropy(16) if a is None else a, version)

        random.Random.seed = seed  # type: ignore[assignment]
        hidden = vars(random)["_inst"]
        vars(random).update({name: getattr(hidden, name) for name in _BOUND_EARLY})
        vars(random).update(_urandom=self._entropy)
        vars(os).update(urandom=self._entropy)

    def _entropy(self, size: int) -> bytes:
        self._uses += 1
        return shake_128(f"{self._seed} {self._uses}".encode()).digest(size)

    def begin(self, seed: int) -> None:
        self._seed, self._uses = seed, 0
        random.seed(seed)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(seed % 2**32)
