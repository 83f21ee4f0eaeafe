"""People known by their work, or by what they are to the child."""

from .. import palette as c
from ..child import GLASSES, Child, cap, peaked_cap
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import (
    board,
    football,
    tabletop,
)
from ..svg import (
    circle,
    line,
    path,
    rect,
    ring,
    rotate,
)

pictures = Family()


@pictures.add
def driver() -> str:
    man = Child(16, 11, 7.3, c.BLUE, wears=cap(c.NAVY, c.INK))
    return (
        rect(1, 2, 30, 23, c.AMBER, 5)
        + rect(3, 4, 26, 20, c.WHITE, 3.5)
        + man.bust(26)
        + rect(1, 24, 30, 7, c.AMBER, 2)
        + ring(16, 25, 6, c.INK, 2)
        + line("M10.5 25h11M16 25v5", c.INK, 1.8)
        + man.hand(10.3, 22.5)
        + man.hand(21.7, 22.5)
        + line("M4.5 27.7h.1M27.5 27.7h.1", c.WHITE, 3.4)
    )


@pictures.add
def nurse() -> str:
    hat = path("M-7.5-6L-10-13Q0-17 10-13L7.5-6Q0-8-7.5-6z", c.WHITE) + line(
        "M0-13v4M-2-11h4", c.RED, 1.6
    )
    return (
        Child(14, 13.5, 8, c.PINK, girl=True, wears=hat).bust()
        + path("M9.5 22.5l4.5 2 4.5-2V31h-9z", c.WHITE)
        + rotate(
            rect(24, 17, 4.4, 9, c.WHITE, 0.8)
            + rect(24.8, 18, 2.8, 5, c.BLUE)
            + line("M26.2 16.5V12M26.2 26.5V29M24.5 29.5h3.4M23.5 26h5.4", c.NAVY, 1),
            12,
            26,
            22,
        )
        + circle(23.3, 24.5, 2, c.SKIN)
    )


@pictures.add
def postman() -> str:
    man = Child(12, 11.5, 7.5, c.DARK_GREEN, wears=peaked_cap(c.DARK_GREEN))
    return (
        man.bust()
        + line("M16 20L7 29", c.YELLOW, 1.8)
        + rect(1, 24.5, 9, 6.5, c.BROWN, 1.5)
        + rect(18, 16, 13.5, 9.5, c.WHITE, 1)
        + line("M19 17l5.7 4.5 5.8-4.5", c.RED, 1.1)
        + man.arm(17, 26, 21, 28.5, 24, 26)
    )


@pictures.add
def fisherman() -> str:
    man = Child(10, 11, 5.4, c.DARK_BLUE, wears=path("M-16-2L0-16 16-2z", c.WOOD, c.WOOD, 1.5))
    return (
        man.bust(25)
        + path("M17 15L23 24h7l1-12z", c.WHITE)
        + line(
            "M17 15L23 24h7l1-12zM21 14.2L26 24M26 13l4 7M20 19.5l11-3M22 22.5l8-2", c.SLATE, 0.7
        )
        + emoji("fish", 18, 6, 13)
        + man.arm(13, 19, 17.5, 16)
        + path("M1 23H25l-4 6H5z", c.BROWN)
        + line("M2 29.5q2.3-2 4.7 0t4.7 0 4.6 0 4.7 0 4.7 0 4.6 0", c.BLUE, 2.2)
    )


@pictures.add
def coach() -> str:
    man = Child(12, 11, 7.5, c.DARK_BLUE, mouth="round", wears=cap(c.RED, c.DARK_RED))
    return (
        man.bust()
        + line("M7 22v8.5", c.WHITE, 1.2)
        + path("M12 14.5h8.5a3.2 3.2 0 1 1-3 2.5H12z", c.WHITE, c.NAVY, 0.8)
        + line("M24.5 13l2-2.5M26 16h3.5", c.NAVY, 1.2)
        + rect(18, 21, 12, 10, c.LEAF, 1)
        + line("M19.5 22.5h9v7h-9zM24 22.5v7", c.WHITE, 0.7)
        + man.hand(18, 27)
    )


@pictures.add
def reporter() -> str:
    woman = Child(12, 10.5, 7.4, c.PURPLE, girl=True, mouth="laugh")
    return (
        woman.bust(29)
        + line("M22 19l-1.5 8", c.INK, 2)
        + circle(23, 15, 3.3, c.INK)
        + rotate(rect(19.3, 17.7, 6, 4, c.RED, 0.6), 10, 22, 20)
        + woman.hand(20.8, 24.5)
        + rect(1, 26.5, 30, 4.5, c.DARK_BLUE, 1)
        + rect(1, 26.5, 7, 4.5, c.RED, 1)
        + line("M10.5 28.7h17", c.WHITE, 1.2, "5 2.2")
        + rect(22, 2, 7, 5.5, c.NAVY, 1)
        + path("M28 4.7L31.5 2.5V7z", c.NAVY)
        + circle(24, 4, 0.9, c.RED)
    )


@pictures.add
def secretary() -> str:
    woman = Child(12, 10, 6.8, c.NAVY, girl=True, wears=GLASSES)
    return (
        woman.bust(27)
        + path("M9.5 17h5L12 23z", c.WHITE)
        + line("M6 7q-4 5 1 9.5", c.RED, 3)
        + woman.arm(7, 22, 3, 20, 3.5, 13.5)
        + rect(19, 13, 11, 14, c.WOOD, 1)
        + rect(20.2, 14.8, 8.6, 11, c.WHITE)
        + line("M22 18h5M22 21h5M22 24h3M23 13.5h3", c.SLATE, 1.1)
        + rect(1, 26.5, 30, 4, c.BROWN, 1.2)
    )


@pictures.add
def football_player() -> str:
    return (
        Child(13, 6.7, 5.4, c.RED, trousers=c.WHITE).posed(
            (13, 21), ((5.5, 17, 8.5, 20), (20.5, 17, 17.5, 20)), ((10, 29), (19, 21.5, 22, 20.5))
        )
        + lettering("9", 13, 16.7, 7.5, c.WHITE)
        + football(23, 26.5, 4.6)
        + line("M2 31H30", c.LEAF, 1.4)
    )


@pictures.add
def pen_pal() -> str:
    return (
        Child(7.5, 18, 5.5, c.BLUE, look=1).bust()
        + Child(24, 18.5, 5.2, c.ROSE, girl=True, look=-1).bust()
        + line("M4 10q1-4 4-4.5M28 10q-1-4-4-4.5", c.NAVY, 1.2, ".1 2")
        + rect(9, 1.5, 14, 9.5, c.WHITE, 1)
        + line("M10 2.5l6 4.5 6-4.5", c.RED, 1.1)
        + emoji("pencil", 11, 20, 11)
    )


@pictures.add
def classmate() -> str:
    return (
        board(6, 1, 20, 8)
        + Child(8.5, 12.5, 5.6, c.BLUE, look=1).bust(25)
        + Child(23, 12.5, 5.3, c.BLUE, girl=True, look=-1).bust(25)
        + line("M6 18.5l2.5 2 2.5-2M8.5 20.5v2M20.5 18.5l2.5 2 2.5-2M23 20.5v2", c.RED, 1.3)
        + tabletop(24.5)
        + line("M5 24h7M20 24h7", c.WHITE, 1.8)
    )


@pictures.add
def neighbour() -> str:
    left, right = Child(8, 18, 4.2, c.BLUE, look=1), Child(24, 18, 4, c.ROSE, girl=True, look=-1)
    return (
        rect(2, 9, 12.5, 21, c.WHITE)
        + rect(17.5, 9, 12.5, 21, c.WHITE)
        + path("M1 10l7.2-7.5 7 7.5z", c.RED, c.RED, 1)
        + path("M16.8 10l7-7.5L31 10z", c.DARK_BLUE, c.DARK_BLUE, 1)
        + left.bust(29)
        + right.bust(29)
        + left.arm(10.5, 24, 13.5, 22, 14.3, 18)
        + right.arm(21.5, 24, 18.5, 22, 17.7, 18)
        + line(
            "M2 27.5v2.5M6 27.5v2.5M10 27.5v2.5M14 27.5v2.5M18 27.5v2.5M22 27.5v2.5"
            "M26 27.5v2.5M30 27.5v2.5M2 28.7H30",
            c.WOOD,
            1.6,
        )
    )


@pictures.add
def cleaner() -> str:
    worker = Child(11.5, 11, 7.3, c.ORANGE, wears=cap(c.ORANGE, c.ORANGE))
    return (
        worker.bust()
        + line("M8.5 20.5V30M14.5 20.5V30M5.5 26.5h12", c.LEMON, 1.5)
        + line("M26 3V22", c.BROWN, 1.6)
        + path("M23.5 21h5L31 31H20.5z", c.WOOD)
        + line("M23.5 22.5h5M24 26l-.5 4M27.5 26l.5 4", c.BROWN, 0.9)
        + worker.arm(17, 23, 22, 20, 26, 16)
    )


@pictures.add
def delivery_worker() -> str:
    rider = Child(17, 7, 5, c.BLUE, look=1, wears=cap(c.AMBER, c.AMBER))
    return (
        line("M7 27h.1M26 27h.1", c.INK, 8)
        + line("M7 27h.1M26 27h.1", c.WHITE, 3)
        + path("M2 25q0-5 5-5h8v4h6l3-10h2l2 11-6 2H12z", c.RED)
        + rect(1, 8.5, 10.5, 10.5, c.WOOD, 1)
        + line("M6.2 9.3v3.5", c.CREAM, 2)
        + rider.posed((14.5, 19), ((20, 16, 24, 14),), ((19, 19.5, 18.5, 23),))
    )


@pictures.add
def friend() -> str:
    left, right = (
        Child(9, 11, 6.8, c.BLUE, eyes="glad", mouth="laugh"),
        Child(
            23,
            11,
            6.8,
            c.ORANGE,
            mouth="laugh",
            wears=cap(c.DARK_GREEN, c.DARK_GREEN).replace("H14", "H10"),
        ),
    )
    return (
        line("M12 20.5H28", c.BLUE, 3)
        + left.bust()
        + right.bust()
        + left.hand(28.5, 20.5)
        + right.hand(3.5, 20.5)
        + emoji("red-heart", 11.5, 20, 9)
    )


@pictures.add
def pupil() -> str:
    child = Child(16, 10.5, 8.4, c.WHITE)
    return (
        rect(4.5, 19, 23, 11, c.DARK_BLUE, 4)
        + child.bust()
        + line("M10 22v8M22 22v8", c.DARK_BLUE, 2)
        + path("M11.5 19.5L16 22l4.5-2.5L17 24l2 5.5-3-3-3 3 2-5.5z", c.RED, c.RED, 1)
    )


@pictures.add
def class_() -> str:
    return (
        board(5, 1, 22, 9)
        + Child(6, 11.5, 3.9, c.BLUE).bust(22)
        + Child(16, 11.5, 3.9, c.AMBER).bust(22)
        + Child(26, 11.5, 3.9, c.DARK_GREEN).bust(22)
        + Child(10.5, 21, 4.2, c.ROSE, girl=True).bust()
        + Child(22, 21, 4.2, c.PURPLE, girl=True).bust()
    )
