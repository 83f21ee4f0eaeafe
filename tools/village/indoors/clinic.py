"""芙医生's clinic."""

from PIL.Image import Image

from tools.village.indoors.keepsakes import clock
from tools.village.indoors.pen import LINEN, MINT, Pen, art
from tools.village.indoors.trinkets import CUP, books
from tools.village.palette import CREAM, LEAF, SHADOW, WATER, WOOD
from tools.village.pixels import mirrored

_LEAF = "...jjjj. .jjnmmlj jnmmklkj jmmklkj. jmklkkj. .jjjjj.."


def _clock() -> Image:
    pen = Pen(16, 32)
    pen.oval(SHADOW, 1, 6, 15, 15)
    pen.put(clock(), 0, 5)
    return pen.image


def _couch() -> Image:
    pen = Pen(48, 48)
    pen.shadow(0, 48)
    pen.block(12, 5, 24, 13, WOOD)
    pen.rect(14, 7, 20, 9, CREAM[3])
    pen.text(
        15,
        8,
        """
    .............hh... .....rr......hh... ....rqqr.......... ..rrqqqqr..rr..... rrqqqqqqqrrqqrr...
    qqqqpppqqqqqqqqrrr pppppppppppppppppp
    """,
    )
    pen.legs(3, 42, 42, 5, WOOD)
    for x in (3, 23):
        pen.block(x, 21, 22, 16, WATER, 3)
        pen.dot(WATER[1], x + 7, 27, x + 14, 27)
    pen.block(3, 38, 42, 7, WATER)
    for x in (5, 23):
        pen.block(x, 33, 20, 9, WATER, 2)
    for x in (0, 41):
        pen.block(x, 29, 7, 15, WATER, 2)
    pen.block(7, 26, 11, 10, LINEN, 2)
    pen.text(11, 29, "..l lk. .kl .k.")
    pen.text(
        29, 20, ".ffffffff. " + "fihhihhhgf fhgghgggff fihhihhhgf " * 4 + ".ffffffff. .h.h.h.h.."
    )
    return pen.image


def _tissues() -> Image:
    pen = Pen(16, 28)
    pen.shadow(0, 16, h=4)
    pen.table(0, 12, 16, 9, WOOD)
    pen.text(
        2,
        3,
        """
    .....66..... ....6ee66... ...6eeede6.. ...6eede6... .www6ed6www. wzzz6666zzyw wzzzzzzzzzyw
    wxxxxxxxxxxw wyydyyydyyxw wyyyydyyyxxw .wwwwwwwwww.
    """,
    )
    return pen.image


def _plant() -> Image:
    """It has one yellow leaf, which nobody has hidden."""
    pen = Pen(24, 40)
    pen.shadow(4, 17, h=4)
    pen.line(LEAF[0], 11, 30, 11, 14, 12, 6)
    pen.line(LEAF[1], 12, 30, 12, 14, 13, 6)
    leaf = art(_LEAF)
    for x, y in ((11, 1), (13, 7), (15, 12), (12, 15)):
        pen.put(leaf, x, y)
    for x, y in ((4, 4), (1, 10), (5, 12), (2, 17), (4, 21)):
        pen.put(mirrored(leaf), x, y)
    pen.text(13, 22, ".ffff.. fiihhf. .fhghgf ..fggf. ...ff..")
    pen.block(6, 29, 12, 10, LINEN, 2)
    pen.slab(5, 27, 14, 4, LINEN)
    pen.text(8, 33, "8.88.88. .8..8..8")
    return pen.image


def _desk() -> Image:
    pen = Pen(48, 46)
    pen.shadow(0, 48, h=12)
    pen.legs(2, 32, 44, 13, WOOD)
    pen.block(30, 30, 16, 14, WOOD)
    for y in (34, 38):
        pen.panel(32, y, 12, 4, WOOD)
        pen.text(37, y + 1, "ih")
    pen.slab(0, 21, 48, 13, WOOD)
    pen.text(
        3,
        12,
        """
    ...jjjjjj... ..jmmlllkj.. .jmllllkkkj. jjjjjjjjjjjj ..iii22iii.. .....g2..... .....g2.....
    .....g2..... .....g2..... ...22g222... ..2ihhggf2.. ..22222222..
    """,
    )
    pen.text(
        15,
        23,
        ".aaaaaaaaaaa. aeeeeebdddd%a ae666ebddd%da aeeeeebdd%dda ae66eebddddda .aaaaaaaaaaa.",
    )
    pen.stand(36, 25, books(3, 1))
    pen.text(29, 24, CUP)
    pen.block(11, 36, 13, 5, MINT, 2)
    pen.legs(12, 41, 11, 5, WOOD)
    return pen.image


def props() -> dict[str, Image]:
    return {
        "clock": _clock(),
        "couch": _couch(),
        "tissues": _tissues(),
        "plant": _plant(),
        "desk": _desk(),
    }
