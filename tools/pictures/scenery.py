"""Backdrops for rooms and places: a card with round corners, and what stands in a landscape."""

from . import palette as c
from .svg import circle, line, path, place, rect


def card(colour: str) -> str:
    return rect(1, 1, 30, 30, colour, 4)


def ground(skyline: str, colour: str) -> str:
    """Fills the card below a path that runs from its left edge (x = 1) to its right (x = 31)."""
    return path(f"{skyline}V27a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4z", colour)


def room(wall: str, floor: str = c.SAND, level: float = 24) -> str:
    return card(wall) + ground(f"M1 {level:g}H31", floor)


def outdoors(level: float = 20, land: str = c.LIME) -> str:
    return card(c.ICE) + ground(f"M1 {level:g}H31", land)


def tree(x: float, foot: float, height: float, leaves: str = c.LEAF) -> str:
    crown = path("M-7-11a6.5 6.5 0 0 1-2-12a9 9 0 0 1 18 0a6.5 6.5 0 0 1-2 12z", leaves)
    return place(rect(-2, -12, 4, 12, c.BROWN, 1) + crown, x, foot, height)


def fir(x: float, foot: float, height: float, needles: str = c.DARK_GREEN) -> str:
    crown = path("M0-31l6 9H3l6 8H5l6 8h-22l6-8h-4l6-8h-3z", needles, needles, 1.5)
    return place(rect(-2, -6, 4, 6, c.BROWN) + crown, x, foot, height)


def cottage(x: float, foot: float, width: float, roof: str = c.RED) -> str:
    walls = rect(-12, -17, 24, 17, c.WHITE) + path("M-15-16L0-29 15-16z", roof, roof, 2)
    return place(walls + rect(-8, -11, 7, 11, c.BROWN) + rect(2, -11, 7, 6, c.BLUE), x, foot, width)


def flower(x: float, y: float, radius: float, petals: str, heart: str = c.YELLOW) -> str:
    dots = line("M0-6h.1M5.7-1.9h.1M3.5 4.9h.1M-3.5 4.9h.1M-5.7-1.9h.1", petals, 8)
    return place(dots + circle(0, 0, 3.4, heart), x, y, radius * 3.2)


def cloud(x: float, y: float, width: float = 9) -> str:
    return place(path("M-10 5a5 5 0 0 1 0-10a8 8 0 0 1 15-2a6 6 0 1 1 4 12z", c.WHITE), x, y, width)


def awning(y: float, colour: str) -> str:
    """A striped awning, 6 deep, across the whole canvas."""
    scallops = path(f"M1 {y + 4:g}l2-4H29l2 4" + "a3 2.5 0 0 1-6 0" * 5, colour)
    stripes = (
        f"M7 {y + 4:g}l1.2-4h5.2l-.4 4a3 2.5 0 0 1-6 0M19 {y + 4:g}l-.4-4h5.2l1.2 4a3 2.5 0 0 1-6 0"
    )
    return scallops + path(stripes, c.WHITE)
