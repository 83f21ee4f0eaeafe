"""Four nights' memories, in silhouette. The dialogue covers all below 124."""

from random import Random

from PIL.Image import Image

from tools.village.masks import Shape, union
from tools.village.palette import FADED_BLUE, FADED_BROWN, GREY, RED_DOT, SKIN
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly


def _mourner(x: int, floor: int) -> Shape:
    """From the coat down."""
    coat = poly("-2,-30 42,-30 45,34 22,37 -5,34")
    legs = poly("1,30 39,30 37,70 36,104 24,104 21,52 18,52 15,104 3,104 3,70")
    shoes = blob("3,103! 15,103! 15,111! -5,111! -2,107") | blob(
        "24,103! 36,103! 42,107 45,111! 24,111!"
    )
    return (coat | legs | shoes).moved(x, floor - 111) | box(x - 1, 0, x + 41, max(floor - 100, 1))


def funeral() -> Image:
    c = Canvas()
    c.wash(ALL, GREY[4:], glow(160, 60, 210, 150, 1.2))
    c.wash(box(0, 100, 319, 179), (GREY[5], GREY[4], GREY[3]), down(100, 180))
    for x, floor, shade in (
        (40, 104, 3),
        (96, 102, 4),
        (186, 102, 4),
        (240, 104, 3),
        (6, 119, 0),
        (66, 114, 1),
        (212, 115, 1),
        (272, 120, 0),
    ):
        c.shade(oval(x + 20, floor, 30, 3))
        c.fill(_mourner(x, floor), GREY[shade])
        c.light(line(f"{x + 9},{floor - 70} {x + 9},{floor - 14}"))
    c.fill(limb("104,190 120,124 131,92; 216,190 200,124 189,92", 28, 12), GREY[2])
    c.form(oval(160, 82, 40, 10), (GREY[0], *FADED_BROWN))
    c.fill(oval(160, 81, 35, 7), FADED_BROWN[0])
    c.form(limb("130,94 128,85; 190,94 192,85", 9, 5), (FADED_BROWN[1], *SKIN), 1)
    for x, y in ((160, 68), (144, 72), (176, 72)):
        cup = blob(f"{x - 6},{y}! {x + 6},{y}! {x + 3},{y + 10}! {x - 3},{y + 10}!")
        c.form(cup | oval(x, y, 6, 2), (GREY[2], GREY[5], GREY[7]))
        c.fill(oval(x, y, 4, 1), FADED_BROWN[2])
        c.fill(line(f"{x},{y - 6} {x - 2},{y - 11} {x + 2},{y - 17} {x},{y - 23}"), GREY[4])
    return c.image


def sink() -> Image:
    """Seen through the kitchen door."""
    c = Canvas()
    c.wash(ALL, GREY[3:], glow(176, 20, 130, 170, 1.2))
    for y in range(52, 90, 12):
        c.shade(box(0, y, 319, y))
    c.flat(box(196, 14, 232, 44), GREY[3], GREY[1])
    c.fill(box(214, 14, 214, 44) | box(196, 29, 232, 29), GREY[3])
    c.fill(line("176,0 176,6") | blob("166,14! 176,6 186,14!"), GREY[1])
    c.fill(box(0, 94, 319, 179), GREY[3])
    c.fill(box(0, 90, 319, 94) | box(204, 100, 204, 179) | box(210, 104, 211, 114), GREY[2])
    c.fill(limb("216,90 216,70 209,63 202,69", 3) | box(216, 80, 223, 82), GREY[1])
    c.fill(poly("200,71 203,71 205,89 198,89"), FADED_BLUE[1])
    c.fill(line("201,73 200,88; 196,87 193,83; 207,87 210,83"), FADED_BLUE[2])
    back = blob("152,42 130,46 121,58 126,90 127,116! 177,116! 178,90 183,58 174,46")
    arms = limb("126,56 113,74 112,88; 178,56 189,74 190,88", 14, 9)
    legs = poly("127,114 177,114 174,180 156,180 152,132 148,180 130,180")
    father = back | arms | legs | oval(154, 38, 12, 11) | oval(142, 41, 2, 3) | oval(166, 41, 2, 3)
    c.fill(father, GREY[0])
    c.fill(father.rim(1, -1), GREY[2])
    apron = line("127,96 152,99 177,96; 152,99 149,111; 152,99 156,110")
    c.fill(apron | line("152,99 144,94 143,101 152,99! 161,94 162,101 152,99"), GREY[3])
    c.fill(ALL - poly("92,0 244,0 244,179 92,179"), GREY[0])
    c.fill(box(88, 0, 91, 179) | poly("244,0 262,0 262,179 244,179") | oval(267, 98, 3), GREY[1])
    return c.image


def desk() -> Image:
    c, rng = Canvas(GREY[3]), Random(4)
    glass = box(30, 0, 290, 62)
    c.wash(glass, (FADED_BLUE[1], FADED_BLUE[2], GREY[6]), down(-10, 70))
    for _ in range(70):
        x, y = rng.randrange(30, 296), rng.randrange(-6, 60)
        c.shade(line(f"{x},{y} {x - 2},{y + rng.randint(5, 10)}") & glass)
    c.fill(union(*(box(x, 0, x + 3, 62) for x in (28, 115, 202, 289))), GREY[1])
    c.fill(box(22, 62, 298, 66) | box(28, 20, 290, 21), GREY[1])
    c.fill(box(44, 120, 50, 179) | box(270, 120, 276, 179) | box(36, 120, 284, 132), GREY[0])
    c.fill(poly("66,74 254,74 290,121 30,121"), GREY[1])
    c.mist(poly("66,74 254,74 290,121 30,121"), GREY[2], glow(208, 97, 60, 30, 2))
    c.fill(poly("84,82 122,84 160,82 162,113 114,115 66,113"), GREY[4])
    c.fill(line("122,84 114,115"), GREY[2])
    for row in range(4):
        x, y = 86 - row * 3, 89 + row * 6
        c.fill(line(f"{x},{y} {116 - row},{y + 1}"), GREY[3])
    c.fill(line("127,90 154,89; 126,96 138,96") | limb("140,99 168,108", 1, 3, 3), GREY[2])
    c.fill(poly("190,80 218,80 230,115 194,115").grown(), GREY[0])
    c.fill(poly("192,82 217,82 227,112 196,112"), GREY[7])
    c.fill(box(197, 92, 214, 99, 2), FADED_BLUE[1])
    c.fill(line("200,95 200,96; 203,94 203,97; 206,93 206,98"), GREY[1])
    c.fill(oval(217, 92, 2), RED_DOT)
    c.fill(line("184,88 183,93 185,98; 229,85 233,90 234,96"), GREY[5])
    return c.image


def hem() -> Image:
    c = Canvas()
    c.wash(ALL, GREY[4:], glow(150, 64, 200, 140, 1.3))
    c.wash(box(0, 116, 319, 179), (GREY[5], GREY[4]), down(116, 170))
    c.shade(oval(172, 120, 66, 3))
    coat = blob("186,-9! 232,-9! 235,26 236,58! 204,60 184,58 163,64! 181,42 186,18")
    legs = poly("190,56 232,56 229,114 215,114 211,72 207,114 193,114")
    shoes = blob("193,113! 207,113! 207,120! 183,120! 186,116") | box(211, 114, 230, 120, 2)
    c.fill(coat | legs | shoes, GREY[2])
    c.fill(line("169,60 188,46 198,28; 176,58 196,52; 216,0 219,30 216,46"), GREY[1])
    head = oval(128, 54, 12) | poly("136,45 142,47 139,52")
    plaits = limb("119,49 110,52 106,62; 119,59 113,65 113,73", 3, 7, 2)
    dress = blob("124,66! 134,66! 139,84 145,102! 128,104 111,102! 118,82")
    limbs = limb("132,72 146,72 160,63", 7, 4) | limb("123,102 122,118; 134,102 135,118", 5)
    c.fill(head | plaits | dress | limbs | oval(124, 119, 5, 2) | oval(137, 119, 5, 2), GREY[0])
    c.fill(oval(116, 49, 1, 2) | oval(117, 61, 2, 1), FADED_BLUE[1])
    c.flat(oval(163, 62, 3), FADED_BROWN[1], SKIN[1])
    return c.image
