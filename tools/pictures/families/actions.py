"""Verbs of the senses and the hands, and what one child does with another."""

from .. import palette as c
from ..child import GLASSES, Child, cap
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import apple, board, coin, spread, tabletop
from ..scenery import flower
from ..svg import (
    arrow,
    circle,
    ellipse,
    line,
    mirror,
    path,
    place,
    polar,
    rect,
    ring,
    rotate,
    star,
    through,
)

pictures = Family()


@pictures.add
def listen() -> str:
    child = Child(11, 13, 8.6, c.DARK_GREEN, look=-0.5, eyes="shut")
    return (
        child.bust()
        + emoji("ear", 15, 7, 13)
        + line("M26 10.5q2 3 0 6M28.7 8q3.5 5.5 0 11", c.DARK_BLUE, 1.5)
        + child.arm(17, 26, 23, 27, 24, 21.5)
    )


@pictures.add
def talk() -> str:
    return (
        Child(7.5, 19, 5.8, c.BLUE, look=1, mouth="laugh").bust()
        + Child(24, 19, 5.5, c.ROSE, girl=True, look=-1, mouth="round").bust()
        + path("M4 1.5h9q3 0 3 3V7q0 3-3 3h-1l-2 3V10H4q-3 0-3-3V4.5q0-3 3-3z", c.WHITE)
        + path("M20.5 3H28q3 0 3 3v2q0 3-3 3H23l-3 3v-3q-2.5 0-2.5-3V6q0-3 3-3z", c.DARK_BLUE)
        + line("M5 5.7h8", c.NAVY, 1.7, ".1 3.4")
        + line("M21 7h8", c.WHITE, 1.7, ".1 3.2")
    )


@pictures.add
def speak() -> str:
    return (
        Child(10.5, 16, 8, c.BLUE, look=1, mouth="laugh").bust()
        + path(
            "M21 2h7q3.5 0 3.5 3.5v6Q31.5 15 28 15H26l-6 5 1.5-5q-3.5 0-3.5-3.5v-6Q18 2 21 2z",
            c.WHITE,
        )
        + line("M21 6.5h7.5M21 10.5h5", c.NAVY, 1.5)
    )


@pictures.add
def speak_english() -> str:
    return (
        Child(9, 18, 7, c.DARK_GREEN, look=1, mouth="laugh").bust()
        + path(
            "M13 1H28q3.5 0 3.5 3.5V10q0 3.5-3.5 3.5H24L17.5 20 19 13.5H16q-6 0-6-6V4q0-3 3-3z",
            c.WHITE,
        )
        + lettering("ABC", 21, 7.3, 9.5, c.RED)
    )


@pictures.add
def smell() -> str:
    return (
        Child(11, 12, 8.4, c.PURPLE, eyes="shut", look=1).bust()
        + path("M13 12.5q4.5 3 .5 4z", c.SKIN_SHADE, c.SKIN_SHADE, 1)
        + line("M25 22v8.5M25 29l4-3", c.LEAF, 1.5)
        + flower(25, 21, 5.6, c.ROSE)
        + line("M18 15q2-2.5 4-1t3.5-.5M20 11.5q2-2.5 4-1t4 0", c.DARK_RED, 1.1)
    )


@pictures.add
def taste() -> str:
    child = Child(13, 11.5, 9, c.BLUE, eyes="glad", mouth="laugh")
    return (
        child.bust()
        + rect(11, 17.3, 4, 4.5, c.ROSE, 2)
        + line("M19 22l10 4", c.WHITE, 1.8)
        + ellipse(17.5, 21.5, 4, 2.3, c.WHITE)
        + ellipse(17.5, 21, 2.8, 1.2, c.ORANGE)
        + child.hand(26.5, 25.5)
        + star(27, 9, 3.4, c.RED, 4, 0.4)
    )


@pictures.add
def touch() -> str:
    return (
        circle(20, 20, 11, c.DARK_BLUE)
        + ring(18, 18, 3, c.WHITE, 1.1)
        + ring(18, 18, 6, c.CYAN, 1)
        + rotate(emoji("backhand-index-pointing-up", 1, -2, 23), 135, 10.5, 9.5)
    )


@pictures.add
def cut() -> str:
    return (
        rect(1, 25, 30, 5, c.WOOD, 2)
        + line("M5.5 22H17", c.LEAF, 7)
        + line("M24 21v2M28.5 21v2", c.LEAF, 4.2)
        + line("M24 21v2M28.5 21v2", c.LEMON, 2.2)
        + line("M23 9l6-5", c.INK, 3.4)
        + path("M21.5 7.5l5 6.5Q19 23 7 22z", c.WHITE, c.SLATE, 0.8)
    )


@pictures.add
def share() -> str:
    left, right = (
        Child(7.5, 10, 6, c.BLUE, look=1, eyes="glad"),
        Child(24, 10, 5.7, c.PURPLE, girl=True, look=-1, eyes="glad"),
    )
    half = path("M15 17a6.5 6.5 0 0 0 0 13z", c.RED, c.DARK_GREEN, 1.4) + line(
        "M13 21h.1M13 26h.1M11.3 23.5h.1", c.INK, 1
    )
    return (
        left.bust()
        + right.bust()
        + place(half, -0.5, 0)
        + mirror(place(half, -0.5, 0))
        + left.hand(7.5, 25)
        + right.hand(24.5, 25)
    )


@pictures.add
def give() -> str:
    child = Child(7, 11, 6, c.BLUE, look=1)
    return (
        child.bust()
        + Child(26, 15, 4.8, c.PURPLE, girl=True, look=-1, mouth="laugh").bust()
        + emoji("wrapped-gift", 11.5, 16, 12)
        + child.arm(8, 21, 10, 26, 15, 27.5)
        + arrow((14, 4.5), (25, 4.5), c.RED, 2)
    )


@pictures.add
def help_() -> str:
    return (
        Child(23.5, 16, 4.9, c.PURPLE, girl=True, look=-1).posed(
            (26, 27.5), ((16.5, 19.5),), ((20, 25.5, 17, 29.5),)
        )
        + Child(8, 7.5, 5.4, c.BLUE, look=1).posed(
            (6, 21), ((12, 18, 16, 19),), ((3.5, 29.5), (9.5, 25, 9.5, 29.5))
        )
        + emoji("red-heart", 16.5, 1, 9)
    )


@pictures.add
def count() -> str:
    return (
        lettering("1", 5.5, 6, 11, c.DARK_BLUE)
        + lettering("2", 16, 6, 11, c.DARK_BLUE)
        + lettering("3", 26.5, 6, 11, c.DARK_BLUE)
        + "".join(apple(x, 16.5, 4) for x in (5.5, 16, 26.5))
        + emoji("backhand-index-pointing-up", 17, 18, 14)
    )


@pictures.add
def chase() -> str:
    arms, legs = ((3, 18), (12, 18, 15, 17)), ((4.5, 26.5, 1.5, 26), (11, 24, 10.5, 29))
    return (
        line("M1 5h5M2 2h7", c.SLATE, 1)
        + Child(8, 11.5, 4.6, c.BLUE, look=1).posed((6.5, 22), arms, legs)
        + mirror(emoji("dog", 0, 15, 16))
        + arrow((16, 9), (29, 9), c.RED, 2)
    )


@pictures.add
def pull() -> str:
    return (
        line("M14 17.5L24 22", c.BROWN, 1.3)
        + rect(22, 20, 9, 10.5, c.WOOD, 1)
        + line("M23.5 21.5h6V29h-6zl6 7.5", c.BROWN, 0.8)
        + Child(6.5, 9, 5.4, look=1, eyes="shut", mouth="sad").posed(
            (10, 22), ((15, 18), (12, 19, 17.5, 19.3)), ((12, 29.5), (17, 29.5))
        )
        + arrow((29, 10), (16, 8), c.DARK_BLUE, 2.2)
    )


@pictures.add
def put() -> str:
    return (
        tabletop(24)
        + emoji("red-apple", 10, 11, 13)
        + emoji("palm-down-hand", 6, -3, 22)
        + arrow((4.5, 9), (4.5, 20.5), c.DARK_BLUE, 2)
    )


@pictures.add
def save_money() -> str:
    return (
        rect(8, 9, 16, 3.5, c.SLATE, 1)
        + rect(6, 12, 20, 19, c.WHITE, 4)
        + coin(11.5, 26, 4)
        + coin(20, 26, 4)
        + coin(16, 19.5, 4)
        + coin(16, 5, 4.4)
        + arrow((26.5, 2), (26.5, 11), c.DARK_GREEN, 2)
    )


@pictures.add
def teach() -> str:
    teacher = Child(7, 11, 5.6, c.PURPLE, look=1, wears=GLASSES)
    return (
        board(11, 2, 20, 16)
        + lettering("1+2", 21.5, 8, 8, c.WHITE)
        + teacher.bust()
        + line("M15 20l6-7", c.RED, 1.1)
        + teacher.arm(9, 20, 12, 23, 15, 20)
        + Child(25, 23.5, 4.2, c.BLUE, look=-1).bust()
    )


@pictures.add
def ask() -> str:
    child = Child(12.5, 16, 6.8, c.BLUE, mouth="round", look=1)
    return (
        child.arm(8, 25, 3, 20, 3, 9)
        + child.bust()
        + path("M19 15a8 7.5 0 1 1 4 1l-4 3z", c.WHITE)
        + lettering("?", 22.7, 8.5, 14, c.RED)
    )


@pictures.add
def find() -> str:
    return (
        line("M22 22l7 7", c.BROWN, 4)
        + circle(13.5, 13.5, 12, c.NAVY)
        + circle(13.5, 13.5, 9.8, c.WHITE)
        + emoji("key", 5.5, 5.5, 16)
        + star(28, 5, 3.2, c.RED, 4, 0.4)
    )


@pictures.add
def send() -> str:
    return (
        line("M1 11h5M2.5 15.5H6M1 20h5", c.SLATE, 1.4)
        + rotate(rect(8, 6, 22, 15, c.WHITE, 1.5) + line("M9.5 7.5L19 15l9.5-7.5", c.RED, 1.4), -10)
        + arrow((9, 28), (29, 25), c.DARK_BLUE)
    )


@pictures.add
def stop() -> str:
    return (
        path(
            through(*(polar(16, 16, 15, 22.5 + 45 * step) for step in range(8))) + "z",
            c.RED,
            c.WHITE,
            1.4,
        )
        + line("M12 17V10M15.2 16V7.5M18.4 16V8M21.6 17v-6.5M8.5 17l4 5", c.WHITE, 2.6)
        + path("M10.7 16H22.9v4q0 5.5-6 5.5T10.7 20z", c.WHITE)
    )


@pictures.add
def take_turns() -> str:
    return "".join(
        Child(x, 17, 4.2, shirt, look=-1).bust(30) + lettering(str(turn), x, 6, 10, c.NAVY)
        for turn, (x, shirt) in enumerate(((5.5, c.RED), (16, c.BLUE), (26.5, c.DARK_GREEN)), 1)
    )


@pictures.add
def talk_quietly() -> str:
    child = Child(23, 15, 6.5, c.BLUE, look=-1, mouth="round", eyes="shut")
    return (
        Child(8, 16, 6, c.ROSE, girl=True, look=1).bust()
        + child.bust()
        + child.arm(27, 27, 22, 27, 20, 22)
        + line("M20 22v-4", c.SKIN_SHADE, 1.3)
        + emoji("speaker-low-volume", 10.5, 0, 10)
    )


@pictures.add
def loud() -> str:
    child = Child(21, 16, 6.6, c.DARK_GREEN, eyes="shut", mouth="sad")
    return (
        child.bust()
        + child.arm(17, 26, 12.5, 24, 14.5, 18)
        + child.arm(25, 26, 29.5, 24, 27.5, 18)
        + rotate(
            path("M0 6h3l4.5-4v12L3 10H0z", c.INK, c.INK, 1)
            + line("M10 5.5q1.5 2.5 0 5M12.5 3.5q3 4.5 0 9", c.RED, 1.5),
            20,
            4,
            10,
        )
        + line("M21 2v3.5M28.5 3.5l-2 3", c.RED, 1.6)
    )


@pictures.add
def choose() -> str:
    return (
        circle(16, 9, 7.3, c.WHITE)
        + ring(16, 9, 7.3, c.DARK_GREEN, 1.4)
        + emoji("pear", -1, 4, 10)
        + apple(16, 9.5, 4.2)
        + emoji("grapes", 23, 4, 10)
        + emoji("backhand-index-pointing-up", 9, 15, 17)
    )


@pictures.add
def pass_() -> str:
    child = Child(7, 11, 6, c.DARK_GREEN, look=1)
    return (
        child.bust()
        + Child(26, 14, 5, c.ROSE, girl=True, look=-1).bust()
        + path("M11 20.5H22a5.5 5.5 0 0 1-11 0z", c.WHITE, c.DARK_BLUE, 0.8)
        + child.arm(8, 21, 10, 27, 15, 27)
        + arrow((14, 4.5), (25, 4.5), c.RED, 2)
    )


@pictures.add
def hand_out() -> str:
    child = Child(16, 8, 6.2, c.PURPLE, girl=True)
    return (
        child.bust(22)
        + rect(11, 18, 10, 2.6, c.RED, 0.6)
        + rect(11, 21, 10, 2.6, c.BLUE, 0.6)
        + rotate(rect(1.5, 21, 7, 9, c.DARK_GREEN, 1) + rect(3, 23, 4, 2, c.WHITE), -15, 5, 25)
        + rotate(rect(23.5, 21, 7, 9, c.ORANGE, 1) + rect(25, 23, 4, 2, c.WHITE), 15, 27, 25)
        + child.arm(11.5, 16, 5.5, 20.5)
        + child.arm(20.5, 16, 26.5, 20.5)
    )


@pictures.add
def look_up() -> str:
    return (
        place(
            spread(c.DARK_RED) + line("M5 10h8M5 14h8M5 18h8M19 10h8M19 14h8", c.STEEL, 1.2),
            0,
            -2,
            32,
        )
        + line("M25 24l5 6", c.BROWN, 3)
        + circle(20, 18, 8, c.NAVY)
        + circle(20, 18, 6.3, c.ICE)
        + lettering("Aa", 20, 18, 8.5, c.INK)
    )


@pictures.add
def fix() -> str:
    child = Child(8, 12, 6, c.BLUE, look=1, wears=cap(c.RED, c.DARK_RED))
    return (
        child.bust()
        + ring(23.5, 23, 6.5, c.INK, 2.2)
        + line("M23.5 17v12M18 20l11 6M18 26l11-6", c.SLATE, 0.8)
        + line("M16 20l7-10", c.SLATE, 2.8)
        + path("M24 2a5 5 0 1 0 6 4l-3 3-3.5-2.5z", c.SLATE, c.SLATE, 0.6)
        + child.arm(10, 22, 13, 24, 17, 18.5)
    )


@pictures.add
def stuck() -> str:
    child = Child(16, 11, 6.6, c.BLUE, mouth="sad")
    return (
        ellipse(16, 25.5, 15, 5.5, c.BROWN)
        + ellipse(16, 25, 9, 2.8, c.INK)
        + child.arm(12, 20, 6, 17, 4, 11)
        + child.arm(20, 20, 26, 17, 28, 11)
        + child.bust(26)
        + line("M9 26.5q7 2 14 0", c.BROWN, 2.4)
        + line("M25 3l-1 3M7 3l1 3", c.DARK_BLUE, 1.4)
    )


@pictures.add
def thirsty() -> str:
    child = Child(11, 17, 8, c.ORANGE, mouth="round", eyes="shut")
    return (
        child.bust()
        + rect(9.5, 22, 3, 4.5, c.ROSE, 1.5)
        + circle(23.5, 8.5, 8, c.WHITE)
        + circle(22, 19, 1.4, c.WHITE)
        + path("M19.5 3.5h8l-1 10h-6z", c.ICE, c.DARK_BLUE, 0.8)
        + path("M20.2 6.5h6.6l-.6 6.7h-5.4z", c.BLUE)
        + path("M3 6q2 3 2 4a2 2 0 0 1-4 0q0-1 2-4z", c.BLUE)
    )


@pictures.add
def sweet() -> str:
    return (
        Child(11.5, 13, 8.4, c.PURPLE, girl=True, eyes="glad", mouth="laugh").bust()
        + emoji("lollipop", 15, 14, 17)
        + emoji("red-heart", 22.5, 2, 9)
    )


@pictures.add
def polite() -> str:
    child = Child(19, 12, 6, c.BLUE, eyes="shut", look=1)
    return (
        line("M9 19V29.5", c.NAVY, 4.4)
        + line("M8.5 30h4", c.INK, 2.4)
        + line("M9.5 17l5-3.5", c.BLUE, 6.5)
        + child.arm(14, 15, 12.5, 22)
        + rotate(child.head(), 45, 19, 12)
        + emoji("red-heart", 21, 20, 9)
    )


@pictures.add
def hard_working() -> str:
    child = Child(13, 12, 6.8, c.BLUE, wears=line("M-9.5-4H9.5M-10-4l-4-3M-10-4l-4 2", c.RED, 2.8))
    return (
        child.bust(25)
        + rect(1, 24, 30, 7, c.WOOD, 1.5)
        + path("M6 23.5H19l2 6H4z", c.WHITE)
        + line("M10 26l-5-7", c.RED, 1.8)
        + child.hand(8, 23)
        + line("M23.5 22.5H30M24 13.5h5.5", c.RED, 2.6)
        + line("M24 19.5h6", c.DARK_GREEN, 2.6)
        + line("M23.5 16.5H29M23.5 10.5H30", c.DARK_BLUE, 2.6)
        + path("M22 1q2 3 2 4a2 2 0 0 1-4 0q0-1 2-4z", c.BLUE)
    )


@pictures.add
def busy() -> str:
    child = Child(16, 14, 6, c.PURPLE, mouth="round")
    return (
        child.arm(13, 22, 7, 18, 5, 12)
        + child.arm(19, 22, 25, 18, 27, 12)
        + child.arm(13, 25, 6, 27)
        + child.arm(19, 25, 26, 27)
        + child.bust()
        + emoji("alarm-clock", 0, 1, 11)
        + emoji("pencil", 22, 1, 10)
        + rect(1, 21.5, 6, 8, c.DARK_GREEN, 1)
        + rect(25.5, 21.5, 5, 8.5, c.INK, 1)
        + rect(26.3, 22.5, 3.4, 6, c.CYAN)
        + line("M14 3l.5 2M18.5 3L18 5", c.BLUE, 1.3)
    )


@pictures.add
def fall_over() -> str:
    return (
        line("M2 30H30", c.LEAF, 2)
        + path("M1.5 29l1.5-4h4l1.5 4z", c.DARK_GREY)
        + Child(23, 16, 5.6, c.BLUE, look=1, eyes="shut", mouth="round").posed(
            (11, 20), ((18, 25, 22, 27.5),), ((6, 23), (7, 15, 3.5, 14))
        )
        + star(27, 6, 2.6, c.RED)
        + star(19, 6.5, 1.8, c.ORANGE)
    )
