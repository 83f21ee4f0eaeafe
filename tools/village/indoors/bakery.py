"""阿福's bakery."""

from PIL.Image import Image

from tools.village.indoors.keepsakes import flask
from tools.village.indoors.pen import GOLD, LINEN, Pen
from tools.village.indoors.trinkets import (
    BAGUETTE,
    BEAR_BUN,
    BEE,
    BUN,
    CROISSANT,
    LOAF,
    jar,
    things,
)
from tools.village.palette import BERRY, CREAM, HONEY, INK, PEACH, STONE, WATER, WOOD

_EGG = "..22.. .2ed2. 2eedc2 2eddc2 2ddcb2 .2222."


def _bricks(width: int, height: int) -> Image:
    pen = Pen(width, height)
    pen.rect(0, 0, width, height, WOOD[1])
    for row in range(height // 4):
        for column, x in enumerate(range(-(row % 2) * 4, width, 8)):
            odd = (row * 3 + column * 2) % 7 == 0
            shaded = x > width * 2 // 3
            pen.rect(x, row * 4, 7, 3, WOOD[2] if odd or shaded else PEACH[0])
            if not shaded:
                pen.rect(x, row * 4, 5, 1, PEACH[1])
    return pen.image


def _oven() -> Image:
    pen = Pen(56, 64)
    pen.shadow(2, 53)
    body = Pen(56, 64)
    body.oval(WOOD[0], 5, 10, 46, 44)
    body.rect(5, 32, 46, 29, WOOD[0])
    body.rect(19, 0, 18, 14, WOOD[0])
    pen.oval(WOOD[0], 4, 9, 48, 46)
    pen.rect(4, 32, 48, 30, WOOD[0])
    pen.rect(18, 0, 20, 14, WOOD[0])
    pen.image.paste(_bricks(56, 64), (0, 0), body.image)
    pen.slab(16, 8, 24, 5, (INK[1], *STONE))
    pen.oval(WOOD[0], 12, 20, 32, 30)
    pen.oval(CREAM[2], 13, 21, 30, 28)
    for ends in (
        (28, 21, 28, 25),
        (20, 23, 22, 27),
        (36, 23, 34, 27),
        (15, 28, 18, 30),
        (41, 28, 38, 30),
        (13, 35, 16, 35),
        (39, 35, 42, 35),
    ):
        pen.line(CREAM[0], *ends)
    pen.oval(INK[0], 16, 25, 24, 24)
    pen.oval(BERRY[0], 17, 28, 22, 20)
    pen.text(
        18,
        29,
        """
    .........t.......... ....t....tt....t.... ....tt..tgt...tt.... ...tgt..tggt..tgt...
    ..tggttgghgt.tggt.t. .ttghggghhggtgghgtt. tgghhgghiihggghhggt. tghhihhiiiihhhiihggt
    gghiiiiiddiiiiiihhgg ghhiiidddddddiiiihhg ghiiidddddddddiiiihg ghiiiddddddddddiiihg
    """,
    )
    pen.text(23, 36, LOAF)
    pen.rect(5, 45, 46, 16, WOOD[1])
    pen.put(_bricks(46, 12), 5, 49)
    pen.slab(2, 41, 52, 7, (INK[1], *STONE))
    pen.rect(15, 42, 26, 3, HONEY[3], 1)
    pen.rect(16, 50, 24, 11, INK[0], 1)
    for x, y in ((17, 56), (22, 56), (27, 56), (32, 56), (20, 52), (25, 52), (30, 52)):
        pen.text(x, y, ".222. 24432 24232 23332 .222.")
    pen.text(45, 26, ".111. 14431 14431 14431 14331 .131. " + ".131. " * 28 + ".111.")
    return pen.image


def _sack(pen: Pen, x: int, y: int, *, tied: bool) -> None:
    pen.block(x, y + 3, 16, 17, LINEN, 3)
    pen.text(x + 5, y + 9, "..p.. p.p.p .ppp. p.p.p .ppp. ..p..")
    if tied:
        pen.text(x + 4, y - 1, "22.22.2. 2d2dc2c2 .2dccb2. ..tttt.. .2dcbb2.")
    else:
        pen.text(
            x,
            y - 1,
            """
        ...........11... ......aaaa141... ...22aeeee131... .22eeeeeed1d222. 2ddeeeeeddddcbb2
        2dcccdddcccccbb2 .2bbbbbbbbbbbb2.
        """,
        )


def _flour() -> Image:
    pen = Pen(32, 44)
    pen.shadow(0, 32)
    pen.ledge(1, 10, 29)
    pen.stand(4, 10, jar(BERRY), jar(HONEY), jar(WATER), gap=2)
    _sack(pen, 1, 19, tied=True)
    _sack(pen, 14, 23, tied=False)
    pen.text(4, 39, "...ee.... .eeeeed.. eeeddddc. .......d.")
    return pen.image


def _eggs() -> Image:
    """One of them has hatched."""
    pen = Pen(32, 30)
    pen.shadow(0, 32)
    pen.table(0, 12, 31, 11, WOOD)
    pen.ball(2, 6, 19, 10, WOOD)
    for x, y in ((6, 2), (11, 2), (3, 6), (8, 6), (14, 6)):
        pen.text(x, y, _EGG)
    pen.text(
        2,
        11,
        """
    1111111111111111111 1hghghghghghghgfgf1 .1ghghghghghgfgff1. .1hghghghghghgfgf1.
    ..1fgfgfgfgfgfff1.. ...1111111111111...
    """,
    )
    pen.text(22, 7, "..aaa.. .aedda. .fhhhf. fi#h#hf fih8hhf fhhhhgf adhdgca aeddcca .aaaaa.")
    return pen.image


def _honey_pot() -> Image:
    pen = Pen(24, 34)
    pen.shadow(3, 19)
    pen.table(4, 22, 16, 7, WOOD)
    pen.ball(3, 9, 18, 17, WATER)
    pen.block(5, 7, 14, 6, WATER, 2)
    pen.text(
        6,
        3,
        """
    .........11. ........141. .......141.. ......141... .ffff1441ff. fiihh131hhgf fhihhhhhhggf
    .fhgffhhggf. .fhf..fhgf.. .fgf..fhf... ..f...fgf... .......f....
    """,
    )
    pen.text(7, 17, ".dddddddd. dd1dd1d1dc .dddddccc.")
    pen.text(0, 0, BEE)
    return pen.image


def _thermos() -> Image:
    pen = Pen(16, 28)
    pen.shadow(0, 16, h=4)
    pen.table(0, 13, 15, 8, WOOD)
    pen.put(flask(), 2, 0)
    return pen.image


def _recipe(*, gone: bool) -> Image:
    pen = Pen(20, 32)
    pen.block(1, 5, 18, 19, WOOD)
    if gone:
        pen.rect(5, 9, 10, 12, WOOD[3])
        pen.text(7, 7, "..ts. .dssc ..dc.")
    else:
        pen.text(
            4,
            7,
            """
        .....ts..... dddddssddddc dddddddddddc dd++++d++ddc dddddddddddc dd++d+++ddcb dddddddddcb2
        dd+++d+dcb21 ddddddddb21. dd++dddb21.. dddddcb21... ddddcb21.... ccbb2211....
        """,
        )
    return pen.image


def _counter() -> Image:
    pen = Pen(64, 34)
    pen.shadow(0, 64)
    pen.block(1, 15, 62, 17, WOOD)
    for x in (4, 33):
        pen.rect(x, 19, 27, 10, WOOD[0])
        pen.rect(x + 1, 20, 25, 8, WATER[3])
        pen.rect(x + 1, 27, 25, 1, CREAM[3])
    pen.stand(6, 27, *things(BEAR_BUN, BEAR_BUN, BEAR_BUN))
    pen.stand(36, 27, *things(CROISSANT, LOAF), gap=2)
    pen.dot(CREAM[4], 28, 21, 29, 20, 57, 21, 58, 20, 56, 20)
    pen.slab(0, 8, 64, 11, LINEN)
    pen.stand(4, 12, *things(BAGUETTE, BAGUETTE, BAGUETTE), gap=-1)
    pen.text(3, 9, "111111111111 143434343321 134343432321 .1434343321. .1111111111.")
    pen.stand(18, 14, *things(LOAF, BUN))
    pen.text(
        39,
        2,
        """
    ...22222222... .22iiiiihhh22. 2iiiih11hhhhg2 2hiiihhhhhhgg2 2dhgdhggdggcf2 2ffdffcffcfff2
    2dddddcccccbb2 2ggggggggffff2 6722222222227. .666666666666. .....6776..... ....666666....
    """,
    )
    pen.text(55, 9, "...1... ..fff.. .fihgf. fihhggf 1111111")
    return pen.image


def _rack() -> Image:
    pen = Pen(32, 44)
    pen.shadow(0, 32)
    rows = ((LOAF, LOAF), (BEAR_BUN,) * 3, (CROISSANT, LOAF), (BUN,) * 3)
    for floor, row in zip(pen.shelves(2, 4, 28, 4, 8, WOOD), rows, strict=True):
        pen.rect(4, floor, 24, 1, CREAM[3])
        pen.stand(5, floor, *things(*row), gap=1 if len(row) == 3 else 2)
    return pen.image


def _dough_table() -> Image:
    """A paw print in the flour, and the failed cakes hidden underneath."""
    pen = Pen(48, 36)
    pen.shadow(0, 48, h=10)
    for x in (8, 19, 30):
        pen.text(x, 27, "..######.. .#++%%%%#. #%%%%%%%1# #1%11%111# 7########6 .77777766.")
    pen.table(0, 5, 47, 20, WOOD)
    for x, y, w in ((3, 11, 12), (26, 17, 16), (20, 8, 9)):
        pen.line(WOOD[2], x, y, x + w, y)
    pen.oval(CREAM[3], 5, 9, 24, 12)
    pen.dot(CREAM[3], 3, 17, 30, 19, 31, 13, 32, 19)
    pen.ball(7, 8, 13, 9, (CREAM[0], CREAM[1], CREAM[2], CREAM[4]))
    pen.text(21, 13, ".4.4. 4...4 .444. .444.")
    pen.ball(31, 4, 13, 11, WATER)
    pen.ball(32, 1, 11, 8, LINEN)
    pen.block(31, 16, 11, 4, GOLD)
    pen.text(29, 17, "11...........11")
    return pen.image


def props() -> dict[str, Image]:
    return {
        "oven": _oven(),
        "flour": _flour(),
        "eggs": _eggs(),
        "honey-pot": _honey_pot(),
        "thermos": _thermos(),
        "recipe": _recipe(gone=False),
        "recipe.gone": _recipe(gone=True),
        "bread-counter": _counter(),
        "room-bread-rack": _rack(),
        "room-dough-table": _dough_table(),
    }
