"""Things at school and at home, clothes and food."""

import re

from .. import palette as c
from ..child import Child
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import apple, board, coin, football, spines, spread, steam
from ..scenery import card, flower, ground
from ..svg import arrow, circle, ellipse, line, mirror, path, place, rect, ring, rotate, star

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
def piggy_bank() -> str:
    return (
        coin(16, 6, 5)
        + line("M11 25v4M22 25v4", c.ROSE, 4)
        + line("M27 18q4 0 3-3", c.ROSE, 1.2)
        + ellipse(16.5, 19.5, 12, 9, c.PINK)
        + path("M7.5 14L7 9l5.5 3z", c.ROSE, c.ROSE, 1.2)
        + rect(1.5, 17, 5, 6, c.ROSE, 2)
        + circle(9.3, 17.3, 1.2, c.INK)
        + line("M13.5 13.5h6", c.PLUM, 1.6)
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
def sale() -> str:
    tag = path("M2 16l7-9H29V25H9z", c.RED, c.RED, 2) + circle(7.5, 16, 1.7, c.WHITE)
    return rotate(tag + lettering("%", 19.5, 16, 19, c.WHITE), -20)


@pictures.add
def price() -> str:
    tag = path("M2 16l7-8H29V24H9z", c.WHITE, c.DARK_BLUE, 1.6) + circle(7, 16, 1.5, c.DARK_BLUE)
    return rotate(tag + lettering("¥8", 19, 16, 14, c.RED), -20)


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


@pictures.add
def sport() -> str:
    return (
        emoji("basketball", 0, 0, 19)
        + emoji("ping-pong", 15, 1, 18)
        + emoji("badminton", 0, 15, 17)
        + football(22.5, 23, 7.5)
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


@pictures.add
def cage() -> str:
    return (
        ring(16, 3.3, 1.9, c.BROWN, 1.2)
        + path("M5 27V16a11 11 0 0 1 22 0V27z", c.WHITE, c.BROWN, 1.4)
        + line("M16 5V27M16 5q-6 3-5.5 22M16 5q6 3 5.5 22M5 16H27", c.BROWN, 1.1)
        + rect(3, 26, 26, 4.5, c.WOOD, 1.5)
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
