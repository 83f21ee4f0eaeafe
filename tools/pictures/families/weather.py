"""The seasons as one tree through the year, and the weather that emoji lack."""

from .. import palette as c
from ..fluent import emoji
from ..portraits import BOY, bust
from ..sky import cloud, snowflake, sun
from ..svg import arrow, circle, ellipse, line, path, place, rect, rotate

_TRUNK = line("M16 27V14m0 7l-5-5m5 3l5-5", c.BROWN, 2.6)


def _scene(sky: str, ground: str) -> str:
    return rect(0.5, 0.5, 31, 31, sky, 6) + path(
        "M.5 25.5q15.5-5 31 0a6 6 0 0 1-6 6h-19a6 6 0 0 1-6-6", ground
    )


def _crown(colour: str) -> str:
    return line("M10 14.5h12M13.5 9h5", colour, 11)


def _dots(data: str, colour: str, size: float) -> str:
    return line("".join(f"M{each}h0" for each in data.split(",")), colour, size)


def _leaf(x: float, y: float, degrees: float, colour: str) -> str:
    return rotate(path(f"M{x - 3} {y}q3-3.5 6 0q-3 3.5-6 0", colour), degrees, x, y)


def _seasons() -> dict[str, str]:
    blossoms = "9 13,14 7.5,20.5 9,23.5 15,16.5 12.5"
    return {
        "spring": _scene("#e6f9ff", c.LIME)
        + _crown(c.PINK)
        + _TRUNK
        + _dots(blossoms, c.WHITE, 3.4)
        + _dots(blossoms, c.AMBER, 1.2)
        + _dots("6 26.5,25.5 26.5,21 28.5", c.ROSE, 2.6),
        "summer": _scene(c.CYAN, c.GREEN)
        + sun(23.5, 8.5, 4.5, c.RED, c.LEMON)
        + place(_crown(c.DARK_GREEN) + _TRUNK, -1.5, 3, 28)
        + path("M19 23a5.5 5.5 0 0 0 11 0z", c.ROSE, c.DARK_GREEN, 1.1),
        "autumn": _scene("#fff3d6", c.WOOD)
        + _crown(c.ORANGE)
        + _TRUNK
        + _leaf(13, 8, -30, c.YELLOW)
        + _leaf(22, 11, 40, c.YELLOW)
        + _leaf(6, 23, 40, c.RED)
        + _leaf(25.5, 23, -40, c.RED)
        + _leaf(10, 28, 0, c.YELLOW)
        + _leaf(22, 28, 20, c.YELLOW),
        "winter": _scene(c.DARK_BLUE, c.WHITE)
        + line("M16 27V9m0 13l-7-7m7 3l6-6", c.TAN, 2.4)
        + line("M8.5 13.5l4 3.5M16 8v1m6.5 1.5l-3 3", c.WHITE, 2.2)
        + snowflake(7, 7, 3)
        + snowflake(26, 18.5, 2.8)
        + _dots("24 5,5 20,28 9", c.WHITE, 1.9),
    }


def _thermometer(level: float, colour: str) -> str:
    """It stands at the left edge, and `level` runs from 0 to 1."""
    return (
        line("M6 3.8v21", c.NAVY, 6.4)
        + circle(6, 26, 5.5, c.NAVY)
        + line("M6 3.8v21", c.WHITE, 4.8)
        + circle(6, 26, 4.7, c.WHITE)
        + line(f"M6 25V{21 - 17 * level:g}", colour, 2.8)
        + circle(6, 26, 3.6, colour)
    )


def _feeling(level: float, colour: str, child: str, sky: str) -> str:
    return sky + place(child, 9, 8, 24) + _thermometer(level, colour)


def _temperatures() -> dict[str, str]:
    hat = path("M6 11C6-2 26-2 26 11z", c.DARK_BLUE) + rect(5, 8, 22, 4, c.WHITE, 2)
    teeth = rect(11.5, 17.7, 9, 3.8, c.WHITE, 1.5) + line("M14.5 18v3m3 0v-3", c.DARK_BLUE, 0.7)
    scarf = line("M9 24.5h14m-3 0v6", c.RED, 4)
    sweat = path("M6 9q-6 8 0 8t0-8M27 13q-6 8 0 8t0-8", c.CYAN, c.WHITE, 0.7)
    cheeks = _dots("9.8 18,22.2 18", c.BLUSH, 3.6)
    child = bust(BOY)
    frozen = child.replace(c.SKIN, c.SKY).replace(c.AMBER, c.SKY).replace(BOY.shirt, c.NAVY)
    flushed = child.replace(BOY.shirt, c.RED) + _dots("10 18,22 18", c.RED, 4.4)
    return {
        "cold": _feeling(
            0,
            c.DARK_BLUE,
            frozen + hat + teeth + scarf,
            snowflake(15, 4.5, 3.5, c.DARK_BLUE) + snowflake(27.5, 5, 3, c.DARK_BLUE),
        ),
        "cool": _feeling(
            0.35,
            c.GREEN,
            child,
            line("M12 6h9q3 0 3-2.3t-3-1.7", c.DARK_BLUE, 1.5) + _leaf(28, 6.5, -40, c.LEAF),
        ),
        "warm": _feeling(
            0.6,
            c.LIGHT_ORANGE,
            child.replace(BOY.shirt, c.LIGHT_ORANGE) + cheeks,
            sun(25.5, 6, 3.3),
        ),
        "hot": _feeling(
            1,
            c.RED,
            flushed + ellipse(16, 20, 3.2, 2, c.LIPS) + line("M16 21v2.5", c.BLUSH, 3.4) + sweat,
            sun(24.5, 7.5, 4.3, c.RED, c.ORANGE),
        ),
    }


def pictures() -> dict[str, str]:
    seasons = _seasons()
    quarters = (
        ("#e6f9ff", c.PINK),
        (c.CYAN, c.DARK_GREEN),
        ("#fff3d6", c.ORANGE),
        (c.DARK_BLUE, c.WHITE),
    )
    bent_tree = (
        path("M16 30q1-10 8-15l2 2q-5 5-5 13z", c.BROWN)
        + _dots("22.5 13.5,26 11,27 16.5,24 17", c.LEAF, 9)
        + line("M14 30.5h10", c.LEAF, 2)
    )
    return {
        **seasons,
        **_temperatures(),
        "seasons": "".join(
            place(
                rect(0, 0, 32, 32, sky, 7) + _crown(crown) + _TRUNK,
                0.3 + n % 2 * 16,
                0.3 + n // 2 * 16,
                15.4,
            )
            for n, (sky, crown) in enumerate(quarters)
        ),
        "windy": bent_tree
        + line("M2 9h10c5 0 5-7 .5-6.5M1.5 14.5H15M2 20h7c5 0 5 6.5.5 6", c.DARK_BLUE, 2.3)
        + _leaf(27, 3.5, -20, c.LEAF),
        "weather": sun(8, 8, 4.5)
        + cloud(16, 3, 15.5, c.SLATE)
        + cloud(0.5, 16.5, 15, c.WHITE)
        + line("M4.5 27.5l-1 3m5-3l-1 3m5-3l-1 3", c.DARK_BLUE, 1.6)
        + snowflake(24, 23.5, 6, c.DARK_BLUE),
        "falling": line("M1 5q12 1 22-3M12 4.5l5 3", c.BROWN, 2.2)
        + _leaf(20.5, 8.5, 25, c.ORANGE)
        + emoji("maple-leaf", 1, 12, 19)
        + arrow((26, 12), (26, 29), c.NAVY, 2.6),
        "sky": rect(0.5, 0.5, 31, 31, c.BLUE, 6)
        + cloud(2.5, 19, 15)
        + cloud(19, 4, 10)
        + line("M5 9q2.5-2.5 4.5.5Q11.5 6.5 14 9M20 17q2-2 3.5.5q1.5-2.5 3.5-.5", c.INK, 1.2),
        "degrees": place(_thermometer(0.6, c.RED), 1, 0)
        + line("M14 6h2m-2 5h2m-2 5h2", c.NAVY, 1.2)
        + line("M30 13.5c-10-5-11 15 0 10", c.NAVY, 2.8)
        + circle(21, 7.5, 3, c.NAVY)
        + circle(21, 7.5, 1.3, c.WHITE),
    }
