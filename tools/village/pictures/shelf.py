"""Ending 2: the cellar under the well, where what was noticed is kept."""

from random import Random

from PIL.Image import Image

from tools.village.palette import CREAM, GREY, HONEY, INK, PLUM, STONE, WATER, WOOD
from tools.village.pictures.canvas import Canvas, glow
from tools.village.pictures.shapes import ALL, box, limb, line, oval, poly, union
from tools.village.pixels import sprite

CLOUDS = (
    "...cc.....\n..cccc.cc.\n.ccccccccc\nccKcccKccg\ncccccccggg\n.gggggggg.",
    ".....cc...\n.cc.cccc..\ncccccccccc\ncKKccKKccg\n.ggggggggg\n..b..b.b..",
    "..........\n...ccc....\n.ccccccc..\n.cKccKccg.\n..gggggg..\n....b.....",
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
    for reach in (70, 150, 215):
        field = glow(179, 76, reach, reach * 0.75, 4)
        c.swap(ALL, DUSK, lambda x, y, f=field: 1 - f(x, y))  # type: ignore[misc]
    beam = poly("132,0 156,0 191,89 168,89")
    c.swap(beam, {dark: light for light, dark in DUSK.items()} | {INK[0]: INK[1]})
    c.mist(beam, HONEY[3], lambda *_: 0.25)
    c.wash(box(170, 66, 189, 89), (WOOD[1], HONEY[0], HONEY[2], HONEY[3]), glow(180, 90, 26, 30))
    c.fill(box(166, 90, 193, 91), HONEY[3])
    c.fill(oval(180, 90, 6, 1), HONEY[1])
    c.flat(box(175, 93, 185, 99), WOOD[0], CREAM[4])
    c.fill(
        union(
            *(box(x, y, x, y) for x, y in ((150, 20), (162, 36), (158, 50), (174, 58), (146, 8)))
        ),
        CREAM[4],
    )
    c.flat(limb("104,-2 104,96", 2), INK[0], WOOD[2])
    c.fill(line("94,108 97,99 104,96 111,99 114,108"), STONE[1])
    c.form(poly("93,108 115,108 112,125 96,125"), (INK[0], *WOOD[:3]), 3)
    c.flat(oval(104, 108, 11, 2), WOOD[2], INK[0])
    c.fill(line("94,114 104,116 114,114; 96,121 104,123 112,121"), STONE[0])
    return c.image
