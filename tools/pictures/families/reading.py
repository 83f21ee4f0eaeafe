"""Books, cards and other things to read or look at."""

from .. import palette as c
from ..child import Child
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import apple, spread
from ..svg import circle, line, path, rect, rotate, star

pictures = Family()


@pictures.add
def photo() -> str:
    family = Child(11.5, 13, 3.6, c.RED).bust(22) + Child(20.5, 14, 3.3, c.PURPLE, girl=True).bust(
        22
    )
    return rotate(rect(3, 3, 26, 26, c.STEEL, 1), 7) + rotate(
        rect(3, 3, 26, 26, c.WHITE, 1) + rect(5, 5, 22, 17, c.CYAN) + family, -6
    )


@pictures.add
def postcard() -> str:
    return (
        rect(0.5, 6, 31, 21, c.ROSE, 1.6)
        + rect(1.5, 7, 29, 19, c.WHITE, 1)
        + rect(3, 8.5, 14, 16, c.SKY)
        + circle(13.5, 12, 2, c.YELLOW)
        + path("M3 20l4.5-7 5 7 2-2.5L17 21v3.5H3z", c.LEAF)
        + rect(23.5, 8.5, 5.5, 6.5, c.RED)
        + circle(26.2, 11.7, 1.5, c.YELLOW)
        + line("M19.5 18h9M19.5 21h9M19.5 24h6", c.SLATE, 1)
    )


@pictures.add
def greeting_card() -> str:
    return (
        path("M5 6L27 3V26H5z", c.WHITE, c.WHITE, 1)
        + path("M5 6L23 8.5V30.5L5 26z", c.ROSE, c.ROSE, 1.2)
        + path("M14 23.5C4 16 10 10 14 15c4-4 10 3 0 8.5z", c.WHITE)
        + line("M8 9.5h.1M20 11.5h.1M8 23.5h.1M20 26.5h.1M14 10.3h.1", c.YELLOW, 1.8)
    )


@pictures.add
def storybook() -> str:
    return (
        f'<g transform="matrix(1 0 0 .55 0 15)">{spread(c.PURPLE)}</g>'
        + emoji("castle", 5, 1, 23)
        + star(3.8, 9, 2.4, c.AMBER)
        + star(28.5, 5, 2.4, c.AMBER)
    )


@pictures.add
def dictionary() -> str:
    return (
        rect(4, 1.5, 24, 29, c.DARK_RED, 2.5)
        + rect(6.5, 23.5, 21.5, 5.5, c.WHITE, 1.5)
        + line("M9 25.4H27M9 27.2H27", c.SILVER, 0.6)
        + rect(7.5, 1.5, 20.5, 21, c.RED, 1.5)
        + line("M28.5 5h1", c.YELLOW, 3)
        + line("M28.5 10h1", c.GREEN, 3)
        + line("M28.5 15h1", c.BLUE, 3)
        + lettering("A", 13.5, 8, 12, c.WHITE)
        + lettering("Z", 22.5, 16.5, 12, c.YELLOW)
    )


@pictures.add
def comic_book() -> str:
    return (
        rect(3, 1, 26, 30, c.NAVY, 2)
        + rect(5, 2.5, 22.5, 27, c.WHITE, 0.6)
        + rect(6, 3.5, 20.5, 12, c.CYAN)
        + Child(11, 9, 3.5, mouth="laugh").bust(15.5)
        + path("M15.5 11l1.5-3a4.4 3.2 0 1 1 2 2z", c.WHITE)
        + line("M19 7.5h4.5", c.INK, 1.1, ".1 2")
        + rect(6, 16.5, 10, 12, c.RED)
        + star(11, 22.5, 4.5, c.YELLOW, 8)
        + rect(17, 16.5, 9.5, 12, c.LIME)
        + emoji("cat-face", 17, 18, 9.5)
    )


@pictures.add
def word_book() -> str:
    return (
        spread(c.DARK_GREEN)
        + emoji("red-apple", 4.5, 6, 9)
        + emoji("fish", 4.5, 15, 9)
        + lettering("Aa", 22.7, 10.5, 9, c.RED)
        + lettering("Ff", 22.7, 19.5, 9, c.DARK_BLUE)
    )


@pictures.add
def diary() -> str:
    return (
        rect(4, 1.5, 22, 29, c.PURPLE, 2.5)
        + rect(4, 1.5, 3.5, 29, c.PLUM, 1.5)
        + rect(10, 6, 11, 12, c.WHITE, 1.4)
        + rect(10, 6, 11, 3.5, c.RED, 1.4)
        + lettering("日", 15.5, 13.7, 7.5, c.INK, 0.4)
        + line("M10.5 22.5h8M10.5 26h5", c.MIST, 1.3)
        + rect(22, 17, 7.5, 7, c.YELLOW, 1.5)
        + line("M23.7 17v-1.5a2 2 0 0 1 4 0V17", c.AMBER, 1.2)
        + line("M25.7 19.7v1.7", c.BROWN, 1.4)
    )


@pictures.add
def magazine() -> str:
    cover = (
        rect(6, 2, 21, 28, c.WHITE, 1)
        + rect(6, 2, 21, 6.5, c.RED, 1)
        + line("M9 5.2h15", c.WHITE, 2.4, "1.5 3")
    )
    model = rect(7, 9.5, 19, 19.5, c.CYAN) + Child(19, 17, 4.6, c.PINK, girl=True).bust(29)
    return rotate(rect(4, 3, 21, 27, c.AMBER, 1), -9) + rotate(
        cover + model + line("M8.7 12h3M8.7 22h3M8.7 25h3.5", c.WHITE, 1.4), 5
    )


@pictures.add
def list_() -> str:
    return (
        rect(5, 1.5, 22, 29, c.WHITE, 2)
        + rect(5, 1.5, 22, 3.5, c.ORANGE, 1.5)
        + apple(10, 10, 2.4)
        + emoji("carrot", 7, 14.5, 6.5)
        + emoji("fish", 7, 22, 6.5)
        + line("M15.5 10H24M15.5 17.7H24M15.5 25.3H22", c.NAVY, 1.6)
    )
