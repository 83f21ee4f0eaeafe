"""Cel painting for the larger pictures: curved masks, lit from the upper left and outlined."""

from itertools import chain

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw
from PIL.Image import Image

from tools.village.people.legend import CANDY, Legend, drawn
from tools.village.pixels import blank, mirrored, stamp

SIZE = 48
_FINE = 8
Point = tuple[float, float]


def _points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _filled(points: list[Point]) -> Image:
    fine = Pillow.new("L", (SIZE * _FINE, SIZE * _FINE))
    ImageDraw.Draw(fine).polygon([(x * _FINE, y * _FINE) for x, y in points], fill=255)
    return fine.reduce(_FINE).point(lambda cover: 255 if cover > 140 else 0)


def _spline(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


def _curved(points: list[Point]) -> Image:
    curve: list[Point] = []
    for index in range(len(points)):
        a, b, c, d = (points[index - back] for back in (3, 2, 1, 0))
        for t in (step / 8 for step in range(8)):
            curve.append((_spline(a[0], b[0], c[0], d[0], t), _spline(a[1], b[1], c[1], d[1], t)))
    return _filled(curve)


def polygon(text: str) -> Image:
    """A mask with corners at the points "x,y x,y …"."""
    return _filled(_points(text))


def blob(text: str) -> Image:
    """A mask whose edge curves through the points."""
    return _curved(_points(text))


def even(text: str) -> Image:
    """A symmetric blob from its left half, which starts and ends on the centre line."""
    left = _points(text)
    return both(_curved(left + [(SIZE - x, y) for x, y in reversed(left[1:-1])]))


def oval(x: int, y: int, width: int, height: int) -> Image:
    mask = Pillow.new("L", (SIZE, SIZE))
    ImageDraw.Draw(mask).ellipse((x, y, x + width - 1, y + height - 1), fill=255)
    return mask


def union(*masks: Image) -> Image:
    result = Pillow.new("L", (SIZE, SIZE))
    for mask in masks:
        result.paste(255, mask=mask)
    return result


def both(mask: Image) -> Image:
    return union(mask, mirrored(mask))


def within(mask: Image, bounds: Image) -> Image:
    return ImageChops.darker(mask, bounds)


def without(mask: Image, hole: Image) -> Image:
    return ImageChops.subtract(mask, hole)


def moved(mask: Image, x: int, y: int) -> Image:
    result = Pillow.new("L", (SIZE, SIZE))
    result.paste(mask, (x, y))
    return result


def _rim(mask: Image, x: int, y: int) -> Image:
    """The part of a mask that lies within (x, y) of its edge."""
    return within(mask, moved(ImageChops.invert(mask), -x, -y))


class Canvas:
    """A 48×48 picture, painted from back to front."""

    def __init__(self, legend: Legend = CANDY) -> None:
        self.image = blank(SIZE, SIZE)
        self.legend = legend

    def fill(self, mask: Image, letter: str) -> None:
        self.image.paste(self.legend[letter], mask=mask)

    def part(self, mask: Image, letters: str, depth: int = 2) -> None:
        """A solid. The letters are its outline (a full stop for none), shade, body and light."""
        line, shade, body, light = tuple(letters)
        if line != ".":
            steps = chain.from_iterable(((n, 0), (0, n)) for n in (-1, 1))
            self.fill(union(*(moved(mask, x, y) for x, y in steps)), line)
        self.fill(mask, body)
        self.fill(_rim(mask, -1, -min(depth, 2)), light)
        self.fill(_rim(mask, depth, min(depth, 2)), shade)

    def shadow(self, caster: Image, surface: Image, letter: str, drop: int = 3) -> None:
        """What a part yet to be painted casts on one behind it."""
        self.fill(within(moved(caster, 1, drop), surface), letter)

    def put(self, picture: str, x: int, y: int) -> None:
        stamp(self.image, drawn(picture, self.legend), x, y)

    def pair(self, picture: str, x: int, y: int) -> None:
        """A detail and its mirror image."""
        part = drawn(picture, self.legend)
        stamp(self.image, part, x, y)
        stamp(self.image, mirrored(part), SIZE - x - part.width, y)

    def twice(self, picture: str, x: int, y: int) -> None:
        """A detail on both sides, unmirrored, so that its glints agree."""
        self.put(picture, x, y)
        self.put(picture, SIZE - x - drawn(picture, self.legend).width, y)
