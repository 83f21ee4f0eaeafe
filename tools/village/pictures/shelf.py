"""Ending 2: the cellar under the well, where what was noticed is kept."""

from random import Random

from PIL.Image import Image

from tools.village.palette import CREAM, GREY, HONEY, INK, PLUM, STONE, WATER, WOOD
from tools.village.pictures.canvas import Canvas, beyond, glow
from tools.village.pictures.shapes import ALL, box, limb, line, oval, poly, spots
from tools.village.pixels import sprite

CLOUDS = (
    "...ccc....\n.ccccccc..\ncccccccccg\nccKcccKccg\ncccccccggg\n.gggggggg.",
    "....ccc...\n.cc.cccc..\ncccccccccg\ncccccccggg\n.gggggggg.\n..b..b.b..",
    "..........\n...ccc....\n..cccccc..\n.cccccccg.\n.cccccggg.\n..gggggg..",
)
DUSK = {
    HONEY[3]: CREAM[0],
    CREAM[3]: CREAM[0],
    CREAM[2]: STONE[1],
    CREAM[0]: STONE[0],
    STONE[1]: STONE[0],
    STONE[0]: INK[2],
    INK[2]: INK[1],
    INK[1]: INK[0],
    WOOD[3]: WOOD[2],
    WOOD[2]: WOOD[1],
    WOOD[1]: WOOD[0],
    WOOD[0]: INK[1],
    PLUM[3]: PLUM[2],
    PLUM[2]: PLUM[1],
    PLUM[1]: PLUM[0],
    PLUM[0]: INK[1],
    GREY[5]: GREY[4],
    GREY[4]: GREY[3],
    GREY[3]: GREY[2],
    GREY[2]: GREY[1],
    WATER[2]: WATER[0],
}


def _level(row: int, x: int) -> int:
    """The shelves go round the wall, so they bow away from the height of the eye."""
    return round(28 + row * 31 + (row - 1.4) * 7 * ((x - 160) / 160) ** 2)


def _jar(c: Canvas, x: int, y: int, rng: Random) -> None:
    top = y - rng.choice((18, 20, 20, 22))
    c.flat(box(x - 6, top + 3, x + 7, y - 1, 3), PLUM[1], PLUM[0])
    c.form(box(x - 4, top, x + 5, top + 2), (INK[0], WOOD[1], WOOD[2], WOOD[3]), 1)
    legend = {"c": GREY[5], "g": GREY[3], "K": GREY[1], "b": WATER[2]}
    c.put(sprite(rng.choice(CLOUDS), legend), x - 4, top + 5)
    c.fill(box(x - 6, top + 6, x - 6, top + 11), PLUM[3])
    c.fill(box(x - 3, y - 6, x + 4, y - 2), CREAM[2])
    c.fill(
        box(x - 2, y - 5, x + rng.randint(1, 3), y - 5)
        | box(x - 2, y - 3, x + rng.randint(-1, 1), y - 3),
        INK[2],
    )


def shelf() -> Image:
    c = Canvas(INK[0])
    rng = Random(2)
    for row, y in enumerate(range(0, 140, 8)):
        for x in range(-(row % 2) * 9, 320, 18):
            c.fill(box(x, y, x + rng.randint(14, 16), y + 6, 2), INK[1])
    floor = oval(160, 176, 230, 44)
    c.fill(floor, INK[1])
    for row, y in enumerate(range(136, 180, 9)):
        for x in range(-(row % 2) * 14, 320, 28):
            c.form(box(x, y, x + 24, y + 6, 3) & floor, (INK[0], INK[1], INK[2]), 1)
    for row in range(4):
        plank = limb(" ".join(f"{x},{_level(row, x) + 2}" for x in range(-16, 340, 44)), 4.5)
        c.shade(plank.moved(0, 4))
        for x in range(8, 320, 19):
            if (row, x) != (2, 179) and x not in (65, 255):
                _jar(c, x, _level(row, x), rng)
        c.form(plank, (INK[0], *WOOD[1:]), 1)
    for x in (65, 255):
        c.form(box(x - 3, -4, x + 3, 139), (INK[0], *WOOD[:3]))
        c.fill(line(f"{x},10 {x},24; {x - 1},66 {x - 1},84; {x},100 {x},112"), WOOD[0])
    beam = poly("140,0 158,0 193,89 167,89")
    c.swap(ALL - beam, DUSK, beyond(glow(179, 76, 62, 48, 7)))
    c.swap(ALL - beam, DUSK, beyond(glow(172, 66, 175, 125, 7)))
    c.light(beam)
    c.swap(beam, {PLUM[1]: STONE[0], INK[2]: WOOD[2], INK[1]: WOOD[1]})
    gap = beam & box(170, 63, 189, 89)
    c.wash(gap, (WOOD[1], WOOD[2], HONEY[1], HONEY[2], HONEY[3]), glow(180, 90, 30, 34), 0.8)
    c.fill(box(166, 90, 193, 91), HONEY[3])
    c.fill(oval(180, 90, 6, 1), HONEY[1])
    c.flat(poly("176,94 184,93 185,98 177,99"), WOOD[0], CREAM[3])
    c.fill(box(180, 93, 180, 94), WOOD[0])
    for x, y in spots("150,7 157,24 162,36 160,53 174,56 169,40 178,70"):
        c.fill(box(x, y, x, y), HONEY[3])
    c.flat(limb("104,-2 104,96", 2), INK[0], WOOD[2])
    c.fill(line("94,108 97,99 104,96 111,99 114,108"), STONE[1])
    c.form(poly("93,108 115,108 112,125 96,125"), (INK[0], *WOOD[:3]), 3)
    c.flat(oval(104, 108, 11, 2), WOOD[2], INK[0])
    c.fill(line("94,114 104,116 114,114; 96,121 104,123 112,121"), STONE[0])
    return c.image
