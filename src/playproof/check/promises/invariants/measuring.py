"""An invariant on a figure that no single run shows, such as a pass rate over every level."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf, isnan
from typing import Any

from playproof.check.promises.invariants.base import Invariant
from playproof.core.errors import InputError, quote
from playproof.core.game import GameSpec


@dataclass(frozen=True)
class Measurement(Invariant):
    name: str
    measure: Callable[[GameSpec[Any]], float]
    at_least: float
    at_most: float


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and not isnan(value)


def measured(
    name: str,
    measure: Callable[[GameSpec[Any]], float],
    *,
    at_least: float = -inf,
    at_most: float = inf,
) -> Invariant:
    """`measure` is called once with the game, plays what it needs, and gives a figure in bounds."""
    if not callable(measure):
        raise InputError(f"a measure must be a function of the game, not {quote(measure)}")
    if not (is_number(at_least) and is_number(at_most) and at_least <= at_most):
        raise InputError(f"no figure lies between {quote(at_least)} and {quote(at_most)}")
    bounds = [f"at least {at_least:g}"] if abs(at_least) != inf else []
    bounds += [f"at most {at_most:g}"] if abs(at_most) != inf else []
    if not bounds:
        raise InputError(f"{quote(name)} needs at_least or at_most")
    text = f"{name} is {' and '.join(bounds)}"
    return Measurement(text, "state-guard", name, measure, at_least, at_most)
