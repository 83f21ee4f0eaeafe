"""The kinds of argument that public functions take, and the refusal of a wrong number."""

from collections.abc import Callable
from math import inf
from typing import Any, cast

from playproof.core.errors import InputError, quote
from playproof.core.messages import Action, Event

Value = str | Callable[[Any], Any]
"""A field such as "energy" or "hud.energy", or a function."""
Condition = str | Callable[[Any], object]
"""Such as "shielded", "not shielded" or "energy < 20", or a function."""
Happening = str | type[Action] | type[Event] | Callable[[Any], object]
"""An action or event: its type, its name with an optional condition, or a function."""


def positive(name: str, number: Any, *, or_zero: bool = False) -> float:
    if type(number) in (int, float) and (0 < number < inf or (or_zero and number == 0)):
        return cast(float, number)
    least = "0 or more" if or_zero else "above 0"
    raise InputError(f"{name} must be a number {least}, not {quote(number)}")


def whole(name: str, number: object, least: int = 1) -> int:
    if type(number) is not int or number < least:
        raise InputError(f"{name} must be a whole number of at least {least}, not {quote(number)}")
    return number
