"""The storybook cover."""

from random import Random

from PIL.Image import Image

from tools.village.palette import BERRY, CREAM, HONEY, INK, LEAF, PLUM, RED_DOT, WATER, WOOD
from tools.village.pictures import village as v
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.houses import house
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs, spots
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
    for level in (91, 102, 111):
        bank = puffs(
            " ".join(
                f"{x},{level + rng.randint(0, 6)},{rng.randint(8, 14)}"
                for x in range(level % 9, 330, 16)
            )
        )
        c.fill(bank, CREAM[4])
        c.mist(bank, PLUM[3], down(level - 7, level + 9) if level < 111 else down(200, 210))


def _land(c: Canvas) -> None:
    far = blob("-9,120! 30,112 80,116 240,114 290,110 330,114! 330,150! -9,150!")
    c.wash(far, (CREAM[4], LEAF[4], LEAF[3], LEAF[2]), down(106, 142))
    hill = blob("10,140! 56,114 104,96 160,86 214,94 264,112 316,138! 316,170! 10,170!")
    c.fill(hill.grown(), LEAF[2])
    c.wash(hill, (LEAF[2], LEAF[3], LEAF[4]), glow(140, 92, 150, 48, 1.1))
    lanes = limb("160,92 160,104; 80,118 116,109 160,108 204,109 236,116", 4)
    path = limb("160,110 170,119 158,127 164,138", 7, 13) | oval(160, 109, 19, 6) | lanes
    c.flat(path, CREAM[1], CREAM[2])
    c.fill(line("146,111 148,111; 171,112 173,112; 167,120 169,120; 156,128 159,128"), CREAM[0])
    lake = blob("192,125 204,120 226,121 246,124 242,131 214,132")
    c.flat(lake, CREAM[2], WATER[2])
    c.fill(lake.rim(0, -2), WATER[1])
    c.fill(line("202,126 208,126; 222,129 230,129; 230,125 235,125"), WATER[3])
    c.put(sprite("..w..\nwwwww\n.sss.", v.LEGEND), 213, 124)


def _houses(c: Canvas) -> None:
    for x, y, size in spots("136,91,8 184,91,9 94,101,8 226,101,8 54,119,8 268,118,8 283,123,6"):
        v.tree(c, x, y, size, v.PINK if x in (184, 54) else v.GREEN)
    house(c, "home", 160, 90)
    house(c, "bakery", 116, 105)
    house(c, "grocery", 204, 105)
    house(c, "clinic", 78, 116)
    c.fill(puffs("127,68,1 129,64,2 133,61,3"), CREAM[4])
    c.put(v.FOUNTAIN, 153, 101)
    c.put(v.WELL, 238, 105)
    c.put(v.BOARD, 173, 97)
    c.fill(line("137,92 148,95 160,96 172,95 185,91"), WOOD[1])
    for number, (x, y) in enumerate(spots("139,94 144,95 149,96 154,97 164,97 169,96")):
        c.fill(
            poly(f"{x},{y} {x + 2},{y} {x + 1},{y + 2}"), (BERRY[1], CREAM[4], WATER[1])[number % 3]
        )
    c.put(
        sprite("..K..\n.KKK.\nKKKKK\nKKKKK\n.yyy.\nYYYYy\n.YYy.\n.k.k.", v.LEGEND | {"K": INK[1]}),
        165,
        115,
    )
    c.fill(blob("40,126 70,122 110,119 136,122 132,134! 40,140!"), LEAF[1])
    for row in range(3):
        for x in range(46 + row * 3, 134, 6):
            c.put(v.BLOOM, x, 121 + row * 4 - (x - 40) // 20 + (x // 6) % 2)


def _meadow(c: Canvas) -> None:
    meadow = blob("-9,128! 50,134 120,133 180,130 250,138 330,128! 330,190! -9,190!")
    c.wash(meadow, (LEAF[1], LEAF[2], LEAF[3], LEAF[3]), glow(160, 138, 240, 90))
    c.fill(meadow.rim(0, -2), LEAF[4])
    for x, y in meadow.rim(0, -1).pixels()[::5]:
        c.fill(box(x, y - 1 - x % 2, x, y + 2 + x % 3), LEAF[4])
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
        c.form(limb(f"274,{y + 2} 322,{y - 5}", 2), (WOOD[1], CREAM[1], CREAM[3]), 1)
    for x in range(276, 322, 9):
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
