"""The room of bed 7, in the white layer's palette."""

from PIL.Image import Image

from tools.village.indoors.keepsakes import clock, flask, open_box
from tools.village.indoors.pen import (
    ENAMEL,
    STEEL,
    WARD_BLUE,
    WARD_GREEN,
    WARD_TOP,
    WARD_WOOD,
    Pen,
    Ramp,
)
from tools.village.palette import FADED_BLUE, FADED_BROWN, FADED_GREEN, GREY

_SLEEPER = """
    ....AAAAAA.... ..AABBBBAAAA.. .AABCCBBBAAAA. .ABBBBAAAAAAA. AABAAATAAASAAA AAAATTTTATTSAA
    AASTTTTTTTTSAA AASOOTTTTOOSAA .ASTTTTTTTTSA. .AASTTRRTTSAA. ..AARSSSSRAA.. .IIKJKSSKJKII.
    IKJKJKKKKJKJKI
"""
_SHEET = (GREY[3], GREY[5], GREY[7], GREY[7])
_BLANKET = (FADED_BLUE[0], FADED_BLUE[1], FADED_BLUE[2], GREY[6])


def _bed(*, empty: bool) -> Image:
    pen = Pen(32, 72)
    pen.shadow(1, 31, GREY[4], 40)
    pen.block(2, 1, 28, 8, ENAMEL)
    pen.text(
        5,
        3,
        "MM.JJ...AAA...CC.CC.. MM.JJ.....A...CC.CC.. .........A........... .........A...........",
    )
    pen.block(2, 14, 28, 12, ENAMEL, 2)
    pen.rect(7, 17, 18, 2, FADED_BLUE[1])
    pen.block(2, 21, 28, 44, _SHEET)
    pen.block(5, 22, 22, 12, _SHEET, 2)
    if empty:
        pen.text(11, 26, "..FFFFF... .FGGGGGF.. ..GGGGG...")
        pen.line(GREY[5], 8, 39, 13, 41, 20, 40)
        pen.line(GREY[5], 14, 45, 23, 44)
        pen.block(3, 52, 26, 10, _BLANKET, 2)
        pen.block(3, 49, 26, 9, _BLANKET, 2)
    else:
        pen.text(9, 22, _SLEEPER)
        pen.block(2, 35, 28, 29, _BLANKET, 2)
        pen.line(FADED_BLUE[1], 21, 41, 22, 48, 20, 57, 17, 58)
        pen.line(FADED_BLUE[1], 16, 49, 16, 56)
        pen.line(GREY[6], 11, 42, 10, 48, 12, 56)
        pen.line(FADED_BLUE[1], 11, 58, 14, 58)
        pen.slab(2, 35, 28, 5, _SHEET)
        pen.text(21, 34, "III.. IKJI. IJKI. .IKJI .IJKI .IKJI .RHHR .RTSR .RTSR ..RR.")
    for x in (0, 29):
        pen.block(x, 36, 3, 17, ENAMEL)
    pen.legs(4, 66, 24, 5, STEEL)
    pen.block(1, 60, 30, 9, ENAMEL, 2)
    pen.text(12, 62, "IIIIIIII IHHHHHHI IHDDDHHI IIIIIIII")
    return pen.image


def _cabinet(pen: Pen, top: int, ramp: Ramp) -> None:
    height = pen.image.height - top
    pen.shadow(0, pen.image.width, GREY[4], 4)
    pen.block(1, top + 2, 15, height - 3, ramp)
    pen.slab(0, top, 17, 10, ramp)
    pen.panel(3, top + 11, 11, height - 14, ramp)
    pen.text(7, top + 13, "BBB")


def _thermos() -> Image:
    pen = Pen(18, 36)
    _cabinet(pen, 11, WARD_GREEN)
    pen.put(flask(), 3, 0)
    return pen.image


def _phone() -> Image:
    pen = Pen(18, 26)
    _cabinet(pen, 3, ENAMEL)
    pen.text(4, 1, ".....!!. AAAA!!!! AJJJ!!!! AKKKJ!!. AJJJJA.. AKKJJA.. AJJJJA.. AABBAA..")
    pen.line(GREY[3], 7, 9, 8, 10, 13, 10, 15, 8)
    return pen.image


def _box() -> Image:
    pen = Pen(24, 17)
    pen.shadow(3, 20, GREY[4])
    pen.put(open_box(), 0, 0)
    return pen.image


def _notes() -> Image:
    pen = Pen(20, 30)
    pen.shadow(1, 19, GREY[4], 4)
    pen.legs(3, 21, 14, 8, STEEL)
    pen.slab(2, 15, 16, 9, WARD_TOP)
    pen.text(
        0,
        1,
        """
    ......BBBBBBBB...... ...BBBHHIIIIHGBBB... ..BJJJJHHIIHGJJJIB.. .BJJJJJJJHGJJJJJIIB.
    .BHJJJJJJDEJJJJJIGB. BJHIHHHHHDEHHHHGIGIB BJHIHHHHHDEHMMHGIGIB BJHIHHHHHDEHHHHGIGIB
    BJHIJJJJJDEJJJJIIGIB BJHIJJJJJDEJJJJIIGIB BJHIJJJJJDEJJJJIIGIB BJHBJJJJJDEJJJIIBGIB
    BJHBIIIIIIIIIIIIBGIB BIIB............BIIB .BB..............BB.
    """,
    )
    pen.text(
        5,
        13,
        ".LLLLLLLL. .LNHHHNML. .LNNNNNML. .LHHHHHGL. OQQQQQQPO. OHHHHHHGO. .IJJJJJJJI .IHHHHHHGI",
    )
    return pen.image


def _clock() -> Image:
    pen = Pen(16, 32)
    pen.oval(GREY[4], 1, 6, 15, 15)
    pen.put(clock(), 0, 5)
    return pen.image


def _curtain() -> Image:
    pen = Pen(64, 48)
    pen.shadow(17, 32, GREY[4], 4)
    for fold, x in enumerate(range(17, 45, 5)):
        pen.rect(x, 9, 6, 35 + fold % 2, FADED_GREEN[0], 1)
        pen.rect(x + 1, 10, 4, 33 + fold % 2, FADED_GREEN[1])
        pen.rect(x + 1, 10, 3, 32 + fold % 2, FADED_GREEN[2])
        pen.rect(x + 1, 17, 1, 22, GREY[6])
        pen.text(x + 1, 11, "H.H. .H.G H.H. .H.G")
    pen.line(GREY[2], 16, 5, 63, 5)
    pen.line(GREY[7], 16, 4, 63, 4)
    pen.text(62, 3, "BB BB BB BB")
    for x in (*range(19, 45, 5), 51, 57):
        pen.text(x, 4, "BB. .B. .B. B.. BB.")
    return pen.image


def _diary() -> Image:
    pen = Pen(32, 22)
    pen.shadow(1, 31, GREY[4], 4)
    pen.block(25, 10, 4, 10, STEEL, 0)
    pen.block(4, 17, 26, 3, STEEL)
    pen.dot(GREY[0], 5, 20, 6, 20, 27, 20, 28, 20)
    pen.slab(1, 2, 30, 12, WARD_TOP)
    pen.text(
        6,
        2,
        """
    .BBBBBB.BBBBBB. BHHHHHHEHHHHHGB BHCCHCHEHCCCHGB BHHHHHHEHHHHHGB BHCHCCHEHCHHHGB BHHHHHHEHHHHHGB
    BGGGGGGEGGGGGFB IIIIIIIRIIIIIII .......R.......
    """,
    )
    pen.line(GREY[1], 24, 9, 27, 5)
    return pen.image


def _window() -> Image:
    pen = Pen(36, 32)
    pen.block(1, 4, 34, 21, ENAMEL, 0)
    pen.rect(3, 6, 30, 16, FADED_BLUE[1])
    pen.rect(3, 6, 30, 5, FADED_BLUE[2])
    pen.oval(FADED_BLUE[2], 5, 8, 15, 6)
    pen.line(FADED_BROWN[0], 32, 18, 25, 15, 19, 15, 11, 12)
    pen.line(FADED_BROWN[0], 32, 19, 25, 16, 22, 10)
    for x, y in ((9, 10), (13, 14), (20, 8), (24, 10), (28, 13), (21, 17)):
        pen.text(x, y, ".LL. LNML .LL.")
    for x, y in ((5, 8), (7, 15), (11, 18), (14, 7), (27, 7), (31, 10), (26, 18), (4, 18)):
        pen.line(GREY[7], x, y, x - 1, y + 2)
    pen.rect(17, 6, 1, 16, GREY[7])
    pen.rect(18, 6, 1, 16, GREY[3])
    pen.slab(0, 22, 36, 5, ENAMEL)
    return pen.image


def _monitor() -> Image:
    pen = Pen(18, 38)
    pen.shadow(1, 16, GREY[4], 4)
    pen.block(7, 14, 3, 20, STEEL, 0)
    pen.text(2, 32, "....BBBBB.... .BBBEDDDCBBB. BEDBBBBBBBDCB AA.........AA")
    pen.block(3, 20, 11, 5, ENAMEL)
    pen.block(0, 1, 18, 16, ENAMEL, 2)
    pen.rect(2, 3, 14, 10, GREY[0], 1)
    pen.line(FADED_GREEN[2], 3, 8, 6, 8, 7, 4, 9, 10, 10, 8, 14, 8)
    pen.text(11, 4, "K.KK")
    pen.text(4, 14, "M.C.C")
    pen.line(GREY[2], 14, 17, 15, 24, 17, 26)
    return pen.image


def _light() -> Image:
    pen = Pen(48, 16)
    pen.rect(3, 2, 42, 12, GREY[6], 2)
    for y in range(16):
        inset = max(3 - y, y - 12, 0) // 2 * 2
        for x in range(inset + y % 2, 48 - inset, 2):
            pen.dot(GREY[6], x, y)
    for y in (5, 9):
        pen.rect(7, y, 34, 2, GREY[7])
    return pen.image


def _cot() -> Image:
    """The folding bed where the father sleeps. It is too short for him."""
    pen = Pen(20, 36)
    pen.shadow(1, 19, GREY[4], 28)
    pen.legs(2, 29, 15, 6, STEEL)
    pen.block(0, 1, 19, 31, WARD_BLUE, 2)
    pen.block(3, 3, 13, 8, _SHEET, 2)
    pen.block(2, 17, 15, 12, WARD_WOOD, 2)
    for x in (6, 12):
        pen.line(FADED_BROWN[1], x, 18, x, 27)
    pen.line(FADED_BROWN[1], 3, 22, 15, 22)
    pen.text(6, 12, "AAA.AAA AHAAAHA AAA.AAA")
    return pen.image


def props() -> dict[str, Image]:
    return {
        "ward-bed": _bed(empty=False),
        "ward-bed.empty": _bed(empty=True),
        "ward-thermos": _thermos(),
        "ward-phone": _phone(),
        "ward-box": _box(),
        "ward-notes": _notes(),
        "ward-clock": _clock(),
        "ward-curtain": _curtain(),
        "ward-diary": _diary(),
        "ward-window": _window(),
        "ward-monitor": _monitor(),
        "ward-light": _light(),
        "ward-cot": _cot(),
    }
