"""The village's four buildings from afar, each with its door's foot at (x, y)."""

from collections.abc import Sequence

from tools.village.masks import Shape
from tools.village.palette import BERRY, CREAM, HONEY, LEAF, PEACH, STONE, WATER, WOOD, Colour
from tools.village.pictures import village as v
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import blob, box, line, oval, poly, puffs
from tools.village.pixels import sprite

WINDOW = sprite("WWWWW\nWwWbW\nWWWWW\nWbWbW\nWWWWW\nrgRgr", v.LEGEND)


def _walls(c: Canvas, half: int, colour: Colour, shade: Colour) -> None:
    c.form(box(160 - half, 86, 160 + half, 100), (WOOD[0], shade, colour), 3)
    c.fill(box(160 - half, 86, 160 + half, 89), shade)
    c.fill(box(160 - half, 99, 160 + half, 100), STONE[1])


def _roof(c: Canvas, roof: Shape, ramp: Sequence[Colour]) -> None:
    c.form(roof, ramp, 3)
    for y in range(64, 88, 3):
        tiles = "; ".join(
            f"{x},{y - 1} {x + 1},{y}! {x + 3},{y}" for x in range(138 + y % 2 * 2, 184, 4)
        )
        c.fill(line(tiles) & roof, ramp[1])


def _door(c: Canvas, ramp: Sequence[Colour]) -> None:
    c.form(box(158, 92, 162, 104, 2) & box(0, 0, 319, 100), (WOOD[0], *ramp[1:3]), 1)
    c.fill(box(161, 97, 161, 97), HONEY[3])


def _chimney(c: Canvas, x: int, y: int) -> None:
    c.form(box(x, y, x + 3, y + 7) | box(x - 1, y, x + 4, y), (WOOD[0], *PEACH), 1)


def _awning(c: Canvas, left: int, right: int, colour: Colour) -> None:
    c.fill(box(left, 92, right, 97), WOOD[0])
    c.fill(box(left + 1, 93, right - 1, 96), HONEY[3])
    for x in range(left + 1, right - 1, 3):
        c.fill(box(x, 95, x + 1, 96), HONEY[0] if x % 2 else colour)
    for number, x in enumerate(range(left - 1, right + 1, 2)):
        c.fill(box(x, 89, x + 1, 91 + number % 2), colour if number % 2 else CREAM[4])


def _home(c: Canvas) -> None:
    _walls(c, 14, CREAM[3], CREAM[1])
    c.form(oval(160, 65, 2), v.STRAW, 1)
    for half, y in ((18, 84), (16, 79), (13, 74), (8, 69)):
        coil = blob(
            f"{160 - half},{y + 1} {163 - half},{y - 3} {157 + half},{y - 3} "
            f"{160 + half},{y + 1} 160,{y + 3}"
        )
        c.form(coil, v.STRAW, 2)
        c.mist(coil.rim(0, 3), HONEY[1], lambda i, _: i % 3 == 0)
    c.flat(box(153, 77, 157, 81, 1), WOOD[0], WATER[2])
    c.fill(line("155,77 155,81; 153,79 157,79"), CREAM[4])
    _chimney(c, 169, 66)
    _door(c, LEAF)
    for x in (149, 166):
        c.put(WINDOW, x, 91)


def _bakery(c: Canvas) -> None:
    _walls(c, 17, CREAM[2], CREAM[0])
    _roof(c, blob("146,72! 160,73 174,72! 177,80 181,87! 139,87! 143,80"), v.PINK)
    _chimney(c, 169, 67)
    c.form(puffs("154,77,2 166,77,2"), WOOD, 1)
    c.form(oval(160, 83, 7, 6), WOOD, 1)
    c.fill(oval(160, 84, 5, 4), CREAM[3])
    c.form(box(157, 83, 163, 84), v.STRAW[:3], 1)
    _awning(c, 144, 154, BERRY[1])
    _awning(c, 166, 176, BERRY[1])
    _door(c, WOOD)


def _clinic(c: Canvas) -> None:
    _walls(c, 15, CREAM[3], CREAM[1])
    _roof(c, poly("148,75 172,75 179,87 141,87"), v.VIOLET)
    c.flat(poly("160,75 168,83 168,88 152,88 152,83"), v.VIOLET[0], CREAM[4])
    c.fill(box(159, 80, 161, 86) | box(157, 82, 163, 84), LEAF[2])
    c.fill(
        line("159,73 156,70 155,66; 156,70 152,69; 161,73 164,70 165,66; 164,70 168,69"), WOOD[1]
    )
    _door(c, WATER)
    for x in (148, 167):
        c.put(WINDOW, x, 91)


def _grocery(c: Canvas) -> None:
    _walls(c, 16, WOOD[3], WOOD[2])
    c.flat(poly("143,88 160,77 177,88"), WOOD[0], PEACH[1])
    _roof(c, poly("160,69 179,77 179,86 160,78 141,86 141,77"), v.BLUE)
    c.fill(line("160,69 160,78; 141,86 160,78! 179,86"), CREAM[3])
    c.flat(box(157, 83, 163, 86), WOOD[0], CREAM[3])
    c.fill(box(159, 84, 161, 85), BERRY[1])
    _awning(c, 145, 155, LEAF[2])
    _awning(c, 165, 175, LEAF[2])
    _door(c, BERRY)
    c.form(box(177, 96, 182, 101), WOOD, 1)


_BUILDERS = {"home": _home, "bakery": _bakery, "clinic": _clinic, "grocery": _grocery}


def house(c: Canvas, name: str, x: int, y: int) -> None:
    layer = Canvas()
    _BUILDERS[name](layer)
    c.shade(oval(x + 4, y + 1, 21, 3))
    c.put(layer.image, x - 160, y - 100)
