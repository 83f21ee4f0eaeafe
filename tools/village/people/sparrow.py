"""The wet tree sparrow on the ward's sill: brown cap, white cheek, black ear spot and bib."""

from PIL.Image import Image

from tools.village.people.canvas import Canvas, blob, oval, polygon, union
from tools.village.people.legend import WARD
from tools.village.pixels import grid

_PROFILE = """
    .......x.x....
    .....xxyxyx...
    ....xyzzyyyx..
    ...xyzyyyyyyx.
    ...xyyyyyyyyxx
    .110007yyyyxxx
    1221000666yxx.
    .0000667666x6.
    ...0066006665.
    ...006600655..
    ...00066655...
    ....00555.....
    .....0........
"""
_FACING = """
    .....x..x....
    ....xyxxyx...
    ...xyzzyyyx..
    ..xyzyyyyyyx.
    .xyyyyyyyyyxx
    .xy70yyy70yxx
    .x600020006x.
    .26661216665.
    .26006106005.
    .26006006005.
    ..566000655..
    ...5500055...
    ......0......
"""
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


def _sparrow(head: str, fluffed: bool) -> Image:
    c = Canvas(WARD)
    c.put("y...y.. y...y.. .y...y. .y...y.", 12, 25)
    c.put("xxyx.xyxx x..x...x.", 11, 29)
    c.part(polygon("20,20 24,20 31,27 28,28 22,25"), "0xyy", 1)
    c.put("z... .z.. ..z. ...z", 25, 23)
    if fluffed:
        tufts = polygon("7,13 2,17 5,18 2,22 6,22 6,27 9,25 12,28 15,26 19,28 26,19 23,16 24,12")
        body = union(oval(4, 10, 21, 17), tufts, polygon("17,11 21,8 21,13"))
    else:
        body = union(blob("9,11 7,16 9,22 15,25.5 23,24 23,18 17,11"), polygon("9,20 9,26 14,23"))
    c.part(body, "1z45", 2)
    c.put("5...... 5.3.... ..3.5.. 3...5.. 3.3...3 ..3.z.3 ....z..", 6 if fluffed else 8, 17)
    c.put(_WING, 13, 13 if fluffed else 12)
    c.put(head, 3 if head == _PROFILE else 5, 6 if fluffed else 3)
    if fluffed:
        for x, y in ((2, 7), (24, 5), (28, 12), (1, 26)):
            c.put("U u", x, y)
    else:
        c.put("U u", 9, 28)
    return c.image.crop((0, 0, 32, 32))


def sheet() -> Image:
    return grid([_sparrow(_PROFILE, False), _sparrow(_FACING, False), _sparrow(_PROFILE, True)], 3)
