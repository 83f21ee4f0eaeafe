"""Ending 1: the village, set in honey."""

from PIL.Image import Image

from tools.village.palette import (
    BERRY,
    CANDY,
    CREAM,
    GREY,
    HONEY,
    LEAF,
    PEACH,
    PLUM,
    RED_DOT,
    WATER,
    WOOD,
    Colour,
)
from tools.village.pictures import village as v
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.houses import house
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, spots
from tools.village.pictures.ward import ENAMEL, SEVEN, STEEL, curtain
from tools.village.pixels import sprite

GLASS = blob("160,20! 122,20! 120,27 104,34 99,52 99,98 104,113 124,118 160,119!").paired()
AMBER = (WOOD[0], WOOD[1], HONEY[0], HONEY[1], HONEY[2], HONEY[3])
FIGURE = """
    ...KKKKKKK...
    ..KfffffffK..
    .KffKfffKffK.
    .KfKfKfKfKfK.
    .KfffffffffK.
    .KffKwwwKffK.
    ..KffKKKffK..
    KK.KKfffKK.KK
    .KbbbbbbbbbK.
    ...KbbbbbK...
    ...KbKKKbK...
    ...KK...KK...
"""
CAST = (
    (
        153,
        35,
        PEACH[2],
        HONEY[3],
        "......KK...|.....K.....|...KKKKKKK...|..KKKKKKKKK..|.KKKKKfKKKKK.",
    ),
    (112, 56, WOOD[3], WATER[2], "....wwwww....|...wwwwwww...|.KK.wwwww.KK.|.KfKKKKKKKfK."),
    (
        175,
        38,
        CREAM[3],
        BERRY[1],
        ".K.........K.|.KK.......KK.|.KfK.....KfK.|.KfKbbbbbKfK.|.KbbbbbbbbbK.",
    ),
    (130, 38, PEACH[1], PLUM[2], ".K.K.....K.K.|..KK.....KK..|...K.....K..."),
    (195, 54, LEAF[4], WOOD[2], ".|.|.|.|.www.....www.|w...........w"),
)
"""The player, the bear, the kitten, the deer and the tortoise: place, face, clothes and head."""


def _amber(colour: Colour) -> Colour:
    brightness = (colour[0] * 3 + colour[1] * 6 + colour[2]) // 10
    return AMBER[sum(brightness > step for step in (88, 122, 156, 186, 222))]


def _room(c: Canvas) -> None:
    c.wash(ALL, GREY[1:5], glow(150, 60, 260, 200))
    c.shade(box(0, 84, 319, 179))
    c.form(box(-4, 81, 324, 84), GREY[1:5], 1)
    curtain(c, 0, 44, 170)
    c.form(box(252, 30, 296, 52, 2), ENAMEL)
    c.flat(box(257, 35, 269, 46), GREY[3], GREY[7])
    c.put(SEVEN, 261, 38)
    c.form(oval(284, 41, 4), STEEL, 1)
    c.flat(limb("284,46 286,70 298,90 310,88 322,100", 2), GREY[1], GREY[4])
    c.form(blob("282,126 296,112 330,108! 330,190! 280,190!"), ENAMEL, 5)
    c.form(box(68, 126, 252, 190), GREY[1:5], 4)
    c.form(box(77, 136, 243, 162, 2), GREY[1:5])
    c.form(box(144, 146, 176, 149, 1), STEEL, 1)
    c.form(box(62, 124, 258, 129, 2), GREY[1:5])
    top = poly("80,100 240,100 258,124 62,124")
    c.flat(top, GREY[2], GREY[5])
    c.fill(top.rim(0, 1), GREY[6])
    c.fill(oval(172, 115, 66, 8) & top, GREY[4])
    c.mist(top, HONEY[2], glow(186, 118, 56, 9, 2))
    c.form(limb("76,119 88,112", 2) | oval(90, 111, 4, 2), STEEL, 1)
    c.form(poly("226,106 239,106 248,119 232,119"), (GREY[0], GREY[0], GREY[1], GREY[2]), 1)
    c.fill(line("231,115 235,108"), GREY[2])
    c.fill(box(238, 112, 240, 114), RED_DOT)


def _village() -> Image:
    c = Canvas()
    c.flat(blob("90,106! 124,92 160,82 196,92 230,106! 230,125! 90,125!"), v.GREEN[1], v.GREEN[2])
    c.fill(limb("158,86 166,98 154,108 162,122", 3, 10), CREAM[2])
    v.tree(c, 136, 88, 7)
    v.tree(c, 184, 88, 7)
    house(c, "home", 160, 91)
    house(c, "bakery", 126, 106)
    house(c, "grocery", 194, 106)
    c.put(v.FOUNTAIN, 153, 101)
    for x in (*range(114, 152, 6), *range(180, 208, 6)):
        c.put(v.BLOOM, x, 109 + x // 6 % 2)
    c.swap(ALL, {colour: _amber(colour) for colour in CANDY})
    c.image.paste((0, 0, 0, 0), (0, 0), (ALL - GLASS).mask)
    return c.image


def _cast(c: Canvas) -> None:
    for x, y, face, clothes, head in CAST:
        legend = {"K": WOOD[0], "w": CREAM[4], "f": face, "b": clothes}
        c.put(sprite(FIGURE, legend), x, y + 3)
        c.put(sprite(head.replace("|", "\n"), legend), x, y)


def jar() -> Image:
    c = Canvas()
    _room(c)
    c.fill(GLASS.grown(), WOOD[0])
    c.wash(GLASS, AMBER[2:], glow(156, 62, 84, 76))
    c.put(_village())
    _cast(c)
    for x, y, size in spots("148,36,1 168,34,2 196,44,2 129,62,1 208,80,1 190,60,1 108,84,2"):
        c.fill(oval(x, y, size + 1) - oval(x, y, size), HONEY[3])
    c.fill(GLASS.rim(4, 3), HONEY[0])
    c.fill(GLASS.rim(2, 1) | GLASS.rim(-2, 0), HONEY[3])
    c.fill(
        limb("118,34 108,42 105,56 105,70", 2, 5, 3)
        | limb("105,77 105,82", 3)
        | limb("207,38 213,48 214,60", 1, 2, 1),
        CREAM[4],
    )
    cloth = blob("160,5! 126,6 118,10 119,18! 111,28! 122,26 130,30 140,27 150,31 160,28!").paired()
    c.form(cloth, (BERRY[0], CREAM[1], CREAM[3]), 3)
    for x in range(112, 210, 8):
        c.swap(box(x, 0, x + 3, 32) & cloth, {CREAM[3]: BERRY[3], CREAM[1]: BERRY[2]})
    for y in range(7, 32, 8):
        c.swap(
            box(0, y, 319, y + 3) & cloth,
            {CREAM[3]: BERRY[3], BERRY[3]: BERRY[2], CREAM[1]: BERRY[2], BERRY[2]: BERRY[1]},
        )
    c.flat(
        limb("119,17 160,20 200,17; 178,20 174,28 176,34; 180,20 186,27 186,33", 2),
        WOOD[0],
        WOOD[3],
    )
    c.form(oval(179, 20, 5), v.PINK[:3], 1)
    c.fill(line("177,18 177,19; 181,18 181,19; 176,21 179,23 182,21"), BERRY[0])
    c.shade(box(0, 140, 319, 179), down(140, 176))
    return c.image
