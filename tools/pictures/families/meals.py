"""Food and drink, and what they are served in."""

from .. import palette as c
from ..family import Family
from ..fluent import emoji
from ..props import steam
from ..svg import circle, ellipse, line, path, place, rect, rotate

pictures = Family()


@pictures.add
def fruit() -> str:
    return (
        emoji("grapes", 14, 2, 19)
        + emoji("pear", 6, 0, 17)
        + emoji("red-apple", 0.5, 9, 15)
        + emoji("tangerine", 12, 10, 14)
        + path("M1 21H31q-2 7-10 7.5V30.5H11V28.5Q3 28 1 21z", c.BLUE)
        + line("M2 21.3H30", c.DARK_BLUE, 1.6)
    )


@pictures.add
def vegetable() -> str:
    return (
        emoji("broccoli", 0, 0, 21)
        + emoji("carrot", 12, 0, 20)
        + emoji("eggplant", 0, 13, 19)
        + emoji("tomato", 15, 15, 16.5)
    )


@pictures.add
def food() -> str:
    return (
        emoji("bread", 1, 0, 18)
        + emoji("poultry-leg", 15, 1, 17)
        + emoji("hamburger", 0, 14, 17.5)
        + emoji("steaming-bowl", 15, 14, 17)
    )


@pictures.add
def soup() -> str:
    return (
        steam(13, 8)
        + path("M2 16H30q0 10-9 12.5V30H11V28.5Q2 26 2 16z", c.DARK_BLUE)
        + ellipse(16, 16, 14, 5.5, c.WHITE)
        + ellipse(16, 16.3, 12, 4.2, c.AMBER)
        + line("M8 16h1.5M15 18h1.5M14 14.3h1", c.RED, 1.8)
        + line("M11.5 17.8h.1M18 15h.1M11 14.6h.1M22 18h.1", c.LEAF, 1.5)
        + line("M22 15.5L29 5", c.STEEL, 2.4)
    )


@pictures.add
def juice() -> str:
    return (
        line("M16 12l2-9.5h6", c.ROSE, 1.8)
        + path("M6 7H23L21 30H8z", c.WHITE, c.WHITE, 1.4)
        + path("M7.2 11H21.8L20.3 29H8.7z", c.LIGHT_ORANGE)
        + line("M16.3 10.5l1-4.5", c.ROSE, 1.8)
        + line("M10 14l.8 11", c.CREAM, 1.2)
        + circle(24, 24, 6.8, c.ORANGE)
        + circle(24, 24, 5.6, c.WHITE)
        + circle(24, 24, 4.8, c.AMBER)
        + line("M24 19v10M19.7 21.5l8.6 5M19.7 26.5l8.6-5", c.WHITE, 0.7)
    )


@pictures.add
def water() -> str:
    return (
        line("M3 5H12q4 0 4 4", c.SLATE, 4)
        + line("M8.5 4V1.5M6 1.3h5", c.NAVY, 1.4)
        + path("M7 15H25L23 30.3H9z", c.WHITE, c.DARK_BLUE, 1.1)
        + path("M8.5 20q4-2 7.5 0t7.5 0L22.2 29.3H9.8z", c.CYAN)
        + line("M16 12.5V21", c.CYAN, 3)
        + path("M26.5 4q3.5 4.5 3.5 6a3.5 3.5 0 0 1-7 0q0-1.5 3.5-6z", c.BLUE)
    )


@pictures.add
def tea() -> str:
    return (
        line("M6.5 11C-1 9 0 20 6 20", c.DARK_GREEN, 2)
        + path("M20 14q4 0 5-5h4q-1 10-8 12z", c.DARK_GREEN)
        + ellipse(14, 16, 9.5, 8.5, "#00a870")
        + path("M8.5 9q5.5-5 11 0z", c.DARK_GREEN)
        + circle(14, 5.5, 1.6, c.DARK_GREEN)
        + path("M10 19q0-7 8-6.5 0 7-8 6.5z", c.LEMON)
        + path("M17 22H31q-.5 8.5-7 8.5T17 22z", c.WHITE)
        + ellipse(24, 22.2, 7, 2.4, c.WHITE)
        + ellipse(24, 22.3, 5.8, 1.6, c.WOOD)
        + line("M28.5 11q1 5-2 11", c.WOOD, 1.2)
    )


@pictures.add
def plate() -> str:
    return (
        ellipse(16, 17.5, 15, 11.5, c.STEEL)
        + ellipse(16, 16, 15, 11.5, c.DARK_BLUE)
        + ellipse(16, 16, 14, 10.5, c.WHITE)
        + line("M4.2 16a11.8 8.6 0 1 0 0-.1", c.BLUE, 1.5, ".1 3.12")
        + ellipse(16, 16, 9, 6.2, c.SILVER)
        + ellipse(16, 16.6, 8.6, 5.6, c.PAPER)
    )


@pictures.add
def bottle() -> str:
    return (
        path("M13.5 4h5v5q0 2 2.5 4t2 5V28q0 3-3 3H12q-3 0-3-3V18q-.5-3 2-5t2.5-4z", c.DARK_GREEN)
        + rect(12.8, 1, 6.4, 3.4, c.WOOD, 1)
        + line("M15 9q0 3-2 4.5T11.5 18v9", c.GREEN, 1.4)
    )


@pictures.add
def water_bottle() -> str:
    return (
        line("M19 4q8-3 7 4l-3 3", c.ORANGE, 1.6)
        + rect(12.5, 1, 7, 5, c.ORANGE, 1.5)
        + rect(8, 7, 16, 24, c.DARK_BLUE, 4)
        + rect(9.2, 9, 13.6, 20.8, c.WHITE, 3)
        + path("M9.2 15q3.4-2 6.8 0t6.8 0V27q0 2.8-3 2.8H12.2q-3 0-3-2.8z", c.CYAN)
        + rect(9, 5, 14, 4.5, c.DARK_BLUE, 1.5)
        + path("M16 18q3 4 3 5.5a3 3 0 0 1-6 0q0-1.5 3-5.5z", c.WHITE)
    )


@pictures.add
def green_beans() -> str:
    pod = (
        line("M6 4Q3 19 13 28l2.5 2", c.DARK_GREEN, 1.2)
        + line("M5.7 7Q4.5 19 12 27", c.LEAF, 4.2)
        + line("M5.7 9Q5.2 18 11 25.5", c.LIME, 2, ".8 3.2")
    )
    return pod + place(rotate(pod, -8), 6, -2.5) + place(rotate(pod, -18), 11.5, -6.5)


@pictures.add
def fork() -> str:
    prongs = line("M12 1.5V9q0 4 4 4t4-4V1.5M14.7 1.5V12M17.3 1.5V12", c.SLATE, 1.6)
    return rotate(
        prongs
        + path("M12 8.5h8q0 5-3 5.5v5h-2V14q-3-.5-3-5.5z", c.SLATE)
        + line("M16 20V31", c.RED, 4),
        40,
    )


@pictures.add
def cup() -> str:
    return (
        line("M23 12c9-2 9 11 0 10", c.DARK_RED, 2.8)
        + path("M3 8H24V22q0 6-6 6H9q-6 0-6-6z", c.RED)
        + ellipse(13.5, 8, 10.5, 3.4, c.WHITE)
        + ellipse(13.5, 8.2, 8.8, 2.2, c.SILVER)
        + line("M8 16h.1M14 17h.1M20 16h.1M11 22.5h.1M17 22.5h.1", c.WHITE, 2.6)
    )


@pictures.add
def glass() -> str:
    return (
        path("M6.5 5H25.5L23 28q-7 3-14 0z", c.WHITE, c.DARK_BLUE, 1.1)
        + path("M9.3 24.5q6.7 2.5 13.4 0l-.3 3q-6.4 2.7-12.8 0z", c.SKY)
        + path("M6.5 5a9.5 2.6 0 1 0 0-.1z", c.ICE, c.DARK_BLUE, 1.1)
        + line("M11 11l1 11M14.3 12l.2 5", c.SKY, 1.5)
    )


@pictures.add
def sausage() -> str:
    return (
        line("M3 5l3 3M2.5 8L6 8 6 4.5M29 27l-3-1 1 3.5", c.BROWN, 1.6)
        + line("M8 10Q8 23 23 24", "#c2432a", 9)
        + line("M9 11.5l2.5-1M11.5 17l2-1.6M16 20.7l1.3-2.2M21 22.5l.5-2.5", c.TAN, 1.3)
    )


@pictures.add
def lemonade() -> str:
    return (
        line("M15 12l2-9.5h6", c.GREEN, 1.8)
        + path("M5 7H22L20 30H7z", c.WHITE, c.DARK_BLUE, 1)
        + path("M6.5 11H20.5L19 29H8z", c.YELLOW)
        + line("M10 15h.1M15 17h.1M11 21h.1M14 25h.1", c.WHITE, 1.9)
        + emoji("lemon", 16, 15, 16)
    )
