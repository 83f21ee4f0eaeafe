"""Things held close over the blanket: the chart and the phone."""

from random import Random

from PIL.Image import Image

from tools.village.masks import Shape
from tools.village.palette import FADED_BLUE, FADED_BROWN, FADED_GREEN, GREY, HONEY, RED_DOT, SKIN
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import blob, box, limb, line, oval, poly, spots
from tools.village.pictures.ward import FLESH, STEEL, blanket
from tools.village.pixels import sprite

LEGEND = {
    "K": GREY[1],
    "w": GREY[7],
    "Y": HONEY[2],
    "b": FADED_BLUE[2],
    "d": FADED_BLUE[0],
    "m": FADED_BLUE[1],
}
AVATAR = """
    ...ww.ww...
    ...wwwww...
    ...KKKKK...
    ..KYKYYYK..
    .KKYKYKYYK.
    ..KYKYYYK..
    ...KKKKK...
"""
WAVES = """
    ....K..
    ..K..K.
    ...K..K
    KK.K..K
    ...K..K
    ..K..K.
    ....K..
"""
SIXTY = """
    .KK...KK..K.K
    K....K..K.K.K
    K....K..K....
    KKK..K..K....
    K..K.K..K....
    K..K.K..K....
    .KK...KK.....
"""
GRANDMOTHER = """
    .K...KKKK....K...KKKK.
    .K....K.K....K....K.K.
    KKKK..K.K...KKKK..K.K.
    .K.K..K.KKK..K.K..K.KKK
    .K.K..K...K..K.K..K...K
    K.K...K...K.K.K...K...K
    ..K...K...K...K...K...K
    .K.K.K....K..K.K.K....K
    K...K...KK..K...K...KK.
"""
TEAR = """
    .....m......
    ....mbm.....
    ....mbm.....
    ...mbbbm....
    ..mwwbbbm...
    .mbwwbbbbd..
    .mbbbbbbbd..
    .mbbbbbwbd.m
    .mbbbwwwbd..
    ..ddbbbdd...
    m...ddd...m.
"""


def _side(shape: Shape, right: bool) -> Shape:
    return shape.flipped() if right else shape


def _arm(c: Canvas, right: bool, x: int, y: int) -> None:
    """The part of a hand that lies behind what it holds, moved by (x, y) as a left hand."""

    def placed(shape: Shape) -> Shape:
        return _side(shape.moved(x, y), right)

    for finger in ("116,66 106,70 97,86", "116,78 102,82 92,98"):
        c.form(placed(limb(finger, 10, 11, 12)), FLESH, 3)
    hand = placed(blob("104,88 92,92 85,106 84,124 76,146! 106,156! 116,140 126,126 120,96"))
    c.shade(hand.moved(4, 4) - hand - placed(box(80, 60, 130, 110)))
    c.form(hand, FLESH, 4)
    c.fill(placed(line("92,136 98,139 106,140")), SKIN[1])
    cloth = placed(blob("74,138! 92,142 112,154! 104,176 98,200! 40,200! 58,166"))
    c.form(cloth, (GREY[2], GREY[5], GREY[7]), 6)
    stripes = placed(limb("78,140 50,196; 88,142 64,198; 98,146 78,200; 108,150 92,200", 4))
    c.swap(stripes & cloth, {GREY[7]: FADED_BLUE[1], GREY[5]: FADED_BLUE[0]})
    c.form(
        placed(blob("75,136! 94,141 113,151! 110,158! 91,148 71,143!")),
        (GREY[2], FADED_BLUE[2], GREY[7]),
    )


def _thumb(c: Canvas, right: bool, x: int, y: int) -> None:
    def placed(shape: Shape) -> Shape:
        return _side(shape.moved(x, y), right)

    thumb = placed(limb("102,127 104,110 112,95", 21, 14, 11))
    above = placed(poly("80,70 140,70 140,134 106,134 96,108 80,108"))
    c.shade((thumb.moved(2, 2) - thumb) & above & placed(box(110, 70, 140, 130)))
    c.fill(thumb.grown() & above, FADED_BROWN[1])
    c.fill(thumb, SKIN[2])
    c.fill(thumb.rim(3, 1) & above, SKIN[1])
    c.flat(placed(limb("112,95 110,99", 6)), SKIN[1], GREY[6])
    c.fill(placed(line("102,107 105,108 108,110; 102,110 105,111")), SKIN[1])


def chart() -> Image:
    c = Canvas()
    blanket(c)
    board = box(76, 8, 244, 130, 5)
    c.shade(board.moved(5, 5))
    _arm(c, False, -36, 4)
    c.form(board, (FADED_BROWN[0], FADED_BROWN[1], FADED_BROWN[2], SKIN[1]))
    c.fill(
        line("80,20 80,48; 79,56 79,70; 241,30 241,64; 110,127 160,127; 190,12 226,12"),
        FADED_BROWN[1],
    )
    c.flat(poly("86,17 238,18 239,124 87,125"), FADED_BROWN[1], GREY[5])
    c.flat(box(84, 16, 236, 122), GREY[4], GREY[7])
    c.form(oval(160, 7, 9, 6) - oval(160, 5, 3, 2), STEEL, 1)
    c.form(blob("132,14! 135,8 146,7! 174,7! 185,8 188,14!"), STEEL)
    c.fill(box(139, 10, 140, 11) | box(180, 10, 181, 11) | box(148, 11, 172, 11), GREY[2])
    _thumb(c, False, -36, 4)
    c.fill(line("188,10 214,4 250,8 270,24 262,36 256,28 270,28 277,46"), GREY[7])
    pen = limb("277,48 263,104", 7)
    c.shade(pen.moved(4, 3))
    c.form(limb("263,104 260,116", 6, 1), STEEL, 1)
    c.form(pen, (GREY[0], GREY[0], GREY[1], GREY[3]))
    c.form(limb("280,52 276,69; 268,72 273,73", 2), STEEL, 1)
    return c.image


def _chat(c: Canvas) -> None:
    c.fill(box(115, 7, 204, 132, 4), GREY[6])
    c.fill(box(115, 7, 204, 132, 4) & box(0, 0, 319, 25), GREY[5])
    c.fill(box(150, 6, 169, 9, 2), GREY[0])
    c.fill(
        line("123,15 120,18! 123,21")
        | box(192, 18, 192, 18)
        | box(195, 18, 195, 18)
        | box(198, 18, 198, 18),
        GREY[1],
    )
    c.fill(box(194, 9, 200, 11), GREY[3])
    c.fill(box(194, 9, 195, 11), GREY[0])
    c.put(sprite(GRANDMOTHER, LEGEND), 148, 14)
    rng = Random(60)
    for y in range(29, 110, 18):
        c.fill(box(119, y, 131, y + 12, 2), FADED_GREEN[1])
        c.put(sprite(AVATAR, LEGEND), 120, y + 3)
        c.flat(
            box(137, y + 1, 193, y + 11, 2) | poly(f"134,{y + 6} 137,{y + 3} 137,{y + 9}"),
            GREY[4],
            GREY[7],
        )
        c.put(sprite(WAVES, LEGEND), 140, y + 3)
        for x in range(151, 175, 2):
            reach = rng.choice((0, 1, 1, 2, 3))
            c.fill(box(x, y + 6 - reach, x, y + 6 + reach), GREY[4])
        c.put(sprite(SIXTY, LEGEND), 178, y + 3)
    c.fill(box(115, 119, 204, 132, 4), GREY[5])
    c.fill(box(132, 122, 188, 129, 2), GREY[7])
    for x in (123, 196):
        c.fill(oval(x, 125, 3) - oval(x, 125, 2), GREY[2])


def phone(heard: bool) -> Image:
    c = Canvas()
    blanket(c)
    case = box(111, 3, 208, 137, 8)
    c.shade(case.moved(6, 6))
    for right in (False, True):
        _arm(c, right, -2, 0 if right else 2)
    c.form(case, (GREY[0], GREY[0], GREY[0], GREY[2]))
    _chat(c)
    _thumb(c, False, -2, 2)
    _thumb(c, True, -2, 0)
    if heard:
        for x, y in spots("162,66 150,86"):
            c.put(sprite(TEAR, LEGEND), x, y)
    else:
        c.fill(oval(199, 107, 3), RED_DOT)
    return c.image
