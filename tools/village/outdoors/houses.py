"""The plaza's four buildings."""

from math import sqrt

from PIL.Image import Image

from tools.village.outdoors import building as b
from tools.village.outdoors.pen import Pen


def _thatch(pen: Pen) -> None:
    """A roof coiled like a straw hive."""
    for y, half, deep in ((35, 37, 19), (27, 34, 17), (19, 29, 16), (13, 22, 14), (9, 12, 10)):
        coil = Pen(pen.width, pen.height)
        for x in range(40 - half, 40 + half):
            across = (x + 0.5 - 40) / half
            bulge = sqrt(1 - across**2)
            top = round(y + deep / 2 * (1 - bulge))
            low = round(y + deep * (0.72 + 0.28 * bulge**0.8)) + (x * 7 % 5 == 0)
            tone = 3 if across < -0.45 + x % 3 * 0.12 else 2 if across < 0.4 + x % 3 * 0.1 else 1
            coil.line("hHyY"[tone], x, top, x, low)
            coil.line("hHyY"[tone - 1], x, low - (1, 4, 2, 1, 6, 2, 3)[(x + y) % 7], x, low)
            coil.dot("2" if across > 0.3 else "h", x, low)
        pen.put(coil)
    pen.text(36, 5, "..yyH... .yY.yH.. .yH.Hh.. RpRRRrr. .yyHHh..")


def _home() -> Image:
    pen = Pen(80, 84)
    b.plaster(pen, 9, 51, 62, 31)
    b.door(pen, "gGl", 48, 82)
    b.window(pen, 19, 60, 13, 12)
    pen.beam("gGl", 15, 62, 4, 10)
    pen.beam("gGl", 32, 62, 4, 10)
    b.flower_box(pen, "pP", 17, 71, 17)
    roof = Pen(80, 84)
    _thatch(roof)
    pen.put(roof.outline())
    b.chimney(pen, "sSt", 56, 12, 8, 17)
    pen.arch("h", 21, 30, 17, 14)
    b.window(pen, 24, 33, 11, 11)
    pen.beam("234", 22, 43, 15, 3)
    b.plaque(pen, 41, 41, "..bB.bB.. ..BB.Bb.. .yykyky1. ykykyky11 .HHkHkH1.")
    pen.text(
        58, 61, "...hhh... ..hYyHh.. ..hRRrh.. hyYyyyHHh .hhhhhhh. .tWtWtSt. .WtWtWtS. ..tWtSS.."
    )
    pen.text(59, 76, "pR..pR.. pR..pR.. pR..pR.. pRR.pRR. RRRrRRRr rrrrrrrr")
    for x, y in ((5, 64), (9, 68)):
        pen.line("g", x + 1, y, x + 1, 81)
        for step in range(0, 11, 4):
            pen.text(x - step % 8 // 4, y + step, ".vv. vVYv .Uv.")
        pen.text(x - 2, 78, "Gl.lGG .GgGg. ..gg..")
    done = b.founded(pen, 9, 62)
    b.smoke(done, 59, 2)
    done.text(6, 20, b.BEE)
    return done.image


def _bakery() -> Image:
    pen = Pen(96, 92)
    b.plaster(pen, 9, 54, 78, 36)
    b.masonry(pen, "eEF", 12, 77, 72, 8)
    b.shingles(pen, "rRpP", 17, 19, 78, 19, 86, 43, 92, 54, 3, 54, 9, 43)
    for x in range(15, 78, 6):
        pen.text(x, 16, ".DDDD. DWWDDd DDDDdd dDdddC .CC.d." + (" .d...." if x % 4 == 1 else ""))
    b.chimney(pen, "eEF", 66, 10, 13, 22)
    gable = Pen(96, 92)
    for x in (30, 54):
        gable.ball("1234", x, 27, 12, 12)
        gable.oval("E", x + 3, 30, 6, 6)
    gable.arch("2", 30, 30, 36, 29)
    gable.arch("4", 31, 31, 33, 27)
    gable.arch("3", 33, 33, 31, 25)
    gable.arch("D", 34, 34, 28, 23)
    gable.box(".", 0, 59, 96, 20)
    pen.put(gable.outline())
    pen.text(
        38,
        41,
        """
        ......11111111......
        ...111yyyyyHHH111...
        ..1yYYyDHyyDHHDHh1..
        .1yYyyDhyyDhHDhHHh1.
        1yyyyDhyyDhHDhHHHhh1
        1HyyHhHHHhHHhHHHhhh1
        1HHHHHHHHHHHHHhhhh21
        .1hhhhhhhhhhhhh2221.
        ..1111111111111111..
        """,
    )
    pen.text(43, 36, ".C...C...C C...C...C. .C...C...C")
    pen.text(40, 52, "pp.pp.pp..pp.pp.")
    b.door(pen, "234", 48, 90)
    for x in (14, 60):
        pen.box("1", x, 64, 22, 17)
        pen.box("h", x + 1, 65, 20, 15)
        pen.box("Y", x + 1, 71, 20, 9)
        pen.beam("234", x - 1, 80, 24, 3)
        b.awning(pen, "pW", "Rd", x - 2, 58, 25)
    for x in (16, 25):
        pen.text(x, 75, "..2222.. .2HDHD2. 2HHhHhh2 2hhhhh22 .222222.")
    pen.text(63, 72, "....RR.... ..DDRrDD.. .2DWDDDD2. .2HDHHDh2. 2DDDDDDdd2 2HHHHHHhh2 2hhhhhhh22")
    pen.text(75, 74, ".RR. 2222 2yH2 2HH2 2Hh2 .22.")
    sack = Pen(14, 15)
    sack.ball("cCdD", 1, 4, 12, 10)
    sack.text(4, 1, "dD.Dd .dDC. .222.")
    sack.text(5, 7, "3.3.3 ..3.. .333. .333.")
    pen.put(sack.outline(), 78, 77)
    done = b.founded(pen, 9, 78)
    b.smoke(done, 71, 1)
    return done.image


def _crate(pen: Pen, ramp: str, x: int, y: int) -> None:
    crate = Pen(15, 13)
    for i, j in ((3, 1), (7, 1), (1, 3), (5, 3), (9, 3)):
        crate.ball(ramp, i, j, 5, 5)
    crate.beam("234", 1, 7, 13, 5)
    crate.text(3, 9, "222DDD222")
    pen.put(crate.outline(), x, y)


def _grocery() -> Image:
    pen = Pen(96, 90)
    pen.box("E", 9, 34, 78, 54)
    for y in range(36, 84, 4):
        pen.line("e", 9, y, 86, y)
        pen.line("F", 9, y + 1, 20 + y * 7 % 50, y + 1)
    b.masonry(pen, "sSt", 9, 83, 78, 5)
    pen.beam("234", 9, 50, 3, 34)
    pen.beam("123", 84, 50, 3, 34)
    b.shingles(pen, "aAbB", 3, 26, 47, 4, 47, 27, 3, 50)
    b.shingles(pen, "uaAb", 48, 4, 92, 26, 92, 50, 48, 27)
    for drop, colour in enumerate("WDCK2"):
        pen.line(colour, 3, 49 + drop, 47, 26 + drop, 48, 26 + drop, 92, 49 + drop)
    pen.beam("CDW", 46, 3, 4, 25)
    b.chimney(pen, "eEF", 20, 9, 7, 15)
    b.plaque(
        pen,
        37,
        35,
        """
        .....222222.g.g.
        ....2..g...2.g..
        ...2.RRgR..eEe..
        ..2.RPRRRr.EEe..
        ..2.RRRRRrEEe2..
        .22222222222222.
        ..243434343432..
        ..234343434322..
        ...2222222222...
        """,
    )
    b.door(pen, "rRp", 48, 88)
    for x in (14, 60):
        pen.box("1", x, 60, 22, 19)
        pen.box("2", x + 1, 61, 20, 17)
        for i, ramp in enumerate(("yH", "pR", "bA", "lG")):
            pen.text(x + 2 + i * 5, 68, f"DDD {ramp[0] * 2}{ramp[1]} {ramp[0]}{ramp[1] * 2}")
        pen.line("4", x + 1, 71, x + 20, 71)
    b.awning(pen, "lD", "Gd", 6, 54, 85)
    for ramp, x in (("rRp", 9), ("hHy", 23), ("gGL", 58)):
        _crate(pen, ramp, x, 76)
    boxes = Pen(20, 27)
    for x, y, w in ((1, 16, 16), (4, 8, 13), (2, 1, 10)):
        boxes.beam("34C", x, y, w, 10 if y == 16 else 8)
        boxes.box("D", x + w // 2 - 1, y, 2, 4)
        boxes.line("2", x + 2, y + 5, x + 3, y + 5)
    pen.put(boxes.outline(), 74, 62)
    return b.founded(pen, 9, 78).image


def _clinic() -> Image:
    pen = Pen(96, 90)
    b.plaster(pen, 9, 52, 78, 36)
    pen.swap("234", "UvV")
    b.shingles(pen, "uUvV", 20, 22, 75, 22, 92, 52, 3, 52)
    pen.beam("UVW", 19, 20, 58, 3)
    b.chimney(pen, "sSt", 22, 14, 7, 16)
    porch = Pen(96, 90)
    porch.poly("D", 48, 29, 64, 46, 64, 59, 31, 59, 31, 46, 47, 29)
    for drop, colour in enumerate("VvUuC"):
        porch.line(colour, 28, 46 + drop, 47, 26 + drop, 48, 26 + drop, 67, 46 + drop)
    porch.beam("UvV", 30, 58, 36, 3)
    pen.put(porch.outline())
    pen.oval("g", 39, 39, 18, 18)
    pen.ball("GGl", 40, 40, 16, 16)
    pen.text(43, 43, "...WWWW... " * 3 + "WWWWWWWWWW " * 4 + "...WWWW... " * 3)
    pen.text(
        37,
        12,
        """
        ..d................d..
        ..d..d..........d..C..
        d.dC.d..........d.dC.d
        dC.dCd..........ddC.dC
        .dC.dC..d....d..dC.dC.
        ..ddddC.d....d.ddddC..
        .....ddCd....dddC.....
        .......dC....dC.......
        ........dC..dC........
        ........dC..dC........
        .........dCdC.........
        .........dddC.........
        ..........dC..........
        """,
    )
    b.door(pen, "AbB", 48, 88)
    for x in (18, 64):
        b.window(pen, x, 61, 15, 16)
        pen.text(x + 1, 64, "WWWV WWV. WWV. WV.. pp.. WV.. WWV. WWV. WWV.")
        b.flower_box(pen, "DW", x - 1, 76, 17)
    for step, y in enumerate(range(54, 86, 4)):
        pen.text(82 + step % 3 - step // 5 * 2, y, ".lG.. lGGgl Gg.lG .g.Gg")
    pen.text(34, 67, ".y. yYH yHH .h.")
    done = b.founded(pen, 9, 78)
    done.text(66, 14, "..bbb.. .bBkbH. .bBbb.. AbbWb.. .AAA... ..1.1..")
    return done.image


def props() -> dict[str, Image]:
    return {
        "house-home": _home(),
        "house-bakery": _bakery(),
        "house-grocery": _grocery(),
        "house-clinic": _clinic(),
    }
