"""Ways to choose among a few options that need no knowledge of the game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from playproof.check.play.steps import fields_of
from playproof.core.messages import Action

_LONGEST_CYCLE = 8


@dataclass(frozen=True)
class Tell:
    way: Literal["longest", "shortest", "cycle", "never the same twice"]
    kind: str
    """The name of the type of action that chooses."""
    places: tuple[int, ...] = ()
    """A cycle's, counted from 0."""


def _lists_in(value: Any, depth: int = 3) -> Iterator[Sequence[Any]]:
    if type(value) in (list, tuple):
        yield value
    elif depth and not isinstance(value, str):
        for part in fields_of(value).values():
            yield from _lists_in(part, depth - 1)


def texts_of(options: Sequence[Action], view: Any) -> list[str]:
    """What the player reads on each option: a list of as many texts in the view, or its own."""
    for found in _lists_in(view):
        if len(found) == len(options) and not any(isinstance(each, int | float) for each in found):
            return list(map(str, found))
    return list(map(repr, options))


class Guesser:
    """It follows one tell through one run."""

    def __init__(self, tell: Tell, rng: Random) -> None:
        self._tell, self._rng, self._turn = tell, rng, 0
        self._last = -1

    def choose(self, options: Sequence[Action], view: Any) -> Action:
        tell, places = self._tell, list(range(len(options)))
        self._rng.shuffle(places)
        if tell.way == "cycle":
            self._last = tell.places[self._turn % len(tell.places)] % len(options)
        elif tell.way == "never the same twice":
            self._last = min(places, key=lambda place: place == self._last)
        else:
            texts, pick = texts_of(options, view), max if tell.way == "longest" else min
            self._last = pick(places, key=lambda place: len(texts[place]))
        self._turn += 1
        return options[self._last]


def cycle_in(runs: Sequence[Sequence[int]]) -> tuple[int, ...] | None:
    """The shortest loop of places that most of these choices follow, at least twice round."""
    for length in range(2, min(_LONGEST_CYCLE, max(map(len, runs), default=0) // 2) + 1):
        turns = [Counter(p for run in runs for p in run[n::length]) for n in range(length)]
        places, counts = zip(*(turn.most_common(1)[0] for turn in turns), strict=True)
        if sum(counts) >= 0.75 * sum(map(len, runs)) and len(set(places)) > 1:
            return places
    return None
