"""Points and stars."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from playproof.games.poetry.rules.numbers import (
    BASE_POINTS,
    COMBO_POINTS,
    LAMP_POINTS,
    SLIPS_FOR_TWO_STARS,
)

Grade = Literal["clean", "hinted", "retried"]
"""Right at the first try with no help; at the first try with help; after a mistake."""


class Award(NamedTuple):
    base: int
    combo: int
    lamps: int


def award(grade: Grade, combo: int, lamps: int) -> Award:
    """`combo` counts this answer. Only a clean one gets its bonus, so that it always pays most."""
    bonus = COMBO_POINTS * (combo - 1) if grade == "clean" else 0
    return Award(BASE_POINTS[grade], bonus, LAMP_POINTS * lamps)


def stars(grades: Sequence[Grade]) -> int:
    """For a level that was finished."""
    slips = sum(grade != "clean" for grade in grades)
    return 3 if not slips else 2 if slips <= SLIPS_FOR_TWO_STARS else 1
