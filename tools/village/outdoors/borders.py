"""Tiles that block the way: forest, bushes, rocks and fences."""

from tools.village.outdoors.pen import Pen

_CLUMP = """
    .....gGGGGg.....
    ...gGGGllGGGg...
    ..gGGllGGllGGg..
    .ggGGGGGGGGGGgg.
    .gGGgGGGGGGgGGg.
    ggGGggGggGggGGgg
    gggggggggggggggg
    fggggggGGggggggf
    fggfggggggggfggf
    .fffggfggfggfff.
    ..fffffggfffff..
    ....ffffffff....
"""


def _forest(*, north: bool = False, south: bool = False, west: bool = False) -> Pen:
    """Clumps of leaves on a staggered grid, open to the named sides."""
    pen = Pen(48, 48)
    for row in range(5, -1, -1):
        y = row * 8 - 6
        for x in range(-8 if row % 2 == 0 else 0, 48, 16):
            if not ((north and y < 16) or (south and y > 16) or (west and x < 16)):
                pen.box("f", x + 2, y + 4, 12, 7)
                pen.text(x, y, _CLUMP)
    pen.outline()
    pen.swap("k", "f")
    tile = Pen()
    if south:
        tile.box("~", 6 if west else 0, 0, 16, 15, 3 if west else 0)
        tile.box("f", 8 if west else 0, 0, 16, 10)
        tile.text(4, 4, ".k1221k. .k1221k. .k2321k. .k2321k. .k2321k. .k2321k. k232211k k2k21k1k")
        tile.text(12, 8, "g.g. gggg .gg.")
        if not west:
            tile.text(0, 8, ".g.g gggg .gg.")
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
        pen.text(6, 0, "2DC2 " * 16)
    else:
        pen.box("~", 0, 13, 16, 2)
        for y in (5, 9):
            pen.text(0, y, f"{'d' * 16} {'c' * 16} {'2' * 16}")
    for x in (5,) if side else (1, 9):
        pen.text(x, 1, "..22.. .2WD2. " + "2WDDC2 " * 8 + "2DddC2 2dCCc2 .2222.")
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
