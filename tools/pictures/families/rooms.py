"""Rooms, each with a wall of its own colour so that several can share a board."""

from .. import palette as c
from ..child import GLASSES, Child
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import board, monitor, note, pane, spines, tabletop
from ..scenery import flower, outdoors, room, tree
from ..svg import arrow, circle, ellipse, line, path, place, rect, ring

pictures = Family()


@pictures.add
def classroom() -> str:
    pupil = (
        line("M2 9v4M10 9v4", c.BROWN, 1.2)
        + rect(0.5, 7, 11, 2.5, c.WOOD, 0.8)
        + rect(3, 7.5, 6, 5.5, c.BLUE, 2)
        + circle(6, 5, 3, c.DARK_BROWN)
    )
    return (
        room(c.WHITE, c.CREAM, 19)
        + board(4, 3, 24, 13.5)
        + lettering("1+2", 16, 9.7, 9, c.WHITE)
        + place(pupil, 3, 16.5)
        + place(pupil.replace(c.BLUE, c.RED), 17, 16.5)
    )


@pictures.add
def bedroom() -> str:
    return (
        room(c.SLATE)
        + pane(17, 5, 10, 8, c.INK)
        + emoji("crescent-moon", 18, 5, 8)
        + rect(3, 12, 3, 16, c.BROWN, 1.4)
        + rect(5, 19, 22, 5, c.WHITE)
        + rect(6.3, 15.5, 7, 4, c.WHITE, 2)
        + rect(12, 17, 16, 8, c.ROSE, 2.5)
        + line("M16 20h.1M20 22h.1M24 20h.1", c.WHITE, 1.6)
        + line("M5 25.3H28M28 20v7", c.BROWN, 2.2)
    )


@pictures.add
def living_room() -> str:
    return (
        room("#7fdcc4", level=22)
        + rect(5, 4, 9, 7, c.WOOD, 0.8)
        + rect(6, 5, 7, 5, c.LEMON)
        + monitor(18, 8, 12)
        + rect(19.5, 19.5, 10.5, 5, c.BROWN, 0.8)
        + ellipse(17, 27.7, 10, 2.2, c.DARK_BLUE)
        + place(
            rect(4, 6, 24, 15, c.ROSE, 4)
            + line("M6 21H26", c.BLUSH, 5)
            + line("M3 15V25H29V15", c.DARK_RED, 5),
            1.5,
            10,
            18,
        )
    )


@pictures.add
def study() -> str:
    return (
        room(c.CREAM, c.CLAY, 26)
        + rect(3, 3, 11, 25, c.BROWN, 1)
        + spines(4.2, 10.5, 3)
        + spines(4.2, 18.5, 3, first=3)
        + spines(4.2, 26.5, 3, first=5)
        + tabletop(18, 14.5, 30.5, 28)
        + path("M22 9l-6 9h10z", c.WHITE)
        + line("M28 17.5V10l-3-3", c.NAVY, 1.3)
        + path("M19 9q2-6 7-3 2 3-.5 6z", c.DARK_GREEN)
        + line("M17 17h7", c.RED, 1.8)
    )


@pictures.add
def kitchen() -> str:
    return (
        room(c.WHITE, c.SAND, 27)
        + path("M8 1h6v3l5 4H3l5-4z", c.STEEL)
        + rect(2.5, 19, 27, 10, c.BLUE, 1)
        + rect(4.5, 21.5, 13, 6, c.NAVY, 1)
        + rect(6.5, 23, 9, 3, c.AMBER, 0.6)
        + line("M22 23h5", c.WHITE, 1.2)
        + line("M3 19H29", c.NAVY, 1.8)
        + rect(5.5, 12.5, 11, 5.5, c.RED, 1.5)
        + line("M4 12.7H18M11 11v1", c.DARK_RED, 1.5)
        + line("M22.5 4v6M27.5 4v6", c.BROWN, 1.2)
        + circle(22.5, 12, 3, c.NAVY)
        + rect(26, 9, 3, 4.5, c.SLATE, 0.8)
    )


@pictures.add
def bathroom() -> str:
    return (
        room(c.CYAN, c.DARK_BLUE, 26)
        + line("M4.5 18V6q0-3 5-2", c.NAVY, 1.4)
        + path("M7.5 7.5a3.5 3.5 0 0 1 6.5-2.5z", c.NAVY)
        + line("M10 10l1 4M13 9l2 4", c.WHITE, 1.2, "1 2")
        + path("M2.5 18H19v3q0 6-5 6H7q-4.5 0-4.5-6z", c.WHITE)
        + line("M3 18H18.5", c.MIST, 2)
        + rect(25.5, 12, 4.5, 9, c.WHITE, 1)
        + path("M20 21H30q0 3-2.5 4v3h-5v-3Q20 24 20 21z", c.WHITE)
        + line("M20.5 20.5h6", c.ROSE, 1.4)
        + rect(18, 4, 6, 7, c.YELLOW, 0.8)
    )


@pictures.add
def library() -> str:
    return (
        room(c.BROWN, c.SAND, 25)
        + spines(2.7, 9.5, 9)
        + spines(2.7, 17, 9, first=3)
        + spines(2.7, 24.5, 9, first=5)
        + line("M1.5 10H30.5M1.5 17.5H30.5", c.WOOD, 1)
        + Child(16, 18.5, 4.6, c.BLUE, eyes="shut").bust(30)
        + path("M9 23l7 1.5 7-1.5v6.5L16 31 9 29.5z", c.DARK_GREEN, c.WHITE, 0.8)
    )


@pictures.add
def teachers_office() -> str:
    return (
        room(c.MIST, c.CLAY, 26)
        + board(9, 2.5, 14, 7)
        + Child(9, 12.5, 4.4, c.DARK_BLUE, wears=GLASSES).bust(23)
        + Child(23, 12.5, 4.2, c.ROSE, girl=True, wears=GLASSES).bust(23)
        + rect(2, 22, 13, 7, c.WOOD, 1)
        + rect(17, 22, 13, 7, c.WOOD, 1)
        + line("M2.5 22H14.5M17.5 22H29.5", c.BROWN, 1.6)
        + line("M12 20h3M26 20h3", c.GREEN, 1.8)
        + line("M12 18.2h3M26 18.2h3", c.WHITE, 1.8)
    )


@pictures.add
def computer_room() -> str:
    return (
        room(c.WHITE, c.SILVER, 17)
        + "".join(monitor(x, 4, 8) for x in (3, 12, 21))
        + tabletop(12, 2, 30, 17)
        + monitor(3, 15, 11.5)
        + monitor(17.5, 15, 11.5)
        + rect(1.5, 26.3, 29, 2.6, c.WOOD, 1.2)
    )


@pictures.add
def art_room() -> str:
    return (
        room(c.LEMON)
        + line("M9 19L6 29M16 19l3 10M12.5 3v3", c.BROWN, 1.6)
        + rect(4, 5, 17, 15, c.WHITE, 0.8)
        + line("M7 17a5.5 7 0 0 1 11 0", c.RED, 2)
        + line("M9.3 17a3.2 4.7 0 0 1 6.4 0", c.BLUE, 2)
        + line("M3.5 20.5h18", c.BROWN, 1.8)
        + rect(23, 4, 6.5, 8, c.PURPLE, 0.6)
        + flower(26.2, 8, 2.4, c.WHITE)
        + emoji("artist-palette", 16, 15, 15.5)
    )


@pictures.add
def music_room() -> str:
    return (
        room(c.PINK)
        + note(4, 3, 7.5, c.WHITE)
        + note(20, 2.5, 7.5, c.WHITE)
        + rect(4, 12, 24, 14, c.INK, 1.5)
        + line("M5.5 25v3M26.5 25v3", c.INK, 2)
        + rect(12, 10, 8, 6, c.WHITE, 0.5)
        + rect(5, 18, 22, 5.5, c.WHITE, 0.5)
        + line("M8 18v2.5M11 18v2.5M17 18v2.5M20.5 18v2.5M24 18v2.5", c.INK, 1.5)
    )


@pictures.add
def dining_hall() -> str:
    return (
        room(c.CREAM, c.TAN, 23)
        + circle(16, 7, 4.8, c.ORANGE)
        + line("M13.5 4.5V7h2V4.5M14.5 7v3M18 10V4.5q1.5 1.5 0 3", c.WHITE, 0.9)
        + Child(6.5, 14, 3.6, c.BLUE).bust(23)
        + Child(16, 15.5, 3.3, c.DARK_GREEN).bust(23)
        + Child(25.5, 14, 3.4, c.PURPLE, girl=True).bust(23)
        + tabletop(23, 1.5, 30.5, 29)
        + path(
            "M3.5 20.5h6a3 3 0 0 1-6 0M13 20.5h6a3 3 0 0 1-6 0M22.5 20.5h6a3 3 0 0 1-6 0", c.WHITE
        )
    )


@pictures.add
def gym() -> str:
    return (
        room(c.DARK_BLUE, c.SAND, 21)
        + line("M3.5 5V21M9 5V21M3.5 7H9M3.5 11H9M3.5 15H9M3.5 19H9", c.SAND, 1.1)
        + rect(13, 3.5, 15, 10, c.WHITE, 1)
        + line("M18 10V6.5h5V10M16.5 10.5h8", c.RED, 1.2)
        + line("M17.5 11.5l1 5h4l1-5M19 12l3 4M22 12l-3 4", c.SILVER, 0.8)
        + line("M2 23H30M13 23q7 8 15 0", c.WHITE, 0.9)
        + emoji("basketball", 3, 20, 10)
    )


def _storey(floor: int) -> str:
    """A building of three floors, with one of them lit and numbered."""
    top = 31 - 9 * floor
    return (
        rect(7, 3, 23, 28, c.STEEL, 1)
        + rect(6, 1.5, 25, 2.6, c.SLATE, 1)
        + line(
            "".join(f"M{x} {y}h1" for x in (11.5, 18, 24.5) for y in (8.5, 17.5, 26.5)),
            c.PAPER,
            3.6,
        )
        + rect(6.5, top, 24, 9, c.RED, 1)
        + lettering(f"{floor}F", 18.5, top + 4.5, 10.5, c.WHITE)
        + path(f"M1 {top + 1}l4.5 3.5-4.5 3.5z", c.RED, c.RED, 1)
    )


@pictures.add
def first_floor() -> str:
    return _storey(1)


@pictures.add
def second_floor() -> str:
    return _storey(2)


@pictures.add
def playground() -> str:
    return (
        outdoors(11)
        + line("M16 12V3", c.SLATE, 0.9)
        + rect(16, 2.5, 6, 4, c.RED)
        + rect(1.5, 12, 29, 17.5, "#d9532c", 8.7)
        + line("M10.5 14.3h11a6.4 6.4 0 0 1 0 12.9h-11a6.4 6.4 0 0 1 0-12.9", c.WHITE, 0.7)
        + rect(6.3, 16.5, 19.4, 8.5, c.LEAF, 4.2)
        + line("M16 17v7.5", c.WHITE, 0.7)
        + ring(16, 20.7, 2, c.WHITE, 0.7)
        + tree(6, 11.5, 8)
        + tree(27, 11.5, 8)
    )


@pictures.add
def stage() -> str:
    return (
        room(c.PLUM, c.WOOD, 23)
        + path("M13 3h6l6 22H7z", c.LEMON)
        + Child(16, 11, 3.6, c.BLUE, mouth="laugh").posed(
            (16, 20), ((10, 13), (22, 13)), ((14, 24), (18, 24))
        )
        + path("M1 5q0-4 4-4H27q4 0 4 4V24H26Q28 10 21 5H11Q4 10 6 24H1z", c.RED)
        + line("M6 28.5h.1M12.7 28.8h.1M19.3 28.8h.1M26 28.5h.1", c.INK, 4.4)
    )


@pictures.add
def stairs() -> str:
    return (
        path("M1 30V25H7V20h6V15h6V10h6V5h6V30z", c.SLATE)
        + line("M1.5 25H7M7 20h6M13 15h6M19 10h6M25 5h5.5", c.RED, 2)
        + line("M4 24V17L22 2v7M10 19V12M16 14V7", c.BROWN, 1.4)
    )


def _two_floors(level: float) -> str:
    return (
        path("M3 9L16 1.5 29 9V30.5H3z", c.WHITE, c.BROWN, 1.2)
        + rect(3.6, level, 24.8, 10, c.YELLOW)
        + line("M3 20H29M5 30v-2.5h2.5V25H10v-2.5h2.5V20M3 9.5H29", c.BROWN, 1.2)
        + Child(22, level + 4, 3.4).bust(level + 10)
    )


@pictures.add
def upstairs() -> str:
    return _two_floors(9.7) + arrow((9, 18), (16, 12), c.RED, 1.8)


@pictures.add
def downstairs() -> str:
    return _two_floors(20.2) + arrow((15, 13), (15, 27.5), c.RED, 1.8)


@pictures.add
def roof() -> str:
    return (
        rect(6, 19, 20, 11.5, c.PAPER)
        + rect(13.5, 23.5, 5, 7, c.STEEL)
        + path("M7 9H25l6 11H1z", c.RED, c.RED, 1)
        + line("M6 12.5" + "q2 2 4 0" * 5 + "M4 16.5" + "q2 2 4 0" * 6, c.DARK_RED, 0.9)
        + arrow((16, 1.5), (16, 9), c.NAVY, 2)
    )
