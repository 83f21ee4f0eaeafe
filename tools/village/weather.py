"""The two repeating overlays: rain, and the festival's confetti."""

from random import Random

from PIL.Image import Image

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


def overlays() -> dict[str, Image]:
    return {"rain": _rain(), "confetti": _confetti()}
