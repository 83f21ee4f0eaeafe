"""The sun, the moon, clouds and snow, for pictures of weather and time."""

from .palette import AMBER, LIGHT_ORANGE, WHITE, YELLOW
from .svg import circle, line, path, place, polar, through


def sun(x: float, y: float, radius: float, face: str = AMBER, rays: str = LIGHT_ORANGE) -> str:
    """The rays reach to 1.7 times the radius."""
    spokes = "".join(
        through(polar(x, y, radius * 1.35, angle), polar(x, y, radius * 1.62, angle))
        for angle in range(0, 360, 45)
    )
    return line(spokes, rays, radius * 0.3) + circle(x, y, radius, face)


def moon(x: float, y: float, radius: float) -> str:
    crescent = path("M15 0A16 16 0 1 0 31.5 20A13 13 0 0 1 15 0z", YELLOW)
    return place(crescent, x - radius, y - radius, radius * 2)


def cloud(x: float, y: float, width: float, fill: str = WHITE) -> str:
    """(x, y) is its top left corner, and it is 0.6 times as tall as it is wide."""
    data = "M6 19a6 6 0 0 1-.4-12a9 9 0 0 1 17.4-1a6.7 6.7 0 1 1 2.3 13z"
    return place(path(data, fill), x, y, width)


def snowflake(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    spokes = "".join(
        through(polar(x, y, radius, angle), polar(x, y, -radius, angle)) for angle in (0, 60, 120)
    )
    return line(spokes, colour, radius * 0.42)
