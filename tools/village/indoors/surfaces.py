"""The 22 tiles: floors, two rows of wall for each room, and the walls' tops."""

from itertools import product

from PIL.Image import Image

from tools.village.indoors.pen import MINT, Pen, Ramp
from tools.village.palette import (
    BERRY,
    CREAM,
    FADED_GREEN,
    GREY,
    HONEY,
    INK,
    LEAF,
    PEACH,
    PLUM,
    WATER,
    WOOD,
    Colour,
)

_BEAM = (WOOD[0], WOOD[2], WOOD[1], WOOD[0])
_WARD_BEAM = (GREY[2], GREY[5], GREY[4], GREY[2])


def _filled(colour: Colour, height: int = 16) -> Pen:
    pen = Pen(16, height)
    pen.rect(0, 0, 16, height, colour)
    return pen


def _bands(pen: Pen, top: int, *colours: Colour) -> None:
    for y, colour in enumerate(colours, top):
        pen.rect(0, y, 16, 1, colour)


def _boards(*, joint: bool) -> Image:
    pen = _filled(WOOD[3])
    for y in (4, 10, 15):
        _bands(pen, y, WOOD[2])
    if joint:
        pen.line(WOOD[2], 5, 5, 5, 9)
        pen.line(CREAM[1], 6, 5, 10, 5)
        pen.dot(WOOD[2], 3, 7, 7, 7, 10, 13, 11, 13, 12, 13)
    return pen.image


def _terracotta() -> Image:
    pen = _filled(CREAM[2])
    pen.rect(0, 0, 16, 16, PEACH[1], 3)
    pen.line(PEACH[2], 3, 0, 12, 0)
    pen.line(PEACH[2], 0, 3, 0, 12)
    pen.line(PEACH[2], 3, 5, 5, 3)
    pen.line(CREAM[0], 3, 15, 12, 15, 15, 12, 15, 3)
    return pen.image


def _chequers() -> Image:
    pen = _filled(CREAM[3])
    for corner in (0, 8):
        pen.rect(corner, corner, 8, 8, PLUM[3])
    return pen.image


def _parquet() -> Image:
    pen = _filled(CREAM[2])
    for y in (3, 7, 11, 15):
        _bands(pen, y, CREAM[1])
    pen.line(CREAM[1], 15, 0, 15, 15)
    pen.line(CREAM[3], 1, 4, 6, 4)
    pen.line(CREAM[3], 6, 12, 10, 12)
    return pen.image


def _wainscot(pen: Pen, ramp: Ramp) -> None:
    pen.rect(0, 21, 16, 11, ramp[2])
    _bands(pen, 20, ramp[3], ramp[2], ramp[0])
    for x in (1, 9):
        pen.panel(x, 24, 6, 5, ramp)
    _bands(pen, 30, ramp[1], ramp[0])


def _home_wall() -> Pen:
    pen = _filled(HONEY[3], 32)
    for x in (0, 8):
        pen.rect(x, 0, 1, 20, CREAM[3])
    pen.text(3, 7, ".u. udu .u. .m. m..")
    pen.text(11, 14, ".d. hgh .h.")
    _wainscot(pen, MINT)
    return pen


def _bakery_wall() -> Pen:
    pen = _filled(CREAM[2], 32)
    pen.text(2, 7, "bbbbb..... .......... .......... ....bbbbbb")
    pen.text(1, 6, "dddd")
    _bands(pen, 14, WATER[1], WATER[0])
    for x, y in product((0, 8), (16, 23)):
        pen.rect(x, y, 8, 7, WATER[3])
        pen.rect(x, y, 7, 6, CREAM[3])
        pen.text(x + 2, y + 1, ".q. qpq .q." if (x + y) % 16 in (0, 15) else "... .r. ...")
    _bands(pen, 29, WATER[2], WATER[1], WATER[0])
    return pen


def _grocery_wall() -> Pen:
    pen = _filled(BERRY[3], 32)
    for x in (0, 8):
        pen.rect(x, 0, 3, 20, CREAM[3])
        pen.dot(BERRY[2], x + 5, 14, x + 5, 17)
    pen.text(
        0, 5, "wwwwwwwwwwwwwwww .hhhhhg..qqqqqp. ..hhhg....qqqp.. ..hhhg....qqqp.. ...hg......qp..."
    )
    _wainscot(pen, PLUM)
    return pen


def _clinic_wall() -> Pen:
    pen = _filled(LEAF[4], 32)
    for x, y in ((2, 7), (10, 13)):
        pen.text(x, y, "..m mm. .mm .m.")
    pen.dot(CREAM[3], 11, 8, 3, 15)
    _wainscot(pen, (LEAF[2], *CREAM[1:4]))
    _bands(pen, 30, WOOD[3], WOOD[2])
    return pen


def _ward_wall() -> Pen:
    pen = _filled(GREY[6], 32)
    _bands(pen, 0, *_WARD_BEAM, GREY[5])
    pen.rect(0, 20, 16, 12, FADED_GREEN[2])
    _bands(pen, 19, GREY[7], GREY[4], FADED_GREEN[1])
    pen.line(FADED_GREEN[1], 15, 22, 15, 29)
    _bands(pen, 29, FADED_GREEN[1], FADED_GREEN[1], FADED_GREEN[0])
    return pen


def _lino() -> Image:
    pen = _filled(GREY[5])
    pen.line(GREY[6], 0, 15, 0, 0, 15, 0)
    pen.line(GREY[6], 3, 5, 5, 3)
    return pen.image


def _tops(prefix: str, outside: Colour, beam: Ramp) -> dict[str, Image]:
    """The bottom wall from above, and its corner with the right wall."""
    edge, corner = _filled(outside), _filled(outside)
    _bands(edge, 0, *beam)
    for size, colour in zip((4, 3, 2, 1), reversed(beam), strict=True):
        corner.rect(0, 0, size, size, colour)
    return {f"{prefix}-edge": edge.image, f"{prefix}-corner": corner.image}


def _doormat() -> Image:
    pen = _filled(WOOD[3])
    pen.text(
        1,
        0,
        """
    u.u.u.u.u.u.u. tttttttttttttt tvvvvvvvvvvvvt tuuuuuuuuuuuut tuuudduudduuut tuuudddddduuut
    tuuuudddduuuut tuuuuudduuuuut tvvvvvvvvvvvvt tttttttttttttt .u.u.u.u.u.u.u
    """,
    )
    _bands(pen, 12, WOOD[2], HONEY[3], HONEY[2], WOOD[1])
    for x in (0, 15):
        pen.rect(x, 0, 1, 16, WOOD[0])
    return pen.image


def tiles() -> dict[str, Image]:
    walls = {
        "in-home": _home_wall(),
        "in-bakery": _bakery_wall(),
        "in-grocery": _grocery_wall(),
        "in-clinic": _clinic_wall(),
    }
    for wall in walls.values():
        _bands(wall, 0, *_BEAM, CREAM[0])
    walls["ward"] = _ward_wall()
    return {
        "in-home-floor": _boards(joint=False),
        "in-home-joint": _boards(joint=True),
        "in-bakery-floor": _terracotta(),
        "in-grocery-floor": _chequers(),
        "in-clinic-floor": _parquet(),
        "in-doormat": _doormat(),
        **_tops("in", INK[0], _BEAM),
        "ward-floor": _lino(),
        "ward-outside": _filled(GREY[1]).image,
        **_tops("ward", GREY[1], _WARD_BEAM),
        **{
            f"{room}-{part}": wall.image.crop((0, top, 16, top + 16))
            for room, wall in walls.items()
            for part, top in (("wall", 0), ("wainscot", 16))
        },
    }
