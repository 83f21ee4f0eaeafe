"""Noting the random draws of a Python game, or making them in its place.

While a `Tape` runs, every `random.Random` in this thread answers to it.
"""

from collections.abc import Callable, Iterator, MutableSequence, Sequence
from contextlib import contextmanager
from copy import copy
from random import Random
from statistics import NormalDist
from threading import Lock, get_ident
from typing import Any, TypeVar

_Draws = Sequence[float]
_PATCHING = Lock()
_WORD, _MOST_CHOICES = 2**64, 100_000
_T = TypeVar("_T")


def _noise(seed: int, number: int) -> float:
    """SplitMix64's mixing, since a new `Random` for each step would cost more than the step."""
    word = (seed * 0x9E3779B97F4A7C15 + number * 0xD1B54A32D192ED03) % _WORD
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % _WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
    return ((word ^ word >> 31) >> 11) / 2**53


class Tape:
    def __init__(self) -> None:
        self.follow(None, ())
        self._thread: int | None = None

    def follow(self, redraw: int | None, given: Sequence[_Draws]) -> None:
        """The arguments are `redraw` and `draws` of docs/protocol.md."""
        self._redraw, self._given, self.made = redraw, given, list[list[float]]()

    def next_step(self) -> None:
        self.made.append([])

    def _untaped(self, own: Callable[[], _T]) -> _T:
        """One method of `Random` calls another."""
        thread, self._thread = self._thread, None
        try:
            return own()
        finally:
            self._thread = thread

    def _seed(self, own: Callable[[], int], choices: int) -> int:
        """So large a number may hold many secrets, as the seed of a generator of the game's own.

        It is not noted. A game in which it matters then cannot be retraced, and is not planned.
        """
        redraw = self._redraw
        return self._untaped(own) if redraw is None else hash((redraw, len(self.made))) % choices

    def _take(self, count: int, own: Callable[[], _Draws]) -> _Draws:
        redraw, given = self._redraw, self._given
        step, made = len(self.made) - 1, self.made[-1]
        if redraw is None:
            draws = self._untaped(own)
        else:
            first = given[step] if step < len(given) else ()
            numbers = range(len(made), len(made) + count)
            draws = [first[n] if n < len(first) else _noise(redraw + step, n) for n in numbers]
        made += draws
        return draws

    def _methods(self, real: dict[str, Any]) -> dict[str, Callable[..., Any]]:
        """One draw settles one thing, so that it can be replaced without moving anything else."""

        def random(rng: Random) -> float:
            return self._take(1, lambda: [real["random"](rng)])[0]

        def below(rng: Random, n: int) -> int:
            if n > _MOST_CHOICES:
                return self._seed(lambda: real["_randbelow"](rng, n), n)
            return int(self._take(1, lambda: [(real["_randbelow"](rng, n) + 0.5) / n])[0] * n)

        def gauss(rng: Random, mu: float = 0.0, sigma: float = 1.0) -> float:
            """The real one makes two values from two draws, so either would give the other away."""
            (draw,) = self._take(1, lambda: [NormalDist().cdf(real["gauss"](rng))])
            return mu + sigma * NormalDist().inv_cdf(min(max(draw, 1e-15), 1 - 1e-15))

        def bits(rng: Random, k: int) -> int:
            if 2**k > _MOST_CHOICES:
                return self._seed(lambda: real["getrandbits"](rng, k), 2**k)

            def own() -> _Draws:
                word = real["getrandbits"](rng, k)
                return [(word >> n & 1) / 2 + 0.25 for n in range(k)]

            return sum(int(draw * 2) << n for n, draw in enumerate(self._take(k, own)))

        def shuffle(rng: Random, x: MutableSequence[Any]) -> None:
            order, items = list(range(len(x))), list(x)

            def own() -> _Draws:
                real["shuffle"](rng, order)
                return [(n + 0.5) / len(x) for n in sorted(order, key=order.__getitem__)]

            places = self._take(len(x), own)
            for place, n in enumerate(sorted(order, key=places.__getitem__)):
                x[place] = items[n]

        return {
            "random": random,
            "_randbelow": below,
            "getrandbits": bits,
            "shuffle": shuffle,
            "gauss": gauss,
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        def routed(ours: Callable[..., Any], theirs: Callable[..., Any]) -> Callable[..., Any]:
            return lambda *a, **k: (ours if self._thread == get_ident() else theirs)(*a, **k)

        with _PATCHING:
            before, real = dict(vars(Random)), dict[str, Any]()
            patches = self._methods(real)
            real |= {name: getattr(Random, name) for name in patches}
            patches = {name: routed(method, real[name]) for name, method in patches.items()}
            # By default, each of a generator's 625 words is copied on its own.
            patches["__deepcopy__"] = lambda rng, _: copy(rng)
            try:
                for name, method in patches.items():
                    setattr(Random, name, method)
                self._thread = get_ident()
                yield
            finally:
                self._thread = None
                for name in patches:
                    setattr(Random, name, before[name]) if name in before else delattr(Random, name)
