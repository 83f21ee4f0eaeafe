"""Two beds at night, and the wall between them. The knocks are written above 56."""

from PIL.Image import Image

from tools.village.masks import Shape, union
from tools.village.palette import BERRY, CREAM, HONEY, INK, LEAF, PEACH, PLUM, STONE, WATER, WOOD
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs, spots

_DARK_WOOD = (INK[0], INK[1], WOOD[0], WOOD[1])
_SKIN = (WOOD[0], PEACH[1], PEACH[2])
_FUR = (INK[1], STONE[2], CREAM[3])
_HOOD = (INK[0], *BERRY[:3])


def _window(c: Canvas, left: int) -> Shape:
    pane = box(left, 20, left + 40, 60)
    c.form(pane.grown().grown(), _DARK_WOOD, 1)
    c.wash(pane, (WATER[0], WATER[1]), down(34, 74))
    for x, y in spots("5,6 14,15 33,5 27,27 8,31 36,33"):
        c.fill(poly(f"{left + x},{20 + y} {left + x + 1},{20 + y}"), CREAM[3])
    c.fill(box(left + 20, 20, left + 20, 60) | box(left, 41, left + 40, 41), WOOD[0])
    c.form(box(left - 5, 62, left + 45, 64), _DARK_WOOD, 1)
    return pane


def _rooms(c: Canvas) -> None:
    c.wash(ALL, (INK[0], INK[1], PLUM[0]), glow(160, 84, 230, 130, 1.5))
    c.shade(union(*(box(x, 0, x, 137) for x in range(6, 320, 14))))
    c.fill(box(0, 138, 319, 179), INK[0])
    c.fill(line("0,138 319,138; 0,149 319,149; 0,164 319,164"), INK[1])
    c.flat(oval(92, 158, 40, 7), INK[1], PLUM[0])
    c.flat(oval(82, 156, 6, 2) | oval(98, 158, 6, 2), INK[0], HONEY[0])
    c.flat(oval(214, 152, 4, 2) | oval(246, 163, 4, 2), INK[0], BERRY[0])
    pane = _window(c, 20)
    c.fill((oval(30, 30, 6) - oval(33, 28, 5)) & pane, HONEY[3])
    _window(c, 262)
    # Her crayon drawing of someone in a big hat.
    c.flat(box(228, 58, 249, 81), INK[0], STONE[2])
    c.fill(poly("238,69 233,79 244,79"), WATER[1])
    c.fill(oval(238, 67, 3), PEACH[1])
    c.fill(box(231, 64, 245, 64) | box(235, 62, 241, 63), HONEY[0])
    c.fill(box(238, 57, 239, 58), BERRY[1])
    for left, right, foot in ((34, 153, 30), (166, 268, 267)):
        c.form(box(left, 120, right, 130), _DARK_WOOD)
        c.form(box(foot, 102, foot + 5, 141, 2), _DARK_WOOD, 1)
    c.form(box(147, 128, 152, 141) | box(167, 128, 172, 141), _DARK_WOOD, 1)
    c.form(box(112, 92, 152, 112, 7) | box(167, 97, 204, 113, 7), (INK[0], *PLUM[1:]))


def _wall(c: Canvas) -> None:
    c.form(box(154, -4, 165, 183), (INK[0], *WOOD[:3]))
    c.fill(union(*(box(154, y, 165, y) for y in range(7, 180, 13))), WOOD[0])


def _player(c: Canvas) -> None:
    c.form(blob("122,86 136,87 142,96 143,112! 111,112! 112,95"), HONEY)
    c.fill(line("118,96 117,106; 125,90 125,96; 131,90 131,96"), HONEY[0])
    c.form(limb("138,95 147,92 149,82", 8, 6), HONEY, 1)
    c.form(oval(150, 78, 3, 4), _SKIN, 1)
    c.form(oval(128, 76, 13, 12), _SKIN, 1)
    hair = "114,80! 113,68 121,60 131,59 140,64 143,78! 139,71! 135,73! 131,68! 126,73! 121,70!"
    c.flat(blob(hair) | limb("128,60 130,55 134,55", 2), INK[0], INK[0])
    c.fill(line("119,65 124,62 129,62"), INK[2])
    c.fill(line("121,78 123,80 126,78; 132,78 135,80 137,78; 126,84 129,85 132,84"), INK[0])
    c.fill(box(118, 82, 120, 82) | box(137, 82, 139, 82), BERRY[2])
    quilt = blob("37,122! 39,108 56,102 76,96 96,102 120,104 152,106! 152,122!")
    c.form(quilt, (INK[0], *LEAF[:3]), 3)
    for number, x in enumerate(range(46, 146, 17)):
        patch = box(x, 108 + number % 2 * 4, x + 7, 113 + number % 2 * 4)
        c.fill(patch, (HONEY[1], BERRY[2], WATER[2])[number % 3])


def _her_quilt(c: Canvas, outline: str) -> None:
    quilt = blob(outline)
    c.form(quilt, (INK[0], *WATER[:3]), 3)
    dots = puffs("178,114,1 192,111,1 206,115,1 220,110,1 234,115,1 250,114,1 198,98,1 214,100,1")
    c.fill(dots & quilt, CREAM[2])


def _kitten(c: Canvas) -> None:
    c.form(limb("232,110 240,100 236,92 241,87", 4), _FUR, 1)
    c.form(blob("182,94! 200,94! 205,112! 177,112!"), _HOOD)
    c.form(limb("182,100 173,97 170,90", 6, 5), _HOOD, 1)
    c.form(oval(169, 87, 3), _FUR, 1)
    ears = poly("177,80 179,66 189,74") | poly("192,74 202,66 203,80")
    c.form(oval(190, 84, 14, 12) | ears, _HOOD)
    c.fill(poly("181,75 181,70 185,74") | poly("197,74 201,70 201,75"), BERRY[3])
    c.form(oval(190, 86, 11, 8), (BERRY[0], STONE[2], CREAM[3]), 1)
    c.fill(line("187,79 187,80; 190,79 190,81; 193,79 193,80"), STONE[1])
    for x in (184, 194):
        c.fill(box(x, 83, x + 2, 86), PLUM[0])
        c.fill(poly(f"{x},83 {x},84"), CREAM[4])
    c.fill(box(181, 88, 183, 89) | box(197, 88, 199, 89), BERRY[3])
    c.fill(poly("189,87 191,87 190,88"), BERRY[2])
    c.fill(line("189,91 191,91"), BERRY[0])
    c.fill(line("176,86 179,87; 176,90 179,89; 201,87 205,86; 201,89 205,90"), CREAM[3])
    _her_quilt(c, "167,122! 167,108! 196,106 214,103 234,108 262,110 265,122!")


def _kitten_under_the_quilt(c: Canvas) -> None:
    c.form(poly("186,98 184,84 195,91") | poly("197,90 205,80 208,92"), _HOOD, 1)
    _her_quilt(c, "167,122! 168,111! 181,106 192,93 210,90 226,101 240,110 262,112 265,122!")
    c.form(limb("226,122 228,130 226,137", 4), _FUR, 1)


def wall(*, is_she_hiding: bool) -> Image:
    c = Canvas()
    _rooms(c)
    _wall(c)
    _player(c)
    (_kitten_under_the_quilt if is_she_hiding else _kitten)(c)
    return c.image
