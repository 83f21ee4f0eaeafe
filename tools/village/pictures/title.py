"""The storybook cover."""

from random import Random

from PIL.Image import Image

from tools.village.palette import BERRY, CREAM, HONEY, LEAF, PLUM, RED_DOT, WATER, WOOD
from tools.village.pictures import village as v
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, puffs, spots
from tools.village.pixels import mirrored, sprite


def _sky(c: Canvas) -> None:
    c.wash(ALL, (WATER[2], WATER[3], WATER[3], CREAM[3], HONEY[3]), down(-8, 112), 0.7)
    c.mist(oval(30, 22, 30), CREAM[3], glow(30, 22, 28, 28, 1.5))
    c.flat(oval(30, 22, 11), HONEY[3], CREAM[4])
    for text in (
        "4,52,16 24,50,12 40,58,11 56,64,8 18,66,14 68,68,4 38,68,8",
        "312,30,18 290,40,14 272,52,10 300,56,16 256,59,6 282,60,9 320,56,16",
    ):
        cloud = puffs(text)
        c.fill(cloud, PLUM[3])
        for x, y, size in spots(text):
            c.fill(
                oval(x, y, size) & cloud.moved(0, -2), BERRY[3] if y > 55 and size > 8 else PLUM[3]
            )
            c.fill(oval(x - 1, y - 2, size - 1) & cloud, CREAM[4])
    c.fill(line("262,20 264,22! 266,20; 271,14 273,16! 275,14"), WATER[0])


def _fog(c: Canvas) -> None:
    rng = Random(4)
    for level, shadow in ((90, PLUM[3]), (99, PLUM[3]), (108, PLUM[2])):
        for x in range(-4, 330, 13):
            puff = oval(x, level + rng.randint(-3, 3) + abs(x - 160) // 40, rng.randint(9, 13), 8)
            c.fill(puff, shadow if level > 100 else PLUM[3])
            c.fill(puff.moved(-1, 1), CREAM[4])


def _land(c: Canvas) -> None:
    far = blob("-9,120! 30,110 80,116 240,114 290,108 330,114! 330,150! -9,150!")
    c.wash(far, (CREAM[4], LEAF[4], LEAF[3]), down(106, 126))
    hill = blob("10,140! 56,116 104,97 160,86 214,95 264,114 316,138! 316,170! 10,170!")
    c.fill(hill.grown(), LEAF[2])
    c.wash(hill, (LEAF[2], LEAF[3], LEAF[4]), glow(130, 90, 190, 70))
    c.flat(
        limb("161,92 172,101 154,110 164,122 188,132", 4, 7, 11)
        | limb("92,117 124,112 154,110; 172,101 196,110 226,116", 3),
        CREAM[1],
        CREAM[2],
    )
    c.flat(oval(252, 127, 25, 6), CREAM[2], WATER[2])
    c.fill(oval(252, 127, 25, 6).rim(0, -2), WATER[1])
    c.fill(line("238,127 246,127; 252,130 262,130; 258,126 263,126"), WATER[3])


def _houses(c: Canvas) -> None:
    for x, y, size in spots("132,91,8 190,92,9 96,101,7 232,104,8 58,117,7 270,118,7"):
        v.tree(c, x, y, size, v.PINK if x in (190, 58) else v.GREEN)
    v.cottage(c, 145, 91, 16, v.STRAW, 13)
    v.cottage(c, 104, 106, 17, v.PINK)
    v.awning(c, 121, 96, 18, BERRY[1])
    v.cottage(c, 188, 106, 16, v.BLUE)
    v.cottage(c, 68, 118, 11, v.VIOLET, 11)
    v.cottage(c, 224, 117, 11, v.GREEN, 11)
    c.fill(puffs("131,74,2 128,69,2 131,66,3 214,73,2 217,69,2"), CREAM[4])
    c.put(v.WELL, 175, 106)
    c.put(v.BOARD, 146, 97)
    for row in range(3):
        for x in range(44 + row * 3, 134 - row * 6, 6):
            c.put(v.BLOOM, x, 120 + row * 4 + (x // 6) % 2)


def _meadow(c: Canvas) -> None:
    meadow = blob("-9,128! 50,134 120,133 180,130 250,138 330,128! 330,190! -9,190!")
    c.wash(meadow, (LEAF[1], LEAF[2], LEAF[3], LEAF[3]), glow(160, 138, 240, 90))
    c.fill(meadow.rim(0, -2), LEAF[4])
    rng = Random(9)
    for _ in range(150):
        x, y = rng.randrange(320), rng.randrange(140, 180)
        if abs(x - 160) < 64 and rng.random() < 0.85:
            continue
        c.shade(line(f"{x - 2},{y - 2} {x},{y}! {x + 1},{y - 3}"))
        if rng.random() < 0.3:
            c.put(
                sprite(".p.\npYp\n.p.", {"p": rng.choice((CREAM[4], BERRY[3])), "Y": HONEY[1]}),
                x,
                y - 5,
            )
    for y in (135, 141):
        c.form(limb(f"262,{y + 3} 322,{y - 5}", 2), (WOOD[1], CREAM[1], CREAM[3]), 1)
    for x in range(266, 322, 9):
        top = 133 - (x - 262) // 8
        c.form(box(x, top, x + 3, top + 16, 1), (WOOD[1], CREAM[1], CREAM[3]), 1)


def _mailbox(c: Canvas) -> None:
    c.shade(oval(256, 171, 9, 2))
    c.form(box(250, 152, 253, 170), WOOD, 1)
    c.form(
        box(242, 139, 263, 156, 6) & box(0, 0, 319, 151), (WATER[0], WATER[0], WATER[1], WATER[2])
    )
    c.flat(box(242, 140, 251, 156, 5) & box(0, 0, 319, 151), WATER[0], WATER[2])
    c.fill(box(244, 145, 249, 145), WATER[0])
    c.flat(oval(262, 139, 3), CREAM[4], RED_DOT)


def title() -> Image:
    c = Canvas()
    for layer in (_sky, _fog, _land, _houses, _meadow):
        layer(c)
    v.hive(c, 306, 155, 10)
    v.hive(c, 284, 169, 12)
    _mailbox(c)
    for x, y, size in spots("14,106,14 42,131,12 66,156,10 8,146,13 35,167,15"):
        v.sunflower(c, x, y, size)
    c.put(v.BEE, 36, 96)
    c.put(mirrored(v.BEE), 290, 116)
    c.put(v.BEE, 76, 138)
    return c.image
