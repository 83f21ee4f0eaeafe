"""Furniture that more than one room has."""

from PIL.Image import Image

from tools.village.indoors.pen import LINEN, MINT, Pen, Ramp, art, dyed
from tools.village.indoors.trinkets import CUP, IVY, POSY, books, jar
from tools.village.palette import BERRY, CREAM, HONEY, LEAF, PLUM, SHADOW, WATER, WOOD
from tools.village.pixels import mirrored

_DRAPE = """
    WZYZYXW WZYZYXW WZYZYXW WZYZYXW WZYZXW. WZYZXW. WZYYW.. WZYXW.. WYXW... WhgW... WZXW... WZYXW..
    WZYXW.. WZYXW.. .WWW...
"""
_CHAIR = """
    .11......... 1431........ 1321........ 1321........ 1321........ 1321........ 1321........
    1321........ 13211111111. 132444444431 132444444431 132444444431 132333333321 111111111111
    131......121 131111111121 131......121 131......121 111......111
"""


def window(curtain: Ramp) -> Image:
    pen = Pen(32, 32)
    pen.rect(5, 23, 26, 3, SHADOW)
    pen.block(3, 4, 26, 19, WOOD)
    pen.rect(5, 6, 22, 15, WATER[3])
    pen.rect(5, 6, 22, 3, WATER[2])
    pen.text(8, 9, "..ee... .eeeee. eeeeeee")
    pen.poly(LEAF[3], 5, 17, 11, 15, 17, 17, 26, 14, 26, 20, 5, 20)
    pen.poly(LEAF[2], 5, 19, 14, 19, 21, 17, 26, 19, 26, 20, 5, 20)
    pen.rect(15, 6, 2, 15, CREAM[3])
    pen.rect(5, 13, 22, 1, CREAM[3])
    pen.rect(16, 6, 1, 15, CREAM[1])
    pen.slab(2, 20, 28, 5, LINEN)
    drape = dyed(_DRAPE, curtain)
    pen.put(drape, 1, 5)
    pen.put(mirrored(drape), 24, 5)
    pen.line(WOOD[0], 0, 4, 31, 4)
    pen.text(18, 15, ".t.t. tukut .lkl. 19881 .181. .111.")
    return pen.image


def chair() -> Image:
    """Facing right."""
    return art(_CHAIR)


def _bookcase() -> Image:
    pen = Pen(32, 46)
    pen.shadow(0, 32)
    top, middle, bottom = pen.shelves(2, 8, 28, 3, 10, WOOD)
    pen.stand(5, top, books(5), jar(HONEY))
    pen.stand(5, middle, art(CUP), books(5, 3))
    pen.stand(5, bottom, books(7, 1))
    pen.text(20, 0, IVY)
    pen.text(5, 3, ".wwwwwwww. .xddddddc. ssssssssss tdddddddc. ssssssssss")
    return pen.image


def _flowers() -> Image:
    pen = Pen(16, 26)
    pen.shadow(1, 15, h=4)
    pen.text(
        2,
        15,
        """
    111111111111 109999999881 111111111111 .1888888881. .1099999881. .1099999881. .1099999881.
    ..19999881.. ..11111111..
    """,
    )
    for x, y in ((3, 2), (0, 7), (7, 6), (3, 9)):
        pen.ball(x, y, 9, 8, MINT)
    for x, y in ((5, 1), (0, 6), (10, 5), (5, 9)):
        pen.text(x, y, ".vv.. vvuut vuhut .uut. .tt..")
    return pen.image


def _armchair() -> Image:
    """With knitting left in the middle of a row."""
    pen = Pen(32, 32)
    pen.shadow(0, 32)
    pen.legs(3, 26, 20, 5, WOOD)
    pen.block(3, 4, 20, 19, PLUM, 3)
    pen.text(8, 5, "dddddddddd dcddcddcdd .ddddddddd ..d.dd.d..")
    pen.block(4, 22, 18, 7, PLUM)
    pen.block(5, 17, 16, 8, PLUM, 2)
    for x in (0, 20):
        pen.block(x, 14, 6, 14, PLUM, 2)
    pen.text(9, 19, "44444441. .suvuvs.. .sututs.. .sdddds.. .sututs.. .suvuvs.. ..ssss...")
    pen.line(BERRY[1], 15, 25, 17, 28, 22, 30, 25, 28)
    pen.text(24, 23, "..sss.. .svuts. svutuus sutuuts stuutts .sttts. ..sss..")
    return pen.image


def _tea_table() -> Image:
    pen = Pen(48, 32)
    pen.rug(0, 4, 48, 28, WATER[0], WATER[1], WATER[3], WATER[2], CREAM[3], WATER[2])
    pen.put(chair(), 3, 4)
    pen.put(mirrored(chair()), 33, 4)
    pen.oval(WATER[1], 15, 21, 20, 6)
    pen.text(19, 18, "...1321... ...1321... ...1321... ..113211.. 1133222211 111....111")
    pen.ball(12, 5, 24, 15, LINEN)
    pen.oval(CREAM[3], 14, 6, 20, 10)
    pen.text(24, 1, POSY)
    pen.text(16, 8, "...t... .22222. 2iiiih2 2ggggf2 2ddddc2 .22222.")
    pen.text(26, 11, CUP)
    return pen.image


def props() -> dict[str, Image]:
    return {
        "room-window": window(HONEY),
        "room-bookcase": _bookcase(),
        "room-flowers": _flowers(),
        "room-armchair": _armchair(),
        "room-tea-table": _tea_table(),
    }
