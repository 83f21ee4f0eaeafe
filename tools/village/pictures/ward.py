"""What the ward's pictures share: materials, the blanket and the curtain."""

from tools.village.masks import union
from tools.village.palette import FADED_BLUE, FADED_BROWN, GREY, SKIN
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval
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
    """The bed from above, filling the frame: checked cotton, swelling over two knees."""
    c.fill(ALL, FADED_BLUE[1])
    check = {FADED_BLUE[1]: GREY[4]}
    for y in range(6, 190, 22):
        c.swap(limb(f"-5,{y + 9} 56,{y - 5} 160,{y + 5} 262,{y - 5} 325,{y + 9}", 3), check)
    for x in range(6, 330, 24):
        bow = (x - 160) // 14
        c.swap(limb(f"{x - bow},-4 {x + bow},70 {x},184", 3), check)
    lit = union(
        blob("-9,-9! 150,-9! 110,36! 60,26 20,10 -9,8!"),
        blob("-9,44! 24,38 70,48 110,66! 60,62 24,62 -9,76!"),
        blob("-9,116! 30,96 84,88! 40,108 -9,146!"),
        blob("200,40! 236,10 270,-9! 306,-9! 256,22"),
        blob("206,72! 262,52 329,50! 329,60! 266,62"),
        blob("220,94! 276,96 329,122! 329,132! 272,106"),
    )
    hollows = union(
        blob("-9,8! 20,10 60,26 110,36! 56,33 16,21 -9,22!"),
        blob("-9,76! 24,62 60,62 110,66! 56,68 24,72 -9,92!"),
        blob("-9,146! 40,108 84,88! 46,116 -9,170!"),
        blob("200,40! 256,22 306,-9! 329,-9! 329,4! 264,29"),
        blob("206,72! 266,62 329,60! 329,80! 270,70"),
        blob("220,94! 272,106 329,132! 329,164! 270,116"),
    )
    c.swap(lit, {FADED_BLUE[1]: FADED_BLUE[2], GREY[4]: GREY[6]})
    core = hollows & hollows.moved(0, -3)
    c.shade(hollows.moved(0, 1) - core, lambda *_: 0.5)
    c.shade(core)


def curtain(c: Canvas, left: int, right: int, bottom: int) -> None:
    """Pleats hanging by hooks from a rail along the top of the frame."""
    c.shade(box(left + 4, 14, right + 5, bottom))
    for x in range(right - 10, left - 10, -10):
        pleat = blob(
            f"{x},12! {x + 5},14 {x + 10},12! {x + 10},50 "
            f"{x + 13},{bottom}! {x + 8},{bottom + 3} {x + 2},{bottom}! {x + x % 3},60"
        )
        c.form(pleat, (FADED_BLUE[0], FADED_BLUE[1], FADED_BLUE[2], GREY[6]), 3)
    c.form(box(left - 8, 3, right + 8, 5, 1), STEEL, 1)
    for x in range(right, left - 1, -10):
        c.fill(oval(x, 5, 2, 4) - oval(x, 5, 1, 3) | line(f"{x},9 {x},13"), GREY[1])
