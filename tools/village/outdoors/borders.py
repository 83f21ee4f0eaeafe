"""Tiles that block the way: forest, bushes, rocks and fences."""

from tools.village.outdoors.pen import Pen

_CROWN = """
    ......gg.gg.......
    ....ggGGgGGgg.....
    ...gGGGGGGgGGgg...
    ..gGGGgGGGGgggg...
    .ggGGGGGgGGgGGggg.
    .gGGgGGggggggggggf
    gGGGggggGGgggggggf
    ggGggGGgggggfggfgf
    fgggggggggfggggfff
    gggfggggfggggfggff
    fggggfgggggfffgfff
    ffggfggffggffffff.
    .fffffgfffgffgfff.
    ..ffgffffffffffff.
    ...ffffffffffff...
    .....fff.ffff.....
"""
_SHRUB = """
    ...gg.g...
    .gggGggg..
    ggGggggfg.
    gggggfggff
    fggfggffff
    .ffffffff.
"""


def _forest(*, north: bool = False, south: bool = False, west: bool = False) -> Pen:
    """The middle of nine crowns, with those on the named sides left out."""
    pen = Pen(48, 48)
    left, top, bottom = 22 if west else 0, 22 if north else 0, 25 if south else 48
    if south:
        pen.box("~", left - 3, 20, 48, 12, 3)
    pen.box("f", left, top, 48, bottom - top + (3 if south else 0))
    if south:
        pen.text(21, 24, ".kkkkk. .k1kkk. .k11kk. .k211k. .k211k. k21111k kk1k1kk")
        for x in (27,) if west else (11, 27):
            pen.text(x, 25, _SHRUB)
    for y in (0, 16, 32):
        for x in (0, 16, 32):
            if not ((north and y < 16) or (south and y > 16) or (west and x < 16)):
                pen.text(x if west else x - 1, y - 5 if south else y, _CROWN)
                if y < 32 and not south:
                    pen.text(x + 11, y + 11, _SHRUB)
    tile = Pen()
    tile.put(pen, -16, -16)
    return tile


def _bush(ramp: str) -> Pen:
    pen = Pen()
    pen.oval("~", 1, 11, 15, 5)
    for x, y, w, h in ((4, 1, 9, 9), (1, 5, 8, 9), (7, 5, 8, 9)):
        pen.ball("gGGl", x, y, w, h)
    pen.outline()
    for x, y in ((5, 3), (10, 6), (3, 8), (8, 10)):
        pen.text(x, y, f"{ramp[2]}{ramp[1]} {ramp[1]}{ramp[0]}")
    return pen


def _rock() -> Pen:
    pen = Pen()
    pen.text(
        0,
        4,
        """
        .....jjjjj......
        ...jjlLlttjj....
        ..jlLllGttSSj...
        ..jGlGGttSSSj...
        .jtttttSSSSSsj..
        .jttStSSSsSSsj..
        .jtSSSSSsSSjjjj.
        .jSSSSSSssjttSsj
        .jsSSsssssjSSssj
        .~jjjjjjjjjjjjj~
        ..~~~~~~~~~~~~~.
        """,
    )
    return pen


def _fence(*, side: bool) -> Pen:
    pen = Pen()
    if side:
        pen.box("~", 9, 0, 3, 16)
        pen.text(7, 0, "2d2 " * 16)
    else:
        pen.box("~", 0, 13, 16, 2)
        for y in (5, 9):
            pen.text(0, y, f"{'d' * 16} {'c' * 16} {'2' * 16}")
    for x in (5,) if side else (1, 9):
        pen.text(x, 1, "..22.. .2WD2. " + "2WDDC2 " * (4 if side else 8) + "2DddC2 2dCCc2 .2222.")
    return pen


def tiles() -> dict[str, Pen]:
    fill = Pen(colour="f")
    fill.put(_forest())
    return {
        "forest": fill,
        "forest-top": _forest(north=True),
        "forest-foot": _forest(south=True),
        "forest-side": _forest(west=True),
        "forest-top-corner": _forest(north=True, west=True),
        "forest-foot-corner": _forest(south=True, west=True),
        "berry-bush": _bush("rRP"),
        "hydrangea": _bush("UvV"),
        "rock": _rock(),
        "fence": _fence(side=False),
        "fence-side": _fence(side=True),
    }
