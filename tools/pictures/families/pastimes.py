"""Sports, arts and outings."""

from .. import palette as c
from ..child import Child, cap
from ..family import Family
from ..fluent import emoji
from ..lettering import lettering
from ..props import (
    apple,
    football,
    note,
)
from ..scenery import flower, outdoors, room, tree
from ..svg import (
    circle,
    ellipse,
    line,
    path,
    place,
    rect,
    ring,
    rotate,
    star,
)

pictures = Family()


@pictures.add
def play_football() -> str:
    return Child(10, 7, 5.5, c.BLUE, look=1).posed(
        (11.5, 20.5),
        ((5, 16, 2.5, 19), (16, 15, 19.5, 12.5)),
        ((9, 25, 7, 29.5), (16, 23.5, 19, 24)),
    ) + football(26, 22, 5.2)


@pictures.add
def play_basketball() -> str:
    return (
        line("M30 2V12M23 7h7", c.RED, 1.5)
        + line("M23.5 8l1 5h3.5l1-5M25 8l2.5 5M27.5 8L25 13", c.WHITE, 0.9)
        + Child(8, 11, 5.2, c.PURPLE, look=1).posed(
            (9, 23), ((14, 16, 16, 11),), ((7, 27, 3.5, 28.5), (13.5, 25, 12.5, 29.5))
        )
        + emoji("basketball", 12, 0, 11.5)
    )


@pictures.add
def play_ping_pong() -> str:
    child = Child(9, 9, 6.2, c.DARK_GREEN, look=1)
    return (
        child.bust(24)
        + line("M18.5 17l3-5", c.WOOD, 1.8)
        + circle(22.5, 10, 4.4, c.RED)
        + child.arm(12, 18, 16, 19, 18.7, 16.7)
        + circle(28.5, 16.5, 1.9, c.WHITE)
        + line("M6 27v3.5M26 27v3.5", c.INK, 1.8)
        + path("M4 22H28l3 5.5H1z", c.DARK_BLUE, c.WHITE, 0.7)
        + rect(15.2, 20.5, 1.8, 7, c.WHITE)
    )


@pictures.add
def play_sports() -> str:
    return (
        Child(13, 9, 5.3, c.DARK_GREEN, look=1, mouth="laugh").posed(
            (12, 21.5),
            ((7, 17, 4.5, 20), (18, 18.5, 21.5, 15)),
            ((8, 26, 3, 26.5), (17, 24, 16, 29.5)),
        )
        + emoji("basketball", 20, 3.5, 11.5)
        + football(26, 26, 4.6)
        + emoji("ping-pong", -0.5, 0, 9.5)
    )


@pictures.add
def play_pipa() -> str:
    child = Child(12, 9, 6.4, c.ROSE, girl=True, eyes="shut")
    pipa = (
        path("M18.8 5h2.4v8c0 4 5 7 5 12a6.2 6 0 0 1-12.4 0c0-5 5-8 5-12z", c.SAND, c.BROWN, 1)
        + line("M17 4.5h6M17 7h6M17.5 26.5h5M20 2v5", c.BROWN, 1.4)
        + line("M19.3 9v17M20.7 9v17M18 16h4M17.5 18.5h5", c.BROWN, 0.5)
    )
    return (
        child.bust()
        + rotate(pipa, 20, 20, 24)
        + child.arm(8, 20, 9, 26, 16, 24.5)
        + child.hand(25, 13)
    )


@pictures.add
def kung_fu() -> str:
    band = line("M-9.5-4H9.5M-10-4l-5 2M-10-4l-5-3", c.RED, 2.4)
    return (
        Child(9.5, 7.5, 5.3, c.WHITE, trousers=c.INK, look=1, wears=band).posed(
            (13, 19.5),
            ((5, 18, 2.5, 14), (17, 12.5, 20, 9)),
            ((11, 25, 10.5, 29.5), (21, 17.5, 27.5, 13)),
        )
        + line("M9.5 20l5.5-2.5M12 19l-3.5 4", c.RED, 1.6)
        + line("M25 20.5q3-1 5-4M23 24q3-.5 5-2", c.SLATE, 1)
    )


@pictures.add
def sing() -> str:
    child = Child(12, 12, 8.2, c.PURPLE, girl=True, eyes="glad", mouth="round")
    return (
        child.bust()
        + line("M19 22l3.5 7", c.INK, 2.2)
        + circle(18, 20.5, 3, c.SLATE)
        + child.hand(21, 26.5)
        + note(22, 1, 9, c.RED)
        + note(25, 16, 6, c.DARK_BLUE)
    )


@pictures.add
def draw() -> str:
    child = Child(7, 15, 5.8, c.BLUE, look=1)
    return (
        rect(12, 2, 19, 23, c.WHITE, 1.2)
        + line("M17 14l5.5-6 5.5 6zM18.5 14v7h8v-7", c.RED, 1.2)
        + ring(15.8, 6, 1.7, c.AMBER, 1.1)
        + child.bust()
        + line("M13.5 28l5.5-6", c.DARK_GREEN, 2)
        + child.arm(9, 24, 11, 28, 15, 26)
    )


@pictures.add
def draw_cartoons() -> str:
    return (
        rect(2, 2, 24, 27, c.WHITE, 1.5)
        + line("M6.5 15L6 8l5 3h5l5-3-.5 7q2 9-7 9t-7-9z", c.INK, 1.1)
        + line("M10.5 15.5v1.5M16.5 15.5v1.5", c.INK, 2.2)
        + path("M11 19.5h5a2.5 2.5 0 0 1-5 0z", c.RED)
        + line("M8.3 19.3h.1M18.7 19.3h.1", c.BLUSH, 2)
        + star(22.5, 5.5, 2, c.AMBER)
        + emoji("writing-hand", 16.5, 14, 16)
    )


@pictures.add
def paint() -> str:
    child = Child(7.5, 12, 5.7, c.DARK_GREEN, look=1, wears=ellipse(-1, -9, 11, 4.5, c.RED))
    return (
        line("M20 20l-2 10M27 20l2 10M23 1.5v3", c.BROWN, 1.6)
        + rect(15.5, 3.5, 15.5, 17, c.WHITE, 0.8)
        + line("M19 8l8-1", c.RED, 3)
        + line("M19 12.5l8-1", c.AMBER, 3)
        + line("M22 16.5l5-.6", c.BLUE, 3)
        + child.bust()
        + line("M14 23l7-6", c.BROWN, 1.3)
        + child.arm(10, 21, 12, 24, 15.5, 22)
        + emoji("artist-palette", 0, 21, 11)
    )


@pictures.add
def dancing_class() -> str:
    girl = Child(16, 8.5, 4.8, c.ROSE, trousers=c.WHITE, girl=True, eyes="glad")
    return (
        room(c.SLATE, c.SAND, 25)
        + line("M1.7 17H30.3M5 17v8M27 17v8", c.WOOD, 1.4)
        + girl.posed(
            (16, 20), ((9.5, 14, 6, 9), (22.5, 14, 26, 9)), ((15.5, 29), (22, 23, 26, 21.5))
        )
        + path("M13.5 18h5l5 3.5q-7.5 3.5-15 0z", c.PINK, c.PINK, 1)
    )


@pictures.add
def jump() -> str:
    return (
        ellipse(16, 30, 7, 1.3, c.SLATE)
        + line("M13 25v2M16 24v3M19 25v2", c.SLATE, 1)
        + Child(16, 6.7, 5.4, c.ORANGE, mouth="laugh", eyes="glad").posed(
            (16, 18.5),
            ((9, 12.5, 5.5, 7), (23, 12.5, 26.5, 7)),
            ((10.5, 19.5, 7.5, 23), (21.5, 19.5, 24.5, 23)),
        )
    )


@pictures.add
def play() -> str:
    child = Child(9, 13, 6.2, c.DARK_GREEN, look=1, mouth="laugh")
    return (
        child.posed((8, 26.5), ((15, 21, 19, 14),), ((15, 28.5),))
        + rect(19, 24.5, 6, 6, c.RED, 0.8)
        + rect(25.3, 24.5, 6, 6, c.PURPLE, 0.8)
        + rect(22, 18.2, 6, 6, c.BLUE, 0.8)
        + path("M19.5 13l4.5-6 3.5 7z", c.ORANGE, c.ORANGE, 1)
    )


@pictures.add
def exercise() -> str:
    weight = line("M-3.5 0h7", c.SLATE, 1.3) + line("M-3-1.5v3M3-1.5v3", c.INK, 2.4)
    return (
        place(weight, 5, 7.5)
        + place(weight, 27, 7.5)
        + Child(16, 8, 5.4, c.BLUE, wears=line("M-9.5-4H9.5", c.RED, 3)).posed(
            (16, 21.5),
            ((6.5, 15, 5, 7.5), (25.5, 15, 27, 7.5)),
            ((11, 24, 10, 29.5), (21, 24, 22, 29.5)),
        )
    )


@pictures.add
def morning_exercises() -> str:
    def stretch(shirt: str, girl: bool) -> str:
        return Child(8, 14.5, 3.8, shirt, girl=girl).posed(
            (8, 24), ((2, 17.5), (14, 17.5)), ((4.5, 29), (11.5, 29))
        )

    return (
        emoji("sun", 9.5, 0, 13)
        + line("M1.5 30.5H30.5", c.LEAF, 1.6)
        + stretch(c.BLUE, girl=False)
        + place(stretch(c.RED, girl=True), 16, 0)
    )


@pictures.add
def picnic() -> str:
    return (
        outdoors(13)
        + tree(25, 16, 14)
        + path("M6 17H26l4.5 11H1.5z", c.WHITE)
        + path(
            "M6 17h5l-.7 3.5H4.6zM16 17h5l.7 3.5H16zM10.3 20.5H16V24H9.6z"
            "M21.7 20.5h5.7l1.4 3.5H22.4zM3.2 24H9.6l-.8 4H1.5zM16 24h6.4l.8 4H16z",
            c.RED,
        )
        + line("M10 13l-2-5", c.CREAM, 2.6)
        + apple(15, 12.5, 2.2)
        + line("M6.5 14C6 3 19 3 18.5 14", c.BROWN, 1.3)
        + path("M5 14H20l-2 8H7z", c.WOOD, c.BROWN, 0.9)
        + line("M7 18H18M10.5 14.5v7M14.5 14.5v7", c.BROWN, 0.7)
    )


@pictures.add
def pick_apples() -> str:
    return (
        place(tree(0, 0, 32), 21.5, 31, 30)
        + apple(17, 12.5, 2.4)
        + apple(22, 6, 2.3)
        + apple(26.5, 13.5, 2.3)
        + Child(6.5, 14, 4.9, c.BLUE, look=1).posed(
            (7, 25), ((13, 19, 15.5, 14.5),), ((5, 29.5), (9.5, 29.5))
        )
        + apple(25, 25, 2)
        + apple(28.5, 25, 2)
        + path("M22.5 26h8.5l-1 5h-6.5z", c.WOOD)
    )


@pictures.add
def make_a_snowman() -> str:
    return (
        rect(1, 28, 30, 3, c.WHITE, 1.5)
        + emoji("snowman-without-snow", 8, 3, 27)
        + Child(
            6.5,
            13,
            4.9,
            look=1,
            wears=cap(c.BLUE, c.WHITE).replace("H14", "H9") + circle(0, -13, 3, c.WHITE),
        ).posed((6, 24), ((14.5, 19), (11, 23, 14, 23.5)), ((3.5, 29), (8.5, 29)))
    )


@pictures.add
def plant() -> str:
    child = Child(7.5, 9.5, 5.4, c.BLUE, look=1)
    return (
        tree(24, 28, 22)
        + line("M24 28V18", c.BROWN, 1.5)
        + path("M14 31q2-5 9-5t8 5z", c.DARK_BROWN)
        + line("M11.5 16l5 9", c.WOOD, 1.4)
        + path("M14 25l4.5-2.5 2 4-1 2.5-3-.5z", c.STEEL)
        + child.posed((6, 22.5), ((10, 20, 13.5, 19.5),), ((3.5, 29.5), (9, 25, 9, 29.5)))
    )


@pictures.add
def water_flowers() -> str:
    can = (
        line("M4 5C-2 5-1 13 4 13M13 12l7-4", c.DARK_BLUE, 2)
        + rect(3.5, 3.5, 11, 11.5, c.BLUE, 2)
        + line("M19.5 6l2 3.5", c.DARK_BLUE, 2.2)
    )
    return (
        rotate(can, 25, 9, 10)
        + line("M21 16.5l.5 3M24 15l2 3M26 12.5l3 2.5", c.BLUE, 1.3)
        + line("M23 24v6M19 27l4 3 4-3", c.LEAF, 1.5)
        + flower(23, 23.5, 4, c.ROSE)
        + line("M14 30.5H30", c.BROWN, 1.8)
    )


@pictures.add
def fly_a_kite() -> str:
    return (
        line("M14 20Q19 18 22 11", c.SLATE, 0.7)
        + emoji("kite", 15, 0, 17)
        + Child(7, 14, 4.9, c.DARK_GREEN, look=1, mouth="laugh").posed(
            (7, 25), ((14, 20), (2, 23)), ((3.5, 29.5), (11, 29.5))
        )
    )


@pictures.add
def listen_to_music() -> str:
    phones = line("M-11 1C-13-17 13-17 11 1", c.DARK_BLUE, 2.4) + line(
        "M-10.5 0v5M10.5 0v5", c.BLUE, 5.4
    )
    return (
        Child(13, 15, 8, c.PURPLE, eyes="shut", wears=phones).bust()
        + note(22.5, 0.5, 8.5, c.RED)
        + note(24, 22, 7, c.NAVY)
    )


@pictures.add
def see_a_film() -> str:
    glasses = (
        rect(-9, -1.5, 18, 7, c.WHITE, 1)
        + rect(-7.7, -0.3, 6.6, 4.5, c.RED)
        + rect(1.1, -0.3, 6.6, 4.5, c.BLUE)
    )
    return (
        rect(1, 1, 30, 11, c.INK, 1.5)
        + line("M3.5 2.7H29M3.5 10.3H29", c.WHITE, 1, ".8 2.2")
        + path("M3 4.2h7.5v4.6H3zM12.2 4.2h7.6v4.6h-7.6zM21.5 4.2H29v4.6h-7.5z", c.CYAN)
        + rect(2, 16, 19, 15, c.DARK_RED, 4)
        + Child(11.5, 18, 6.4, c.BLUE, wears=glasses).bust()
        + emoji("popcorn", 16.5, 15, 17)
    )


@pictures.add
def take_a_trip() -> str:
    return (
        emoji("airplane", 0, 0, 14)
        + line("M8 22l6-3", c.NAVY, 1.2)
        + rotate(
            rect(2.5, 18, 8, 11, c.BLUE, 1.6)
            + line("M5 20v7M8 20v7", c.ICE, 0.9)
            + circle(5, 30, 1.3, c.INK),
            15,
            6,
            24,
        )
        + Child(
            20.5, 9.5, 5.4, wears=cap(c.WOOD, c.WOOD) + line("M-14-2.5H14", c.BROWN, 2.4)
        ).walking()
    )


@pictures.add
def hiking() -> str:
    return (
        path("M12 26L23 6l8 13v7z", c.SLATE)
        + path("M20 11.5L23 6l3.4 5.5L23 10.5z", c.WHITE)
        + path("M1 31V29L31 23v8z", c.LEAF)
        + rect(2, 12, 7.5, 11, c.ORANGE, 2.5)
        + line("M1.8 11.5h4", c.DARK_GREEN, 3)
        + line("M18 15l1.5 11", c.BROWN, 1.3)
        + Child(11.5, 8.5, 5.2, c.BLUE, wears=cap(c.RED, c.DARK_RED)).walking()
    )


@pictures.add
def go_fishing() -> str:
    child = Child(7, 11, 5.2, c.RED, look=1, wears=cap(c.DARK_GREEN, c.DARK_GREEN))
    return (
        rect(1, 25, 30, 6, c.BLUE, 2)
        + line("M2 24.5H12M4 25v5", c.BROWN, 2.4)
        + line("M11 21Q18 5 27 3", c.BROWN, 1.3)
        + line("M27 3V14", c.NAVY, 0.6)
        + child.posed((6, 22), ((9, 20, 12.5, 18.5),), ((13, 22, 14, 27),))
        + rotate(emoji("fish", 20, 12.5, 13), 80, 26.5, 19)
    )


@pictures.add
def take_pictures() -> str:
    child = Child(16, 10, 8.4, c.DARK_GREEN, mouth="hidden")
    return (
        child.bust()
        + rect(5, 14.5, 22, 13, c.INK, 2.5)
        + circle(16, 21, 5.3, c.SILVER)
        + circle(16, 21, 3.7, c.DARK_BLUE)
        + circle(14.8, 19.8, 1, c.WHITE)
        + star(26, 13.5, 5, c.WHITE, 8, 0.45)
        + child.hand(5, 22)
        + child.hand(27, 22)
    )


@pictures.add
def race() -> str:
    arms, legs = ((3, 17, 2, 20), (11, 18, 13, 15.5)), ((4.5, 25, 1.5, 25), (10.5, 23, 10, 27.5))
    return (
        rect(1, 25, 30, 6, "#d9532c", 2)
        + line("M2 28H30", c.WHITE, 0.7)
        + emoji("chequered-flag", 20, 0, 12)
        + Child(8, 11, 4.2, c.BLUE, look=1).posed((7, 21), arms, legs)
        + place(
            Child(8, 11, 4.2, girl=True, look=1, mouth="laugh").posed((7, 21), arms, legs), 13.5, 2
        )
    )


@pictures.add
def party() -> str:
    hat = path("M-6-8L0-22 6-8z", c.PURPLE) + circle(0, -22, 2.2, c.RED)
    return (
        emoji("balloon", 9.5, 0, 13)
        + Child(7, 15, 5.2, c.BLUE, mouth="laugh", wears=hat).bust()
        + Child(24.5, 15, 5, c.ROSE, girl=True, mouth="laugh", wears=hat).bust()
        + emoji("birthday-cake", 8.5, 17, 15)
        + line("M2 4l1 1M29 3l1-1M21 3v1", c.DARK_GREEN, 1.4)
    )


@pictures.add
def goal() -> str:
    return (
        path("M2 25V6H30V25z", c.DARK_GREEN)
        + line("M7.5 6V25M13 6V25M19 6V25M24.5 6V25M2 11H30M2 16H30M2 21H30", c.ICE, 0.6)
        + rect(1, 24, 30, 6, c.LIME, 1.5)
        + line("M2 26V6H30V26", c.WHITE, 2)
        + line("M6 28l8-9M11 29l7-8", c.YELLOW, 1.6)
        + football(21, 14, 5.6)
    )


@pictures.add
def sing_in_english() -> str:
    child = Child(10.5, 17, 7, c.DARK_GREEN, eyes="glad", mouth="round")
    return (
        child.bust()
        + line("M17 24l3 6", c.INK, 2)
        + circle(16, 23, 2.6, c.SLATE)
        + rotate(lettering("ABC", 20, 5.5, 10.5, c.RED), 8, 20, 5)
        + note(21.5, 13, 9.5, c.DARK_BLUE)
    )


@pictures.add
def sports_meet() -> str:
    return (
        rect(1, 25, 30, 6, "#d9532c", 2)
        + line("M2 28H30", c.WHITE, 0.7)
        + line("M1 2Q16 7 31 2", c.NAVY, 0.7)
        + path("M2 2.3l6 1.5-4 4.5zM16.5 4.5l6-.3-2.5 5z", c.RED)
        + path("M9.5 4.2l6 .3-3.5 4.7zM24 3.8l6-1.5-2 6z", c.DARK_BLUE)
        + Child(9, 13, 4.2, c.BLUE, look=1).posed(
            (8, 23), ((3, 20), (13, 20, 15, 18)), ((5, 26.5, 2, 26), (12, 24.5, 11.5, 28.5))
        )
        + emoji("trophy", 17, 12, 15)
    )


@pictures.add
def cheer() -> str:
    child = Child(16, 15, 7, c.RED, girl=True, mouth="laugh", eyes="glad")
    return (
        child.arm(12, 25, 5.5, 20, 5, 10)
        + child.arm(20, 25, 26.5, 20, 27, 10)
        + child.bust()
        + star(5.5, 7, 5, c.DARK_BLUE, 10, 0.65)
        + star(26.5, 7, 5, c.DARK_BLUE, 10, 0.65)
    )


@pictures.add
def make() -> str:
    child = Child(16, 8, 6.4, c.DARK_GREEN, eyes="shut")
    return (
        child.bust(24)
        + rect(1, 23, 30, 8, c.WOOD, 1.5)
        + path("M8 21H24l-3 5H11z", c.WHITE)
        + path("M12 21l4-6 4 6z", c.MIST)
        + child.hand(8, 22)
        + child.hand(24, 22)
        + emoji("scissors", 0, 10, 9)
        + rect(26, 15.5, 4, 8, c.BLUE, 1)
        + rect(27, 13, 2, 3, c.RED, 0.5)
    )


@pictures.add
def skip() -> str:
    return (
        line("M5 17C-3-4 35-4 27 17", c.DARK_BLUE, 1.1)
        + ellipse(16, 30.3, 6, 1, c.SLATE)
        + Child(16, 9, 4.8, c.ROSE, girl=True, mouth="laugh").posed(
            (16, 20), ((10, 19, 5, 17), (22, 19, 27, 17)), ((13, 23.5, 14, 26), (19, 23.5, 18, 26))
        )
    )


@pictures.add
def throw() -> str:
    return (
        line("M17 10Q19 6 22 5.5M19 13q1.5-3 4-3.5", c.SLATE, 1)
        + circle(27, 6, 3.8, c.RED)
        + Child(8, 9, 5.4, c.BLUE, look=1).posed(
            (8, 22), ((3, 20), (14, 16.5, 17, 14)), ((3.5, 29.5), (13, 25, 13.5, 29.5))
        )
    )


@pictures.add
def catch() -> str:
    child = Child(11, 13, 6.6, c.DARK_GREEN, look=1, mouth="round")
    return (
        child.bust()
        + line("M26 8l3-5M29 11l2-3M22.5 7l1.5-3", c.SLATE, 1)
        + circle(24, 15, 4.8, c.RED)
        + child.arm(14, 23, 18, 22, 19.5, 17)
        + child.arm(14, 27, 23, 26, 27, 19.5)
    )


@pictures.add
def hide() -> str:
    return (
        rotate(Child(23, 15, 5.8, look=-1).head(), 25, 23, 15)
        + rect(8, 8, 12, 23, c.BROWN, 1)
        + path("M5 12a5 5 0 0 1 1-9q9-4 17 0 4 3 0 5.5Q16 14 5 12z", c.LEAF)
        + line("M19.5 23h.1M19.5 14h.1", c.SKIN, 3)
        + line("M12 17v5M15.5 23v5", c.DARK_BROWN, 1)
        + line("M3 30.5H29", c.LEAF, 1.6)
    )


@pictures.add
def carry() -> str:
    child = Child(10, 7.5, 5.6, c.BLUE, look=1)
    return (
        child.posed((9.5, 22), (), ((7, 26, 3.5, 29), (13, 25.5, 14, 29.5)))
        + rect(15, 10, 14, 12, c.WOOD, 1)
        + line("M22 11v4", c.CREAM, 2.4)
        + child.arm(10, 16, 14, 21, 21, 22)
    )
