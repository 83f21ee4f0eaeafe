"""Things to wear."""

from .. import palette as c
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..svg import circle, line, path, rect

pictures = Family()


@pictures.add
def skirt() -> str:
    return (
        path("M10 9H22l9 15Q16 31 1 24z", c.ROSE, c.ROSE, 1)
        + path("M12 9L6 26l4 1.2L14 9zM20 9l6 17-4 1.2L18 9z", c.DARK_RED)
        + line("M2.8 22.5Q16 28.5 29.2 22.5", c.WHITE, 1.3)
        + rect(9, 5, 14, 4.4, c.PLUM, 1.2)
        + circle(16, 7.2, 1.3, c.YELLOW)
    )


@pictures.add
def sweater() -> str:
    return (
        line("M10 8Q5 9 4 23M22 8q5 1 6 15", c.DARK_GREEN, 5.6)
        + path("M8 6l4-1.5h8L24 6V27H8z", "#00a870")
        + rect(8, 12, 16, 7, c.WHITE)
        + line("M9 17l2.3-3 2.4 3 2.3-3 2.3 3 2.4-3 2.3 3", c.RED, 1.3)
        + rect(11, 2, 10, 5, c.CREAM, 1.5)
        + line("M9.5 27.5h13M3 25.5h2M27 25.5h2", c.CREAM, 3.2)
        + line("M13.5 3v3M16 3v3M18.5 3v3M11 26.5v2M14.3 26.5v2M17.7 26.5v2M21 26.5v2", c.WOOD, 0.7)
    )


@pictures.add
def jacket() -> str:
    return (
        line("M10 8Q5 9 4 23M22 8q5 1 6 15", c.AMBER, 5.6)
        + path("M8 6l4-1.5h8L24 6V26H8z", c.ORANGE)
        + path("M12 4h8l-4 8z", c.WHITE)
        + path("M12 3l4 9-6.5-3.5zM20 3l-4 9 6.5-3.5z", c.NAVY, c.NAVY, 1)
        + line("M9.3 26.5h13.4M3 25.3h2M27 25.3h2", c.NAVY, 3)
        + line("M16 12V27.5", c.WHITE, 1.3)
        + line("M12.5 18l-2 3.5M19.5 18l2 3.5M16 13v2", c.NAVY, 1.3)
    )


@pictures.add
def shirt() -> str:
    return (
        line("M10 8Q5 9 4 23M22 8q5 1 6 15", c.DARK_BLUE, 5.2)
        + path("M8 6l4-1.5h8L24 6V27q-8 5-16 0z", c.BLUE)
        + path("M12 3h8l-4 6z", c.DARK_BLUE)
        + path("M12 3l4 5-3.5 3-2.5-5zM20 3l-4 5 3.5 3 2.5-5z", c.WHITE, c.WHITE, 0.8)
        + line("M2.7 25h2.6M26.7 25h2.6", c.WHITE, 2.6)
        + line("M16 13h.1M16 17h.1M16 21h.1M16 25h.1", c.WHITE, 1.7)
        + path("M18.5 14h4v3.5l-2 1-2-1z", c.ICE)
    )


@pictures.add
def clothes() -> str:
    return emoji("jeans", 11, 6, 25) + emoji("dress", -1, 11, 20) + emoji("t-shirt", 1, -2, 21)


@pictures.add
def size() -> str:
    return (
        emoji("t-shirt", 10, 0, 23)
        + lettering("L", 21.5, 13.5, 11, c.INK)
        + emoji("t-shirt", 0, 10, 15)
        + lettering("S", 7.5, 19, 7.5, c.INK)
        + rect(1, 25, 30, 5.5, c.AMBER, 1)
        + line(
            "M4 25.5v3M8 25.5v1.5M12 25.5v3M16 25.5v1.5M20 25.5v3M24 25.5v1.5M28 25.5v3",
            c.BROWN,
            0.9,
        )
    )
