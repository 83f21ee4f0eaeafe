"""Ending 1: the village, set in honey."""

from PIL import Image as Pillow
from PIL.Image import Image

from tools.village.palette import BERRY, CANDY, CREAM, GREY, HONEY, WOOD, Colour
from tools.village.pictures import village as v
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, spots
from tools.village.pictures.ward import ENAMEL, SEVEN, STEEL, curtain
from tools.village.pixels import sprite

GLASS = blob("160,20! 122,20! 120,27 104,34 99,52 99,98 104,113 124,118 160,119!").paired()
AMBER = (WOOD[0], WOOD[1], HONEY[0], HONEY[1], HONEY[2], HONEY[3])
FIGURE = """
    ..KKKKKKK..
    .KfffffffK.
    .KfKfffKfK.
    .KfffffffK.
    .KfKfffKfK.
    K.KfKKKfK.K
    .KKKfffKKK.
    ...KbbbK...
    ...KbbbK...
    ...K.K.K...
"""
HEADS = {
    "player": "......KK...\n.....K.....\n..KKKKKKK..\n.KKKKfKKKK.",
    "bear": "...........\n.KK.....KK.\n.KfK...KfK.",
    "kitten": ".K.......K.\n.KK.....KK.\n.KfK...KfK.",
    "deer": "K.K.....K.K\n.KK.....KK.\n..K.....K..",
    "dog": "...........\n...........\n...........\n.K.......K.\nKK.......KK\nKK.......KK\nK.........K",
}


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
    c.form(limb("76,119 90,111", 2) | oval(92, 110, 4, 2), STEEL, 1)


def _village() -> Image:
    c = Canvas()
    c.flat(blob("90,106! 124,92 160,82 196,92 230,106! 230,125! 90,125!"), v.GREEN[1], v.GREEN[2])
    c.fill(limb("158,86 166,98 154,108 162,122", 3, 10), CREAM[2])
    v.tree(c, 132, 90, 7)
    v.tree(c, 188, 90, 7)
    v.cottage(c, 146, 86, 11, v.PINK, 11)
    v.cottage(c, 112, 106, 11, v.VIOLET, 11)
    v.cottage(c, 181, 107, 11, v.BLUE, 11)
    c.put(v.WELL, 166, 102)
    c.put(v.BOARD, 145, 94)
    for x in (*range(114, 152, 6), *range(180, 208, 6)):
        c.put(v.BLOOM, x, 109 + x // 6 % 2)
    c.swap(ALL, {colour: _amber(colour) for colour in CANDY})
    c.image.paste((0, 0, 0, 0), (0, 0), (ALL - GLASS).mask)
    return c.image


def _figure(name: str) -> Image:
    legend = {"K": WOOD[0], "f": CREAM[3], "b": HONEY[2] if name == "player" else BERRY[2]}
    c = Canvas()
    c.put(sprite(FIGURE, legend), 0, 3)
    c.put(sprite(HEADS[name], legend))
    return c.image.crop((0, 0, 11, 13))


def jar() -> Image:
    c = Canvas()
    _room(c)
    c.fill(GLASS.grown(), WOOD[0])
    c.wash(GLASS, AMBER[2:], glow(156, 62, 84, 76))
    c.put(_village())
    for name, (x, y) in zip(HEADS, spots("154,38 116,62 176,44 132,43 197,58"), strict=True):
        figure = _figure(name)
        c.put(figure.transpose(Pillow.Transpose.ROTATE_90) if name == "dog" else figure, x, y)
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
    c.mist(box(0, 150, 319, 179), GREY[1], down(150, 200))
    return c.image
