"""Refusing a wrong number that was given to a public function."""

from math import inf
from typing import Any, cast

from playproof.core.errors import InputError, quote


def positive(name: str, number: Any, *, or_zero: bool = False) -> float:
    if type(number) in (int, float) and (0 < number < inf or (or_zero and number == 0)):
        return cast(float, number)
    least = "0 or more" if or_zero else "above 0"
    raise InputError(f"{name} must be a number {least}, not {quote(number)}")


def whole(name: str, number: object, least: int = 1) -> int:
    if type(number) is not int or number < least:
        raise InputError(f"{name} must be a whole number of at least {least}, not {quote(number)}")
    return number
