"""What buildings are made of."""

from random import Random

from tools.village.outdoors.pen import Pen

BEE = ".WW. ykyk ykyH"


def shingles(pen: Pen, ramp: str, *corners: int) -> None:
    """A roof of scalloped tiles in four shades, outlined so that it stands off the wall."""
    roof = Pen(pen.width, pen.height)
    roof.poly("W", *corners)
    left, right = min(corners[::2]), max(corners[::2])
    top, bottom = min(corners[1::2]), max(corners[1::2])

    def colour(x: int, y: int) -> str:
        row, v = divmod(y - bottom - 1, 5)
        column, u = divmod(x + row % 2 * 3, 6)
        chance = (column * 37 + row * 53 + column * row * 11) % 17 / 17
        shade = (column * 6 - left) / (right - left) * 0.75 + (y - v - top) / (bottom - top) * 0.3
        tone = 1 if shade + chance * 0.3 > 0.9 else 2
        if v == 4 and u in (0, 5):
            return ramp[0 if tone == 1 else 1]
        if v == 4 or (v == 3 and u in (0, 5)) or (u == 5 and v == 2):
            return ramp[tone - 1]
        return ramp[3 if v < 2 and 0 < u < 4 and shade + chance * 0.5 < 0.62 else tone]

    roof.paint(colour)
    pen.put(roof.outline())


def masonry(pen: Pen, ramp: str, x: int, y: int, w: int, h: int) -> None:
    wall, random = Pen(w, h, ramp[0]), Random(7)
    for row in range(0, h, 4):
        for column in range(-(row % 8), w, 7):
            wall.box(ramp[1], column, row, 6, 3)
            wall.line(ramp[2], column, row, column + random.randint(1, 5), row)
    wall.darken(w - 2, 0, 2, h)
    pen.put(wall, x, y)


def plaster(pen: Pen, x: int, y: int, w: int, h: int) -> None:
    """A timbered wall on a stone footing, shaded by its eaves."""
    pen.box("D", x, y, w, h)
    random = Random(3)
    for _ in range(w // 5):
        pen.text(x + random.randrange(2, w - 6), y + random.randrange(h - 6), "ddd. .ddd")
    pen.beam("234", x, y, 3, h)
    pen.beam("123", x + w - 3, y, 3, h)
    masonry(pen, "sSt", x, y + h - 5, w, 5)
    pen.darken(x, y, w, 6)
    pen.darken(x, y, w, 4)


def chimney(pen: Pen, ramp: str, x: int, y: int, w: int, h: int) -> None:
    stack = Pen(w + 4, h + 2)
    masonry(stack, ramp, 2, 3, w, h - 2)
    stack.beam("sSt", 1, 1, w + 2, 4)
    stack.line("K", 3, 2, w, 2)
    pen.put(stack.outline(), x - 2, y - 1)


def smoke(pen: Pen, x: int, y: int) -> None:
    pen.text(x, y, "....WWW. ...WWWWV ...WWVV. ........ .WW..... WWWV.... .VV.....")


def door(pen: Pen, ramp: str, middle: int, floor: int) -> None:
    pen.arch("1", middle - 8, floor - 24, 16, 24)
    pen.arch(ramp[0], middle - 7, floor - 23, 14, 23)
    pen.arch(ramp[1], middle - 6, floor - 21, 12, 21)
    for x in (-3, 2):
        pen.line(ramp[0], middle + x, floor - 12, middle + x, floor - 1)
    pen.line(ramp[2], middle - 6, floor - 15, middle - 6, floor - 3)
    pen.text(middle - 3, floor - 19, ".1111. 1YYyy1 1YyyH1 1yyHH1 .1111.")
    pen.text(middle + 3, floor - 10, "Yy Hh")
    pen.beam("Std", middle - 9, floor - 2, 18, 3)


def window(pen: Pen, x: int, y: int, w: int, h: int) -> None:
    pen.arch("1", x, y, w, h)
    pen.arch("A", x + 1, y + 1, w - 2, h - 2)
    pen.box("b", x + 1, y + 4, w - 2, h - 5)
    pen.line("B", x + 1, y + h - 3, x + w - 3, y + 2)
    pen.line("D", x + w // 2, y + 1, x + w // 2, y + h - 2)
    pen.line("D", x + 1, y + h // 2, x + w - 2, y + h // 2)


def flower_box(pen: Pen, ramp: str, x: int, y: int, w: int) -> None:
    pen.beam("123", x, y + 2, w, 4)
    for i in range(0, w - 2, 3):
        pen.text(x + i, y, "gGg Ggg .g.")
        pen.text(x + i, y - i % 2, f"{ramp[1]}{ramp[0]} {ramp[0]}.")


def awning(pen: Pen, lit: str, shaded: str, x: int, y: int, w: int) -> None:
    pen.darken(x, y + 9, w, 5)
    cloth = Pen(w + 2, 13)
    for i in range(w // 5):
        cloth.box(lit[i % 2], 1 + i * 5, 1, 5, 7)
        cloth.text(1 + i * 5, 8, "xxxxx xxxxx .xxx.".replace("x", shaded[i % 2]))
    cloth.darken(1, 1, w, 1)
    cloth.dot(".", 1, 1, 1, 2, w, 1, w, 2)
    pen.put(cloth.outline(), x - 1, y - 1)


def plaque(pen: Pen, x: int, y: int, picture: str) -> None:
    rows = picture.split()
    w, h = len(rows[0]) + 6, len(rows) + 6
    pen.box("1", x, y, w, h, 4)
    pen.box("3", x + 1, y + 1, w - 2, h - 2, 3)
    pen.box("D", x + 2, y + 2, w - 4, h - 4, 2)
    pen.text(x + 3, y + 3, picture)


def founded(pen: Pen, x: int, w: int) -> Pen:
    """A finished building, with the shadow that it throws to the right."""
    ground = Pen(pen.width, pen.height)
    ground.box("~", x, pen.height - 34, w + 6, 34, 4)
    ground.put(pen.outline())
    return ground
