"""Toys and things to play with."""

from .. import palette as c
from ..family import Family
from ..fluent import emoji
from ..props import football
from ..svg import circle, line, path, place, rect, star

pictures = Family()


@pictures.add
def toy() -> str:
    return (
        emoji("teddy-bear", 0, 0, 24)
        + rect(20, 10, 8, 8, c.BLUE, 1.2)
        + path("M20 9.5l4-6 4 6z", c.GREEN, c.GREEN, 1)
        + star(24, 14, 2.4, c.YELLOW)
        + emoji("automobile", 12, 13, 19.5)
        + circle(6.5, 26, 4.7, c.PURPLE)
        + line("M2.8 24.5q4 0 6.5 4.5", c.YELLOW, 1.5)
    )


@pictures.add
def doll() -> str:
    bow = path("M0-10l-7-4v8zM0-10l7-4v8z", c.RED, c.RED, 1.5)
    return (
        line("M13.5 24v5M18.5 24v5M13 17l-7 3M19 17l7 3", c.CREAM, 2.6)
        + line("M12.5 30h1.2M18.3 30h1.2", c.RED, 2.6)
        + line("M9 8Q6 12 7 15M23 8q3 4 2 7", c.ORANGE, 3.6)
        + path("M13 15h6l5.5 10h-17z", c.PINK, c.PINK, 1.4)
        + line("M8 25.5h16", c.WHITE, 2.2, ".1 2.2")
        + circle(16, 9.2, 7, c.ORANGE)
        + path("M10 9q4 0 6-3.5Q18 9 22 9a6 6.5 0 1 1-12 0z", c.CREAM)
        + line("M13.3 10.7h.1M18.7 10.7h.1", c.DARK_BLUE, 2.3)
        + line("M11.8 13h.1M20.2 13h.1", c.BLUSH, 1.8)
        + line("M14.8 13.5q1.2 1 2.4 0", c.LIPS, 0.8)
        + place(bow, 16, 8.5, 17)
    )


@pictures.add
def sport() -> str:
    return (
        emoji("basketball", 0, 0, 19)
        + emoji("ping-pong", 15, 1, 18)
        + emoji("badminton", 0, 15, 17)
        + football(22.5, 23, 7.5)
    )


@pictures.add
def treasure() -> str:
    return (
        path("M4 16L6 5q10-4 20 0l2 11z", c.BROWN, c.AMBER, 1.2)
        + line("M7 16h.1M11 13.5h.1M16 12h.1M21 13.5h.1M25 16h.1M16 16h.1", c.YELLOW, 5.5)
        + star(12, 13.5, 2.4, c.CYAN, 4, 0.7)
        + circle(20.5, 14, 1.8, c.RED)
        + path("M3 17.5H29L28 29H4z", c.CLAY, c.AMBER, 1.6)
        + rect(13.5, 17, 5, 6.5, c.YELLOW, 1)
        + line("M16 19.5v1.5", c.INK, 1.3)
    )
