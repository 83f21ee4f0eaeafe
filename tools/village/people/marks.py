"""Eight arrows, and small signs of two frames each: quest drop, clue glint, float and bee."""

from PIL.Image import Image, Transpose

from tools.village.people.figure import side_by_side
from tools.village.people.legend import CANDY, WARD, drawn
from tools.village.pixels import grid

_QUEST = """
    .....11..... ............
    ....1Yy1.... .....11.....
    ...1YYyy1... ....1Yy1....
    ..1YYkkyh1.. ..11YYyy11..
    .1Ywykkyyh1. .1Ywykkyyh1.
    .1Yyykkyyh1. 1Ywyykkyyyh1
    .1Yyyyyyyh1. 1Yyyykkyyyh1
    .1yyykkyhh1. 1yyyyyyyyhh1
    ..1hyyyhh1.. 1hyyykkyhhh1
    ...111111... .1hhyyyhhh1.
    ............ ..11111111..
    ............ ............
"""
_GLINT = """
    .....1...... ............
    ....171..... .........5..
    ....171..... ..5..1......
    ...15751.... ....171.....
    .115777511.. ...15751....
    17777777771. ..1777771...
    .115777511.. ...15751....
    ...15751.... ....171.....
    ....171..... .....1..5...
    ....171..... .5..........
    .....1...... ............
    ............ ............
"""
_FLOAT = """
    .....kk..... .w........w.
    .....kk..... .i..w..w..i.
    ....kprk.... ....i..i....
    ...kpPrrk... w.w......w.w
    ...kprrmk... ..iw....wi..
    ...kwwwtk... ..iw.kk.wi..
    .iikwwttkii. .iwwkprkwwi.
    i..nkkkkn..i w.iwnmmnwi.w
    i...nnnn...i w..iwwwwi..w
    .ii......ii. .ww......ww.
    ...iiiiii... ...wwiiww...
    ............ ............
"""
_BEE = """
    ............ ............
    ...nn.nn.... ............
    ..nwwnwin... ............
    ..nwinwin... .nnn...nnn..
    ...kkkkkk... nwwikkkkwin.
    ..kYkYkYyk.. .nnYkYkYyk..
    .kkykykykyk. .kkykykykyk.
    kkkykykyypk. kkkykykyypk.
    ..khkhkhhk.. ..khkhkhhk..
    ...kkkkkk... ...kkkkkk...
    ............ ....k..k....
    ............ ............
"""
_ARROWS = """
    ..ww........ .........ww.
    .wkkw....... ........wkkw
    .wkpkw...... .......wkpkw
    .wkprkw..... ......wkprkw
    .wkprrkw.... .....wkprrkw
    .wkprrrkw... ....wkprrrkw
    .wkprrrkw... ...wkprrrrkw
    .wkprrkw.... ..wkprrrrrkw
    .wkprkw..... .wkprrrrrrkw
    .wkpkw...... wkkkkkkkkkkw
    .wkkw....... .wwwwwwwwww.
    ..ww........ ............
"""


def sheet() -> Image:
    pairs = ((_QUEST, CANDY), (_GLINT, WARD), (_FLOAT, CANDY), (_BEE, CANDY))
    signs = [drawn(cell, legend) for pair, legend in pairs for cell in side_by_side(pair)]
    arrows = [drawn(cell) for cell in side_by_side(_ARROWS)]
    for _ in range(3):
        arrows += [arrow.transpose(Transpose.ROTATE_270) for arrow in arrows[-2:]]
    return grid([*signs, *arrows], 8)
