"""Furniture, and other things in a home."""

from .. import palette as c
from ..family import Family
from ..fluent import emoji
from ..props import apple, spines
from ..scenery import card, ground
from ..svg import arrow, circle, ellipse, line, path, rect, ring, rotate, star

pictures = Family()


@pictures.add
def fan() -> str:
    blade = path("M16 13C9 9 12 3 17 3.5S20 10 16 13z", c.BLUE)
    return (
        rect(14, 22, 4, 7, c.DARK_BLUE)
        + path("M7 31q0-4 9-4t9 4z", c.DARK_BLUE)
        + circle(16, 13, 11.5, c.WHITE)
        + "".join(rotate(blade, turn, 16, 13) for turn in (0, 90, 180, 270))
        + ring(16, 13, 11.3, c.DARK_BLUE, 1.4)
        + circle(16, 13, 2.4, c.YELLOW)
    )


@pictures.add
def wall() -> str:
    joints = (
        "M2 10H30M2 16H30M2 22H30M11 4v6M21 4v6M6 10v6M16 10v6M26 10v6M11 16v6M21 16v6"
        "M6 22v6M16 22v6M26 22v6"
    )
    return (
        rect(1.5, 4, 29, 24, "#d9532c", 1)
        + path("M11 4h10v6H11zM16 16h10v-6H16zM2 16h9v6H2zM16 22h10v6H16z", c.LIGHT_ORANGE)
        + line(joints, c.CREAM, 1)
        + rect(0.5, 2.5, 31, 2.6, c.CLAY, 1)
        + rect(0.5, 27.5, 31, 2.6, c.LEAF, 1.2)
    )


@pictures.add
def floor() -> str:
    return (
        card(c.PAPER)
        + line("M8 1.5V14M24 1.5V14", c.SILVER, 0.8)
        + ground("M1 21L8 14H24L31 21", c.WOOD)
        + line(
            "M11.5 14.3L4 30M14.5 14.3L12 30.6M17.5 14.3L20 30.6M20.5 14.3L28 30M10 18h4"
            "M18.5 21h5M13 25h6M7 24H1.5M26 26h4.5",
            c.BROWN,
            0.7,
        )
        + arrow((16, 5), (16, 19), c.RED, 2.8)
    )


@pictures.add
def light() -> str:
    return (
        path("M9 16H23l8 14H1z", c.LEMON, c.LEMON, 1)
        + line("M16 2v6M11 1.8H21", c.NAVY, 1.6)
        + circle(16, 17, 4.2, c.AMBER)
        + path("M4 17a12 10.5 0 0 1 24 0z", c.DARK_GREEN, c.DARK_GREEN, 1)
        + line("M8.5 13q1.5-3 4.5-3.7", c.GREEN, 1.3)
        + line("M16 24v4M10.5 22.5l-2.5 3.5M21.5 22.5l2.5 3.5", c.AMBER, 1.6)
    )


@pictures.add
def lamp() -> str:
    return (
        path("M17 13L3 21l5 8H21z", c.LEMON)
        + line("M24 28l4-12-8-9", c.NAVY, 2)
        + circle(28, 16, 1.9, c.YELLOW)
        + circle(13, 13.5, 3.2, c.AMBER)
        + path("M5 10C9 2 17 1 20 5s3 8-1 14z", c.RED, c.RED, 1)
        + path("M16 30.5q0-4 7.5-4t7.5 4z", c.RED)
    )


@pictures.add
def table() -> str:
    return (
        line("M10 16v8M22 16v8", c.DARK_BROWN, 2.2)
        + line("M5.5 16L4.5 28M26.5 16l1 12", c.BROWN, 2.8)
        + ellipse(16, 13.5, 15, 6, c.BROWN)
        + ellipse(16, 11.3, 15, 5.8, c.WOOD)
        + ellipse(16, 11, 9, 3.2, c.SAND)
    )


@pictures.add
def sofa() -> str:
    return (
        line("M6 25v2.5M26 25v2.5", c.BROWN, 2.4)
        + rect(4, 6, 24, 15, c.DARK_RED, 4)
        + rect(5.5, 7.5, 10, 11, c.ROSE, 3)
        + rect(16.5, 7.5, 10, 11, c.ROSE, 3)
        + rect(3, 20, 26, 6, c.DARK_RED, 1.5)
        + line("M8 20h6M18 20h6", c.BLUSH, 3.6)
        + line("M3.5 16v7M28.5 16v7", c.DARK_RED, 5)
        + rotate(rect(7.5, 11.5, 6.5, 6.5, c.YELLOW, 1.5), -12, 11, 15)
    )


@pictures.add
def fridge() -> str:
    return (
        rect(3, 1, 19, 29.5, c.DARK_BLUE, 2.5)
        + rect(4, 2, 17, 8.5, c.WHITE, 1.5)
        + line("M7 4.5V8", c.DARK_BLUE, 1.4)
        + star(14, 6.3, 2.8, c.CYAN, 6, 0.35)
        + rect(4.5, 12, 16, 17, c.ICE, 1)
        + line("M5 20H20", c.WHITE, 1)
        + apple(8.5, 17.2, 2.2)
        + path("M14 19.5v-4l1.2-2.5h1.6l1.2 2.5v4z", c.WHITE)
        + path("M6 28v-3l7-2v5z", c.YELLOW)
        + circle(16.8, 25.5, 2.6, c.LEAF)
        + path("M22 11.5l7.5 2V31L22 29.5z", c.WHITE, c.DARK_BLUE, 1)
        + line("M27 17v5", c.DARK_BLUE, 1.3)
    )


@pictures.add
def shelf() -> str:
    return (
        line("M6 15v2.5L9 15M26 15v2.5L23 15M6 28v2.5L9 28M26 28v2.5L23 28", c.BROWN, 1.6)
        + spines(3.5, 12.5, 4, 10)
        + emoji("potted-plant", 17, 0.5, 13)
        + emoji("alarm-clock", 8, 16.5, 9.5)
        + spines(19.5, 25.5, 3, 7.5, 5)
        + rect(1, 12.5, 30, 3, c.BROWN, 1)
        + rect(1, 25.5, 30, 3, c.BROWN, 1)
    )


@pictures.add
def towel() -> str:
    return (
        line("M2 6H30", c.SLATE, 2.2)
        + rect(9, 4, 18, 21, c.DARK_BLUE, 2)
        + rect(5, 3.5, 18, 25, c.BLUE, 2)
        + path("M5 19H23v2.5H5zM5 23H23v1.5H5z", c.WHITE)
        + line("M6.5 28v2M9.5 28v2M12.5 28v2M15.5 28v2M18.5 28v2M21.5 28v2", c.BLUE, 1.3)
    )


@pictures.add
def toothpaste() -> str:
    return (
        rotate(
            path("M1 5l20 2v7L1 16z", c.WHITE, c.DARK_BLUE, 1)
            + path("M6 5.5l10 1v8l-10 1z", c.BLUE)
            + rect(21, 8, 3.5, 5, c.RED, 0.6),
            12,
            12,
            10,
        )
        + line("M3 29H29.5", c.PURPLE, 3)
        + line("M17 26.5v-3M20 26.5v-3M23 26.5v-3M26 26.5v-3M29 26.5v-3", c.WHITE, 2.2)
        + line("M26 13.5q4 2 2 6-3 2-5 .5t-6 .3", c.GREEN, 3.2)
    )


@pictures.add
def armchair() -> str:
    return (
        line("M8 26v3.5M24 26v3.5", c.BROWN, 2.4)
        + rect(7, 2.5, 18, 20, c.DARK_GREEN, 5)
        + rect(9, 4.5, 14, 15, c.GREEN, 3.5)
        + rect(5, 21, 22, 6, c.DARK_GREEN, 1.5)
        + line("M10 21H22", c.LIME, 4)
        + line("M5.5 16v8M26.5 16v8", c.DARK_GREEN, 5.4)
        + line("M13.5 10h.1M18.5 10h.1M16 13.5h.1", c.DARK_GREEN, 1.3)
    )


@pictures.add
def bookcase() -> str:
    return (
        rect(4, 1, 24, 30, c.WOOD, 1.5)
        + rect(6, 3, 20, 26, c.BROWN)
        + spines(7, 11, 6, 7)
        + spines(7, 20, 4, 7, 4)
        + spines(10, 29, 5, 7, 2)
        + line("M6 11.5H26M6 20.5H26", c.WOOD, 1.4)
    )


@pictures.add
def cupboard() -> str:
    return (
        line("M7 28v2M25 28v2", c.BROWN, 2.4)
        + rect(3.5, 2, 25, 26.5, c.BROWN, 1.5)
        + rect(5.5, 4, 21, 11, c.SKY, 0.6)
        + circle(10.5, 10.5, 3.8, c.WHITE)
        + path("M18.5 9.5h6v2a3 3 0 0 1-6 0z", c.RED)
        + rect(5.5, 16.5, 21, 10, c.WOOD, 0.6)
        + line("M16 4V27M13.5 20v2.5M18.5 20v2.5", c.BROWN, 1.3)
    )


@pictures.add
def rug() -> str:
    return (
        line("M6 10H26M5 13.5H27M4 17H28M3 20.5H29M2 24H30", c.WHITE, 1.4)
        + path("M8.5 8h15L28 26H4z", c.DARK_RED, c.DARK_RED, 1)
        + line("M10 10H22l3.4 14H6.6z", c.YELLOW, 1)
        + path("M16 12l5.5 5-5.5 5.5-5.5-5.5z", c.YELLOW)
        + circle(16, 17, 1.8, c.DARK_BLUE)
    )


@pictures.add
def tablet() -> str:
    return (
        rect(1, 5, 30, 22, c.INK, 3)
        + rect(3, 7, 26, 18, c.CYAN, 1.2)
        + line("M8 11.5v1M24 19.5v1", c.RED, 4.6)
        + line("M16 11.5v1M8 19.5v1", c.WHITE, 4.6)
        + line("M24 11.5v1M16 19.5v1", c.YELLOW, 4.6)
    )
