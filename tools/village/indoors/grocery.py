"""圆圆's grocery."""

from PIL.Image import Image

from tools.village.indoors.keepsakes import carton, open_box
from tools.village.indoors.pen import GOLD, MINT, Pen, art, dyed
from tools.village.indoors.trinkets import BRIGHTS, IVY, bottle, jar, tin
from tools.village.palette import BERRY, CREAM, HONEY, LEAF, PLUM, WATER, WOOD

_FRUIT = "...kl.. ..WjW.. .WZYYW. WZdYYXW WYYYYXW .WYXXW. ..WWW.."
_SEED = ".#. #d# #d# .#."


def _boxes() -> Image:
    pen = Pen(34, 42)
    pen.shadow(0, 34)
    pen.put(carton(18, 15), 1, 25)
    pen.put(carton(15, 13), 18, 28)
    pen.put(carton(21, 14), 5, 15)
    pen.put(open_box(), 4, 3)
    pen.text(26, 25, ".OOOO. OTSSSO OSOOSO OSSSQO .OOOOT")
    return pen.image


def _sayings() -> Image:
    pen = Pen(64, 48)
    pen.shadow(0, 64)
    for row, floor in enumerate(pen.shelves(2, 7, 60, 3, 11, BERRY)):
        pen.rect(5, floor - 7, 55, 7, BERRY[0])
        tins = (tin(BRIGHTS[(n + row * 2) % 5], tall=(n + row) % 3 == 0) for n in range(7))
        pen.stand(5, floor, *tins)
        for x in range(8 + row * 5, 58, 17):
            pen.text(x, floor, "eeee d+dc")
    pen.ball(26, 0, 12, 10, GOLD)
    pen.text(29, 3, ".1..1. ...... 1....1 .1111.")
    return pen.image


def _till() -> Image:
    pen = Pen(48, 36)
    pen.shadow(0, 48)
    pen.block(1, 20, 46, 14, PLUM)
    for x in (4, 18, 32):
        pen.panel(x, 25, 12, 6, PLUM)
    pen.slab(0, 13, 48, 11, WOOD)
    pen.text(
        5,
        0,
        """
    .....22222222..... .....2edededc2.... .....2d+d+d+c2.... ...22222222222.... ..2iiiiiiihhhg2.1.
    ..2ihhhhhhhhgg2.t1 ..2h1111111ggf2.1. .2ihhhhhhhhhhgg21. .2ieheheheheggf21. .2h1h1h1h1hhggf2..
    2iheheheheheggf2.. 2hh1h1h1h1hgggf2.. 2222222222222222.. 2ihhhhhhhhggggf2.. 2hgggg111gggfff2..
    2gfffffffffffff2.. .22222222222222...
    """,
    )
    pen.text(
        23, 13, "eee.. e7ee. .eeee ..e7e ..eee ..e7e ..eee ..e7e ..eee ..e7e ..eee .eee. .777."
    )
    pen.stand(32, 14, *[art(_SEED)] * 3, gap=0)
    pen.text(30, 13, "ooooooooooooo orrrqqqqqqppo .oqqqqqppppo. ..ooooooooo..")
    return pen.image


def _scales() -> Image:
    """One sunflower seed outweighs the brass."""
    pen = Pen(32, 36)
    pen.shadow(0, 32)
    pen.table(1, 20, 30, 9, WOOD)
    pen.block(14, 4, 4, 19, GOLD)
    pen.block(10, 20, 12, 5, GOLD)
    pen.line(WOOD[0], 6, 8, 26, 4)
    pen.line(HONEY[1], 6, 7, 26, 3)
    pen.text(13, 1, ".2222. 2iihg2 2hhgf2 .2222.")
    for x, y in ((1, 8), (21, 4)):
        pen.line(WOOD[1], x, y + 9, x + 5, y, x + 10, y + 9)
        pen.text(x, y + 9, "22222222222 2iihhhhggf2 .2hgggff22. ..2222222..")
    pen.text(5, 13, _SEED)
    pen.text(24, 9, "..%.. .%6%. %765% %655%")
    return pen.image


def _sweets() -> Image:
    pen = Pen(48, 38)
    pen.block(1, 22, 46, 14, MINT)
    pen.slab(0, 16, 48, 10, MINT)
    for x in range(2, 46, 4):
        pen.text(x, 26, "dddd dddc .dc." if x % 8 == 2 else "uuuu uuut .ut.")
    for x in (5, 19, 33):
        pen.panel(x, 30, 10, 4, MINT)
    candy = """
    ...WWWW... .WWZZYXWW. .WXXXXXWW. ..prrrrp.. .perrrrrp. perrYZrrqp peZYXYZYqp peXdYXdXqp
    prYZXZYXqp prXYdYXYqp prYXYXXXqp .pqqqqqqp. ..pppppp..
    """
    pen.stand(2, 22, *(dyed(candy, ramp) for ramp in (BERRY, HONEY, PLUM, MINT)))
    for x, ramp in ((10, WATER), (21, BERRY), (32, HONEY)):
        pen.put(
            dyed(".WWWW. WZdYXW WdXXdW WYdXYW WXYdXW .WWWW. ..a... ..a... ..a... ..a...", ramp),
            x - 1,
            2,
        )
    return pen.image


def _on_rug(stand: Image) -> Image:
    pen = Pen(64, 46)
    pen.rug(0, 14, 64, 32, HONEY[0], HONEY[1], HONEY[3], HONEY[2], CREAM[3], HONEY[2])
    pen.rect(9, 33, 48, 5, HONEY[0], 2)
    pen.put(stand, 8, 0)
    return pen.image


def _produce() -> Image:
    pen = Pen(48, 32)
    pen.shadow(0, 48)
    pen.legs(2, 24, 44, 7, WOOD)
    for number, ramp in enumerate((BERRY, GOLD, (LEAF[0], *LEAF[2:]))):
        x = 1 + number * 15
        pen.block(x, 5, 16, 21, WOOD, 0)
        pen.rect(x + 2, 7, 12, 12, WOOD[0])
        for left, top in ((4, 2), (1, 6), (8, 6), (4, 9), (1, 13), (8, 13)):
            pen.put(dyed(_FRUIT, ramp), x + left, top)
        pen.block(x, 19, 16, 8, WOOD, 0)
        pen.rect(x + 4, 21, 7, 4, CREAM[3])
        pen.text(x + 5, 22, "+.++. +.+.t")
    return pen.image


def _goods() -> Image:
    pen = Pen(32, 46)
    pen.shadow(0, 32)
    top, middle, bottom = pen.shelves(2, 8, 28, 3, 10, WOOD)
    pen.stand(5, top, *(bottle(BRIGHTS[n]) for n in (3, 3, 1, 1, 0)), gap=1)
    pen.stand(6, middle, jar(BERRY), jar(HONEY), jar(PLUM))
    packet = art(".aaaaa. adddcba adh#hba ad#f#ba adh#hba adcccba")
    pen.stand(5, bottom, packet, packet, packet)
    pen.text(2, 0, IVY)
    pen.stand(15, 9, jar(WATER), jar(MINT))
    return pen.image


def props() -> dict[str, Image]:
    return {
        "boxes": _boxes(),
        "sayings": _sayings(),
        "till": _till(),
        "scales": _scales(),
        "sweets": _on_rug(_sweets()),
        "room-produce": _produce(),
        "room-goods": _goods(),
    }
