"""Places in town and country, and cities by their landmarks."""

from .. import palette as c
from ..child import Child
from ..family import Family
from ..fluent import emoji
from ..props import (
    spines,
    spread,
)
from ..scenery import awning, card, cloud, cottage, fir, flower, ground, outdoors, room, tree
from ..svg import (
    circle,
    ellipse,
    line,
    mirror,
    path,
    place,
    rect,
    star,
)

pictures = Family()


@pictures.add
def zoo() -> str:
    return (
        outdoors(25)
        + mirror(emoji("giraffe", -1, 3, 26))
        + emoji("lion", 2.5, 10.5, 15)
        + line(
            "M3.5 23v6.5M8.5 23v6.5M13.5 23v6.5M18.5 23v6.5M23.5 23v6.5M28.5 23v6.5M2 25.5H30",
            c.BROWN,
            1.6,
        )
        + circle(9, 6, 4.3, c.RED)
        + line("M6.8 5h.1M9 3.8h.1M11.2 5h.1", c.WHITE, 1.4)
        + ellipse(9, 7.3, 1.9, 1.4, c.WHITE)
    )


@pictures.add
def park() -> str:
    return (
        outdoors(18)
        + path("M19 18h3q-1 6 7 12.5L27 31H19q-2-7 0-13z", c.CREAM)
        + tree(9.5, 21, 18)
        + line("M26 22V9", c.NAVY, 1.2)
        + path("M24 9.5l-1-4h6l-1 4z", c.YELLOW, c.NAVY, 0.9)
        + line("M6 19v9.5M19 19v9.5", c.INK, 1.3)
        + line("M4.5 19.5h16M4.5 22.2h16", c.RED, 1.9)
        + line("M4 25.3h17", c.DARK_RED, 2.1)
    )


@pictures.add
def farm() -> str:
    return (
        outdoors(19)
        + path("M22 21V9a3.5 3.5 0 0 1 7 0V21z", c.STEEL)
        + path("M4 23V11l3-5 6-3 6 3 3 5V23z", c.RED)
        + line("M3 12l4-6 6-3 6 3 4 6", c.BROWN, 1.8)
        + line("M8.5 22.5v-9h9v9zl9-9m0 9l-9-9", c.WHITE, 1.1)
        + circle(13, 9, 1.5, c.WHITE)
        + line("M4 25v4M8 25v4M12 25v4M3 26.7H14", c.WHITE, 1.1)
        + emoji("cow", 15.5, 15.5, 15.5)
    )


@pictures.add
def garden() -> str:
    return (
        outdoors(17, c.LEAF)
        + line("M4 8v10M8.8 8v10M13.6 8v10M18.4 8v10M23.2 8v10M28 8v10", c.WHITE, 2.8)
        + line("M2 12H30", c.WHITE, 1.4)
        + line("M7 19v9M16 17v11M25 19v9M3.5 25L7 28M28.5 25L25 28", c.LIME, 1.3)
        + flower(7, 19, 4.4, c.ROSE)
        + flower(16, 16, 4.6, c.AMBER, c.BROWN)
        + flower(25, 19, 4.4, c.PINK)
        + flower(12, 26, 3.4, c.WHITE)
        + flower(20.5, 26, 3.4, c.CYAN)
    )


@pictures.add
def cinema() -> str:
    return (
        card(c.INK)
        + rect(4, 4, 24, 14, c.WHITE, 1)
        + path("M13 7.5l7 3.5-7 3.5z", c.BLUE, c.BLUE, 1)
        + line("M5.5 5.5v12M26.5 5.5v12", c.INK, 1, ".6 2")
        + line("M6 23v1M13 23v1M20 23v1", c.DARK_RED, 5.4)
        + line("M7 27.5v.5M14 27.5v.5", c.RED, 5.6)
        + emoji("popcorn", 16, 15, 16)
    )


@pictures.add
def bookstore() -> str:
    return (
        rect(2.5, 8, 27, 23, c.BROWN, 1)
        + rect(4, 15, 16, 14, c.CREAM)
        + spines(4.7, 22, 5, 5.5)
        + spines(4.7, 29, 5, 5.5, 5)
        + line("M4 22.4H20", c.BROWN, 0.9)
        + rect(21.5, 17, 6.5, 14, c.SKY)
        + awning(8, c.DARK_GREEN)
        + place(spread(c.RED), 8.5, -1, 15)
    )


@pictures.add
def museum() -> str:
    return (
        path("M2 10L16 2 30 10z", c.SLATE, c.SLATE, 1.6)
        + rect(4, 11, 24, 17, c.NAVY)
        + line("M5 12V27M9 12V27M23 12V27M27 12V27", c.WHITE, 2.6)
        + rect(2, 10, 28, 2.4, c.MIST, 0.6)
        + rect(1, 27, 30, 3.5, c.SLATE, 1)
        + circle(16, 6.7, 1.8, c.YELLOW)
        + path("M13.5 14h5l-1 2.5q6 3 1 9l.5 1.5h-6l.5-1.5q-5-6 1-9z", c.AMBER)
        + line("M12 20.7h8", c.BROWN, 1.2)
    )


@pictures.add
def supermarket() -> str:
    return (
        room(c.WHITE, c.SKY, 26)
        + line("M5 6v2M9.5 6v2M14 6v2", c.BLUE, 3)
        + line("M19 7.5h.1M23 7.5h.1M27 7.5h.1", c.RED, 3.6)
        + line("M22 14v1.5M26.5 14v1.5M4.5 14v1.5", c.AMBER, 3.2)
        + line("M1.5 10H30.5M1.5 17.7H30.5", c.STEEL, 1.2)
        + circle(14, 16, 3.2, c.LEAF)
        + line("M18 19l1.5-5.5", c.WOOD, 3)
        + path("M9 17.5H26l-2.5 7H11z", c.RED, c.RED, 1.2)
        + line("M13 19.5v3M17 19.5v3M21 19.5v3", c.WHITE, 1)
        + line("M5 14.5h2.5L11 26.5H24", c.NAVY, 1.4)
        + line("M12.5 29h.1M22.5 29h.1", c.NAVY, 3)
    )


@pictures.add
def restaurant() -> str:
    return (
        rect(2.5, 9, 27, 22, c.CREAM, 1)
        + rect(4.5, 16, 15, 12, c.PLUM, 0.8)
        + path("M7.5 23a4.5 4.5 0 0 1 9 0z", c.YELLOW)
        + path("M7 23.7H17l1 4.3H6z", c.WHITE)
        + rect(21.5, 17, 6, 14, c.BROWN)
        + awning(9, c.RED)
        + circle(16, 7.5, 7, c.DARK_RED)
        + line(
            "M11.8 3.7V6q0 1.5 1.7 1.5T15.2 6V3.7M13.5 3.7V12M19 12V3.5q2.2 2.5 0 5", c.WHITE, 1.1
        )
    )


@pictures.add
def post_office() -> str:
    return (
        rect(2, 8, 25, 23, c.WHITE, 1)
        + rect(1, 5, 27, 7, c.DARK_GREEN, 1.2)
        + rect(7, 1.5, 15, 10.5, c.YELLOW, 1.2)
        + line("M8 2.8l6.5 5 6.5-5", c.BROWN, 1.1)
        + rect(5, 17, 11, 14, c.DARK_GREEN, 0.6)
        + path("M6.2 18.2h3.7V26H6.2zM11.1 18.2h3.7V26h-3.7z", c.SKY)
        + path("M21 31V19a4.75 4 0 0 1 9.5 0V31z", c.DARK_GREEN)
        + line("M23.5 20.5H28M21.7 27h8.1", c.YELLOW, 1.4)
    )


@pictures.add
def shop() -> str:
    return (
        rect(2.5, 5, 27, 26, c.WHITE, 1)
        + rect(4.5, 13, 15, 14, c.SKY, 0.6)
        + emoji("shopping-bags", 5, 13.5, 14)
        + rect(21.5, 14, 6, 17, c.PURPLE, 0.6)
        + circle(23, 23, 0.7, c.YELLOW)
        + rect(3, 2, 26, 3.5, c.PLUM, 1)
        + awning(5, c.ORANGE)
    )


@pictures.add
def street() -> str:
    return (
        outdoors(17, c.MIST)
        + path("M13 7H19V17H13z", c.SKY)
        + path("M1 5Q1 2 4 2l4 3V22L1 27z", c.RED)
        + path("M8 7l5 3v8L8 22z", c.AMBER)
        + path("M31 5q0-3-3-3L24 5V22l7 5z", c.PURPLE)
        + path("M24 7l-5 3v8l5 4z", c.DARK_GREEN)
        + line(
            "M4.5 7v2M4.5 13v2M4.5 19v2M27.5 7v2M27.5 13v2M27.5 19v2M10.5 11.5v1M10.5 16v1"
            "M21.5 11.5v1M21.5 16v1",
            c.WHITE,
            2,
        )
        + path("M14.5 17h3L28 31H4z", c.NAVY)
        + line("M16 19v1.2M16 22.5v2M16 27v3", c.WHITE, 1.1)
    )


@pictures.add
def crossing() -> str:
    return (
        card(c.LIME)
        + path("M10.5 1h11v9.5H31v11h-9.5V31h-11v-9.5H1v-11h9.5z", c.NAVY)
        + line(
            "M12.5 7v3M16 7v3M19.5 7v3M12.5 22v3M16 22v3M19.5 22v3M7 12.5h3M7 16h3M7 19.5h3"
            "M22 12.5h3M22 16h3M22 19.5h3",
            c.WHITE,
            1.5,
        )
        + line("M16 2v2M16 28v2M2 16h2M28 16h2", c.YELLOW, 1)
    )


@pictures.add
def river() -> str:
    return (
        outdoors(9)
        + path("M1 9Q7 2 14 9zM18 9q7-7 13 0z", c.DARK_GREEN)
        + path("M14 9h4q-4 2 2 4 10 4 2 9-3 3 4 9H6q-3-7 7-11 6-2-1-5-5-3 2-6z", c.BLUE)
        + line("M11 26h4M17 20.5h3M15 13.5h2M16 29h3", c.WHITE, 0.9)
        + tree(5.5, 19, 8)
    )


@pictures.add
def lake() -> str:
    return (
        outdoors(11)
        + path("M2 11l7-7 6 7zM12 11l8-8 9 8z", c.SLATE)
        + path("M3 20q0-6 12-6 14-1 14 6 0 8-13 8Q3 28 3 20z", c.BLUE, c.CREAM, 1.2)
        + line("M7 20h4M21 23.5h4M10 24.5h4", c.WHITE, 0.9)
        + path("M14 20h8l-1.5 2h-5z", c.RED)
        + path("M18 12.5v7h4.5zM17.3 15v4.5h-3z", c.WHITE)
    )


@pictures.add
def forest() -> str:
    return (
        outdoors(18, c.LEAF)
        + "".join(fir(x, 20, 16, "#00a870") for x in (7, 16, 25))
        + tree(11, 26, 15, c.LIME)
        + tree(22, 26, 15, c.LIME)
        + "".join(fir(x, 30, 15, "#00604a") for x in (6.5, 16, 25.5))
    )


@pictures.add
def hill() -> str:
    return (
        card(c.ICE)
        + cloud(7, 7)
        + ground("M1 25Q14 24 20 18t11-1", c.DARK_GREEN)
        + ground("M1 24C8 24 8 10 16 10S24 26 31 26", c.LIME)
        + line("M15 30q7-5 1-9t0-8", c.CREAM, 1.6)
        + tree(17.5, 11, 7.5)
    )


@pictures.add
def village() -> str:
    return (
        card(c.ICE)
        + ground("M1 13Q9 5 17 11t14-1", c.LIME)
        + line("M16 16q-3 6 0 14", c.CREAM, 2)
        + cottage(8, 16, 10, c.DARK_BLUE)
        + cottage(21, 15, 11, c.BROWN)
        + tree(28, 19, 7)
        + cottage(8.5, 29, 13.5)
        + cottage(23, 29, 13.5, c.ORANGE)
    )


@pictures.add
def countryside() -> str:
    return (
        card(c.ICE)
        + circle(7, 7, 3.2, c.AMBER)
        + ground("M1 15Q9 10 16 14t15-1", c.LEAF)
        + cottage(21, 15.5, 10)
        + tree(28, 15, 7, c.DARK_GREEN)
        + ground("M1 17Q16 15 31 22", c.YELLOW)
        + line("M3 20q7-1 13 .5M3 23q3-.5 6-.3", c.SKIN_SHADE, 1)
        + ground("M1 27Q16 20 31 19", c.LIME)
        + line("M8 29q9-5 21-6.5M17 29.5q6-2.5 12-3.3", c.LEAF, 1.2)
    )


@pictures.add
def bridge() -> str:
    return (
        card(c.ICE)
        + ground("M1 21H31", c.BLUE)
        + path("M1 15Q16 6 31 15V24H24a8 8.5 0 0 0-16 0H1z", c.CLAY)
        + line("M7.5 23.5a8.5 8.5 0 0 1 17 0", c.CREAM, 1.4)
        + line("M2.5 10.5Q16 2.5 29.5 10.5M2.5 9v5M9 6.5v5M16 5.3v5M23 6.5v5M29.5 9v5", c.RED, 1.4)
        + line("M12 25h5M6 28h4M19 28h6", c.WHITE, 0.9)
    )


@pictures.add
def sea() -> str:
    return (
        card(c.ICE)
        + circle(24, 8, 3.4, c.AMBER)
        + line("M5 7q2-2 3.5.5Q10 5 12 7", c.NAVY, 1)
        + ground("M1 13H31", c.CYAN)
        + ground("M1 18" + "q4.5 2 7.5-2" + "q3 5 7.5 0" * 2 + "q3 4 7.5 2", c.BLUE)
        + ground("M1 23" + "q5 5 10 0" * 3, c.DARK_BLUE)
        + line("M2 23.8q4.5 3.5 9-.8 5 5 10 0 4.5 4.3 9 .8", c.WHITE, 1.1)
    )


@pictures.add
def cave() -> str:
    return (
        path("M1 28Q1 16 6 12q1-7 9-7 8-1 11 7 5 4 5 16z", c.CLAY)
        + path("M6.5 11q1-7 8.5-7 8-1 11 7-4 0-5-2-3 2-6 0-3 3-8.5 2z", c.LEAF)
        + path("M8 28q-1-15 8-15t8 15z", c.INK, c.BROWN, 1.6)
        + path("M11.5 14.5l1.5 4 1.5-4 2 3 1.5-3 1.5 2 1-2.5-4.5-2z", c.BROWN)
        + path("M20 29q1-6 5.5-5t4 5zM3 29q1-4 4-4t4 4z", c.GREY)
        + line("M1.5 29.5H30.5", c.LEAF, 2)
    )


@pictures.add
def nature() -> str:
    return (
        outdoors(19)
        + circle(26, 6.5, 3, c.AMBER)
        + path("M7 19L17 5l11 14z", c.SLATE)
        + path("M13.5 10L17 5l4 5-2.5 1L17 9.5 15.5 11z", c.WHITE)
        + path("M16 19h4q-2 3 3 5t3 7H15q3-4-1-7-2-2 2-5z", c.BLUE)
        + tree(7.5, 25, 15)
        + flower(9, 27.5, 2.5, c.ROSE)
        + flower(27, 22, 2.5, c.WHITE)
    )


@pictures.add
def space() -> str:
    return (
        card(c.INK)
        + emoji("ringed-planet", 13, 1, 18)
        + emoji("rocket", 2, 13, 17)
        + star(7, 7, 2.3, c.YELLOW)
        + circle(25, 25, 3.4, c.BLUE)
        + line("M13 4h.1M4 14h.1M19 28h.1M28 18.5h.1", c.WHITE, 1.1)
    )


@pictures.add
def university() -> str:
    return (
        rect(2, 17, 28, 13, "#d9532c", 1)
        + path("M8 17l8-5 8 5V29H8z", c.CREAM)
        + line("M10.5 19v9M21.5 19v9", c.WHITE, 2)
        + path("M13.5 29v-6a2.5 2.5 0 0 1 5 0v6z", c.BROWN)
        + line("M5 20v1.5M5 25v1.5M27 20v1.5M27 25v1.5", c.WHITE, 2)
        + rect(1, 28.5, 30, 2.4, c.SLATE, 1)
        + emoji("graduation-cap", 6, -3, 20)
    )


@pictures.add
def great_wall() -> str:
    tower = path("M-5 0l.7-11h2v1.5h1.4V-11h1.8v1.5h1.4V-11h2L5 0z", c.SAND) + path(
        "M-1.5-2v-3a1.5 1.5 0 0 1 3 0v3z", c.BROWN
    )
    return (
        card(c.ICE)
        + ground("M1 17L8 11l7 5 9-6 7 5", c.DARK_GREEN)
        + ground("M1 24Q14 22 31 19", c.LEAF)
        + line("M3 15l5-3 7 5 9-5", c.SAND, 2.2)
        + path("M24 10q6 10-10 14l-1 7Q33 27 27 12z", c.WOOD)
        + line("M24.5 13q2 8-11 10.3", c.SAND, 2.4)
        + line("M22.5 15q-2 4.5-8 5.7", c.SAND, 1.6, ".1 2.6")
        + place(tower, 25, 13.5, 23)
        + place(tower, 8, 12.5, 14)
        + place(tower, 9.5, 30.5, 40)
    )


@pictures.add
def london() -> str:
    return (
        card(c.ICE)
        + path("M6 31V9h9V31z", c.WOOD)
        + path("M6 8l4.5-7L15 8z", c.NAVY)
        + rect(5, 8, 11, 10, c.SKIN_SHADE, 0.8)
        + circle(10.5, 13, 3.8, c.WHITE)
        + line("M10.5 10.5V13h2", c.INK, 0.9)
        + line("M8.7 20v9M12.3 20v9", c.BROWN, 0.9)
        + rect(15.5, 18, 15, 11, c.RED, 1.8)
        + line("M18 20.7h11M18 24.7h11", c.WHITE, 2, "1 3.3")
        + line("M19 29h.1M27 29h.1", c.INK, 3.2)
    )


@pictures.add
def moscow() -> str:
    def tower(x: float, y: float, size: float, colour: str) -> str:
        dome = path("M0-13C1-8 7-8 7-3q0 3-3 4H-4q-3-1-3-4 0-5 6-5.5z", colour)
        return place(
            rect(-4, 0, 8, 16, c.DARK_RED)
            + dome
            + line("M-4 0q0-4 4-7M0 0q1-3 3.5-5M0 5v3", c.WHITE, 1.3),
            x,
            y,
            size,
        )

    return (
        card(c.ICE)
        + tower(16, 13, 28, c.AMBER)
        + tower(7, 19, 22, c.BLUE)
        + tower(25, 19, 22, c.LEAF)
        + ground("M1 25H31", c.RED)
        + path("M13.5 31v-3a2.5 2.5 0 0 1 5 0v3z", c.WHITE)
    )


@pictures.add
def sydney() -> str:
    return (
        card(c.BLUE)
        + ground("M1 24H31", c.DARK_BLUE)
        + path(
            "M13 22L12 6q10 3 12 16zM8 22L6 11q9 1 12 11zM5 22L2.5 16q7 0 10 6z"
            "M20 22q2-8 9.5-8L27 22z",
            c.WHITE,
            c.SLATE,
            0.6,
        )
        + rect(2, 21.5, 28, 3, c.SAND, 0.6)
        + line("M6 27.5h6M18 28h7", c.CYAN, 0.9)
    )


@pictures.add
def singapore() -> str:
    return (
        card(c.BLUE)
        + path("M22 31V17h2.5V31zM26.5 30V17H29V30z", c.ICE)
        + line("M21 16h9", c.ICE, 1.5)
        + ground("M1 27H31", c.DARK_BLUE)
        + path("M13 16q-3 8 2 12h8q4-2 3-7l-3 3q-2-1-2-8z", c.WHITE)
        + line("M14 21q1 2 2.5 0 1.5 2 3 0M15 24.5q1 2 2.5 0 1.5 2 3 0", c.STEEL, 0.7)
        + star(17.5, 11, 7.5, c.MIST, 11, 0.8)
        + path("M10 8.5L13 8q2-3 5-1v7q-3 2-7 0l2.5-2L10 11.5z", c.WHITE, c.WHITE, 1)
        + circle(14.5, 9, 0.8, c.INK)
        + line("M11 12.7Q4 13 3.5 26", c.ICE, 1.8)
    )


@pictures.add
def community() -> str:
    return (
        outdoors(24)
        + rect(3, 8, 8, 17, c.ORANGE, 0.6)
        + rect(12, 4, 8, 21, c.WHITE, 0.6)
        + rect(21, 9, 8, 16, c.PURPLE, 0.6)
        + line("M5.5 11v11M8.5 11v11M23.5 12v10M26.5 12v10", c.WHITE, 1.5, ".6 3")
        + line("M14.5 7v15M17.5 7v15", c.DARK_BLUE, 1.5, ".6 3")
        + tree(6, 30, 10)
        + tree(26, 30, 10)
        + Child(13, 24, 2.6).bust(30.5)
        + Child(19, 24, 2.6, c.BLUE).bust(30.5)
    )


@pictures.add
def exhibition() -> str:
    return (
        room(c.WHITE, c.SILVER, 25)
        + rect(3, 5, 12, 11, c.AMBER, 0.6)
        + rect(4.3, 6.3, 9.4, 8.4, c.SKY)
        + path("M4.3 14.7L8 9l5.7 5.7z", c.LEAF)
        + rect(18, 4, 11, 13, c.AMBER, 0.6)
        + rect(19.3, 5.3, 8.4, 10.4, c.PLUM)
        + flower(23.5, 10.5, 3.4, c.PINK)
        + line("M3.5 20v6M28.5 20v6M3.5 20Q16 26 28.5 20", c.RED, 1.1)
        + Child(15, 20, 4, c.BLUE, look=1).bust(31)
    )


@pictures.add
def swimming_pool() -> str:
    return (
        card(c.WHITE)
        + rect(3, 9, 26, 20, c.CYAN, 2)
        + line("M3.5 17H29M3.5 23H29", c.WHITE, 1.6)
        + line("M3.5 17H29M3.5 23H29", c.RED, 1.6, "1 4")
        + line("M20 14V6q0-3-3-2.5M26 14V6q0-3-3-2.5M20 8h6M20 11.5h6", c.SLATE, 1.3)
        + line("M6 13q1.5-1.5 3 0t3 0 3 0", c.WHITE, 1)
    )


@pictures.add
def waterfall() -> str:
    return (
        card(c.ICE)
        + path("M1 8H31V26H1z", c.CLAY)
        + line("M2.5 8H10M22 8h7.5", c.LEAF, 3)
        + ground("M1 24H31", c.DARK_BLUE)
        + rect(10, 6.5, 12, 19, c.CYAN, 1.5)
        + line("M13 9v8M16 13v8M19 9v10", c.WHITE, 1)
        + line("M9 25h.1M12.5 24h.1M16 25h.1M19.5 24h.1M23 25h.1", c.WHITE, 4.4)
    )


@pictures.add
def apartment() -> str:
    return (
        rect(6, 2.5, 20, 28.5, c.WHITE, 1)
        + rect(5, 1, 22, 3, c.RED, 1)
        + line("M11.5 7v18M20.5 7v18", c.BLUE, 3.6, "1 7")
        + line("M8.5 10.3h6M17.5 10.3h6M8.5 18.3h6M17.5 18.3h6", c.ORANGE, 2.2)
        + rect(13.5, 25, 5, 6, c.BROWN)
    )
