"""The last frame: one face in one pose, as candy and as it is."""

from math import atan2, pi

from PIL.Image import Image

from tools.village.masks import Shape, union
from tools.village.palette import (
    BERRY,
    CREAM,
    FADED_BLUE,
    FADED_BROWN,
    GREY,
    HONEY,
    INK,
    PEACH,
    SKIN,
    WOOD,
)
from tools.village.pictures.canvas import Canvas, across, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, spots
from tools.village.pictures.village import BEE, sunflower
from tools.village.pixels import mirrored, sprite

FACE = blob("160,40! 124,48 114,78 115,104 121,122 138,137 154,144 160,145!").paired()
EARS = blob("116,99 110,95 106,101 109,110 118,116").paired()
NECK = blob("160,130! 143,130! 143,148 138,158! 130,162! 160,179!").paired()
CROWN = blob(
    "160,19! 134,22 113,36 103,60 102,84 104,104 110,121! 114,118! 123,132! 160,120!"
).paired()
COWLICK = limb("160,23 161,13 169,7 179,9", 8, 5, 1)
FRINGE = blob(
    "160,24 124,34 108,62 110,88 116,106! 118,90 123,74! 124,80 128,88! 131,76 138,62! 139,74 "
    "145,86! 147,74 153,60! 155,76 164,91! 165,76 169,61! 174,73 183,84! 183,74 184,63! 190,74 "
    "197,88! 198,76! 201,90 203,106! 209,88 211,62 196,34"
)
STRANDS = line(
    "138,62 141,48 148,36; 153,60 154,48 157,38; 169,61 168,48 164,37; 184,63 181,50 174,38;"
    "123,74 125,58 133,43; 198,76 196,60 188,45; 109,88 109,70 114,54; 210,88 210,70 206,55"
)

TIRED_EYE = """
    ........ssssssssss........
    .....sss..........sss.....
    .........KKKKKKKK.........
    ......KKKKKKKKKKKKKKK.....
    ....KKKKKKKKKKKKKKKKKKK...
    ..KKKKKKKKKKKKKKKKKKKgKK..
    KKKKKggKKKKKKKKKKKKKKgggb.
    .KKKgggKKdKKKKKKKKdKKwwws.
    ..KbwwwKdddKKKKKKdddKwwww.
    ...bwwwKdddKKKKKKdddKwwww.
    ...swwwKddddKKKKddddKwwww.
    ....wwwwdbbddddddbbdwwwws.
    ....swwwdbbllllllbbdwwws..
    .....stttdbllllllbdttts...
    ......sstttttttttttsss....
    ........ssssssssss........
"""
SMILING_EYE = """
    .........KKKKKKKK.........
    ......KKKKKKKKKKKKKK......
    ....KKKKKKKKKKKKKKKKKK....
    ...KKKKKK........KKKKKK...
    ..KKKK..............KKKK..
    KKKKK.................KKK.
    .KKK...................KKK
    .KK.....................KK
"""
SPARKLE = """
    ...w...
    ...w...
    ..www..
    wwwwwww
    ..www..
    ...w...
    ...w...
"""


def _sheen() -> Shape:
    """The light on the hair, broken where the locks part."""
    return union(
        blob("113,58! 117,46 126,38! 124,45! 129,42! 122,54! 121,50!"),
        blob("128,54! 132,43 140,35! 143,35! 137,51! 135,47!"),
        blob("143,51! 146,41 151,35! 154,35! 151,51! 148,46!"),
        blob("157,49! 159,37! 162,37! 165,50! 161,45!"),
        blob("171,48! 168,37! 172,39! 178,51! 173,46!"),
        blob("185,51! 180,40! 186,45 191,55!"),
    )


def _sunburst(c: Canvas) -> None:
    c.wash(ALL, (BERRY[2], BERRY[3], PEACH[2], CREAM[3]), glow(160, 88, 250, 210))
    c.mist(ALL, HONEY[3], lambda x, y: int((atan2(y - 88, x - 159.5) + pi) * 14 / pi + 0.5) % 2)
    for x, y, size in spots("14,128,15 52,156,19 8,172,14 304,124,15 268,154,19 310,170,14"):
        sunflower(c, x, y, size)
    for x, y in spots("36,30 72,74 22,84 80,16 246,22 290,48 252,88 228,124 88,122"):
        c.put(sprite(SPARKLE, {"w": CREAM[4]}), x, y)
    c.put(BEE, 56, 48)
    c.put(mirrored(BEE), 270, 68)


def _jacket(c: Canvas) -> None:
    cloth = (WOOD[0], HONEY[1], HONEY[2], HONEY[3])
    c.form(blob("160,150! 124,154 100,163 88,176 84,190! 160,190!").paired(), cloth, 5)
    c.flat(blob("160,134! 132,136 116,146 122,160 160,176!").paired(), WOOD[0], HONEY[0])
    c.flat(NECK, WOOD[0], PEACH[2])
    c.fill(NECK & FACE.moved(2, 8), PEACH[1])
    c.flat(blob("140,156! 160,164 179,156! 176,180! 144,180!"), CREAM[0], CREAM[3])
    hood = blob("134,139! 118,141 110,152 121,165 143,172 159,178! 150,163 137,152")
    c.form(hood, cloth, 4)
    c.form(hood.flipped(), cloth, 4)
    c.fill(line("119,150 128,159 142,165; 108,170 110,179").paired(), HONEY[1])
    c.flat(limb("142,169 141,175 142,182", 2).paired(), HONEY[0], CREAM[3])


def smile() -> Image:
    c = Canvas()
    _sunburst(c)
    c.flat(CROWN | COWLICK, INK[0], INK[0])
    _jacket(c)
    c.flat(EARS, WOOD[1], PEACH[2])
    c.fill(line("112,101 110,100 110,105 114,110").paired(), PEACH[1])
    c.form(FACE, (WOOD[1], PEACH[1], PEACH[2]), 3)
    c.fill(FRINGE.moved(1, 3) & FACE, PEACH[1])
    hair = (CROWN & box(0, 0, 319, 88)) - FACE | FRINGE | COWLICK
    c.form(hair, (INK[0], INK[0], INK[1]), 3)
    c.fill(_sheen() | (CROWN | COWLICK).rim(-2, -2) & box(0, 0, 180, 70), INK[2])
    c.fill(STRANDS, INK[0])
    c.fill(line("117,49 120,45; 133,45 136,41; 147,43 149,39"), CREAM[3])
    eye = sprite(SMILING_EYE, {"K": INK[0]})
    c.put(eye, 124, 95)
    c.put(mirrored(eye), 170, 95)
    c.fill(oval(129, 112, 9, 5).paired(), BERRY[3])
    c.fill(line("125,110 123,114; 130,110 128,114; 135,110 133,114").paired(), BERRY[2])
    c.fill(line("159,111 161,111"), PEACH[0])
    mouth = blob("160,120! 149,119 140,116! 143,126 151,134 160,136!").paired()
    c.flat(mouth, INK[0], BERRY[0])
    c.fill(mouth & oval(160, 137, 12, 8), BERRY[2])
    c.fill(mouth.rim(0, -4), CREAM[4])
    c.fill(line("137,117 139,114 141,114").paired(), INK[0])
    c.fill(box(123, 108, 125, 109) | box(185, 108, 187, 109), CREAM[4])
    return c.image


def _pillow(c: Canvas) -> None:
    c.wash(ALL, GREY[2:5], across(420, 40))
    panes = poly("0,4 44,14 44,78 0,68") | poly("50,15 104,28 104,92 50,79")
    panes |= panes.moved(0, 70)
    c.mist(panes.grown().grown(), GREY[5], lambda *_: 0.5)
    c.wash(panes, (CREAM[2], GREY[5]), across(-30, 150), 1)
    for y in (112, 150):
        c.form(box(-9, y, 330, y + 5), (GREY[2], GREY[4], GREY[5], GREY[7]))
    pillow = blob(
        "60,42 74,38 110,40 160,38 212,40 248,38 262,44 260,70 268,124 "
        "268,190! 50,190! 52,124 61,70"
    )
    c.shade(pillow.moved(9, 6))
    c.fill(pillow.grown(), GREY[3])
    c.wash(pillow, (CREAM[3], GREY[7], GREY[6], GREY[5]), lambda x, y: (x - y / 3 - 40) / 250)
    c.shade(pillow.rim(7, 0))
    c.shade(blob("170,36! 214,48 231,80 229,116 224,142 242,164 250,190! 150,190!") & pillow)
    creases = limb(
        "66,46 82,54 100,72; 60,128 84,124 110,126; 72,160 94,146 122,136; 255,46 242,54 230,68",
        1,
        4,
        1,
    )
    c.swap(creases, {CREAM[3]: CREAM[2], GREY[7]: GREY[6], GREY[6]: GREY[5], GREY[5]: GREY[4]})


def _pyjamas(c: Canvas) -> None:
    body = blob("160,150! 126,155 102,164 90,177 86,190! 160,190!").paired()
    c.form(body, (GREY[1], GREY[5], GREY[7]), 9)
    for x in range(98, 160, 11):
        stripe = limb(f"{x + 4},150 {x + 1},166 {x - 1},182", 4).paired() & body
        c.swap(stripe, {GREY[7]: FADED_BLUE[1], GREY[5]: FADED_BLUE[0]})
    c.flat(NECK, FADED_BROWN[1], SKIN[2])
    c.fill(NECK & (FACE.moved(4, 10) | box(171, 130, 190, 179)), SKIN[1])
    c.fill(NECK & FACE.moved(3, 3), SKIN[0])
    c.fill(line("147,162 152,163 156,166; 163,166 167,163 172,162"), SKIN[1])
    collar = blob("141,148! 131,153 122,166! 138,168! 139,175! 159,182! 146,163")
    c.form(collar, (GREY[2], FADED_BLUE[2], GREY[7]))
    c.form(collar.flipped().moved(0, 1), (GREY[2], FADED_BLUE[1], FADED_BLUE[2]))


def _tired_features(c: Canvas) -> None:
    c.fill(blob("127,105! 148,104! 145,110 137,112 130,110").paired(), SKIN[1])
    c.fill(line("138,111 142,110 145,108").paired(), SKIN[0])
    legend = {
        "K": GREY[0],
        "d": FADED_BROWN[0],
        "b": FADED_BROWN[1],
        "l": FADED_BROWN[2],
        "s": SKIN[0],
        "g": GREY[5],
        "w": GREY[7],
        "t": FADED_BLUE[2],
    }
    eye = sprite(TIRED_EYE, legend)
    c.put(eye, 124, 91)
    c.put(mirrored(eye), 170, 91)
    for x in (133, 177):
        glints = box(x, 97, x + 2, 99) | box(x + 8, 101, x + 9, 101) | box(x + 1, 105, x + 4, 105)
        c.fill(glints, CREAM[4])
    c.fill(limb("127,86 138,85 148,82", 1, 2.4, 1.6).paired(), FADED_BROWN[0])
    c.fill(line("126,115 125,117; 130,115 129,117; 134,115 133,117").paired(), BERRY[3])
    c.fill(poly("162,108 164,114 162,116 158,116 161,113"), SKIN[1])
    c.fill(line("159,116 162,116"), SKIN[0])
    c.fill(box(158, 112, 159, 113), CREAM[3])
    c.fill(box(155, 128, 164, 128) | box(157, 129, 162, 129), SKIN[1])
    c.fill(box(158, 128, 161, 128), BERRY[3])
    c.fill(box(157, 132, 162, 132) | box(155, 126, 164, 126), SKIN[1])
    c.fill(line("152,127 167,127"), SKIN[0])
    c.fill(box(156, 127, 163, 127), FADED_BROWN[1])
    c.fill(line("190,105 191,111 190,119"), GREY[7])
    c.put(sprite(".w.\nwwt\nwtt\n.ss", legend), 189, 119)


def tired() -> Image:
    c = Canvas()
    _pillow(c)
    tufts = union(
        limb("140,28 120,29 107,40; 118,44 105,59 95,67; 111,70 103,89 96,97", 12, 9, 1),
        limb("182,29 200,30 213,37; 204,48 215,66 225,72; 210,78 216,97 223,104", 12, 9, 1),
        limb("114,104 111,119 104,127; 206,106 207,122 213,130", 10, 7, 1),
        limb("160,23 161,13 170,8 179,13", 8, 5, 1),
        limb("154,23 148,17 140,17", 6, 3, 1),
    )
    c.flat(CROWN | tufts, GREY[0], GREY[0])
    _pyjamas(c)
    c.flat(EARS, FADED_BROWN[1], SKIN[1])
    c.fill(line("112,101 110,100 110,105 114,110").paired(), SKIN[0])
    c.flat(FACE, FADED_BROWN[1], SKIN[2])
    c.fill(
        FACE - blob("100,40! 196,40! 199,96 198,112 190,125 176,136 158,144 130,150! 100,150!"),
        SKIN[1],
    )
    c.fill(FACE.rim(-3, 0) & box(0, 100, 150, 138), CREAM[3])
    loose = limb("156,56 153,72 155,90; 170,56 171,68 169,78", 5, 3, 1)
    c.fill((FRINGE | loose).moved(2, 3) & FACE, SKIN[1])
    _tired_features(c)
    hair = ((CROWN | tufts) & box(0, 0, 319, 94)) - FACE - EARS | FRINGE
    c.fill(loose, GREY[0])
    c.form(hair, (GREY[0], GREY[0], GREY[1]), 3)
    shaded = blob("176,20! 196,38 202,62! 196,52! 204,84! 200,110! 240,110! 240,10!")
    c.fill(hair & shaded, GREY[0])
    c.fill(_sheen() & box(0, 0, 180, 70), GREY[2])
    lit = hair & box(0, 0, 172, 92)
    c.fill((CROWN | tufts).rim(-2, -3) & lit, GREY[2])
    c.fill((CROWN | tufts).rim(-1, -1) & lit, FADED_BROWN[2])
    c.fill(
        STRANDS | line("150,27 139,31 130,38; 170,28 179,33 186,41; 122,34 114,40 110,47"), GREY[0]
    )
    c.fill(line("118,48 120,45; 133,45 135,42; 147,43 148,40"), GREY[4])
    c.fill(line("176,20 184,16 192,17; 214,48 221,52 224,58; 104,48 98,51 95,56"), GREY[1])
    return c.image
