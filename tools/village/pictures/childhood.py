"""The first two dreams, which are warm and hide her face. The dialogue covers all below 124."""

from random import Random

from PIL.Image import Image

from tools.village.masks import union
from tools.village.palette import BERRY, CREAM, HONEY, INK, LEAF, PEACH, PLUM, WATER, WOOD, Colour
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs


def _rape_field(c: Canvas) -> None:
    rng = Random(1)
    c.wash(ALL, (WATER[2], WATER[3], CREAM[3]), down(-6, 52))
    c.fill(
        puffs("40,22,8 52,18,11 66,23,8 250,16,7 262,13,9 274,17,6") & box(0, 0, 319, 24), CREAM[4]
    )
    c.fill(blob("-9,52! 30,38 80,46 130,41 190,48 250,36 330,52!"), PLUM[3])
    c.wash(box(0, 50, 319, 179), (HONEY[3], HONEY[2]), down(48, 84))
    for y in sorted(rng.randrange(58, 180) for _ in range(330)):
        x, size = rng.randrange(320), (y - 40) // 34
        c.fill(box(x, y, x, y + 1 + size * 2), LEAF[3 - size // 2])
        c.fill(oval(x, y, size + 1, size) if size else box(x, y, x + 1, y), HONEY[3])
    road = blob("172,50! 184,50! 208,88 262,180! 62,180! 126,92")
    c.flat(road, LEAF[3], CREAM[2])
    c.fill(line("132,120 104,179; 196,120 220,179"), CREAM[1])


def ride() -> Image:
    """A tricycle from behind. The child rides backward, and the one who pedals never turns."""
    c = Canvas()
    _rape_field(c)
    c.shade(oval(164, 120, 42, 4))
    c.fill(limb("146,64 152,60 186,60 192,64", 3), INK[1])
    c.form(blob("158,46! 182,46! 190,62 187,94! 153,94! 150,62"), (INK[1], *WATER[:3]))
    for x, y in ((160, 56), (172, 53), (181, 60), (176, 68), (183, 76)):
        c.fill(line(f"{x - 1},{y} {x + 1},{y}; {x},{y - 1} {x},{y + 1}"), CREAM[3])
    c.form(oval(170, 44, 7, 5), (INK[1], CREAM[1], CREAM[3]), 1)
    c.form(oval(170, 36, 25, 6) | oval(170, 30, 11, 8), (WOOD[1], WOOD[3], CREAM[2], CREAM[3]))
    c.fill(limb("160,33 170,35 180,33 192,27 203,30", 3, 3, 2), BERRY[1])
    for x in (130, 196):
        c.form(oval(x, 107, 4, 14), (INK[0], INK[1], INK[2]), 1)
    c.form(blob("148,74! 166,74! 172,94! 142,94!"), HONEY)
    c.form(oval(157, 66, 9, 9), (WOOD[0], PEACH[1], PEACH[2]), 1)
    c.fill(blob("147,66! 149,57 157,54 166,57 167,66! 163,61! 158,63! 153,61!"), INK[0])
    c.fill(line("151,68 153,66! 155,68; 159,68 161,66! 163,68; 155,71 157,72 159,71"), INK[0])
    c.form(box(151, 79, 163, 92, 3), (WATER[0], WATER[2], WATER[3], CREAM[4]), 1)
    c.flat(oval(149, 85, 2) | oval(165, 85, 2), WOOD[0], PEACH[2])
    c.form(box(134, 91, 192, 109), LEAF[:4])
    c.fill(line("136,97 190,97; 136,103 190,103"), LEAF[1])
    c.flat(box(182, 104, 187, 106), INK[1], BERRY[1])
    return c.image


def _quilt(
    c: Canvas, left: int, top: int, right: int, bottom: int, ramp: tuple[Colour, ...]
) -> None:
    middle = (left + right) // 2
    cloth = blob(
        f"{left},{top}! {middle},{top + 3} {right},{top}! {right + 3},{bottom - 2}! "
        f"{middle},{bottom + 2} {left + 2},{bottom}!"
    )
    c.form(cloth, ramp)
    for y in range(top + 12, bottom - 4, 16):
        for x in range(left + 9 + y // 16 % 2 * 9, right - 6, 18):
            c.fill(puffs(f"{x - 2},{y},1 {x + 2},{y},1 {x},{y - 2},1 {x},{y + 2},1"), CREAM[3])
            c.fill(box(x, y, x, y), HONEY[1])
    c.flat(
        union(*(box(x, top - 3, x + 1, top + 4) for x in (left + 8, right - 9))), WOOD[0], WOOD[3]
    )


def quilts() -> Image:
    """The sun is behind the middle one, and so is someone with a beater."""
    c = Canvas()
    c.wash(ALL, (WATER[3], CREAM[3], HONEY[3]), glow(170, 0, 220, 130, 1.2))
    c.wash(box(0, 96, 319, 179), (LEAF[4], LEAF[3], LEAF[2]), down(96, 170))
    c.fill(line("0,40 160,43 319,40"), WOOD[2])
    for left, ramp in ((44, PLUM), (226, LEAF[1:])):
        _quilt(c, left, 41, left + 52, 94, ramp)
    c.fill(line("0,15 160,20 319,15"), WOOD[0])
    c.shade(oval(160, 118, 62, 4) | oval(28, 120, 44, 3) | oval(294, 120, 44, 3))
    _quilt(c, -14, 15, 60, 112, BERRY)
    _quilt(c, 262, 15, 334, 112, WATER)
    sheet = blob("104,18! 160,21 216,18! 220,108! 162,112 106,110!")
    c.form(sheet, (WOOD[1], CREAM[1], CREAM[3], CREAM[4]))
    c.mist(sheet - sheet.rim(3, 3), HONEY[3], glow(166, 60, 64, 62, 1.8))
    body = blob("160,58 151,66 148,88 146,112! 184,112! 183,84 177,62")
    arm = limb("156,66 143,62 137,52", 8, 5) | limb("138,54 131,42", 2)
    beater = oval(128, 36, 7, 8) - oval(128, 36, 5, 6) | line("123,32 133,40; 133,32 123,40")
    c.fill((body | arm | beater | oval(165, 49, 9) | oval(175, 43, 5)) & sheet, CREAM[0])
    c.flat(box(112, 15, 113, 23) | box(207, 15, 208, 23), WOOD[0], WOOD[3])
    rng = Random(2)
    for _ in range(26):
        x, y = rng.randrange(70, 256), rng.randrange(2, 100)
        c.fill(poly(f"{x},{y} {x + 1},{y}"), CREAM[4])
    return c.image
