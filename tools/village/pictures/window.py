"""The ward's window after the rain."""

from random import Random

from PIL.Image import Image

from tools.village.palette import (
    BERRY,
    CREAM,
    FADED_BLUE,
    FADED_BROWN,
    FADED_GREEN,
    GREY,
    HONEY,
    LEAF,
    WATER,
)
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs, spots
from tools.village.pictures.ward import ENAMEL, STEEL, curtain
from tools.village.pixels import sprite

VIEW = box(46, 12, 282, 110)
DROP = {"w": GREY[7], "d": FADED_BLUE[0], "b": FADED_BLUE[2], "m": FADED_BLUE[1]}
DROPS = (sprite(".m.\nmwm\nbbd\n.d.", DROP), sprite("wm\nmd", DROP))


def _block(c: Canvas, x: int, top: int, wide: int, rng: Random) -> None:
    c.form(box(x + 6, top - 6, x + 14, top), (GREY[4], GREY[4], GREY[5]), 2)
    mast = x + wide - 10
    c.fill(line(f"{mast},{top} {mast},{top - 9}"), GREY[3])
    for y in (top - 9, top - 7):
        c.fill(box(mast - 3, y, mast + 3, y), GREY[3])
    c.flat(box(x, top, x + wide, 110), GREY[4], GREY[6])
    c.fill(box(x + wide - 6, top, x + wide, 110), GREY[5])
    c.fill(box(x - 1, top, x + wide + 1, top + 1), GREY[3])
    for y in range(top + 6, 104, 9):
        for left in range(x + 3, x + wide - 11, 9):
            c.fill(
                box(left, y, left + 5, y + 3), HONEY[3] if rng.random() < 0.08 else FADED_BLUE[1]
            )
            c.fill(box(left - 1, y + 4, left + 6, y + 4), GREY[4])
            if rng.random() < 0.25:
                c.fill(
                    box(left + 1, y + 3, left + 2, y + 6), rng.choice((BERRY[3], GREY[7], WATER[3]))
                )


def _outside(c: Canvas) -> None:
    rng = Random(5)
    c.wash(ALL, (WATER[3], FADED_BLUE[2], GREY[6], CREAM[3]), down(4, 84), 0.8)
    for text in (
        "206,10,10 228,12,14 254,16,16 280,16,20",
        "128,44,5 140,41,8 152,44,6 162,46,3",
    ):
        cloud = puffs(text) & box(0, 0, 319, 47)
        c.fill(cloud, GREY[7])
        c.fill(cloud & cloud.moved(3, 3), GREY[6] if "128" in text else GREY[5])
    for x, top, wide in spots("92,60,20 150,66,18 172,74,24 204,68,16 224,56,22"):
        c.fill(box(x, top, x + wide, 110), FADED_BLUE[2])
        for y in range(top + 4, 100, 5):
            c.mist(box(x + 2, y, x + wide - 2, y), GREY[6], lambda i, _: i % 4 < 2)
    for x, top, wide in spots("48,52,44 106,62,44 238,46,46"):
        _block(c, x, top, wide, rng)
    for x in range(44, 290, 13):
        crown = oval(x, 98 + rng.randint(-2, 3) + (5 if 165 < x < 220 else 0), 10, 8)
        c.form(crown, (FADED_GREEN[1], FADED_GREEN[1], FADED_GREEN[2]), 3)
    branch = limb("40,44 76,34 112,32 150,22 186,28", 6, 3, 1) | limb(
        "76,34 92,46 112,50; 104,32 116,20 128,15; 150,23 162,34 174,38", 3, 1
    )
    c.form(branch, (FADED_BROWN[0], FADED_BROWN[0], FADED_BROWN[1], FADED_BROWN[2]), 1)
    for number, (x, y, i, j) in enumerate(
        spots(
            "60,38,6,-13 70,36,-3,14 88,32,5,-13 96,47,-2,13 112,50,13,4 116,20,-12,-3 "
            "126,29,6,12 140,24,7,-10 174,38,9,9 170,25,9,-9 186,28,13,3 160,33,-4,11"
        )
    ):
        leaf = limb(f"{x},{y} {x + i},{y + j}", 1, 6, 5, 1)
        c.form(
            leaf,
            (FADED_GREEN[0], LEAF[2], LEAF[3], LEAF[4])
            if number % 3 != 1
            else (FADED_GREEN[0], *FADED_GREEN),
            1,
        )
        if j > 0:
            c.put(DROPS[0], x + i - 1, y + j + 2)
    c.flat(box(40, 99, 290, 110), GREY[2], GREY[4])
    c.fill(box(40, 99, 290, 100), GREY[6])
    c.fill(line("98,101 94,110; 164,101 164,110; 226,101 230,110"), GREY[3])
    c.fill(oval(146, 105, 16, 2) | oval(238, 104, 12, 1) | oval(76, 105, 12, 1), WATER[3])
    c.fill(line("138,104 148,104; 234,104 239,104"), GREY[7])
    for _ in range(70):
        x, y = rng.randrange(48, 280), rng.randrange(14, 96)
        if 170 < x < 212 and y > 62:
            continue
        if rng.random() < 0.3:
            c.light(line(f"{x + 1},{y - 16} {x},{y - 7} {x + 1},{y}"))
        c.put(rng.choice(DROPS), x, y)


def window() -> Image:
    c = Canvas()
    _outside(c)
    c.wash(ALL - VIEW, GREY[2:5], glow(164, 70, 280, 190, 1.5))
    c.form(box(41, 8, 287, 114) - VIEW | box(119, 10, 123, 112), ENAMEL)
    c.form(box(120, 62, 122, 76, 1), STEEL, 1)
    c.shade(box(32, 124, 300, 131))
    c.flat(poly("40,115 288,115 296,122 296,125 32,125 32,122"), GREY[2], GREY[6])
    c.fill(box(32, 123, 296, 125), GREY[4])
    c.fill(
        poly("60,115 118,115 126,122 66,122") | poly("126,115 272,115 282,122 134,122"), CREAM[3]
    )
    for x in range(100, 226, 9):
        c.form(box(x, 140, x + 6, 186, 3), ENAMEL)
    c.shade(oval(268, 120, 10, 1))
    c.flat(oval(272, 111, 4) - oval(272, 111, 2), GREY[2], GREY[6])
    c.form(blob("255,104! 269,104! 269,116 266,120! 258,120! 255,116"), (GREY[2], GREY[5], GREY[7]))
    c.flat(oval(262, 104, 7, 1), FADED_BLUE[0], GREY[5])
    curtain(c, 0, 44, 150)
    curtain(c, 300, 320, 150)
    return c.image
