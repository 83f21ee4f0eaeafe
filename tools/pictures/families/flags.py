"""Countries, by their flags."""

import math

from .. import palette as c
from ..family import Family
from ..svg import (
    line,
    mirror,
    path,
    polar,
    rect,
    rotate,
    through,
)

pictures = Family()


@pictures.add
def china() -> str:
    def small(x: float, y: float) -> str:
        # Each small star points at the middle of the large one.
        return rotate(_star(x, y, 1, c.YELLOW), math.degrees(math.atan2(6 - x, y - 11)), x, y)

    return (
        rect(1, 6, 30, 20, "#ee1c25")
        + _star(6, 11, 3, c.YELLOW)
        + "".join(small(x, y) for x, y in ((11, 8), (13, 10), (13, 13), (11, 15)))
    )


def _star(x: float, y: float, radius: float, fill: str) -> str:
    return path(through(*(polar(x, y, radius, 144 * step) for step in range(5))) + "z", fill)


@pictures.add
def uk() -> str:
    return (
        rect(1, 6, 30, 20, "#1b3a8f")
        + path("M1 6h3.5L31 23.7V26h-3.5L1 8.3zM31 6v2.3L4.5 26H1v-2.3L27.5 6z", c.WHITE)
        + path(
            "M1 6l15 10h-2.2L1 7.5zM31 6L16 16v-1.5L28.8 6z"
            "M31 26L16 16h2.2L31 24.5zM1 26l15-10v1.5L3.2 26z",
            "#d8203a",
        )
        + path("M13 6h6v7H31v6H19v7H13V19H1V13H13z", c.WHITE)
        + path("M14.2 6h3.6v8.2H31v3.6H17.8V26h-3.6V17.8H1v-3.6H14.2z", "#d8203a")
    )


@pictures.add
def usa() -> str:
    stars = "".join(
        f"M{2.3 + row % 2 * 1.08:g} {7.4 + row * 1.1:g}h{11 - row % 2 * 2}" for row in range(9)
    )
    return (
        rect(1, 6.25, 30, 19.5, c.WHITE)
        + path("".join(f"M1 {6.25 + 3 * stripe}h30v1.5H1z" for stripe in range(7)), "#d8203a")
        + rect(1, 6.25, 13.4, 10.5, "#1b3a8f")
        + line(stars, c.WHITE, 0.8, ".01 2.15")
    )


@pictures.add
def canada() -> str:
    half = path(
        "M16.1 8.5L14.5 11.5 13 11l.8 4.5-2-2-.5 1.2-2-.4l.7 2.4-.9.5 3.8 3-.4 1.5 3.2-.4V24h.4z",
        "#e8202a",
    )
    return rect(1, 6, 30, 20, "#e8202a") + rect(8.3, 6, 15.4, 20, c.WHITE) + half + mirror(half)


@pictures.add
def spain() -> str:
    return (
        rect(1, 6, 30, 20, "#c60b1e")
        + rect(1, 11, 30, 10, "#ffc400")
        + path("M8.5 14.5h5V18a2.5 2 0 0 1-5 0zM9 14l-.5-1.5 2.5-.7 2.5.7L13 14z", "#c60b1e")
        + path("M11 14.8h2.2V17H11z", c.WHITE)
        + path("M8.8 17H11v2.6Q8.8 19.5 8.8 17z", c.AMBER)
        + line("M7 14.5v5M15 14.5v5", c.WHITE, 0.9)
    )


@pictures.add
def germany() -> str:
    return (
        rect(1, 6, 30, 20, "#ffce00")
        + rect(1, 6, 30, 13.33, "#d00")
        + rect(1, 6, 30, 6.67, c.BLACK)
    )


@pictures.add
def scotland() -> str:
    return rect(1, 6, 30, 20, "#005eb8") + path(
        "M1 6h3.5L31 23.7V26h-3.5L1 8.3zM31 6v2.3L4.5 26H1v-2.3L27.5 6z", c.WHITE
    )
