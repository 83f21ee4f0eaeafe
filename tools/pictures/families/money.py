"""Saving and shopping."""

from .. import palette as c
from ..family import Family
from ..lettering import lettering
from ..props import coin
from ..svg import circle, ellipse, line, path, rect, rotate

pictures = Family()


@pictures.add
def piggy_bank() -> str:
    return (
        coin(16, 6, 5)
        + line("M11 25v4M22 25v4", c.ROSE, 4)
        + line("M27 18q4 0 3-3", c.ROSE, 1.2)
        + ellipse(16.5, 19.5, 12, 9, c.PINK)
        + path("M7.5 14L7 9l5.5 3z", c.ROSE, c.ROSE, 1.2)
        + rect(1.5, 17, 5, 6, c.ROSE, 2)
        + circle(9.3, 17.3, 1.2, c.INK)
        + line("M13.5 13.5h6", c.PLUM, 1.6)
    )


@pictures.add
def sale() -> str:
    tag = path("M2 16l7-9H29V25H9z", c.RED, c.RED, 2) + circle(7.5, 16, 1.7, c.WHITE)
    return rotate(tag + lettering("%", 19.5, 16, 19, c.WHITE), -20)


@pictures.add
def price() -> str:
    tag = path("M2 16l7-8H29V24H9z", c.WHITE, c.DARK_BLUE, 1.6) + circle(7, 16, 1.5, c.DARK_BLUE)
    return rotate(tag + lettering("¥8", 19, 16, 14, c.RED), -20)
