"""Things in a classroom and a school bag."""

from .. import palette as c
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import board
from ..svg import circle, line, path, rect, rotate, star

pictures = Family()


@pictures.add
def eraser() -> str:
    block = rect(2, 8, 27, 14, c.ROSE, 3) + rect(2, 8, 27, 10, c.BLUSH, 3)
    sleeve = rect(12, 7.5, 18, 15, c.DARK_BLUE, 1) + rect(12, 7.5, 18, 10.5, c.BLUE, 1)
    return (
        line("M13 29q2-4 4-1t4 0 4 0 4-1", c.NAVY, 1.3)
        + rotate(block + sleeve + rect(12, 11, 18, 3.4, c.WHITE), -35, 15, 15)
        + line("M3 29l1.5.6M7.5 30l1.5-.4", c.ROSE, 1.2)
    )


@pictures.add
def pencil_box() -> str:
    return (
        rect(2, 4, 28, 12, c.DARK_BLUE, 3)
        + rect(4, 6, 24, 8, c.SKY, 1.5)
        + star(16, 10, 3, c.YELLOW)
        + rect(1, 15, 30, 14, c.BLUE, 3)
        + rect(3, 16.5, 26, 9.5, c.WHITE, 1.5)
        + rect(6, 17.4, 17, 3.4, c.AMBER)
        + rect(4, 17.4, 3, 3.4, c.ROSE, 0.8)
        + rect(9, 21.7, 19, 3.4, c.GREEN, 0.6)
        + path("M23 17.4l5 1.7-5 1.7zM9.5 21.7l-5 1.7 5 1.7z", c.SAND)
        + path("M26 18.4l2.3.7-2.3.7zM6.5 22.7l-2.3.7 2.3.7z", c.INK)
        + rect(13, 26.8, 6, 2.8, c.YELLOW, 1)
    )


@pictures.add
def desk() -> str:
    return (
        line("M4.5 15V30M27.5 15V30M4.5 26h23", c.SLATE, 2.2)
        + rect(3, 13, 26, 8.5, c.WOOD, 1)
        + rect(6, 15.5, 20, 4, c.BROWN, 0.8)
        + rect(8, 17.3, 10, 2.2, c.GREEN)
        + path("M5 8H27l4 5H1z", c.SAND, c.SAND, 0.6)
        + rect(0.7, 12.6, 30.6, 2.2, c.CLAY, 1)
        + emoji("open-book", 6, 0.5, 13)
        + line("M22.5 7l-.7-4.5", c.AMBER, 1.3)
        + line("M24.5 7l1-4", c.BLUE, 1.3)
        + rect(21, 6, 5, 5.5, c.RED, 0.8)
    )


@pictures.add
def teachers_desk() -> str:
    return (
        board(4, 1, 24, 12)
        + line("M8 5h9M8 8.5h6", c.WHITE, 1)
        + rect(1, 28, 30, 3, c.SLATE, 1)
        + path("M4 17H28L26.5 28.5H5.5z", c.WOOD)
        + rect(8.5, 20, 15, 6, c.SAND, 1)
        + rect(1.5, 15, 29, 3.2, c.BROWN, 1.2)
        + rect(5, 12.6, 9, 2.4, c.RED, 0.5)
        + line("M21.5 12V9.5M24 12l.5-3", c.WHITE, 1.2)
        + rect(20, 11.5, 6, 3.5, c.YELLOW, 0.5)
    )


@pictures.add
def blackboard() -> str:
    return (
        board(1, 4, 30, 22)
        + line(
            "M5.5 11.5L7 10v7M10 13.5h4M12 11.5v4M16.5 11.5L18 10v7M22 12.3h4M22 15h4", c.WHITE, 1.3
        )
        + rect(0.5, 25, 31, 2.6, c.BROWN, 1.2)
        + rect(20, 22, 7, 3, c.YELLOW, 0.8)
        + line("M6 24.2h4", c.WHITE, 1.5)
    )


@pictures.add
def homework() -> str:
    return (
        rect(3, 1.5, 22, 29, c.DARK_GREEN, 2)
        + rect(5, 2.7, 19, 26.6, c.WHITE, 1)
        + lettering("2+3", 12.5, 8, 7.5, c.NAVY)
        + lettering("4+1", 12.5, 15.5, 7.5, c.NAVY)
        + line("M19 8l1.2 1.5L23 5.5M19 15.5l1.2 1.5L23 13", c.RED, 1.2)
        + line("M7.5 22h9M7.5 26h6", c.SKY, 1.2)
        + emoji("pencil", 15, 14, 17)
    )


@pictures.add
def schedule() -> str:
    return (
        rect(2, 2, 25, 26, c.WHITE, 2.5)
        + path("M2 8V4.5Q2 2 4.5 2h20Q27 2 27 4.5V8z", c.DARK_BLUE)
        + line("M6 12h2.5M13.3 18h2.5", c.RED, 3.4)
        + line("M13.3 12h2.5M6 24h2.5", c.GREEN, 3.4)
        + line("M20.5 12H23M6 18h2.5M13.3 24h2.5", c.AMBER, 3.4)
        + circle(24, 24, 7, c.PURPLE)
        + circle(24, 24, 5.4, c.WHITE)
        + line("M24 20.5V24l2.5 1.5", c.INK, 1.3)
    )
