"""The hospital corridor, in the white layer's palette."""

from PIL.Image import Image

from tools.village.indoors.pen import ENAMEL, STEEL, WARD_BLUE, WARD_TOP, WARD_WOOD, Pen
from tools.village.palette import FADED_BLUE, FADED_BROWN, FADED_GREEN, GREY

_POT = "..L..L.. .LNL.ML. LNMLLNML .LMMLML. ..LLLL.. .OQQQPO. .OQQPPO. ..OOOO.."


def _seats() -> Image:
    """A toy kitten, and a bag of oranges, keep the family's places."""
    pen = Pen(64, 48)
    pen.shadow(0, 64, GREY[4])
    pen.block(15, 5, 34, 15, WARD_WOOD)
    for x, y in ((18, 8), (28, 7), (38, 9)):
        pen.text(x, y, "HHHCHHH HHHHHHH HEEEEEH HHHHHHH HEEEHHH HHHHHHH HEEEEHH HHHHHHG")
    pen.text(28, 9, "HSSHHHH HSSHKKH HHHHHHH HBHBHBH HJHMHQH NNNNNNN")
    pen.legs(5, 40, 54, 7, STEEL)
    pen.block(1, 39, 62, 4, STEEL)
    for x in range(1, 60, 16):
        pen.block(x, 23, 14, 12, WARD_BLUE, 2)
        pen.line(FADED_BLUE[0], x + 5, 27, x + 8, 27)
        pen.slab(x, 33, 14, 8, WARD_BLUE)
    pen.text(
        35,
        26,
        """
        .C.....C. CHC...CHC CHHCCCHGC CHHHHHHGC CHAHHHAGC CHHHRHHGC .CGGGGGC. .CHSSSGC. CHHHHHGGC
        CHCHHGCGC .CCCCCCC.
        """,
    )
    pen.text(52, 28, "..C..C.. .CHC.HC. .CHCCHC. CHSRHSGC CHRRSRGC CHGSRGFC CHGRRGFC .CCCCCC.")
    return pen.image


def _door() -> Image:
    """The leaf stands open against the wall. Its frame surrounds the two cells to its left."""
    pen = Pen(84, 32)
    pen.block(0, 0, 36, 5, ENAMEL, 0)
    for x in (0, 33):
        pen.block(x, 4, 3, 28, ENAMEL, 0)
    pen.rect(52, 6, 2, 23, GREY[4])
    pen.block(35, 4, 18, 28, WARD_WOOD, 0)
    pen.text(
        40,
        6,
        """
    OOOOOOOOO OHHHHHHHO OHAAAAAHO OHHHHHAHO OHHHHAHHO OHHHAHHHO OHHHAHHHO OHHHHHHGO OOOOOOOOO
    """,
    )
    pen.text(38, 16, "OOOOO OKHKO OHKKO OKKKO OKKJO OKJJO OOOOO")
    pen.text(46, 18, "...C HHHF BBBC ...C")
    pen.panel(37, 26, 14, 4, ENAMEL)
    pen.text(57, 10, ".CCCC. CHHHFC CHKKFC CHJJFC CHHHFC .CCCC. ..BB..")
    return pen.image


def _station() -> Image:
    pen = Pen(64, 48)
    pen.shadow(0, 64, GREY[4])
    pen.block(24, 5, 30, 14, ENAMEL)
    for y in (8, 11, 14):
        pen.text(27, y, "II.DDDD.DD..MM.DDDDD.DD" if y != 11 else "II.DDD.DDDD.MM.DDD")
    pen.text(9, 7, "...MM... ...MM... ...MM... MMMMMMML MMMMMMML ...ML... ...ML... ...LL...")
    pen.block(1, 31, 62, 15, ENAMEL, 2)
    pen.rect(2, 37, 60, 3, FADED_BLUE[1])
    pen.rect(3, 43, 58, 2, GREY[3])
    for x in (21, 42):
        pen.line(GREY[4], x, 34, x, 42)
    pen.slab(0, 24, 64, 10, WARD_TOP)
    pen.block(6, 17, 16, 11, STEEL)
    pen.text(10, 21, "C.C.C.C. C.C.C.C.")
    pen.text(10, 27, "...BB... .BBBBBB.")
    pen.text(27, 24, "..BBB... OHHHHHO. OHDDDHO. OHHHHHO. OHDDHHO. OOOOOOO.")
    pen.text(39, 24, ".BBBBBBB. BEDBBBDCB BBFFFFFBB .BFCFCFB. .BBBBBBB.")
    pen.text(52, 21, _POT)
    return pen.image


def _water() -> Image:
    pen = Pen(16, 38)
    pen.shadow(0, 16, GREY[4], 4)
    pen.text(
        3,
        1,
        """
    .IIIIIIII. IKHKKKKKJI IHKKKKKKJI IJJJJJJJII IKHKJJJJJI IKHJJKJJII IJJJJJJJII IKHJJJKJII
    IKJJJJJJII .IJJJJJII. ..IIJJII.. ...IJII...
    """,
    )
    pen.block(1, 13, 14, 24, ENAMEL)
    pen.text(4, 17, ".RR..II. CCCCCCCC CBCDDCBD CDDDDDDD CDDDDHHD CDDDDHGD BBBBBBBB")
    pen.panel(4, 27, 8, 7, ENAMEL)
    return pen.image


def _plant() -> Image:
    pen = Pen(16, 32)
    pen.shadow(1, 15, GREY[4], 4)
    for x, y in ((6, 1), (1, 5), (11, 4), (3, 11), (9, 10)):
        pen.poly(
            FADED_GREEN[1], x + 2, y, x + 4, y + 6, 9, 23, 6, 23, x - 1, y + 7, edge=FADED_GREEN[0]
        )
        pen.line(FADED_GREEN[2], x + 1, y + 5, (x + 8) // 2, (y + 25) // 2)
    pen.block(3, 22, 11, 9, ENAMEL, 2)
    pen.slab(2, 21, 13, 4, ENAMEL)
    pen.line(FADED_BROWN[1], 4, 22, 12, 22)
    return pen.image


def props() -> dict[str, Image]:
    return {
        "ward-seats": _seats(),
        "ward-door": _door(),
        "ward-station": _station(),
        "ward-water": _water(),
        "ward-plant": _plant(),
    }
