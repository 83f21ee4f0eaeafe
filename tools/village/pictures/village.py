"""The village seen from afar, and the things that grow around it."""

from collections.abc import Sequence
from math import cos, sin, tau

from tools.village.masks import union
from tools.village.palette import BERRY, CREAM, HONEY, INK, LEAF, PLUM, STONE, WATER, WOOD, Colour
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import blob, box, limb, line, oval
from tools.village.pixels import sprite

LEGEND = {
    "K": INK[0],
    "k": INK[1],
    "w": CREAM[4],
    "c": CREAM[3],
    "Y": HONEY[2],
    "y": HONEY[1],
    "W": WOOD[0],
    "o": WOOD[2],
    "R": BERRY[1],
    "r": BERRY[2],
    "S": STONE[0],
    "s": STONE[2],
    "b": WATER[3],
    "g": LEAF[1],
}
BEE = sprite(
    """
    ..ww.ww..
    ..wbwbw..
    ..kkkkk..
    .kYkYkYk.
    kkYkYYKYk
    .kykykyk.
    ..kkkkk..
    """,
    LEGEND,
)
WELL = sprite(
    """
    ...WWWWW...
    .WWrrrRRWW.
    WrrrRRRRRRW
    WWWWWWWWWWW
    .o...k...W.
    .o..ooW..W.
    .SSSSSSSSS.
    .SsKKKKKsS.
    .SssSssSsS.
    .SsSssSsSS.
    ..SSSSSSS..
    """,
    LEGEND,
)
BOARD = sprite(
    """
    WWWWWWWWWWW
    .WoooooooW.
    .WwwoccowW.
    .WwwoccowW.
    .WoooccooW.
    .WWWWWWWWW.
    ..W.....W..
    ..W.....W..
    """,
    LEGEND,
)
FOUNTAIN = sprite(
    """
    ......WWW......
    .....WcYyW.....
    .....WYYyW.....
    ....kwssssk....
    ...y.kkkkk.y...
    ..kykkksSkkyk..
    .kwyYcYsSYyysk.
    kwyYYYYYYcYyysk
    kswwyyyyyyyssSk
    .kSswwwssssSSk.
    ..kkkkkkkkkkk..
    """,
    LEGEND,
)
BLOOM = sprite(".YY.\nYWWY\nYWWy\n.yy.\n.g..\n.gg.", LEGEND)

PINK = (BERRY[0], BERRY[1], BERRY[2], BERRY[3])
BLUE = (WATER[0], WATER[1], WATER[2], WATER[3])
VIOLET = (PLUM[0], PLUM[1], PLUM[2], PLUM[3])
STRAW = (WOOD[1], HONEY[1], HONEY[2], HONEY[3])
GREEN = (LEAF[0], LEAF[1], LEAF[2], LEAF[3])


def tree(c: Canvas, x: int, y: int, size: int, leaves: Sequence[Colour] = GREEN) -> None:
    c.shade(oval(x + 3, y, size, 2))
    c.form(limb(f"{x},{y - 1} {x},{y - size}", 4, 2), WOOD[:3], 1)
    top, reach = y - size - 4, size * 0.68
    turns = (1, 2, 0, 3, 6, 4, 5)
    centres = [(x + cos(n * tau / 7) * reach, top + sin(n * tau / 7) * reach * 0.8) for n in turns]
    clumps = [(round(i), round(j)) for i, j in (*centres, (x - 1, top - 1))]
    c.flat(union(*(oval(i, j, size // 2) for i, j in clumps)), leaves[0], leaves[1])
    for i, j in clumps:
        clump = oval(i, j, size // 2)
        c.fill(clump, leaves[1])
        c.fill(clump & clump.moved(-1, -2), leaves[2])
        if i + j < x + top + 2:
            c.fill(box(i - 2, j - 2, i, j - 2) | box(i - 2, j - 1, i - 2, j - 1), leaves[3])


def sunflower(c: Canvas, x: int, y: int, size: int) -> None:
    c.form(limb(f"{x},{y} {x + 2},{y + 30} {x},{y + 90}", 2 + size / 8), GREEN, 1)
    for side, drop in ((-1, size + 9), (1, size + 17)):
        root, tip = y + drop, x + side * (size + 5)
        middle = (x + tip) // 2
        c.form(
            blob(f"{x + 1},{root}! {middle},{root - 6} {tip},{root + 3}! {middle},{root + 5}"),
            GREEN,
        )
        c.fill(line(f"{x + 1},{root} {middle},{root - 1} {tip - side * 3},{root + 2}"), LEAF[1])
    for turn, colour in ((0.5, HONEY[1]), (0.0, HONEY[2])):
        for number in range(11):
            i, j = cos((number + turn) * tau / 11), sin((number + turn) * tau / 11)
            petal = limb(
                f"{x + i * size * 0.4},{y + j * size * 0.4} {x + i * size},{y + j * size}",
                size * 0.25,
                size * 0.36,
                1,
            )
            c.flat(petal, HONEY[0], HONEY[3] if not turn and i + j < -0.5 else colour)
    heart = size * 4 // 9
    c.form(oval(x, y, heart), (WOOD[0], WOOD[0], WOOD[1], WOOD[2]))
    c.mist(oval(x, y, heart - 2), WOOD[0], lambda *_: 0.25)


def hive(c: Canvas, x: int, y: int, size: int) -> None:
    """A straw skep on a stool."""
    c.shade(oval(x + 3, y + 6, size + 4, 2))
    c.form(
        limb(
            f"{x - size + 3},{y} {x - size + 2},{y + 5}; {x + size - 3},{y} {x + size - 2},{y + 5}",
            2.5,
        ),
        WOOD[:3],
        1,
    )
    c.form(box(x - size - 2, y - 1, x + size + 2, y + 1), WOOD, 1)
    coils = size // 2
    for coil in range(coils):
        half = round(size * (1 - (coil / (coils - 0.6)) ** 2.4) ** 0.6)
        c.form(box(x - half, y - 5 - coil * 4, x + half, y - 2 - coil * 4, 2), STRAW)
    c.fill(oval(x - 1, y - 2, 2, 4) & box(0, 0, 319, y - 2), INK[0])
