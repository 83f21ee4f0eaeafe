"""The plaza's furniture."""

from math import pi, sin

from PIL.Image import Image

from tools.village.outdoors import building as b
from tools.village.outdoors.pen import Pen

_CHARMS = {
    "red": ".pp...RR. pPPp.RRRr pPpRRRRRr pRRRRRRRr .RRRRRRr. ..RRRRr.. ...RRr... ....r....",
    "yellow": "....Y.... ...YYy... YYYYYyyyH .YYYyyyH. ..YyyyH.. ..yyyHH.. .yyH.HHH. .H.....H.",
    "blue": "...bb.... .bBBbb..b bBkBbbbbA bBBbbbAAA .AbbAA..A ...AA....",
}
_SIGNS = {
    "lake": ("...AA.... .AAbbA..A AAkbbbAAA AbbbbAAAA .AAAAA..A", -1, 0),
    "field": ("..H.H.. .HHHHH. HH121HH .H111H. ..HHH.. g..g..g .ggggg.", 1, 0),
    "well": ("..KKKK.. .KKKKKK. ..2..2.. ..2..2.. .skkkks. .sSsSss. .ssssss.", 0, -1),
    "fog": ("...UU.... .UUWWUU.. UWWWWWWU. UWWWWVVU. .UUUUUU..", 0, 1),
}


def _board(*, wet: bool) -> Image:
    pen = Pen(36, 38)
    for x in (4, 29):
        pen.beam("123", x, 8, 3, 28)
    pen.beam("234", 3, 9, 30, 21)
    pen.box("2", 5, 11, 26, 17)
    pen.beam("CDW", 7, 12, 15, 15)
    pen.beam("pPD", 24, 13, 6, 6)
    pen.text(23, 21, ".yyyy. ykyyky yyyyyy ykyyky .ykky.")
    pen.dot("R", 14, 12, 26, 13)
    for y, words in (
        (15, "R.KK.KKK.KK"),
        (18, "R.KKKK.KK.."),
        (21, "R.KK.KK.KKK"),
        (24, "R.KKK.K"),
    ):
        pen.text(9, y, words)
    b.shingles(pen, "rRpP", 5, 2, 30, 2, 34, 9, 1, 9)
    if wet:
        pen.swap("D", "V")
        for x, y, run in ((11, 15, 5), (15, 15, 2), (18, 15, 9), (13, 18, 11), (16, 21, 10)):
            pen.line("U", x, y + 1, x, y + run)
            pen.dot("u", x, y + run, x, y + 1)
        pen.text(24, 23, "U..U U..U ...U")
        pen.dot("B", 2, 12, 2, 13, 33, 14, 33, 15)
    return pen.outline().grounded(34)


def _mailbox() -> Image:
    pen = Pen(24, 30)
    pen.beam("234", 10, 17, 4, 11)
    pen.box("A", 4, 7, 15, 11, 4)
    pen.box("b", 4, 7, 14, 8, 3)
    pen.box("A", 4, 15, 15, 3)
    pen.line("B", 7, 8, 13, 8)
    pen.text(7, 10, "cDDDDDDc DcDDDDcD DDcRRcDD DDDDDDDD dddddddd")
    pen.text(7, 25, "l..... Gl...l .G..lG")
    pen.outline()
    pen.text(17, 2, "..WWW.. .W!!!W. W!!!!!W W!!!!!W W!!!!!W .W!!!W. ..WWW..")
    return pen.grounded(14)


def _bell() -> Image:
    pen = Pen(36, 42)
    for x in (4, 28):
        pen.beam("234", x, 8, 4, 29)
        pen.beam("sSt", x - 1, 36, 6, 4)
    pen.beam("234", 2, 11, 32, 3)
    b.shingles(pen, "fgGl", 7, 2, 28, 2, 34, 9, 1, 9)
    pen.text(
        11,
        14,
        """
        ......hh......
        ....yyyHHh....
        ...yYYyyHHh...
        ...yYWyyHHh...
        ...yYYyyHHh...
        ..yyYyyyHHhh..
        ..yyYyyyHHhh..
        ..HHHHHHhhhh..
        .yyYyyyyHHHhh.
        yYYyyyyHHHHhhh
        .hh2222222hhh.
        ......Hh......
        ......D.......
        ......C.......
        ......D.......
        .....RRr......
        .....pRr......
        .....R.r......
        """,
    )
    return pen.outline().grounded(34)


def _fountain() -> Image:
    pen = Pen(68, 62)
    pen.oval("s", 2, 34, 64, 26)
    pen.box("s", 2, 40, 64, 8)
    pen.paint(
        lambda x, y: "s" if x % 9 == 6 or x > 58 or pen.at(x, y + 1) == "." else "tSS"[x // 24]
    )
    pen.oval("s", 2, 28, 64, 26)
    pen.oval("t", 2, 27, 64, 26)
    pen.oval("D", 3, 27, 60, 24)
    pen.oval("S", 7, 30, 54, 19)
    pen.oval("h", 7, 32, 54, 17)
    pen.oval("H", 8, 34, 52, 15)
    pen.oval("y", 14, 36, 40, 11)
    pen.oval("H", 23, 37, 24, 8)
    pen.text(11, 40, "YYY.... ....... ...YYYY")
    pen.text(42, 44, "....YYY YYY....")
    pen.text(18, 48, "HyyyyH .HyyH. .HyHH. .Hy.H. .Hy... .Hy... .yYH.. .HHh..")
    tower = Pen(68, 62)
    tower.ball("sStD", 26, 36, 16, 7)
    tower.beam("StD", 30, 27, 8, 12)
    tower.ball("sStt", 19, 19, 30, 13)
    tower.oval("D", 18, 17, 32, 10)
    tower.oval("H", 20, 18, 28, 7)
    tower.oval("y", 23, 20, 20, 4)
    tower.ball("aAbB", 26, 8, 16, 14)
    tower.beam("aAb", 29, 5, 10, 4)
    tower.text(
        28,
        2,
        """
        ....YYy.....
        ..YYWYyyH...
        .YYYyyyyyHH.
        yYyyyyyHyyHH
        .yH.yyH..yH.
        .y..yH...H..
        ....yH......
        """,
    )
    tower.text(31, 12, ".DDDD. DDHHDD DHyyHD DDHHDd .Dddd.")
    pen.put(tower.outline())
    for x, top, low in ((20, 23, 40), (33, 25, 44), (45, 23, 40)):
        pen.text(x, top, "YyH " * (low - top))
        pen.text(x - 2, low - 1, "Y.YyH.Y .YYYYY.")
        pen.line("W", x, top + 3, x, top + 6)
    pen.text(50, 35, "...DD.. ..DkDe. D.DDD.. DDDDd.. .ddd...")
    pen.outline()
    pen.text(47, 6, b.BEE)
    pen.text(12, 13, b.BEE)
    return pen.grounded(66, 22)


def _lantern(pen: Pen, x: int, y: int) -> None:
    pen.text(
        x, y, "...1... ..hHh.. .rpRRr. rpYpRRr rpYpRRr rRpRRrr .rRRrr. ..hHh.. ...y... ...H..."
    )


def _stage(*, festive: bool) -> Image:
    pen = Pen(100, 62)
    pen.box("4", 2, 29, 96, 22, 2)
    for y in range(32, 50, 4):
        pen.line("3", 2, y, 97, y)
        for x in range(6 + y * 5 % 24, 89, 27):
            pen.line("3", x, y - 3, x, y)
            pen.line("C", x + 2, y - 2, x + 8, y - 2)
    pen.box("2", 3, 51, 94, 8)
    for x in range(4, 96, 6):
        pen.line("1", x, 52, x, 58)
    pen.beam("13C", 2, 50, 96, 3)
    pen.oval("r", 28, 38, 44, 11)
    pen.oval("p", 29, 38, 42, 10)
    pen.oval("D", 32, 39, 36, 8)
    pen.oval("p", 34, 40, 32, 6)
    for y, x in ((52, 39), (56, 37)):
        pen.beam("24C", x, y, 100 - x * 2, 4)
    for x in range(8, 92, 6):
        pen.beam("cdD", x, 22, 3, 8)
    pen.beam("234", 5, 20, 90, 3)
    for x, y in ((31, 21), (34, 14), (40, 10), (49, 10), (55, 14), (58, 21)):
        pen.ball("hHHy", x, y, 11, 11)
    pen.arch("h", 37, 16, 26, 17)
    pen.arch("Y", 38, 17, 24, 16)
    pen.beam("234", 30, 32, 40, 3)
    pen.text(
        42,
        23,
        "...1........1... ..1.1......1.1.. ................ pp...1....1...pp ......1111......",
    )
    for x in (3, 93):
        pen.beam("234", x, 5, 4, 30)
        pen.ball("hHyY", x - 1, 1, 6, 6)
    pen.text(
        78,
        32,
        "..111111.. .1DWDDDd1. 1DDDDDDdd1 1rddddddr1 1RyRRyRrh1 1pRRRRRrr1 1RyRRyRrh1 .11111111.",
    )
    pen.text(13, 35, ".22222. 2CC4432 .22222. .2...2. .1...1.")
    if festive:
        for x in (*range(3, 36, 11), *range(64, 96, 11)):
            pen.text(x, 52, "yRpppRRRRry .RRpppRRRr. ..RRRRRrr.. ....rrr....")
    pen.outline()
    if festive:
        sag = [5 + round(6 * abs(sin((x - 7) / 86 * 2 * pi))) for x in range(100)]
        for x in range(7, 93):
            pen.dot("1", x, sag[x])
        for n, x in enumerate(range(10, 88, 7)):
            light, dark = ("pR", "YH", "bA", "WV", "vU")[n % 5]
            for i, drop in enumerate((2, 4, 6, 4, 2)):
                pen.line(light if i < 3 else dark, x + i, sag[x + i] + 1, x + i, sag[x + i] + drop)
        for x, y in ((0, 9), (47, 0), (93, 9)):
            _lantern(pen, x, y)
        for n in range(14):
            pen.dot("RWAy"[n % 4], 8 + n * 37 % 84, 33 + n * 7 % 16)
    return pen.grounded(100, 8)


def _chime(charm: str) -> Image:
    pen = Pen(24, 36)
    pen.beam("234", 4, 3, 3, 28)
    pen.beam("234", 2, 2, 17, 3)
    pen.ball("sSt", 2, 29, 11, 5)
    pen.text(10, 8, charm)
    pen.outline()
    pen.line("1", 14, 5, 14, 8)
    for x, long in ((11, 5), (14, 8), (17, 6)):
        pen.line("j", x, 15, x, 18)
        pen.text(x, 18, "Ws " * long)
    return pen.grounded(18)


def _lamp(*, lit: bool) -> Image:
    pen = Pen(20, 40)
    pen.beam("fgG", 9, 14, 3, 21)
    pen.text(7, 33, "..Ggf.. .GGggf. .Gggff. GGgggff")
    glass = (
        "gYWYyyg gYWWYyg gYWWYyg gyYYyHg .gyyHg."
        if lit
        else "gBWbbAg gWbbbAg gbbDbAg gbbDAAg .gbCAg."
    )
    pen.text(5, 2, ".....y..... ....GGg.... ..GGlGggf.. GGlGGgggfff")
    pen.text(7, 6, f"{glass} .Gggff. ..Ggf.. GGgggff")
    pen.outline()
    if lit:
        pen.dot("Y", 3, 9, 2, 9, 17, 9, 18, 9, 4, 13, 3, 14, 16, 13, 17, 14)
    return pen.grounded(12)


def _sign(picture: str, dx: int, dy: int) -> Image:
    pen = Pen(24, 26)
    pen.beam("123", 10, 2, 4, 22)
    pen.beam("cdD", 3, 4, 18, 11)
    if dx:
        tip = 11 + dx * 10 + (dx > 0)
        pen.box(".", 3 if dx < 0 else 17, 4, 4, 11)
        pen.poly("d", tip, 9, tip - dx * 5, 4, tip - dx * 5, 14)
        pen.line("c", tip, 9, tip - dx * 5, 14)
    else:
        arrow = ["..R..", ".RRR.", "RRRRR", ".RRR.", ".RRR.", ".RRR."]
        pen.text(14, 6, " ".join(arrow[::-dy]))
    pen.text(8 if dx else 4, 9 - len(picture.split()) // 2, picture)
    return pen.outline().grounded(12)


def props() -> dict[str, Image]:
    return {
        "board": _board(wet=False),
        "board.wet": _board(wet=True),
        "mailbox": _mailbox(),
        "bell": _bell(),
        "fountain": _fountain(),
        "stage": _stage(festive=False),
        "stage.festive": _stage(festive=True),
        "lamp": _lamp(lit=False),
        "lamp.lit": _lamp(lit=True),
        **{f"chime-{name}": _chime(charm) for name, charm in _CHARMS.items()},
        **{f"sign-{name}": _sign(*sign) for name, sign in _SIGNS.items()},
    }
