"""Garden furniture, found on more than one map or beside a house."""

from PIL.Image import Image

from tools.village.outdoors import building as b
from tools.village.outdoors.pen import Pen


def _bench(ramp: str, cushion: str) -> Image:
    pen = Pen(34, 26)
    for x in (3, 28):
        pen.beam(ramp[:3], x, 3, 3, 21)
    for x in range(8, 26, 4):
        pen.box(ramp[2], x, 6, 2, 8)
    pen.box(ramp[2], 5, 3, 24, 4, 2)
    pen.box(ramp[2], 11, 1, 12, 4, 2)
    pen.line(ramp[3], 6, 3, 10, 3, 12, 1, 21, 1)
    pen.text(14, 3, "xx.xx .xxx. ..x..".replace("x", ramp[0]))
    pen.box(ramp[1], 2, 13, 30, 8)
    pen.box(ramp[3], 2, 14, 30, 5)
    pen.line(ramp[2], 3, 16, 30, 16)
    for x in (1, 30):
        pen.beam(ramp[1:], x, 10, 3, 7)
    if cushion:
        pen.ball(cushion, 6, 10, 9, 8)
    return pen.outline().grounded(32)


def _planter() -> Image:
    pen = Pen(32, 22)
    for x, y in ((2, 5), (19, 5), (7, 2), (14, 3)):
        pen.ball("fgGl", x, y, 11, 10)
    b.masonry(pen, "2eE", 2, 14, 28, 6)
    pen.beam("eEF", 1, 12, 30, 3)
    for n, (x, y) in enumerate(((3, 6), (8, 2), (12, 7), (16, 2), (20, 7), (25, 5))):
        pen.text(
            x, y, ".11. 1y10 1100 .00.".translate(str.maketrans("01", ("pP", "VW", "vV")[n % 3]))
        )
    pen.text(6, 11, "GlG .Gg lG. .g.")
    return pen.outline().grounded(32)


def _hive() -> Image:
    pen = Pen(24, 28)
    for x in (6, 15):
        pen.beam("123", x, 21, 3, 5)
    pen.beam("234", 3, 19, 18, 3)
    for y, w in ((14, 16), (11, 16), (8, 14), (5, 10), (3, 5)):
        pen.ball("hHyY", 12 - w // 2, y, w, 6 if w > 5 else 4)
    pen.text(10, 15, ".11. 1kk1 1kk1 1kk1")
    pen.outline()
    pen.text(19, 2, b.BEE)
    pen.text(0, 6, b.BEE)
    return pen.grounded(20)


def _washing() -> Image:
    pen = Pen(48, 30)
    for x in (2, 43):
        pen.beam("234", x, 2, 3, 26)
    pen.beam("pPD", 8, 6, 14, 14)
    pen.text(10, 9, "R...R...R. .......... ..R...R... .......... R...R...R.")
    pen.text(25, 7, "yyY..YyH yyyYYyyH y.yyyy.H ..hhhh.. ..yyyH.. ..hhhh..")
    pen.text(37, 6, ".WW .bb .WW .WV WWV")
    pen.outline()
    pen.line("1", 5, 4, 14, 5, 30, 6, 42, 4)
    return pen.grounded(46, 4)


def props() -> dict[str, Image]:
    return {
        "bench": _bench("1234", "RpP"),
        "fog-bench": _bench("scdD", ""),
        "planter": _planter(),
        "hive": _hive(),
        "washing": _washing(),
    }
