"""The village seen from afar, and the things that grow around it."""

from collections.abc import Sequence
from math import cos, sin, tau

from tools.village.palette import BERRY, CREAM, HONEY, INK, LEAF, PLUM, STONE, WATER, WOOD, Colour
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import blob, box, limb, line, oval, poly, union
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
BLOOM = sprite(".YY.\nYWWY\nYWWy\n.yy.\n.g..\n.gg.", LEGEND)
WINDOW = sprite("WWWWW\nWcWYW\nWWWWW\nWYWyW\nWWWWW\nrgRgr", LEGEND)
PINK = (BERRY[0], BERRY[1], BERRY[2], BERRY[3])
BLUE = (WATER[0], WATER[1], WATER[2], WATER[3])
VIOLET = (PLUM[0], PLUM[1], PLUM[2], PLUM[3])
STRAW = (WOOD[1], HONEY[1], HONEY[2], HONEY[3])
GREEN = (LEAF[0], LEAF[1], LEAF[2], LEAF[3])


def cottage(c: Canvas, x: int, y: int, side: int, roof: Sequence[Colour], tall: int = 12) -> None:
    """A lit gable 16 wide, with its foot at (x, y), and a shaded wing `side` long."""
    eave, end = y - tall, x + 16 + side
    c.shade(oval(x + 12 + side // 2, y + 1, 13 + side // 2, 3))
    gable = poly(f"{x},{y} {x},{eave} {x + 8},{eave - 10} {x + 16},{eave} {x + 16},{y}")
    c.flat(gable | box(x, eave, end, y), WOOD[0], CREAM[1])
    c.fill(gable, CREAM[3])
    c.fill(gable.rim(0, -4), CREAM[2])
    c.fill(box(x + 17, eave, end, eave + 3), CREAM[0])
    c.fill(box(x, y - 1, end, y), STONE[1])
    c.form(box(end - 8, eave - 16, end - 5, eave - 8), (WOOD[0], STONE[1], STONE[2]), 1)
    slope = blob(
        f"{x + 8},{eave - 12}! {x + 12 + side // 2},{eave - 11} {end - 4},{eave - 12}! {end - 1},{eave - 4} {end + 3},{eave + 1}! {x + 18},{eave + 1}!"
    )
    c.flat(slope, roof[0], roof[2])
    c.fill(slope.rim(0, -1), roof[3])
    for row, level in enumerate(range(eave - 8, eave + 2, 3)):
        for left in range(x + 8 + row * 2, end + 3, 4):
            c.fill(
                (box(left, level, left + 2, level) | box(left + 3, level - 1, left + 3, level - 1))
                & slope,
                roof[1],
            )
    c.flat(
        limb(f"{x - 2},{eave + 1} {x + 8},{eave - 11}! {x + 18},{eave + 1}", 1.6), roof[0], roof[3]
    )
    c.form(box(x + 6, y - 8, x + 10, y + 3, 2) & box(0, 0, 319, y), (WOOD[0], WOOD[1], WOOD[2]), 1)
    c.fill(box(x + 9, y - 4, x + 9, y - 4), HONEY[3])
    c.flat(box(x + 7, eave - 3, x + 9, eave - 1), WOOD[1], HONEY[2])
    for left in range(x + 19, end - 4, 7):
        c.put(WINDOW, left, y - 8)


def awning(c: Canvas, x: int, y: int, wide: int, colour: Colour) -> None:
    c.fill(box(x - 1, y - 1, x + wide, y + 3), WOOD[0])
    for number, left in enumerate(range(x, x + wide, 2)):
        c.fill(box(left, y, left + 1, y + 2 + number % 2), colour if number % 2 else CREAM[4])


def tree(c: Canvas, x: int, y: int, size: int, leaves: Sequence[Colour] = GREEN) -> None:
    c.shade(oval(x + 3, y, size, 2))
    c.form(limb(f"{x},{y - 1} {x},{y - size}", 4, 2), WOOD[:3], 1)
    top, half = y - size - 4, size // 2
    clumps = [
        oval(x + i * half, top + j * half, half + 1)
        for i, j in ((1, 1), (-1, 1), (1, 0), (0, -1), (-1, 0))
    ]
    c.flat(union(*clumps).grown(), leaves[0], leaves[1])
    for number, clump in enumerate(clumps):
        c.fill(clump, leaves[1])
        c.fill(clump & clump.moved(-1, -2), leaves[2])
        if number > 1:
            c.fill(clump & clump.moved(-3, -half) & clump.moved(1, 0), leaves[3])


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
