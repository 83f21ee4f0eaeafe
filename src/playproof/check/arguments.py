"""Refusing a wrong number that was given to a public function."""

from playproof.core.errors import InputError, quote


def positive(name: str, number: object, *, or_zero: bool = False) -> None:
    if type(number) not in (int, float) or not (
        isinstance(number, int | float) and (0 <= number < float("inf")) and (number or or_zero)
    ):
        least = "0 or more" if or_zero else "above 0"
        raise InputError(f"{name} must be a number {least}, not {quote(number)}")


def whole(name: str, number: object, least: float = 1) -> None:
    if type(number) is not int or number < least:
        raise InputError(f"{name} must be a whole number of at least {least}, not {quote(number)}")
