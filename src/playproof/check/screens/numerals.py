"""Whether the numbers in a readout's text give its value."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.check.screens.looks import Look

_NUMERAL = re.compile(
    r"(?P<minus>(?<!\w)[-−])?(?P<whole>\d{1,3}(?:[,\u202f\u00a0]\d{3})+(?!\d)|\d+(?::\d\d)*)"
    r"(?:\.(?P<part>\d+))?\s*(?P<unit>[%％秒万]|(?:s|secs?|seconds?|k|K|M)\b)?"
)
_NEARLY_FULL = 90
_SECONDS = (1, 1 / 1000, 1 / 60, 1 / 50)
"""A time may be kept in seconds, in milliseconds or in frames."""
_SCALES = {"%": (1, 100), "％": (1, 100), "k": (1e-3,), "K": (1e-3,), "万": (1e-4,), "M": (1e-6,)}


class Numeral(NamedTuple):
    number: float
    precision: float
    unit: str


def numerals(text: str) -> Iterator[Numeral]:
    for found in _NUMERAL.finditer(text):
        parts, number = re.sub(r"[^\d:]", "", found["whole"]).split(":"), 0.0
        for part in parts:
            number = number * 60 + float(part)
        number += float(f"0.{found['part'] or 0}")
        unit = "s" if parts[1:] else found["unit"] or ""
        yield Numeral(
            -number if found["minus"] else number, 10.0 ** -len(found["part"] or ""), unit
        )
    for boxed in re.findall(r"\b\d(?: \d)+\b", text):  # Each digit may stand in a box of its own.
        yield Numeral(float(boxed.replace(" ", "")), 1, "")
    for dotted in re.findall(r"\d{1,3}(?:\.\d{3})+(?!\d)", text):  # As thousands are in German.
        yield Numeral(float(dotted.replace(".", "")), 1, "")


def is_stuck(text: str, top: float) -> bool:
    """Whether a text that never changes reads as the value when full, as "100 / 100" does."""
    numbers = [each.number for each in numerals(text)]
    is_the_most = len(numbers) == 1 and re.search(r"/|max|of\b|上限", text, re.IGNORECASE)
    return set(numbers) == {top} and not is_the_most


def miscounted(looks: Sequence[Look]) -> Look | None:
    """A look with one sign too many or too few, where a value is a row of signs such as ♥♥♥."""
    offsets = [
        {look.text.count(sign) - float(look.sample.value) for look in looks}
        for sign in set("".join(look.text for look in looks)) - {" "}
    ]
    is_off = any(len(each) == 1 for each in offsets) and {0} not in offsets
    return looks[0] if is_off and len({look.sample.value for look in looks}) > 2 else None


def _misfits(looks: Sequence[Look], unit: str | None, scale: float, slack: float = 1) -> list[Look]:
    def fits(look: Look, each: Numeral) -> bool:
        nearest = min(max(each.number, look.sample.low * scale), look.sample.high * scale)
        return (
            unit in (None, each.unit) and abs(each.number - nearest) < each.precision * slack - 1e-9
        )

    return [look for look in looks if not any(fits(look, each) for each in numerals(look.text))]


def wrong_number(looks: Sequence[Look]) -> Look | None:
    """A look whose text lacks its value, under the kindest reading that is the same for all.

    The value may be rounded, given in seconds or thousands, or as a percentage of its highest.
    """
    units = {each.unit for look in looks for each in numerals(look.text)} - {""}
    readings = [_misfits(looks, None, 1)]
    for unit in sorted(units):
        for scale in _SCALES.get(unit, _SECONDS):
            # A number may take its unit only once it is large, as in 950 and 1.2k.
            readings.append(_misfits(readings[0] if unit in "kK万M" else looks, unit, scale))
    top = max(looks, key=lambda look: look.sample.low)
    for each in numerals(top.text):
        if each.unit in ("%", "％") and each.number >= _NEARLY_FULL and top.sample.low > 0:
            readings.append(_misfits(looks, each.unit, each.number / float(top.sample.value), 2))
    wrong = min(readings, key=len)
    return wrong[0] if wrong else None
