"""The date of a device's day number. A game may not import `datetime`, which reads the clock."""

from typing import NamedTuple

MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
"""Their lengths in a leap year."""
_DAYS_IN_400_YEARS = 146_097


class Date(NamedTuple):
    year: int
    month: int
    day: int


def _is_leap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def date_of(day: int) -> Date:
    """Day 0 is 1 January 1970."""
    cycles, left = divmod(day, _DAYS_IN_400_YEARS)
    year, month = 1970 + 400 * cycles, 1
    while left >= (length := 365 + _is_leap(year)):
        year, left = year + 1, left - length
    while left >= (length := MONTHS[month - 1] - (month == 2 and not _is_leap(year))):
        month, left = month + 1, left - length
    return Date(year, month, left + 1)
