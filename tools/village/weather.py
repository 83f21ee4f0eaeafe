"""What falls on the village or floods it, and the umbrella."""

from random import Random

from PIL.Image import Image

from tools.village.outdoors.pen import Pen
from tools.village.palette import BERRY, CREAM, HONEY, PLUM, WATER
from tools.village.pixels import blank

_SIZE = 96


def _rain() -> Image:
    image, rng = blank(_SIZE, _SIZE), Random(6)
    for _ in range(26):
        x, y, colour = rng.randrange(_SIZE), rng.randrange(_SIZE), rng.choice(WATER[2:])
        for along in range(rng.randrange(5, 9)):
            image.putpixel(((x - along // 4) % _SIZE, (y + along) % _SIZE), colour)
    return image


def _confetti() -> Image:
    image, rng = blank(_SIZE, _SIZE), Random(7)
    for _ in range(18):
        x, y = rng.randrange(_SIZE - 2), rng.randrange(_SIZE - 2)
        width, height = rng.choice(((2, 1), (1, 2), (2, 2)))
        colour = rng.choice((BERRY[1], BERRY[3], HONEY[2], WATER[2], PLUM[2], CREAM[4]))
        image.paste(colour, (x, y, x + width, y + height))
    return image


def _honey() -> Image:
    """A screenful, and under it the ripple round someone's legs."""
    pen, rng = Pen(320, 184), Random(8)
    pen.box("H", 0, 0, 320, 180)
    for top in range(-2, 176, 9):
        for left in range(-rng.randrange(40), 320, 52):
            x, y, width = left + rng.randrange(14), top + rng.randrange(3), rng.randrange(16, 38)
            pen.oval("y", x, y, width, 5)
            pen.oval("H", x + 3, y + 2, width, 4)
            if rng.random() < 0.4:
                pen.line("Y", x + 5, y + 1, x + width // 2, y + 1)
    for _ in range(16):
        pen.text(rng.randrange(316), rng.randrange(174), ".YY. YWyh Yyyh .hh.")
    pen.box(".", 0, 180, 320, 4)
    pen.text(0, 180, ".Y............Y. Yh............hY .YhhhhhhhhhhhhY. ...YYYYYYYYYY...")
    return pen.image


def _umbrella() -> Image:
    """Open, with the wool that binds its one bad rib."""
    pen = Pen(40, 26)
    pen.ball("AAbbB", 1, 3, 38, 24)
    pen.box(".", 0, 15, 40, 11)
    for x in (2, 11, 21, 30):
        pen.oval(".", x, 13, 8, 4)
    for x, bend in ((10, 13), (20, 20), (29, 26)):
        pen.line("a", 20, 3, bend, 7, x, 14)
    pen.text(26, 9, "yY. .yY")
    pen.box("3", 20, 1, 1, 2)
    pen.outline()
    pen.text(17, 15, "...1 " * 8 + "1..1 .11.")
    return pen.image


def overlays() -> dict[str, Image]:
    return {"rain": _rain(), "confetti": _confetti(), "honey": _honey(), "umbrella": _umbrella()}
