"""The wet afternoon of the last message."""

from random import Random

from PIL.Image import Image

from tools.village.palette import (
    BERRY,
    CREAM,
    FADED_BLUE,
    FADED_GREEN,
    GREY,
    HONEY,
    INK,
    LEAF,
    PEACH,
    PLUM,
    WATER,
    WOOD,
)
from tools.village.pictures.canvas import Canvas, beyond, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs, spots
from tools.village.pictures.ward import STEEL
from tools.village.pixels import sprite

VIEW = box(92, 12, 216, 72)
LUCK = """
    .Y...YYYYYY
    ...........
    YYYY..YYYY.
    ..Y...Y..Y.
    .YY...YYYY.
    YYYY.......
    .Y...YYYYYY
    .Y...Y.Y..Y
    .Y...YYYYYY
    .Y...Y.Y..Y
    .Y...YYYYYY
"""
"""福, which is hung upside down."""


def _walls(c: Canvas) -> None:
    c.wash(ALL, (WOOD[1], WOOD[2], CREAM[0], CREAM[1], CREAM[2]), glow(140, 70, 215, 130, 1.15))
    for y in range(62, 96, 8):
        for x in range(-2, 246, 10):
            c.light(box(x, y, x + 8, y + 6))
    c.wash(box(0, 136, 319, 179), (WOOD[1], WOOD[0], INK[1]), down(130, 190))
    c.light(oval(156, 152, 130, 26) & box(0, 140, 319, 179), glow(156, 150, 130, 26, 2.4))
    for row, y in enumerate((141, 149, 159, 171)):
        c.shade(box(0, y, 319, y))
        for x in range(row % 2 * 31 + 12, 320, 62):
            c.shade(line(f"{x},{y + 1} {x + (x - 160) // 24},{y + 7 + row * 2}"))
    c.form(box(268, 12, 326, 136), WOOD, 2)
    c.form(box(274, 18, 326, 136), (WOOD[0], FADED_GREEN[0], FADED_GREEN[0], FADED_GREEN[1]))
    for top, bottom in ((26, 70), (86, 128)):
        c.form(box(284, top, 326, bottom), (LEAF[0], FADED_GREEN[1], FADED_GREEN[0], LEAF[0]), 1)
    c.form(oval(279, 79, 2), HONEY, 1)
    c.form(poly("303,33 317,47 303,61 289,47"), (BERRY[0], *BERRY[:2]), 1)
    c.put(sprite(LUCK, {"Y": HONEY[3]}).rotate(180), 298, 42)
    c.form(box(232, 24, 254, 52), (WOOD[1], CREAM[2], CREAM[3]), 1)
    c.fill(box(232, 24, 254, 30), BERRY[1])
    c.mist(box(234, 34, 252, 49), CREAM[0], lambda x, y: x % 3 > 0 and y % 4 == 2)
    c.fill(oval(246, 42, 3) - oval(246, 42, 2), BERRY[1])
    c.form(box(6, 26, 76, 28), WOOD, 1)
    for y in (22, 19, 16):
        c.form(
            blob(f"12,{y - 1}! 28,{y - 1}! 24,{y + 3}! 16,{y + 3}!"),
            (WATER[0], WATER[3], CREAM[4]),
            1,
        )
    c.form(
        oval(44, 19, 7, 6)
        | limb("50,20 55,15", 3, 2)
        | oval(44, 12, 1)
        | oval(35, 18, 3) - oval(35, 18, 2),
        (INK[1], *LEAF[1:4]),
    )
    c.form(box(62, 14, 70, 24, 1), BERRY, 1)
    c.fill(line("76,30 77,58"), WOOD[0])
    for x, y in spots("75,37 79,43 75,49 78,55"):
        c.form(oval(x, y, 3, 2), (WOOD[1], CREAM[1], CREAM[3]), 1)


def _window(c: Canvas) -> None:
    rng = Random(3)
    c.wash(VIEW, FADED_BLUE[:2], down(6, 46), 0.8)
    c.fill(puffs("96,58,14 118,62,12 146,64,14 176,62,12 204,54,17") & VIEW, FADED_GREEN[1])
    c.fill(puffs("100,72,11 126,76,12 186,76,12 212,70,12") & VIEW, FADED_GREEN[0])
    for _ in range(90):
        x, y = rng.randrange(92, 222), rng.randrange(6, 70)
        c.light(line(f"{x},{y} {x - 2},{y + 7}") & VIEW)
    c.form(
        box(87, 8, 221, 76) - VIEW
        | box(131, 10, 133, 74)
        | box(175, 10, 177, 74)
        | box(90, 26, 218, 27),
        WOOD,
        1,
    )
    for x, y in spots("100,33 120,40 110,17 141,19 168,32 186,36 207,31 196,18"):
        c.fill(box(x, y - 4, x, y), FADED_BLUE[2])
        c.fill(box(x, y, x + 1, y + 1), GREY[7])
    c.form(box(83, 75, 225, 78, 1), WOOD, 1)
    jars = spots("98,15 112,19 125,12 187,13 199,19 213,15")
    warm = dict.fromkeys((*FADED_BLUE, *FADED_GREEN), CREAM[1]) | {
        WOOD[2]: HONEY[1],
        WOOD[3]: HONEY[3],
    }
    for x, tall in jars:
        c.swap(oval(x, 68, 14, tall), warm, glow(x, 68, 13, tall, 1.7))
        c.mist(oval(x + 1, 97, 7, 3), HONEY[3], glow(x + 1, 96, 8, 4, 2))
    for x, tall in jars:
        top = 74 - tall
        glass = box(x - 5, top, x + 5, 74, 3)
        c.form(glass, (WOOD[1], HONEY[1], HONEY[2]))
        c.fill(oval(x, 69, 2, 3), HONEY[3])
        c.fill(box(x - 3, top + 3, x - 3, top + 7), CREAM[4])
        c.form(box(x - 4, top - 2, x + 4, top), BERRY if tall > 14 else (WOOD[1], *CREAM[1:4]), 1)


def _counter(c: Canvas) -> None:
    c.form(box(-4, 104, 242, 138), (INK[1], *WOOD[:2]))
    for x in range(4, 230, 40):
        c.form(box(x, 111, x + 33, 133), WOOD, 1)
        c.form(oval(x + 28, 117, 1), HONEY, 1)
    c.form(poly("-4,92 238,92 245,103 245,106 -4,106"), (WOOD[0], CREAM[0], CREAM[2]), 4)
    c.shade(oval(48, 100, 26, 3))
    c.form(box(22, 94, 66, 100, 2), GREY[:4], 1)
    c.fill(line("34,93 54,93"), WATER[2])
    c.fill(box(56, 96, 58, 98), GREY[5])
    towel = blob("196,107! 210,107! 211,124! 203,123 196,125!")
    c.form(towel, (WOOD[1], CREAM[1], CREAM[3]))
    c.fill(line("196,119 210,118; 196,121 210,120; 201,108 201,114") & towel, BERRY[2])
    c.form(box(26, 83, 62, 91, 3) | box(20, 84, 68, 85), STEEL)
    for y in (75, 67):
        c.form(box(25, y, 63, y + 7, 2), (WOOD[0], WOOD[2], WOOD[3], HONEY[3]), 3)
        c.fill(
            line(f"26,{y + 5} 62,{y + 5}; 38,{y + 1} 38,{y + 4}; 41,{y + 1} 41,{y + 4}"), WOOD[2]
        )
    c.form(
        blob("24,66! 32,60 44,58 56,60 64,66!") | box(41, 55, 47, 58, 1),
        (WOOD[0], WOOD[2], WOOD[3], HONEY[3]),
    )
    c.mist(poly("28,65 36,60 52,60 60,65"), WOOD[2], lambda x, y: (x // 2 + y) % 3 == 0)
    c.flat(box(63, 18, 68, 21), BERRY[0], CREAM[3])
    steam = limb("28,60 23,50 29,41 25,32; 57,58 62,50 56,41 60,33", 2, 7, 1) | limb(
        "43,52 39,44 46,36 42,28", 3, 9, 2
    )
    c.mist(steam.grown(), CREAM[3], down(10, 70))
    c.mist(steam, CREAM[4], down(26, 50))
    c.form(oval(100, 98, 16, 4), WOOD, 1)
    for x in (92, 107, 99):
        c.form(
            blob(f"{x - 5},98! {x - 4},92 {x},90 {x + 4},92 {x + 5},98!").moved(
                0, int(x == 99) * 2
            ),
            (WOOD[1], *HONEY[1:]),
            1,
        )
    c.flat(poly("199,94 219,94 223,101 202,101"), GREY[0], GREY[1])
    c.fill(poly("201,95 217,95 220,99 203,99"), WATER[3])
    for x in range(205, 217, 2):
        c.fill(box(x, 97 - x % 3 // 2, x, 97 + x % 3 % 2), LEAF[1])


def _grandmother(c: Canvas) -> None:
    c.shade(oval(158, 147, 24, 4))
    c.form(limb("146,122 147,142; 163,122 162,142", 13, 10), GREY[:3])
    c.form(oval(146, 146, 6, 2) | oval(163, 146, 6, 2), BERRY[:3], 1)
    coat = (INK[0], PLUM[0], PLUM[1], PLUM[2])
    cover = (INK[0], *WATER[1:])
    c.form(limb("128,85 137,94; 181,85 173,94", 12, 10), cover)
    c.form(limb("143,66 134,72 130,80; 166,66 175,72 179,80", 12), coat, 3)
    for text in ("129,81 128,88", "180,81 181,88"):
        c.form(limb(text, 13, 14), cover, 3)
    c.fill(line("124,79 129,78 134,81; 185,79 180,78 175,81"), CREAM[3])
    c.fill(line("125,83 125,87; 129,82 129,86; 180,82 180,86; 184,83 184,87"), WATER[1])
    body = blob(
        "154,56 143,60 136,70 135,84 136,97 131,120! 154,126 178,120! 173,97 174,84 173,70 166,60"
    )
    c.form(body, coat, 5)
    shoulders = limb("143,66 134,72 132,75; 166,66 175,72 177,75", 10)
    c.fill(shoulders, PLUM[1])
    c.fill((body | shoulders).rim(-1, -2) & box(0, 0, 319, 76), PLUM[2])
    c.fill(shoulders.rim(2, 1) & box(168, 0, 319, 179), PLUM[0])
    c.fill(
        line(
            "138,76 137,84; 171,76 172,84; 140,90 146,93; 168,90 163,93; "
            "142,103 140,118; 167,103 169,118"
        ),
        PLUM[0],
    )
    flower = sprite(".p.\npYp\n.p.", {"p": PLUM[3], "Y": HONEY[2]})
    for x, y in spots("142,72 163,70 153,79 141,86 165,85 139,108 165,110 145,117 159,118"):
        c.put(flower, x, y)
    apron = (WOOD[1], CREAM[1], CREAM[3])
    c.form(limb("136,96 154,98 173,96", 3), apron, 1)
    c.form(limb("154,98 150,106 151,113; 155,98 159,105 158,111", 2, 3), apron, 1)
    for x in (148, 161):
        c.form(oval(x, 96, 5, 3) - oval(x, 96, 2, 1), apron, 1)
    c.form(oval(154, 98, 2), apron, 1)
    _head(c)


def _head(room: Canvas) -> None:
    """Bowed a little, and to one side, as she hums."""
    c = Canvas()
    c.form(
        box(149, 54, 160, 61, 2) | oval(142, 50, 2, 3) | oval(166, 49, 2, 3),
        (WOOD[1], *PEACH[1:]),
        1,
    )
    hair = (GREY[1], GREY[3], GREY[4], GREY[6])
    c.form(oval(154, 44, 12), hair, 3)
    c.fill(
        line("148,41 145,46 146,51; 152,43 150,49 151,55; 156,43 157,49 156,55; 160,41 163,46"),
        GREY[3],
    )
    c.fill(line("149,43 147,49; 154,45 153,51; 145,40 143,44"), GREY[6])
    c.fill(oval(154, 40, 7, 4), GREY[3])
    c.flat(line("143,37 165,30"), WOOD[0], HONEY[2])
    c.form(oval(154, 34, 7, 6), (GREY[1], GREY[4], GREY[5], GREY[7]))
    c.fill(line("150,36 152,31 157,32 156,36 153,35"), GREY[3])
    c.fill(line("143,38 140,36; 166,40 169,41 170,44"), GREY[6])
    for y in range(24, 64):
        room.put(c.image.crop((0, y, 320, y + 1)), (y - 60) // 9, y + 2)
    room.form(limb("146,61 154,63 163,61", 3), (INK[0], *PLUM[:3]), 1)


def _umbrella(c: Canvas) -> None:
    c.shade(oval(261, 138, 8, 2))
    c.form(limb("259,84 260,72 256,68 252,72", 2.5) | limb("256,128 256,137", 2), WOOD, 1)
    c.form(
        blob("250,88! 255,90! 259,85! 263,90! 267,88! 263,110 256,132! 251,110"),
        (INK[0], *WATER[:3]),
        3,
    )
    c.fill(line("255,91 255,110 256,128; 262,91 259,112 256,128"), WATER[0])
    c.fill(line("251,103 257,105 264,103"), WATER[3])


def kitchen() -> Image:
    c = Canvas()
    for layer in (_walls, _window, _counter, _grandmother, _umbrella):
        layer(c)
    c.shade(ALL - box(246, 64, 268, 140), beyond(glow(150, 70, 205, 135, 5)))
    return c.image
