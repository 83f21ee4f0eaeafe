"""A word's place in its level is the colour of its tile, which should not be its picture's."""

import json
import pkgutil
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

_Word = TypeVar("_Word")


@cache
def _clashes() -> dict[str, str]:
    """For each picture, a digit for each colour of tile: how much of it has that colour."""
    table: dict[str, str] = json.loads(pkgutil.get_data("playproof", "site/vendor/hues.json") or "")
    return table


def backed(words: Sequence[_Word], picture_of: Callable[[_Word], str]) -> tuple[_Word, ...]:
    """Two words change places for as long as that lessens the clash."""
    order, none = list(words), "0" * len(words)

    def clash(word: _Word, place: int) -> int:
        return int(_clashes().get(picture_of(word), none)[place]) ** 2

    for a in [*range(len(order))] * 2:
        for b in range(len(order)) if clash(order[a], a) else ():
            if clash(order[a], b) + clash(order[b], a) < clash(order[a], a) + clash(order[b], b):
                order[a], order[b] = order[b], order[a]
    return tuple(order)
