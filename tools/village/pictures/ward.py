"""What the ward's pictures share: materials, the blanket and the curtain."""

from tools.village.palette import FADED_BLUE, FADED_BROWN, GREY, SKIN
from tools.village.pictures.canvas import Canvas, glow
from tools.village.pictures.shapes import ALL, Shape, blob, box, limb, line, oval
from tools.village.pixels import sprite

FLESH = (FADED_BROWN[1], SKIN[1], SKIN[2])
STEEL = (GREY[1], GREY[3], GREY[5], GREY[7])
ENAMEL = (GREY[2], GREY[4], GREY[5], GREY[6])
HAIR = (GREY[0], GREY[0], GREY[1], GREY[2])
BROWN = (GREY[0], *FADED_BROWN)
SEVEN = sprite("KKKKK\n....K\n...K.\n..K..\n..K..\n..K..", {"K": GREY[1]})


def folds(c: Canvas, text: str, width: float) -> None:
    fold = limb(text, 1, width, 1)
    c.light(fold.moved(-2, -2) - fold)
    c.shade(fold)


def blanket(c: Canvas) -> None:
    """The bed from above, filling the frame."""
    c.wash(ALL, GREY[4:7], glow(70, 10, 400, 300))
    table = {GREY[4]: FADED_BLUE[1], GREY[5]: FADED_BLUE[2], GREY[6]: FADED_BLUE[2]}
    for y, width in ((22, 9), (34, 2), (104, 2), (116, 9)):
        c.swap(
            limb(
                f"-5,{y + 8} 36,{y - 2} 74,{y + 3} 160,{y} 250,{y + 4} 286,{y - 4} 325,{y + 5}",
                width,
            ),
            table,
        )
    folds(c, "-4,8 34,30 84,44; 0,70 40,66 86,78; 6,130 44,104 84,98; 236,50 280,32 322,2", 8)
    folds(c, "236,76 280,72 324,86; 240,104 284,116 318,146; 120,168 160,160 200,172", 8)
    folds(c, "30,2 56,12 76,28; 10,90 30,84 52,86; 262,58 290,52 316,54; 232,20 250,8 272,2", 3)


def sleeve(c: Canvas, shape: Shape, stripes: str) -> None:
    c.form(shape, (GREY[2], GREY[5], GREY[7]), 6)
    c.swap(limb(stripes, 4) & shape, {GREY[7]: FADED_BLUE[1], GREY[5]: FADED_BLUE[0]})


def curtain(c: Canvas, left: int, right: int, bottom: int) -> None:
    """Pleats hanging by hooks from a rail along the top of the frame."""
    c.shade(box(left + 4, 14, right + 5, bottom))
    for x in range(right - 10, left - 10, -10):
        pleat = blob(
            f"{x},12! {x + 5},14 {x + 10},12! {x + 9},70 {x + 12},{bottom}! {x + 6},{bottom + 3} {x + 1},{bottom}! {x - 1},70"
        )
        c.form(pleat, (FADED_BLUE[0], FADED_BLUE[1], FADED_BLUE[2], GREY[6]), 3)
    c.form(box(-4, 3, 324, 5), STEEL, 1)
    for x in range(right, left - 1, -10):
        c.fill(oval(x, 5, 2, 4) - oval(x, 5, 1, 3) | line(f"{x},9 {x},13"), GREY[1])
