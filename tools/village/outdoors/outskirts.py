"""Things that stand by the lake, in the field, at the well and before the fog."""

from PIL.Image import Image

from tools.village.outdoors import building as b
from tools.village.outdoors.pen import Pen


def _rod() -> Image:
    """Its tip reaches west, over the water."""
    pen = Pen(48, 30)
    pen.text(19, 16, "3...2 .3.2. ..3.. " + "..3.. " * 8)
    pen.text(29, 21, ".tttttt. tAbbbbAS ttttttSS .tSSSSs. .tSSSSs. .SSSsss.")
    pen.outline()
    pen.line("1", 28, 27, 20, 16, 13, 8, 8, 5, 4, 4)
    pen.line("y", 27, 27, 19, 16, 12, 8, 8, 6)
    pen.text(22, 20, ".KK. KtSK KSsK .KK.")
    pen.line("W", 3, 5, 3, 21)
    pen.text(0, 21, "...R... ..RRr.. B.WWt.B .BBBBB.")
    return pen.grounded(18)


def _rowboat() -> Image:
    pen = Pen(50, 27)
    pen.poly("W", 2, 20, 3, 13, 8, 7, 17, 3, 38, 3, 45, 6, 47, 20, 36, 22, 13, 22)

    def plank(x: int, y: int) -> str:
        level = y - (max(0, 18 - x) ** 2) // 50
        if x > 43:
            return "a" if level % 4 == 2 else "A"
        if pen.at(x, y + 3) == ".":
            return "C" if pen.at(x, y + 1) == "." else "D"
        return "R" if level > 15 else "A" if level % 4 == 2 else "B" if level < 6 else "b"

    pen.paint(plank)
    pen.line("3", 3, 13, 8, 7, 17, 3, 43, 3)
    pen.line("4", 2, 13, 7, 6, 17, 2, 41, 2)
    pen.text(29, 8, "244442 444443 444443 233332")
    pen.text(16, 19, "..kkkkkk.. .kkkkkkkk. kkkkkkkkkk kkkkkkkkkk")
    pen.line("4", 38, 9, 41, 18)
    pen.line("2", 39, 9, 42, 18)
    pen.poly("4", 40, 18, 43, 17, 45, 23, 42, 24)
    return pen.outline().grounded(50, 8)


def _barrel() -> Image:
    pen = Pen(20, 24)
    pen.box("3", 2, 4, 16, 18, 5)
    pen.paint(lambda x, y: "3443343323322322"[x - 2])
    for y in (9, 16):
        pen.text(2, y, "tt............ss .SttttSSSSSSsss. ...SSSSSsssss...")
    pen.oval("4", 3, 1, 14, 7)
    pen.oval("2", 4, 2, 12, 5)
    pen.text(6, 3, "33333333 34444433 .222222.")
    pen.text(9, 13, "11 k1")
    return pen.outline().grounded(18)


def _paper_boat(*, gone: bool) -> Image:
    pen = Pen()
    if gone:
        pen.text(3, 10, "..GGGGGG.. GGbBBbbbGG .GGbbbGGG. ...GGG....")
        return pen.image
    pen.text(
        1,
        4,
        """
        ......W.......
        .....WWV......
        ....WWWVV.....
        W..WWWWVVV...V
        WWWvvvvvvvvWVV
        .WWWWWpWpWWVV.
        ..WWWWWpWWVV..
        ...VVVVVVVv...
        """,
    )
    return pen.outline().grounded(14)


def _scarecrow() -> Image:
    pen = Pen(32, 42)
    pen.beam("123", 15, 26, 3, 14)
    pen.text(
        1,
        1,
        """
        ............yYYyyH............
        ...........yYYyyyHH...........
        ...........yYyyyyHH...........
        ...........RpRRRRrr...........
        ......yyYYYYyyyyyyyHHHHH......
        .......HHyHHHHHHHHHHhhh.......
        ..........yCCCCCCCcH..........
        .........yHddddddCCHH.........
        ..........dDkdddkdCc..........
        ..........dDkdddkdCc..........
        ..........dpdddddpCc..........
        ..........ddd1d1ddCc..........
        ...........ddd1dCCc...........
        ...........WWAyHAWV...........
        y..AAbbbbbbAWWAAWVAAAAAAAAa..y
        .yyAWWWWWWWAAAWVAAAWWWWWWVayH.
        Y4yAAAAAAAAbAAAsAAAAAAAAAAaH3H
        .yHaAAAAAAaAAAAtAARyaAAAAaaHh.
        y...aaaaaaWWWWWsWWWVVaaaaa...h
        ..........WWWWWtWWWVV.........
        ..........WWWWWsWWWVV.........
        ..........bAAAAtAAAAa.........
        ..........bAAAAsAAAAa.........
        ..........bWAAAtAAWAa.........
        ..........AAWAAsAWAaa.........
        ..........aaaaaaaaaaa.........
        ...........yHy.yHyH.H.........
        ...........y.H.y..H...........
        """,
    )
    return pen.outline().grounded(20)


def _shed() -> Image:
    pen = Pen(64, 62)
    pen.box("R", 8, 30, 48, 30)
    for x in range(8, 56, 5):
        pen.line("r", x + 4, 30, x + 4, 59)
        pen.line("p", x, 37, x, 44 + x * 3 % 11)
    pen.beam("CDW", 14, 38, 22, 22)
    pen.box("2", 16, 40, 18, 20)
    for x in range(16, 34, 3):
        pen.box("3", x, 41, 2, 19)
    pen.line("D", 16, 40, 33, 59)
    pen.line("D", 33, 40, 16, 59)
    b.window(pen, 41, 39, 11, 10)
    pen.darken(8, 30, 48, 6)
    b.shingles(pen, "1234", 10, 6, 53, 6, 60, 32, 3, 32)
    pen.beam("24C", 9, 4, 46, 3)
    pen.text(40, 17, "sttttttS tsttttsS tSSSSSSS tSSSSSSS tsSSSSsS ssssssss")
    pen.text(13, 26, "..lL.... .lLlG.l. GllGGGlG .Gg.GgG.")
    pen.text(
        41,
        52,
        "....aaa.... B..a...a... .b.BbbbAaa. ..bBbbbA.a. ...BbbbAaa. ...bbbAA... ...AAAAA...",
    )
    return b.founded(pen, 8, 48).image


def _cart() -> Image:
    pen = Pen(40, 28)
    for x, y, ramp in ((8, 3, "ehHy"), (22, 4, "gGlL"), (15, 2, "ehHy")):
        pen.ball(ramp, x, y, 11, 10)
        pen.text(x + 5, y - 1, "g g h h h")
    pen.line("3", 31, 15, 38, 11)
    pen.beam("123", 28, 18, 3, 7)
    for y in (10, 14):
        pen.beam("234", 4, y, 30, 4)
    pen.oval("1", 8, 14, 13, 13)
    pen.oval("4", 9, 15, 11, 11)
    pen.oval("1", 11, 17, 7, 7)
    pen.text(11, 17, "...3... .3.3.3. ..333.. 333y333 ..333.. .3.3.3. ...3...")
    return pen.outline().grounded(34)


def _well() -> Image:
    pen = Pen(44, 56)
    drum = Pen(44, 56)
    b.masonry(drum, "sSt", 6, 36, 32, 18)
    pen.box("W", 6, 34, 32, 20, 7)
    pen.paint(lambda x, y: drum.at(x, y + (abs(x - 22) > 10)) if 35 < y < 53 else "s")
    pen.darken(31, 36, 7, 18)
    pen.oval("s", 5, 31, 34, 14)
    pen.oval("t", 5, 30, 34, 14)
    pen.oval("j", 9, 32, 26, 9)
    pen.oval("k", 10, 34, 24, 7)
    pen.text(19, 38, "aa.aA")
    for x in (5, 36):
        pen.beam("123", x, 16, 3, 22)
    pen.beam("234", 8, 22, 28, 4)
    pen.text(17, 21, "dCdCdCdC dcdcdcdc dcdcdcdc CcCcCcCc CcCcCcCc ....C... ....C...")
    pen.text(18, 28, ".s...s. 4333322 sSSSsss 4333322 .33322.")
    pen.text(39, 23, "SS.. .S.. .S.. .S43")
    b.shingles(pen, "KjsS", 9, 4, 34, 4, 41, 17, 2, 17)
    pen.text(7, 1, f"t{'.' * 28}S t{'t' * 28}s .{'S' * 27}s")
    for x, y in ((9, 5), (5, 13), (28, 12), (7, 40), (11, 49), (27, 47)):
        pen.text(x, y, "..lLl... .lLllGG. GllGGGgG .Gg.Gg..")
    return pen.outline().grounded(42, 10)


def _tea_table(cups: int) -> Image:
    pen = Pen(34, 28)
    pen.beam("sSt", 13, 18, 8, 6)
    pen.ball("sSt", 10, 22, 14, 4)
    pen.oval("s", 1, 8, 32, 13)
    pen.oval("t", 1, 6, 32, 13)
    pen.outline()
    pen.text(
        18,
        5,
        """
        .....11.....
        ....1e21....
        11.1EEe21.1.
        1e1EFEee21.1
        .1eEEeee21.1
        ..1eeee2211.
        ...122221...
        ....1111....
        """,
    )
    for x, y in ((4, 7), (11, 12))[:cups]:
        pen.text(x, y, "aaaaaa aHyyHa aWWWBa aWbbBa .aaaa.")
        pen.text(x + 2, y - 5, ".W W. W. .W")
    if cups == 1:
        pen.text(12, 14, ".SSS. S...S .SSS.")
    return pen.grounded(24)


def _stone_lantern() -> Image:
    pen = Pen(18, 28)
    pen.beam("sSt", 7, 16, 4, 7)
    pen.beam("sSt", 4, 22, 10, 4)
    pen.beam("sSt", 5, 8, 8, 7)
    pen.beam("sSt", 3, 14, 12, 3)
    pen.text(7, 10, "hyyh yYYy HyyH")
    pen.text(
        1, 1, ".......tS....... ......ltSs...... ....lLllSSSs.... t.llLlGtSSSSss.s tGGtGSSSSSssssss"
    )
    pen.box("s", 5, 6, 8, 3)
    return pen.outline().grounded(16)


def _post(*, posted: bool) -> Image:
    pen = Pen(20, 32)
    pen.beam("cCd", 8, 1, 4, 29)
    for y in (4, 9, 14):
        pen.beam("cCd", 2, y, 16, 5)
        pen.dot("j", 10, y + 2)
    if posted:
        pen.beam("pPD", 3, 3, 14, 17)
        pen.oval("h", 4, 5, 12, 12)
        pen.ball("yyY", 5, 6, 10, 10)
        pen.text(7, 8, ".k..k. .k..k. ...... k....k .kkkk.")
        pen.dot("R", 9, 3, 10, 3)
    return pen.outline().grounded(12)


def _fog() -> Image:
    """Billows along the top of the tiled wall, and wisps that have come loose."""
    pen = Pen(256, 28)
    billows = ((6, 15, 30), (26, 9, 40), (60, 14, 30), (92, 11, 36), (118, 8, 34), (146, 14, 30))
    for colour, inset in (("n", 0), ("8", 2), ("W", 4)):
        for x, y, w in (*billows, (182, 10, 42), (216, 15, 32)):
            pen.oval(colour, x + inset - 2, y + inset - 2, w - inset * 2 + 4, 24)
    pen.paint(lambda x, y: "." if y > 23 or (pen.at(x, y) == "n" and (x + y) % 2) else "")
    pen.paint(lambda x, y: "W" if y > 19 else "")
    for x, y in ((36, 15), (102, 17), (130, 14), (196, 16)):
        pen.text(x, y, "...8888... .88....88. 8....8...8 8.....888.")
    for x, y in ((4, 6), (70, 4), (160, 5), (228, 3)):
        pen.text(
            x, y, "......WWWW........ ..WWWWWWWWWW...... 888WWWWWWW8888..88 ....88888........."
        )
    return pen.image


def props() -> dict[str, Image]:
    return {
        "fog": _fog(),
        "rod": _rod(),
        "rowboat": _rowboat(),
        "barrel": _barrel(),
        "paper-boat": _paper_boat(gone=False),
        "paper-boat.gone": _paper_boat(gone=True),
        "scarecrow": _scarecrow(),
        "shed": _shed(),
        "cart": _cart(),
        "well": _well(),
        "tea-table": _tea_table(2),
        "tea-table.gone": _tea_table(1),
        "stone-lantern": _stone_lantern(),
        **{f"post-{n}": _post(posted=False) for n in (1, 2, 3)},
        **{f"post-{n}.posted": _post(posted=True) for n in (1, 2, 3)},
    }
