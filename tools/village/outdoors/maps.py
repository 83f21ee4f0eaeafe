"""The five outdoor maps. `terrain.landscape` explains the plans' marks."""

from itertools import product

from tools.village.layout import Layout, Placed
from tools.village.outdoors.terrain import landscape

_PLAZA = """
    ##############::##############
    ##############::##############
    ##,,,,,,,,,,,.::.,,,,,,,,,,,##
    #,,,.....,,..*::...........,,#
    #,,*......*...::............,#
    #,y*.......t..::*...........,#
    #,*......*....::h*to*tb.....,#
    #,*y*.*o*..::::::::o..*t*o*t,#
    bb--.*yo..::@@@@@@::.y...o..hb
    :::::::::::@@@@@@@@:::::::::::
    :::::::::::@@@@@@@@:::::::::::
    hb..*y...::@@@@@@@@::..*.t.tbb
    #,.......::@@@@@@@@::.......,#
    #,.....t..::@@@@@@::........,#
    #,.....*..::::::::::*.......,#
    #,.....h*..*..t.::.t........,#
    #,t*o*t..y..t...::..y.......,#
    #,,*oooooooooooo::*....*...,,#
    ##,,,t*tt.,,,,*t::..,,*t.,,,##
    ################::############
"""
_LAKE = """
    ########################
    ########################
    ###,,,,,,,,,m,,,,,,,,,##
    ##,,,,,*,,,,,,..t*..,,,#
    #,,,,,.*...y.t.......t,#
    #,,,,,.....*::::::::*.hb
    #,,*.ooooo..::::::::::::
    #,t..*..~~~~==~~.*::::::
    #,..~~~~~~~~==~~~~.t*.bb
    #,.~~~l~~~~~==~~~~~...,#
    #,.~~l~~~~~~~~~~~~~...,#
    #,.~~~~~~~~~~~~~l~~.r.,#
    #,,..r~~~~l~~~~~~~~.*.,#
    #,,,t*..~~~~~~~~.t...,,#
    ##,,,,,t.*....*r....,,##
    ########################
"""
_FIELD = """
    ####################
    #,,,,,,,,,,,,,,,,,,#
    #,....*.y..........|
    #,......ssssssssss.|
    #,.....t...........|
    bb.o.*..ssssssssss.|
    ::::::.............|
    ::::::::::::..*.y..|
    hb..::::::::...sss.|
    |.*................|
    |.sss..y.sss...*...|
    |..........*..ssss.|
    |ty*...*.........t*|
    --------------------
"""
_WELL = """
    ##############
    ####,,,,,,####
    #,,,,m,,,,,,,#
    #,,m,,,,,m,,,#
    #,m,,*..*,,,,#
    #,,,,.o..,,,m#
    #,,,,,*o,,,,,#
    #,m,,,o*,,m,,#
    ##,,,m.o,,,,##
    ######o.######
"""
_FOG = """
    #########::#########
    |.b*..t.h::.*...y.b|
    |........::........|
    |........::........|
    |........::........|
    ....................
    ....................
    ....................
"""


def _place(layout: Layout, kind: str, *cells: tuple[int, int]) -> None:
    for x, y in cells:
        layout.interact(kind, x, y)


def _plaza() -> Layout:
    plaza = landscape("plaza", _PLAZA)
    for name, x, y, width in (
        ("home", 5, 4, 4),
        ("bakery", 17, 3, 5),
        ("grocery", 23, 4, 5),
        ("clinic", 2, 13, 5),
    ):
        plaza.interact(f"house-{name}", x, y, width, 3)
        plaza.door(name, x + 2, y + 2)
        plaza.spawn(f"from-{name}", x + 2, y + 3)
    for name, door, spawn, sign in (
        ("lake", (0, 9, 1, 2), (1, 9), (4, 8)),
        ("field", (29, 9, 1, 2), (28, 10), (27, 8)),
        ("well", (14, 0, 2, 1), (14, 1), (13, 3)),
        ("fog", (16, 19, 2, 1), (16, 18), (18, 18)),
    ):
        plaza.door(name, *door)
        plaza.spawn(f"from-{name}", *spawn)
        plaza.interact(f"sign-{name}", *sign)
    plaza.interact("board", 9, 7, 2)
    plaza.npc("birds", 11, 7)
    plaza.interact("mailbox", 3, 6)
    plaza.interact("fountain", 13, 10, 4, 2)
    plaza.interact("bell", 8, 13, 2)
    plaza.interact("stage", 21, 13, 6, 2)
    plaza.interact("bench", 22, 8, 2)
    plaza.interact("planter", 9, 18, 2)
    plaza.interact("washing", 10, 4, 3)
    for name, x in (("red", 8), ("yellow", 11), ("blue", 14)):
        plaza.interact(f"chime-{name}", x, 16)
    _place(plaza, "hive", (3, 3))
    _place(plaza, "lamp", (13, 6), (18, 14), (7, 11), (20, 8))
    _place(plaza, "tree", (9, 2), (23, 2), (28, 13))
    _place(plaza, "peach-tree", (1, 5), (28, 17))
    _place(plaza, "pine", (5, 2), (27, 2), (1, 17))
    for n, cell in enumerate(((17, 7), (11, 12), (22, 11), (19, 16), (6, 18)), 1):
        plaza.npc(f"extra-{n}", *cell)
    plaza.spawn("stage-front", 23, 15)
    for n, cell in enumerate(((20, 15), (21, 16), (22, 16), (25, 16), (26, 16), (24, 16)), 1):
        plaza.spawn(f"guest-{n}", *cell)
    return plaza


def _lake() -> Layout:
    lake = landscape("lake", _LAKE)
    lake.door("plaza", 23, 6, 1, 2)
    lake.spawn("from-plaza", 22, 6)
    lake.interact("reflection", 12, 10)
    lake.spawn("pier", 13, 8)
    lake.npc("mimi", 10, 6)
    lake.interact("willow", 4, 5)
    lake.spawn("shelter", 4, 6)
    lake.interact("rod", 19, 10)
    lake.interact("reeds", 3, 12, 2)
    lake.interact("rowboat", 17, 14, 3)
    lake.interact("barrel", 20, 3)
    lake.interact("paper-boat", 7, 7)
    lake.interact("bench", 14, 4, 2)
    _place(lake, "tree", (10, 2), (22, 12))
    _place(lake, "peach-tree", (18, 3))
    _place(lake, "pine", (13, 2), (1, 9), (8, 3))
    return lake


def _field() -> Layout:
    field = landscape("field", _FIELD)
    field.door("plaza", 0, 6, 1, 2)
    field.spawn("from-plaza", 1, 6)
    field.interact("shed", 2, 3, 3, 2)
    for x, y in ((9, 3), (13, 3), (9, 5), (13, 5), (14, 11)):
        field.interact("sunflowers", x, y, 4)
    for n, cell in enumerate(((3, 10), (10, 10), (16, 8)), 1):
        field.interact(f"sprout-{n}", *cell)
    field.interact("scarecrow", 13, 8)
    field.interact("cart", 5, 12, 2)
    _place(field, "hive", (6, 4), (18, 2))
    _place(field, "apple-tree", (7, 2))
    field.npc("dabao", 7, 6)
    for n, cell in enumerate(((5, 5), (17, 6), (6, 10), (13, 10)), 1):
        field.spawn(f"cloud-{n}", *cell)
    return field


def _well() -> Layout:
    well = landscape("well", _WELL)
    well.door("plaza", 6, 9, 2)
    well.spawn("from-plaza", 6, 8)
    well.interact("well", 6, 3, 2)
    well.interact("tea-table", 3, 6, 2)
    well.npc("turtle", 2, 6)
    well.interact("osmanthus", 11, 4)
    well.spawn("stroll", 11, 5)
    _place(well, "stone-lantern", (9, 7), (4, 2))
    _place(well, "pine", (1, 3))
    return well


def _fog() -> Layout:
    fog = landscape("fog", _FOG)
    for x, y in product(range(fog.width), range(2, fog.height)):
        if x in (9, 10):
            tile = Placed("pale-path-edge" if y == 2 else "pale-path", "h" if x == 10 else "")
        else:
            tile = Placed("pale-edge" if y == 2 else "pale", "" if (x * x + y) % 3 else "h")
        fog.ground[x, y] = tile
        if y >= 5:
            fog.obstacles[x, y] = Placed("fog-top" if y == 5 else "fog-wall")
    fog.door("plaza", 9, 0, 2)
    fog.spawn("from-plaza", 9, 1)
    fog.interact("fog", 1, 5, 18)
    for n, cell in enumerate(((3, 2), (6, 2), (17, 2)), 1):
        fog.interact(f"post-{n}", *cell)
    fog.interact("fog-bench", 13, 2, 2)
    fog.spawn("seat", 13, 3)
    fog.spawn("seat-beside", 14, 3)
    return fog


def layouts() -> list[Layout]:
    return [_plaza(), _lake(), _field(), _well(), _fog()]
