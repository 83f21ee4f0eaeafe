"""What a child does every day, at home and on the way to school."""

from .. import palette as c
from ..child import Child
from ..family import Family
from ..fluent import emoji
from ..props import (
    apple,
    banknote,
    coin,
    pane,
    snores,
    steam,
    tabletop,
)
from ..scenery import awning, card, cottage, room, tree
from ..svg import (
    arrow,
    circle,
    ellipse,
    line,
    mirror,
    path,
    place,
    rect,
    rotate,
    star,
)

pictures = Family()


def _bed(quilt: str, start: float) -> str:
    return (
        rect(1, 15, 2.6, 16, c.BROWN, 1.2)
        + rect(3, 23, 26, 4, c.WHITE)
        + rect(start, 20.5, 30 - start, 7, quilt, 3)
        + line("M3 28H29.7M29.7 23v7", c.BROWN, 2.4)
    )


@pictures.add
def get_up() -> str:
    child = Child(12, 11.5, 5.6, c.BLUE, eyes="shut", mouth="round")
    return (
        emoji("sun", 20.5, 0.5, 11)
        + child.arm(9, 19, 4.5, 14, 3.5, 6)
        + child.arm(15, 19, 20, 16, 21, 11.5)
        + child.bust(25)
        + _bed(c.ROSE, 10)
    )


@pictures.add
def go_to_bed() -> str:
    return (
        rect(1, 1, 30, 28, c.NAVY, 4)
        + emoji("crescent-moon", 18, 2, 12)
        + star(7, 6, 1.8, c.YELLOW)
        + star(15, 8, 1.3, c.YELLOW)
        + rect(3, 17, 11, 7, c.WHITE, 3)
        + rotate(Child(9.5, 17, 5.2, eyes="shut").head(), -25, 9.5, 17)
        + _bed(c.CYAN, 11)
    )


@pictures.add
def sleep() -> str:
    return (
        rect(1, 13, 25, 13, c.WHITE, 5)
        + rotate(Child(13, 17, 8.2, eyes="shut", mouth="round").head(), -20, 13, 17)
        + path("M1 27Q14 23 31 21v7q0 3-3 3H4q-3 0-3-3z", c.DARK_BLUE)
        + snores(20.5, 2, c.NAVY)
    )


@pictures.add
def dream() -> str:
    return (
        rect(1, 21, 18, 9, c.WHITE, 4)
        + rotate(Child(9, 23, 6, eyes="shut").head(), -25, 9, 23)
        + path("M8 31q3-7 23-6v6z", c.DARK_BLUE)
        + path("M14 15a5 5 0 0 1-2-9.5q2-6 8-4 6-2 8 3a5.5 5.5 0 0 1-1 10.5q-6 4-13 0z", c.PLUM)
        + line("M18 21h.1M20.5 19h.1", c.PLUM, 2)
        + emoji("unicorn", 13.5, 2.5, 13.5)
    )


def _pupil(x: float) -> str:
    return rect(x - 6.3, 17, 5.5, 7.5, c.AMBER, 2) + Child(x, 13, 4.6, c.BLUE).walking()


@pictures.add
def go_to_school() -> str:
    return emoji("school", 12, 0, 20) + _pupil(7.5) + arrow((15, 26), (28, 23), c.RED)


@pictures.add
def go_home() -> str:
    # The child walks the other way from the one who goes to school.
    return mirror(cottage(22, 19.5, 18.5) + _pupil(7.5) + arrow((15, 26), (28, 23), c.DARK_GREEN))


@pictures.add
def wash() -> str:
    return (
        line("M30 4H20q-4 0-4 4", c.SLATE, 3.8)
        + line("M16 11.5v9", c.CYAN, 3.4)
        + emoji("palms-up-together", 5, 11, 22)
        + line("M5 15h.1M26 14h.1M12 18h.1M20 19h.1", c.WHITE, 5.5)
        + line("M16 21h.1M8 9h.1M28.5 21h.1M3.5 22h.1", c.WHITE, 3.2)
    )


@pictures.add
def wash_clothes() -> str:
    child = Child(11, 7.5, 5.8, c.ROSE, girl=True)
    return (
        child.bust(23)
        + emoji("t-shirt", 13, 8, 17)
        + child.arm(7, 16, 10, 19, 15, 15)
        + line("M5 22h.1M10 22.5h.1M15 23h.1M27 22h.1M22 23.5h.1", c.WHITE, 5)
        + line("M26 6h.1M29.5 10h.1M2.5 16h.1", c.WHITE, 2.8)
        + path("M2 24H30l-3 7H5z", c.DARK_BLUE)
        + line("M2 24H30", c.BLUE, 2)
    )


@pictures.add
def watch_tv() -> str:
    return (
        line("M18 2l4 4 4-4M16 19l-1 3M28 19l1 3", c.NAVY, 1.3)
        + rect(12.5, 5.5, 18.5, 14.5, c.NAVY, 2.5)
        + rect(14.3, 7.3, 15, 11, c.CYAN, 1.5)
        + emoji("cat-face", 16.5, 7.5, 10.5)
        + rect(1, 27, 16, 4, c.PURPLE, 2)
        + Child(7, 15.5, 5.5, look=1).posed((7, 27), ((11, 25, 15, 23.5),), ((13, 27.5, 18, 29),))
        + line("M16 23l2.5-1.2", c.INK, 1.8)
    )


@pictures.add
def do_homework() -> str:
    child = Child(15, 9, 7, c.BLUE, sleeves=c.DARK_BLUE, eyes="shut")
    return (
        child.bust(24)
        + rect(1, 22, 30, 9, c.WOOD, 1.5)
        + path("M8 21.5H24l2.5 8H5.5z", c.WHITE)
        + line("M16 22v7M18.5 24h4M18.5 27h5M9 27h4", c.SLATE, 0.8)
        + line("M12 24L5 14", c.RED, 2)
        + child.hand(9.3, 20.5)
        + child.hand(23, 21.5)
        + line("M26 20.7h4", c.DARK_GREEN, 2.2)
        + line("M26.5 18.4h3.5", c.RED, 2.2)
    )


@pictures.add
def read() -> str:
    child = Child(16, 9.5, 8, eyes="shut")
    return (
        child.bust(28)
        + path("M5 16.5q7-1 11 2.5 4-3.5 11-2.5V22H5z", c.WHITE)
        + path("M3.5 18.5L16 21l12.5-2.5v10L16 31 3.5 28.5z", c.DARK_BLUE, c.DARK_BLUE, 0.8)
        + line("M16 21.3v9.4M19 24l6-1.2", c.SKY, 1)
        + child.hand(3.5, 24)
        + child.hand(28.5, 24)
    )


@pictures.add
def cook() -> str:
    child = Child(9.5, 9, 6.4, c.BLUE, girl=True, look=1)
    return (
        child.bust()
        + rect(6, 19, 7, 12, c.WHITE, 1.5)
        + steam(25, 12)
        + line("M19.5 17.5h.1M26 17h.1", c.LEAF, 3.4)
        + line("M23 16.5h.1", c.RED, 3.4)
        + path("M16 19H31q-1 5.5-7.5 5.5T16 19z", c.INK)
        + line("M17 20l-5 1", c.BROWN, 1.8)
        + child.arm(7, 18.5, 8, 23, 12.5, 21)
        + path("M19 29l-.5-4 2.5 1.5 2.5-2.5 2.5 2.5 2.5-1.5-.5 4z", c.ORANGE)
        + rect(16.5, 28.5, 14, 2.5, c.NAVY, 1)
    )


@pictures.add
def sweep() -> str:
    child = Child(10, 7.5, 5.8, c.BLUE, look=1)
    return (
        line("M14 12l8 12", c.BROWN, 1.6)
        + child.posed((9, 22), ((15.5, 15), (13, 19, 18.5, 19)), ((6, 29.3), (12, 29.3)))
        + path("M19 24l4.5-3 7 7-9 3z", c.SKIN_SHADE)
        + line("M19.5 24l4-2.7", c.RED, 1.7)
        + star(25, 8, 4, c.WHITE, 4, 0.35)
        + star(28, 16, 2.6, c.WHITE, 4, 0.35)
    )


@pictures.add
def clean_room() -> str:
    return (
        room(c.WHITE, c.CREAM, 22)
        + pane(21, 4, 7, 6)
        + rect(16, 15, 14, 6, c.ROSE, 1.5)
        + line("M29.5 12.5V23M16 21.5H29", c.BROWN, 1.6)
        + place(sweep(), 0, 2.5, 28)
    )


@pictures.add
def eat() -> str:
    child = Child(16, 10.5, 8.6, mouth="laugh", eyes="glad")
    return (
        child.bust()
        + ellipse(18, 23.5, 6.5, 3.3, c.WHITE)
        + path("M10 23.5H26q-.5 7.5-8 7.5t-8-7.5z", c.DARK_BLUE)
        + line("M2 21l12-4M2.5 23.5L14 18", c.BROWN, 1.1)
        + circle(14.7, 17.3, 1.7, c.WHITE)
        + child.hand(5.5, 21.5)
        + child.hand(26, 27)
    )


@pictures.add
def drink() -> str:
    child = Child(12, 10.5, 8.4, c.DARK_GREEN, eyes="shut", mouth="round", look=1)
    return (
        child.bust()
        + path("M19.5 18H30L28.5 30.5H21z", c.WHITE, c.WHITE, 1)
        + path("M20.3 20.5h8.9L28 29.7H21.5z", c.BLUE)
        + line("M14 16l8.5-1.5 2 12", c.RED, 1.5)
        + child.hand(20, 26.5)
    )


@pictures.add
def sit() -> str:
    return line("M8 11V30M8 23.5H18V30", c.BROWN, 2.2) + Child(13.5, 7, 5.7, c.BLUE, look=1).posed(
        (12.5, 21), ((15.5, 18, 19.5, 18),), ((21.5, 21, 22, 29),)
    )


@pictures.add
def go_for_a_walk() -> str:
    return (
        tree(25, 25, 20)
        + line("M2 29.5H30", c.LEAF, 3)
        + Child(7.5, 8.5, 5.1, c.PURPLE, girl=True).walking()
        + Child(18, 14.5, 3.6).walking()
    )


@pictures.add
def go_shopping() -> str:
    return (
        Child(8.5, 9, 5.4, c.PURPLE, girl=True).walking()
        + rect(18, 11, 5, 8, c.BLUE, 0.6)
        + circle(26.5, 16, 3.2, c.LEAF)
        + path("M17 17.5H30.5l-2 7H18.5z", c.RED, c.RED, 1)
        + line("M21 19.5v3M24 19.5v3M27 19.5v3", c.WHITE, 0.9)
        + line("M14.5 19l2 .5 1.5 7H28", c.NAVY, 1.2)
        + line("M19.5 29h.1M27 29h.1", c.NAVY, 2.8)
    )


@pictures.add
def buy() -> str:
    child = Child(7.5, 12, 5.8, c.BLUE, look=1)
    return (
        line("M17.5 7V24M29.5 7V24", c.BROWN, 1.2)
        + place(awning(0, c.RED), 15, 2, 17)
        + place(awning(0, c.RED), 15, 3.7, 17)
        + apple(21, 21, 2.5)
        + apple(26.5, 21, 2.5)
        + rect(16, 23, 15, 8, c.WOOD, 1)
        + child.bust()
        + banknote(20, 13.5, -15)
        + child.arm(10, 21, 14, 20, 15.5, 16)
    )


@pictures.add
def pay() -> str:
    child = Child(6.5, 9, 5.4, c.DARK_GREEN, look=1)
    return (
        rect(21, 12, 9, 5, c.NAVY, 1)
        + line("M23 14.5h5", c.GREEN, 1.6)
        + path("M19.5 19h10l1.5 8H17z", c.SLATE)
        + line("M25.5 17v2M16.5 29H30", c.NAVY, 3)
        + line("M21 22h8M20.5 24.7h8", c.WHITE, 1.3, ".1 2.5")
        + child.bust()
        + place(banknote(0, 0, -10), 15, 19.5, 38)
        + child.arm(5, 19, 6, 24, 9.5, 22)
        + coin(17, 7, 4)
    )


@pictures.add
def try_on() -> str:
    child = Child(8.5, 8, 5.3, c.WHITE, girl=True, look=1)
    return (
        ellipse(24, 15, 7, 12.5, c.WOOD)
        + ellipse(24, 15, 5.7, 11.2, c.WHITE)
        + line("M24 28v2M20 30h8", c.WOOD, 1.8)
        + Child(24, 11, 3, c.ROSE, girl=True, look=-1).head()
        + path("M22.5 14.5h3l2.5 8h-8z", c.ROSE)
        + line("M6.5 25v5M10.5 25v5", c.NAVY, 2.2)
        + path("M6 14h5l4 12H2z", c.ROSE, c.ROSE, 1.4)
        + line("M6 15l-4 5M11 15l4 4", c.SKIN_SHADE, 2)
        + child.head()
    )


@pictures.add
def pack() -> str:
    return (
        rect(3, 9, 26, 12, c.DARK_BLUE, 2.5)
        + rect(5, 11, 22, 9, c.SKY, 1.2)
        + rect(6, 17, 9, 6, c.YELLOW, 1.2)
        + emoji("t-shirt", 12, 5, 17)
        + rect(1.5, 20.5, 29, 9, c.BLUE, 2.5)
        + line("M7 21v8M25 21v8M13 24v2h6v-2", c.NAVY, 1.4)
        + arrow((8, 2), (9.5, 14.5), c.RED, 2.2)
    )


@pictures.add
def open_door() -> str:
    return (
        rect(7, 1.5, 20, 29, c.BROWN, 1)
        + rect(9, 3.5, 16, 27, c.LEMON)
        + path("M25 3.5L15 7V31.5L25 30z", c.WOOD, c.WOOD, 0.6)
        + circle(17.3, 19, 1.2, c.YELLOW)
        + line("M3 14q-1 6 5 7", c.RED, 2.2)
        + arrow((7, 21), (13.5, 21), c.RED, 2.2)
    )


@pictures.add
def see_a_doctor() -> str:
    return (
        emoji("health-worker", 8, 0, 27)
        + Child(7.5, 18, 6, c.DARK_GREEN, look=1, mouth="sad").bust()
        + line("M19 21q-1 7-9 6.5", c.NAVY, 1.2)
        + circle(9, 27.5, 2, c.WHITE)
        + line("M4 4v6M1 7h6", c.RED, 2.2)
    )


@pictures.add
def deep_breath() -> str:
    child = Child(11, 10, 7.6, c.DARK_GREEN, eyes="shut", mouth="round", look=1)
    return (
        child.bust()
        + path("M10 21.5q-4 1-4 7.5 4 0 4-2zM12 21.5q4 1 4 7.5-4 0-4-2z", c.BLUSH, c.BLUSH, 1)
        + line("M11 19.5v4", c.WHITE, 1)
        + line("M21 12.5q6 0 8-3t-3-3M21 18q6 0 8 3t-3 3", c.DARK_BLUE, 1.4)
        + arrow((30, 15.3), (17.5, 15.3), c.DARK_BLUE, 1.6)
    )


@pictures.add
def type_() -> str:
    return (
        rect(5, 1, 22, 13, c.NAVY, 1.5)
        + rect(6.5, 2.5, 19, 10, c.WHITE, 0.6)
        + line("M9 5.5h14M9 9h7M18.5 7.7v2.8", c.DARK_BLUE, 1.2)
        + rect(1, 15.5, 30, 10.5, c.SLATE, 1.5)
        + line("M4 18.3H29M4 22.5H29", c.WHITE, 2.2, ".4 3.5")
        + emoji("raised-back-of-hand", 2, 18, 14)
        + mirror(emoji("raised-back-of-hand", 2, 18, 14))
    )


@pictures.add
def make_the_bed() -> str:
    child = Child(19, 7, 5.6, c.DARK_GREEN, look=-1)
    return (
        child.bust(22)
        + rect(4.5, 18.5, 7, 4.5, c.WHITE, 2)
        + _bed(c.WHITE, 10)
        + path("M11 15q8 5 17 0l2 11H12z", c.ROSE, c.ROSE, 1)
        + line("M16 21h.1M21 23h.1M25 20.5h.1", c.WHITE, 1.6)
        + child.hand(11.5, 15)
        + child.hand(27.5, 15)
        + star(6, 9, 3.2, c.WHITE, 4, 0.35)
    )


@pictures.add
def set_the_table() -> str:
    child = Child(16, 7, 5.8, c.PURPLE, girl=True)
    return (
        child.bust(20)
        + rect(1, 18, 30, 13, c.WOOD, 2)
        + ellipse(16, 24, 7.5, 5.3, c.WHITE)
        + ellipse(16, 24, 4.6, 3, c.SKY)
        + line("M26 20.5v8M28.3 20.5v8M5 23v5.5", c.INK, 1.1)
        + ellipse(5, 22, 1.8, 2.3, c.INK)
        + child.arm(11.5, 15, 8, 17, 9.5, 21)
        + child.arm(20.5, 15, 24, 17, 22.5, 21)
    )


@pictures.add
def clear_the_table() -> str:
    child = Child(9, 8, 6, c.BLUE, look=1)
    return (
        child.bust(23)
        + tabletop(23)
        + line("M18 15H29M18 12H29M18 9H29", c.WHITE, 2.2)
        + path("M19.5 3.5h8a4 4 0 0 1-8 0z", c.RED)
        + child.arm(12, 17, 17, 19.5, 22, 17.5)
        + line("M4 22h7", c.GREEN, 3)
        + child.hand(7, 20.5)
    )


@pictures.add
def clean_desk() -> str:
    return (
        line("M5 19V30M27 19V30", c.SLATE, 2.2)
        + rect(3.5, 18, 25, 6, c.BROWN, 1)
        + path("M5 11H27l4 8H1z", c.WOOD, c.WOOD, 0.6)
        + rotate(rect(13, 10.5, 12, 7, c.BLUE, 2), -8, 19, 14)
        + rotate(emoji("raised-back-of-hand", 13, 2, 14), -140, 20, 9)
        + star(7, 8, 5, c.WHITE, 4, 0.35)
        + star(28.5, 7, 2.6, c.WHITE, 4, 0.35)
    )


@pictures.add
def turn_off() -> str:
    return (
        card(c.NAVY)
        + circle(22, 10, 6, c.STEEL)
        + rect(19.5, 15, 5, 4.5, c.SLATE, 1)
        + line("M20 9l2 2 2-2M22 11v4", c.SLATE, 0.9)
        + rect(3.5, 9, 11, 14, c.WHITE, 1.5)
        + rect(6, 11.5, 6, 9, c.RED, 1)
        + rotate(emoji("backhand-index-pointing-up", 6, 16, 16), -25, 12, 22)
    )


@pictures.add
def feed() -> str:
    child = Child(7, 8.5, 5.4, c.BLUE, look=1)
    return (
        child.posed((6.5, 22), ((11, 17, 15.5, 13.5),), ((4, 29.5), (9, 29.5)))
        + line(
            "M17 16h.1M15.5 19h.1M18 20h.1M16 23h.1M14 29.5h.1M17 29.5h.1M16 27h.1", c.BROWN, 1.4
        )
        + emoji("rooster", 16, 14, 17)
    )


@pictures.add
def milk_a_cow() -> str:
    return (
        emoji("cow", -0.5, -2.5, 29)
        + line("M19 21v4M21.5 21v4", c.WHITE, 1.2)
        + path("M15 24.5H26l-1.5 6.5h-8z", c.DARK_BLUE)
        + ellipse(20.5, 24.7, 5.5, 1.6, c.WHITE)
        + line("M31 19l-6 .5", c.RED, 2.8)
        + circle(23, 19.7, 2.1, c.SKIN)
    )


@pictures.add
def move_house() -> str:
    return (
        rect(1, 20, 21, 4, c.NAVY)
        + path("M21 11h6l4 6v8H21z", c.BLUE, c.BLUE, 0.6)
        + path("M23 13h3.3l2.7 4.5h-6z", c.WHITE)
        + cottage(11, 20, 19.5)
        + line("M7 26h.1M25 26h.1", c.INK, 7)
        + line("M7 26h.1M25 26h.1", c.WHITE, 2.8)
    )


@pictures.add
def visit() -> str:
    return (
        rect(13, 7, 17, 24, c.WHITE)
        + path("M12 8l9.5-6.5L31 8z", c.RED, c.RED, 1)
        + rect(17.5, 11, 11, 20, c.BROWN, 1)
        + Child(23, 18, 4.2, c.PURPLE, girl=True, look=-1, mouth="laugh").bust()
        + Child(6.5, 13, 4.7, c.BLUE).walking()
        + emoji("wrapped-gift", 9.5, 18, 9)
    )


@pictures.add
def hurry() -> str:
    return (
        emoji("alarm-clock", 18, 0, 14)
        + line("M1 12h4M1 16h3", c.SLATE, 1.2)
        + rect(4.5, 13.5, 6, 7, c.AMBER, 2)
        + Child(13.5, 10, 5.2, look=1, mouth="round").posed(
            (11, 22), ((17, 20, 21, 17.5),), ((7, 26.5, 2.5, 25), (17.5, 24, 17, 29.5))
        )
    )


@pictures.add
def wait() -> str:
    return (
        emoji("hourglass-not-done", 16, 2, 18)
        + line("M2 24H19M4 24v6M17 24v6", c.BROWN, 2)
        + Child(9, 8.5, 5.6, c.BLUE, look=1, mouth="sad").posed(
            (9, 21.5), ((14, 20),), ((15, 22, 15, 29),)
        )
        + line("M22 25h8", c.NAVY, 2, ".1 3.4")
    )
