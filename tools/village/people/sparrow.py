"""The wet tree sparrow on the ward's sill: brown cap, white cheek, black ear spot and bib."""

from PIL.Image import Image

from tools.village.masks import union
from tools.village.people.canvas import Canvas, blob, oval, polygon
from tools.village.people.legend import WARD, drawn
from tools.village.pixels import grid, mirrored, stamp

_HEAD = """
    .......x.x....
    .....xxyxyx...
    ....xyzzyyyx..
    ...xyzyyyyyyx.
    ...xyz00zyyyxx
    .111y070yyyyxx
    122100006666x.
    .11116666666x.
    ...0066621665.
    ...006621155..
    ...00066555...
    ....0105......
    .....1........
"""
_BREAST = "5555... 55455.. 4545544 4534544 .434545 .4z4535 ..z4434 ....z4."
_WING = """
    .xxyzy.........
    xyz0zy0y.......
    xyz0yz0zy......
    xyyz0yz0yx.....
    x00yyyyyyyx....
    x6706706xyyx...
    .xyyzyyzy0yx...
    .xy0zy0zy0zyx..
    ..x5x65x5x0yx..
    ...xy0zy0zy0yx.
    ....xxy0zy0z0x.
    ......xxx0y0y0x
    .........xxxx00
"""


def _sparrow(turned: bool = False, fluffed: bool = False) -> Image:
    c = Canvas(WARD)
    c.put("y...y.. y...y.. .y...y. .y...y.", 12, 25)
    c.put("xxyx.xyxx x..x...x.", 11, 29)
    c.part(polygon("20,20 24,20 31,27 28,28 22,25"), "0xyy", 1)
    c.put("z... .z.. ..z. ...z", 25, 23)
    if fluffed:
        tufts = polygon("7,13 2,17 5,18 2,22 6,22 6,27 9,25 12,28 15,26 19,28 26,19 23,16 24,12")
        body = union(oval(4, 10, 21, 17), tufts, polygon("17,11 23,10 21,14"))
    else:
        body = union(blob("9,11 7,16 9,22 15,25.5 23,24 23,18 17,11"), polygon("9,20 9,26 14,23"))
    c.part(body, "1z44", 2)
    back = blob("14,12 18,9 25,11 26,19 22,23") if fluffed else oval(13, 10, 8, 8)
    c.part(back & body, "xxyz", 1)
    if fluffed:
        c.put("z.x.. .z.x. x.z.x .x.z. ..x.z", 19, 12)
    c.put(_BREAST, 6 if fluffed else 8, 15)
    c.put(_WING, 13, 13 if fluffed else 12)
    head = drawn(_HEAD, WARD)
    if turned:
        stamp(c.image, mirrored(head.crop((0, 0, 14, 11))), 7, 3)
    else:
        stamp(c.image, head, 3, 6 if fluffed else 3)
    if fluffed:
        for x, y in ((2, 7), (24, 5), (28, 12), (1, 26)):
            c.put("U u", x, y)
    else:
        c.put("U u", 9, 28)
    return c.image.crop((0, 0, 32, 32))


def sheet() -> Image:
    return grid([_sparrow(), _sparrow(turned=True), _sparrow(fluffed=True)], 3)
