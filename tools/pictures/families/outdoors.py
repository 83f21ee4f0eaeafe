"""Plants, animals and what else is met out of doors."""

import re

from .. import palette as c
from ..child import Child
from ..family import Family
from ..fluent import emoji
from ..scenery import card, flower
from ..svg import circle, ellipse, line, mirror, path, place, rect, ring

pictures = Family()


@pictures.add
def animal() -> str:
    return emoji("elephant", 7, -2, 24) + emoji("lion", 0, 14, 17.5) + emoji("panda", 15, 15, 17)


@pictures.add
def pet() -> str:
    return (
        emoji("dog-face", 0, 2, 20)
        + emoji("cat-face", 14, 7, 18)
        + ellipse(16, 23, 12, 2.5, c.BROWN)
        + path("M4 23H28l2 7H2z", c.RED, c.RED, 1.2)
        + line("M13 26.5h6", c.WHITE, 1.6)
        + line("M12 25.7v1.6M20 25.7v1.6", c.WHITE, 2)
    )


@pictures.add
def grass() -> str:
    return (
        path(
            "M3 28Q4 18 1 12q6 3 8 11Q8 11 11 4q3 8 4 17Q17 9 23 4q-2 9-1 18 3-8 9-11-3 8-2 17z",
            c.LEAF,
        )
        + path("M4 28Q6 22 5 17q5 3 6 8 1-8 5-13 1 7 2 13 2-6 8-9-2 6 1 12z", c.LIME)
        + rect(1.5, 27, 29, 3, c.DARK_GREEN, 1.5)
    )


@pictures.add
def bamboo() -> str:
    return (
        line("M11 3V29", c.LEAF, 5, "5.2 5.2")
        + line("M21 9V29", "#62b324", 4, "3.8 4.3")
        + line("M8.3 10.8h5.4M8.3 21.2h5.4M18.8 15h4.4M18.8 23h4.4", c.DARK_GREEN, 1.4)
        + path(
            "M13 10q2-8 10-9-3 7-10 9zM9 21Q2 19 1 12q6 2 8 9zM9 11Q3 10 1 4q6 1 8 7z"
            "M23 15q1-7 8-8-2 7-8 8zM23 23q4-5 8.5-3-3 4-8.5 3z",
            c.DARK_GREEN,
        )
    )


@pictures.add
def mud() -> str:
    return (
        path("M5 19q8-4 14-2 12-1 12 5-1 4-7 4-1 4-9 4-7 0-7-3-7 0-7-4 0-3 4-4z", c.BROWN)
        + path("M8 2h9v11q9 1 9 7H8z", c.BLUE, c.BLUE, 1)
        + rect(7, 1.5, 11, 3, c.DARK_BLUE, 1)
        + path("M7 22v-8q2-2 3 1t3 1 3 1 5 1 6 0v4z", c.BROWN)
        + line("M3 14l1 1.5M28.5 13l1-1.5M24 9.5v.5M12 10h.1", c.BROWN, 2.4)
        + line("M8 23q8 3 17 0", c.CLAY, 1.3)
    )


@pictures.add
def red_panda() -> str:
    ear = path("M3 13Q0 3 5 3t8 5z", c.WHITE) + path("M5 11Q3 5 6 5.5T10 9z", c.BROWN)
    cheek = (
        path("M2 18q3-4 6-2-1 5 2 9-6-1-8-7z", c.WHITE)
        + ellipse(11, 12, 1.9, 1.3, c.WHITE)
        + circle(11, 16, 1.6, c.INK)
    )
    face = (
        ear
        + mirror(ear)
        + ellipse(16, 16.5, 14, 10.5, "#d9532c")
        + cheek
        + mirror(cheek)
        + ellipse(16, 22, 5, 4.5, c.WHITE)
        + ellipse(16, 20.3, 2, 1.4, c.INK)
        + line("M13.7 23q1.3 1.3 2.3-.5 1 1.8 2.3.5", c.INK, 0.8)
    )
    return (
        line("M15 27.5Q28 29 28 15", "#d9532c", 6)
        + path(
            "M20 24l1.5 6.3 2.5-1L22 23.3zM24.2 21l5.3 3 .9-2.5-5.6-2.3zM25 16h6a3 4 0 1 0-6 0z",
            c.BROWN,
        )
        + ellipse(12.5, 25, 7.5, 6, c.DARK_BROWN)
        + place(face, 0, -1, 26)
    )


@pictures.add
def jasmine() -> str:
    return (
        path(
            "M15 18Q3 20 2 29q11 1 13-11zM16 15Q18 3 29 2q2 11-13 13z"
            "M14 16Q2 14 2 4q11 0 12 12zM17 18q12-3 14 6-9 4-14-6z",
            c.DARK_GREEN,
        )
        + flower(13, 13, 9.3, c.SILVER)
        + flower(13, 13, 8.6, c.WHITE, c.LEMON)
        + circle(13, 13, 1.3, c.LIME)
        + flower(22, 24, 6.6, c.SILVER)
        + flower(22, 24, 6, c.WHITE, c.LEMON)
    )


@pictures.add
def shadow() -> str:
    child = Child(9, 10, 4.8).posed((9, 22), ((3.5, 20), (14.5, 20)), ((7, 29), (11, 29)))
    outline = re.sub(r"#\w+", c.NAVY, child)
    return (
        emoji("sun", 0, 0, 7)
        + f'<g transform="matrix(1.1 0 -.75 .8 22.5 6.2)">{outline}</g>'
        + child
    )


@pictures.add
def cage() -> str:
    return (
        ring(16, 3.3, 1.9, c.BROWN, 1.2)
        + path("M5 27V16a11 11 0 0 1 22 0V27z", c.WHITE, c.BROWN, 1.4)
        + line("M16 5V27M16 5q-6 3-5.5 22M16 5q6 3 5.5 22M5 16H27", c.BROWN, 1.1)
        + rect(3, 26, 26, 4.5, c.WOOD, 1.5)
    )


@pictures.add
def traffic() -> str:
    return (
        card(c.SLATE)
        + line("M3 16.5H30", c.WHITE, 1, "3 3.5")
        + emoji("bus", 1, -1, 17)
        + emoji("taxi", 17, 2, 14)
        + mirror(emoji("automobile", 1, 14, 15.5) + emoji("sport-utility-vehicle", 16, 14, 15))
    )
