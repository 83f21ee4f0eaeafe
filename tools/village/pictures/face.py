"""The last frame: one face in one pose, as candy and as it is."""

from PIL.Image import Image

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
from tools.village.pictures.shapes import (
    ALL,
    Shape,
    blob,
    box,
    limb,
    line,
    oval,
    poly,
    spots,
    union,
)
from tools.village.pictures.village import BEE, sunflower
from tools.village.pixels import mirrored, sprite

from math import atan2, pi

FACE = blob("160,40! 124,48 114,78 115,104 121,122 138,137 154,144 160,145!").paired()
EARS = blob("116,94 109,91 106,98 109,109 117,115").paired()
NECK = blob("160,130! 143,130! 143,148 138,158! 130,162! 160,179!").paired()
CROWN = blob(
    "160,19! 134,22 113,36 102,60 101,82 98,98! 105,94! 107,112 112,124! 116,118! 126,132! 160,120!"
).paired()
COWLICK = limb("160,23 161,13 169,7 179,9", 8, 5, 1)
FRINGE = blob(
    "160,24 124,34 108,62 110,88 116,112! 118,92 123,74! 124,80 128,88! 131,76 138,62! 139,74 "
    "145,86! 147,74 153,60! 155,76 164,91! 165,76 169,61! 174,73 183,84! 183,74 184,63! 190,74 "
    "197,88! 198,76! 201,92 203,112! 209,88 211,62 196,34"
)
STRANDS = line(
    "138,62 141,48 148,36; 153,60 154,48 157,38; 169,61 168,48 164,37; 184,63 181,50 174,38;"
    "123,74 125,58 133,43; 198,76 196,60 188,45; 109,88 109,70 114,54; 210,88 210,70 206,55"
)

TIRED_EYE = """
    .........ssssssssss.......
    .....ssss..........sss....
    ...ss.....................
    .......KKKKKKKKKKKK.......
    ....KKKKKKKKKKKKKKKKKK....
    ..KKKKKKKKKKKKKKKKKKKKKK..
    KKKKKgggKKKKKKKKKKKKgggKK.
    .KKKggggKKKKKKKKKKKKggggbs
    ..bwwwwwKddKKKKKKddKwwwws.
    ...wwwwwKddKKKKKKddKwwwww.
    ...swwwwKdddKKKKdddKwwwwp.
    ....wwwwwdbbddddbbdwwwwpp.
    ....sswwwdbllllllbdwwwwp..
    ......sttttbllllbtttss....
    ........sssttttttsss......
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
    c.fill(line("113,98 110,97 111,104 114,108").paired(), PEACH[1])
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
    c.wash(ALL, GREY[3:7], across(380, -40))
    for y in (58, 108):
        c.form(box(-9, y, 330, y + 5), (GREY[3], GREY[4], GREY[5], GREY[7]))
    pillow = blob(
        "52,30! 100,32 160,28 222,32 268,30! 266,70 272,130 276,190! 44,190! 48,130 54,70"
    )
    c.shade(pillow.moved(8, 5))
    c.form(pillow, (GREY[3], GREY[5], GREY[6], GREY[7]), 8)
    c.fill((CROWN | NECK).moved(13, 10) & pillow | oval(210, 160, 40, 26), GREY[5])
    c.fill(
        limb(
            "58,36 76,48 94,66; 56,124 80,122 104,126; 262,37 246,48 232,64; 66,156 88,144 112,140",
            1,
            4,
            1,
        ),
        GREY[5],
    )
    beam = poly("0,0 70,0 150,180 84,180 0,20") | poly("0,40 72,180 20,180 0,140")
    c.swap(
        beam, {GREY[6]: CREAM[3], GREY[7]: CREAM[3], GREY[5]: GREY[6]}, glow(0, 30, 260, 300, 1.6)
    )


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
    bag = blob("126,104! 136,107 149,104! 145,111 136,113 129,110").paired()
    c.fill(bag, SKIN[1])
    c.fill(line("131,111 137,112 143,110").paired(), SKIN[0])
    c.fill(blob("127,95! 135,90 146,91 150,97!").paired(), SKIN[1])
    legend = {
        "K": GREY[0],
        "d": FADED_BROWN[0],
        "b": FADED_BROWN[1],
        "l": FADED_BROWN[2],
        "s": SKIN[0],
        "g": GREY[5],
        "w": GREY[7],
        "t": FADED_BLUE[2],
        "p": BERRY[3],
    }
    eye = sprite(TIRED_EYE, legend)
    c.put(eye, 124, 92)
    c.put(mirrored(eye), 170, 92)
    for x in (134, 178):
        c.fill(
            box(x, 98, x + 2, 100) | box(x + 7, 103, x + 7, 103) | box(x + 1, 106, x + 3, 106),
            CREAM[4],
        )
    c.fill(limb("126,87 137,85 148,81", 1, 3, 2).paired(), GREY[1])
    c.fill(blob("162,102! 165,113 163,117 157,117! 162,113"), SKIN[1])
    c.fill(line("156,116 157,116; 161,116 163,115"), SKIN[0])
    c.fill(box(158, 111, 159, 112), CREAM[3])
    c.fill(blob("152,128! 158,126 163,126 168,128! 160,131"), SKIN[1])
    c.fill(line("150,128 155,128 160,127 165,128 169,128"), SKIN[0])
    c.fill(line("154,128 158,127 161,127 165,128"), FADED_BROWN[1])
    c.fill(line("157,134 163,134"), SKIN[1])
    c.fill(line("129,106 128,112 129,119"), GREY[7])
    c.put(sprite(".w.\nwwt\nwtt\n.ss", legend), 128, 119)


def tired() -> Image:
    c = Canvas()
    _pillow(c)
    tufts = union(
        limb("122,38 110,32 100,35; 110,58 100,64 91,62; 108,82 101,90 92,91", 10, 5, 1),
        limb("190,32 202,27 211,29; 208,52 219,56 226,52; 212,78 219,88 228,90", 10, 5, 1),
        limb("146,25 140,18 132,16; 112,110 108,120 101,124; 206,110 211,120 217,123", 7, 4, 1),
        limb("160,23 162,13 171,9 179,14", 8, 5, 1),
    )
    c.flat(CROWN | tufts, GREY[0], GREY[0])
    _pyjamas(c)
    c.flat(EARS, FADED_BROWN[1], SKIN[1])
    c.fill(line("113,98 110,97 111,104 114,108").paired(), SKIN[0])
    c.flat(FACE, FADED_BROWN[1], SKIN[2])
    c.fill(
        FACE - blob("100,40! 196,40! 198,96 196,112 187,124 174,136 158,143 130,150! 100,150!"),
        SKIN[1],
    )
    c.fill(FACE.rim(-2, 0) & box(0, 100, 150, 138), CREAM[3])
    c.fill(FRINGE.moved(2, 4) & FACE, SKIN[1])
    _tired_features(c)
    hair = ((CROWN | tufts) & box(0, 0, 319, 92)) - FACE - EARS | FRINGE
    c.form(hair, (GREY[0], GREY[0], GREY[1]), 4)
    c.fill(hair - oval(146, 50, 60, 52), GREY[0])
    c.fill(_sheen() & box(0, 0, 180, 70), GREY[2])
    c.fill((CROWN | tufts).rim(-1, -2) & hair & box(0, 0, 172, 92), FADED_BROWN[2])
    c.fill(STRANDS, GREY[0])
    c.fill(
        line(
            "153,62 151,78 154,93; 170,64 173,80 171,89; 121,84 121,100 124,110; 197,84 198,100 195,114"
        ),
        GREY[0],
    )
    c.fill(
        line(
            "128,26 120,22 113,23; 178,22 186,16 194,16; 103,52 97,48 95,42; 218,66 224,70 229,69"
        ),
        GREY[1],
    )
    return c.image
