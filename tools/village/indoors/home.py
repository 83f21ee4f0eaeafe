"""The player's home, furnished with their grandmother's things."""

from itertools import product

from PIL.Image import Image

from tools.village.indoors.furnishings import chair, window
from tools.village.indoors.pen import GOLD, IRON, LINEN, MINT, Pen, art
from tools.village.indoors.trinkets import BEE, CUP, IVY, TEAPOT, jar
from tools.village.palette import BERRY, CREAM, HONEY, INK, PLUM, WATER, WOOD
from tools.village.pixels import mirrored


def _bed() -> Image:
    pen = Pen(32, 60)
    pen.shadow(1, 31, h=30)
    pen.block(8, 2, 15, 12, GOLD)
    pen.rect(10, 4, 11, 8, WATER[3])
    pen.text(12, 5, BEE)
    pen.block(2, 16, 27, 14, WOOD, 3)
    pen.text(13, 19, "11.11 11111 .111. ..1..")
    pen.block(2, 25, 27, 28, LINEN)
    pen.block(7, 25, 17, 9, (CREAM[0], CREAM[2], CREAM[3], CREAM[4]), 2)
    pen.line(CREAM[2], 13, 29, 17, 29)
    pen.rect(1, 35, 29, 19, BERRY[0], 1)
    for column, row in product(range(5), range(3)):
        ramp = (BERRY, HONEY, WATER, LINEN, MINT)[(column + row * 2) % 5]
        x, y = 3 + column * 5, 38 + row * 5
        pen.rect(x, y, 5, 5, ramp[1 if column == 4 else 2])
        pen.text(
            x, y, ("..... ..d.. .d.d. ..d..", "..... .d... ..... ...d.", ".")[(column + row) % 3]
        )
        pen.line(ramp[1], x, y + 4, x + 4, y + 4)
    pen.rect(2, 38, 1, 15, BERRY[2])
    pen.slab(1, 34, 29, 5, LINEN)
    pen.block(2, 52, 27, 6, WOOD)
    for x, y in product((0, 27), (17, 48)):
        pen.text(x, y, ".11. 1441 1321 .11. 1421 1321 1321 1321 1321 1321 1111")
    slipper = art(".sss. svvus suuts .sss.")
    pen.stand(10, 60, slipper, slipper)
    return pen.image


def _mirror() -> Image:
    pen = Pen(16, 36)
    pen.shadow(0, 16, h=4)
    pen.legs(1, 18, 14, 16, WOOD)
    pen.slab(0, 30, 16, 5, WOOD)
    pen.ball(1, 3, 14, 26, WOOD)
    pen.oval(WATER[1], 3, 5, 10, 22)
    pen.oval(WATER[3], 4, 6, 9, 20)
    pen.oval(WATER[2], 5, 19, 7, 7)
    pen.line(CREAM[4], 5, 13, 9, 9)
    pen.line(CREAM[4], 5, 16, 11, 10)
    pen.text(4, 1, "ss...ss. suststs. .sstss.. .s...s..")
    return pen.image


def _table() -> Image:
    pen = Pen(64, 34)
    pen.rug(0, 2, 64, 32, BERRY[0], BERRY[1], BERRY[3], BERRY[2], CREAM[2], BERRY[2])
    pen.rect(19, 23, 29, 6, BERRY[1], 2)
    pen.put(chair(), 5, 4)
    pen.put(mirrored(chair()), 47, 4)
    pen.text(46, 10, ".wwwwwwww. wzyhyzyhxw wyhihyhixw wzyhyzyhxw wxxxxxxxxw hwwwwwwwwh")
    pen.legs(20, 19, 24, 9, WOOD)
    pen.slab(18, 4, 28, 18, LINEN)
    for x, y in product(range(19, 45, 4), (18,)):
        pen.text(x, y, "qq.. pp.. ..qq")
    pen.text(26, 2, TEAPOT)
    pen.text(20, 10, CUP)
    pen.text(37, 10, ".oooo. oeedco oedcco oooooo")
    pen.text(28, 11, "..222.. .2ih22. 72gf2h7 .77777.")
    return pen.image


def _honey_shelf() -> Image:
    pen = Pen(40, 32)
    pen.ledge(2, 18, 36)
    pen.text(
        14,
        5,
        """
    ..ssssssss.. .sdtdtdtdts. .stdtdtdtds. ssfssssssfss .2ihhhhhgg2. 2ieihhhhggf2 2ieddddddgf2
    2ihd1h1dcgf2 2hhddddccgf2 2hhhggggggf2 2ggggggffff2 .2fffffff22. ..22222222..
    """,
    )
    pen.stand(5, 18, jar(PLUM))
    pen.text(28, 9, IVY)
    return pen.image


def _umbrella(*, is_lent: bool) -> Image:
    pen = Pen(16, 32)
    pen.shadow(1, 15, h=4)
    if not is_lent:
        pen.text(
            2,
            0,
            """
        .....111... ....14431.. ....131.31. ....131.11. ....131.... .o..131..o. oro.o3o.opo
        orqoqoqoppo orqpqqpqppo .orpqqpqpo. .orpqqpdco. .orpqqpcco. ..oqpqpqo.. ..odddcco..
        ..oqpqppo.. ..orpqppo.. ..orpqppo.. ...oqppo... ...oqppo... ...oqppo... ...oqppo...
        """,
        )
    pen.block(2, 21, 11, 10, LINEN, 2)
    pen.slab(1, 20, 13, 4, WOOD)
    pen.text(4, 25, ".p...p. pqp.pqp .p...p.")
    return pen.image


def _stove() -> Image:
    pen = Pen(32, 46)
    pen.shadow(0, 32)
    pen.block(21, 0, 7, 26, IRON, 0)
    pen.block(20, 9, 9, 4, IRON, 0)
    pen.line(WOOD[0], 1, 5, 18, 5)
    pen.text(2, 6, "..1... ..2... .1111. 190981 199881 188881 .1111.")
    pen.text(10, 6, ".1. .3. .3. .3. 141 131 .1.")
    pen.text(14, 6, ".1.. .k.. lkl. mlkl .lk. .m..")
    pen.legs(3, 40, 26, 5, IRON)
    pen.block(1, 28, 30, 15, LINEN)
    pen.slab(0, 21, 32, 9, IRON)
    pen.oval(INK[1], 19, 23, 8, 3)
    pen.text(
        3,
        15,
        """
    .....####.... ....#....#... ....ssssss... s..svvuutts.. sssveuuuttts. .ssvuuuuttts.
    ..suuuutttts. ..sttttttts.. ...sssssss...
    """,
    )
    pen.block(4, 32, 14, 9, IRON)
    pen.text(6, 34, "#f#g##f### fg#hg#gf#f gh#ih#hg#g hi#ii#ih#h")
    pen.text(21, 31, "11111111 .rqqqp.. .ddddc.. .rqqqp.. .rqqqp.. .ddddc.. .ppppo..")
    return pen.image


def props() -> dict[str, Image]:
    return {
        "bed": _bed(),
        "mirror": _mirror(),
        "home-window": window(BERRY),
        "home-table": _table(),
        "honey-jar": _honey_shelf(),
        "umbrella": _umbrella(is_lent=False),
        "umbrella.lent": _umbrella(is_lent=True),
        "room-stove": _stove(),
    }
