"""The first thing that the player sees from the pillow."""

from PIL.Image import Image

from tools.village.palette import CREAM, FADED_BLUE, FADED_BROWN, FADED_GREEN, GREY, SKIN
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs
from tools.village.pictures.ward import (
    BROWN,
    ENAMEL,
    FLESH,
    HAIR,
    SEVEN,
    STEEL,
    blanket,
    curtain,
    folds,
)
from tools.village.pixels import mirrored, sprite

LEGEND = {
    "K": GREY[0],
    "k": FADED_BROWN[0],
    "b": FADED_BROWN[1],
    "s": SKIN[0],
    "m": SKIN[1],
    "w": GREY[7],
    "g": GREY[3],
    "G": GREY[2],
}
FATHER = """
    ...kkkk......kkkk...
    .kkkk..........kkkk.
    ....................
    ..........m.........
    ..k....k..m..k....k.
    ...kkkk...m...kkkk..
    ..m....m..mm.m....m.
    ...mmmm....m..mmmm..
    ........s..s........
    ......m..ss..m......
    .....m........m.....
    ...s.m..bbbb..m.s...
    ..s.....bkkb...s.s..
    ...s.s...mm...s.s...
    ....s.s......s.s....
    .......s.s.s........
"""
GRANDFATHER = """
    ...mmmmmm....
    .............
    .www....www..
    .............
    ..kk.....kk..
    ..kk..m..kk..
    .mm...m..mm..
    .....ss......
    ...wwwwww....
    ..ww.bb.ww...
    .....ww......
    .....ww......
"""
AUNT = """
    ..kk....kk..
    kk........kk
    ............
    .KK......KK.
    .KK......KK.
    .bb......bb.
    .w...ms.....
    .w..........
    ....bbb.....
    ....bkb.....
"""
TEACUP = """
    ...g...
    ....g..
    ...g...
    ..g....
    .......
    GGGGGGG
    GwwwwgG
    GwgwggG
    GwwwwgG
    .GwwgG.
    ..GGG..
"""
SISTER_EYE = """
    ...KKKK..
    .KKKKKKK.
    KKKKKKKKK
    .wKKKKKKw
    .wKKKKKKw
    .wkkKKkkw
    .wkbbbbkw
    ..mkkkkm.
"""


def _room(c: Canvas) -> None:
    c.wash(ALL, GREY[3:7], glow(170, 40, 290, 220))
    c.swap(
        box(0, 80, 319, 179),
        {GREY[4]: FADED_GREEN[1], GREY[5]: FADED_GREEN[2], GREY[6]: FADED_GREEN[2]},
    )
    c.fill(box(0, 79, 319, 80), FADED_GREEN[1])
    view = box(132, 18, 214, 70)
    c.wash(view, (FADED_BLUE[2], GREY[7], CREAM[3]), down(10, 70))
    c.fill(box(136, 46, 152, 70) | box(156, 54, 168, 70) | box(180, 42, 198, 70), GREY[6])
    c.fill(puffs("134,70,7 146,72,7 190,72,8") & view, FADED_GREEN[2])
    c.fill(line("132,32 146,28 162,30; 144,28 152,22"), GREY[4])
    c.form(box(129, 15, 217, 73) - view | box(172, 16, 174, 72), ENAMEL, 1)
    c.form(box(125, 73, 221, 76), ENAMEL, 1)
    for x in (179, 190):
        c.put(sprite(TEACUP, LEGEND), x, 62)
    c.form(box(250, 16, 304, 130), ENAMEL)
    c.wash(box(255, 21, 299, 130), (GREY[1], GREY[2], GREY[3]), down(130, 10))
    c.form(poly("300,20 322,12 322,140 300,130"), (FADED_BROWN[0], *FADED_BROWN[1:]))
    c.flat(poly("306,34 322,30 322,58 306,60"), FADED_BROWN[1], FADED_BLUE[2])
    c.form(limb("304,80 311,80", 2), STEEL, 1)


def _grandfather(c: Canvas) -> None:
    coat = (GREY[0], GREY[1], GREY[2], GREY[3])
    c.form(limb("214,90 214,130; 224,90 225,130", 8), GREY[:3])
    c.form(blob("218,51 209,55 207,72 208,96! 230,96! 231,70 229,56"), coat, 3)
    c.fill(line("217,56 217,95; 221,66 226,66; 221,84 227,84"), GREY[1])
    c.mist(box(215, 58, 215, 92), GREY[5], lambda _, y: y % 7 == 0)
    c.form(limb("203,84 202,130", 2.5), BROWN, 1)
    c.form(limb("209,58 204,70 202,79; 228,59 224,74 210,81", 7, 6), coat)
    c.form(oval(202, 83, 3, 2), FLESH, 1)
    c.form(oval(206, 81, 3, 2), FLESH, 1)
    c.form(
        blob("217,30 209,34 208,44 212,52 217,54 223,50 226,42 224,33") | oval(226, 43, 2), FLESH
    )
    c.flat(limb("223,33 226,38; 209,34 208,37", 3), GREY[3], GREY[7])
    c.put(sprite(GRANDFATHER, LEGEND), 210, 37)
    c.flat(poly("214,49 218,49 216,58"), GREY[3], GREY[7])
    c.fill(line("215,30 214,27; 218,30 219,27"), GREY[3])


def _aunt(c: Canvas) -> None:
    knit = (FADED_BROWN[0], FADED_BROWN[1], FADED_BROWN[2], SKIN[1])
    c.form(limb("270,96 270,130; 282,96 282,130", 9), GREY[:3])
    c.form(blob("275,54 264,58 261,76 261,98! 290,98! 289,74 286,58"), knit, 3)
    c.flat(poly("271,56 279,56 278,97 272,97"), FADED_BROWN[1], GREY[6])
    c.form(limb("286,61 291,74 290,86", 8, 6), knit)
    c.form(puffs("286,103,5 294,103,5 290,98,5"), (GREY[2], CREAM[0], CREAM[1], CREAM[2]))
    c.fill(line("284,99 290,89! 296,99; 285,107 293,96; 295,107 287,96"), GREY[7])
    c.form(oval(290, 89, 2), FLESH, 1)
    c.form(
        puffs("267,37,5 273,33,5 280,34,5 284,40,5 265,44,4 285,47,4 266,50,3"),
        BROWN[:3] + FADED_BROWN[2:],
        2,
    )
    c.form(oval(275, 46, 8, 9), FLESH)
    c.form(puffs("269,37,3 275,36,3 281,37,3"), BROWN, 1)
    scarf = limb("265,39 269,33 276,31 283,33 286,39", 4) | puffs("277,27,2 283,28,2")
    c.flat(scarf, GREY[1], FADED_BLUE[0])
    c.mist(scarf, GREY[7], lambda x, y: (x + y // 2 * 2) % 4 == 0 and y % 2 == 0)
    c.put(sprite(AUNT, LEGEND), 269, 42)
    c.form(limb("264,61 260,73! 269,63", 8, 6), knit)
    c.form(oval(271, 60, 3), FLESH, 1)


def _father(c: Canvas) -> None:
    coat = (GREY[0], GREY[1], FADED_BLUE[0], FADED_BLUE[1])
    c.shade(oval(86, 92, 40, 44))
    c.form(box(44, 56, 108, 130, 6), BROWN, 3)
    c.form(limb("64,112 56,132; 92,112 100,132", 24), GREY[:3], 4)
    c.form(blob("78,52 56,57 47,74 48,104 60,116 96,116 108,104 108,74 99,57"), coat, 5)
    c.flat(blob("68,56! 88,56! 92,86 90,112! 66,112! 64,86"), GREY[1], GREY[4])
    c.form(poly("66,53 60,60 68,70 73,62") | poly("91,53 97,60 89,70 84,62"), coat, 1)
    c.form(limb("53,66 46,90 50,98 64,101", 14, 13, 11), coat, 3)
    c.form(limb("103,66 110,88 106,97 93,99", 14, 13, 11), coat, 3)
    c.fill(line("47,90 53,92; 103,89 109,87; 50,78 53,82"), GREY[1])
    c.fill(line("69,84 69,75 78,71 87,75 87,84"), GREY[0])
    c.form(box(69, 82, 87, 111, 3), STEEL, 4)
    c.form(box(68, 78, 88, 84, 2), (GREY[0], GREY[2], GREY[3], GREY[5]))
    c.fill(box(72, 87, 73, 108), GREY[7])
    c.put(SEVEN, 77, 88)
    c.form(box(62, 96, 75, 106, 4), FLESH)
    c.form(box(82, 95, 95, 105, 4), FLESH)
    c.fill(line("69,99 75,99; 69,102 75,102; 82,98 88,98; 82,101 88,101"), SKIN[0])
    c.form(oval(65, 48, 2, 3) | oval(95, 49, 2, 3), FLESH, 1)
    c.form(blob("81,29 69,33 66,46 67,57 79,64 91,59 94,47 92,34"), FLESH, 3)
    c.form(
        blob(
            "81,25 69,28 64,37 65,45! 69,37! 74,36! 73,39! 81,35! 88,37! 91,37! 94,46! 97,38 93,29"
        )
        | limb("88,29 94,28 98,30", 4, 1),
        HAIR,
    )
    c.fill(line("66,38 66,42; 95,39 95,42; 78,29 82,28"), GREY[4])
    c.put(sprite(FATHER, LEGEND), 70, 44)


def _sister(c: Canvas) -> None:
    for text in ("141,86 131,85 125,94 126,104", "175,86 185,84 191,92 191,102"):
        c.form(limb(text, 5, 11, 8, 1), HAIR)
    c.form(oval(158, 95, 20, 19), HAIR, 3)
    c.form(oval(139, 104, 2, 3) | oval(177, 104, 2, 3), FLESH, 1)
    c.form(oval(158, 104, 18, 16), FLESH)
    fringe = blob(
        "158,80 143,85 139,102! 143,93! 149,93! 150,90! 152,93! 162,93! 164,89! 165,93! "
        "173,93! 177,102! 173,85"
    )
    c.shade(fringe.moved(0, 1))
    c.fill(fringe, GREY[1])
    c.fill(fringe.rim(1, 1) & box(0, 90, 319, 179) | line("158,77 158,84"), GREY[0])
    c.fill(line("145,87 148,83; 150,87 152,82; 163,82 165,86"), GREY[3])
    for x in (139, 177):
        c.form(oval(x, 85, 2, 3), (FADED_BROWN[1], SKIN[0], SKIN[1], SKIN[2]), 1)
    eye = sprite(SISTER_EYE, LEGEND)
    c.put(eye, 145, 99)
    c.put(mirrored(eye), 163, 99)
    for x in (148, 166):
        c.fill(box(x, 101, x + 1, 102) | box(x + 3, 105, x + 3, 105), GREY[7])
    c.fill(line("146,97 151,96; 165,96 170,97"), FADED_BROWN[1])
    c.fill(oval(144, 109, 3, 1) | oval(172, 109, 3, 1), SKIN[1])
    c.fill(box(157, 109, 159, 109), SKIN[0])


def _bed(c: Canvas) -> None:
    bed = blob("-9,128! 50,123 110,118 158,113 206,116 260,121 330,126! 330,190! -9,190!")
    c.fill(bed.grown(), GREY[3])
    cover = Canvas()
    blanket(cover)
    c.image.paste(cover.image, (0, 0), bed.mask)
    sheet = bed - blob("-9,146! 60,138 158,131 260,136 330,144! 330,190! -9,190!")
    c.shade(sheet.moved(0, 3))
    c.form(sheet, (GREY[3], GREY[5], GREY[6], GREY[7]), 3)
    folds(c, "134,119 122,126 100,131; 184,119 198,126 222,130", 3)
    for left in (131, 174):
        for finger in range(4):
            x = left + finger * 4
            c.form(limb(f"{x},{112 + abs(finger - 1.5)} {x},117", 3.5), FLESH, 1)


def family() -> Image:
    c = Canvas()
    for layer in (_room, _grandfather, _aunt, _father, _sister):
        layer(c)
    curtain(c, 0, 26, 140)
    _bed(c)
    return c.image
