"""Cel painting for the larger pictures: curved masks, lit from the upper left and outlined."""

from PIL import Image as Pillow
from PIL import ImageDraw

from tools.village.masks import Point, Shape, points
from tools.village.people.legend import CANDY, Legend, drawn
from tools.village.pixels import blank, mirrored, stamp

SIZE = 48
_FINE = 8


def _filled(knots: list[Point]) -> Shape:
    fine = Pillow.new("L", (SIZE * _FINE, SIZE * _FINE))
    ImageDraw.Draw(fine).polygon([(x * _FINE, y * _FINE) for x, y in knots], fill=255)
    return Shape(fine.reduce(_FINE).point(lambda cover: 255 if cover > 140 else 0))


def _spline(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


def _curved(knots: list[Point]) -> Shape:
    curve: list[Point] = []
    for index in range(len(knots)):
        a, b, c, d = (knots[index - back] for back in (3, 2, 1, 0))
        for t in (step / 8 for step in range(8)):
            curve.append((_spline(a[0], b[0], c[0], d[0], t), _spline(a[1], b[1], c[1], d[1], t)))
    return _filled(curve)


def polygon(text: str) -> Shape:
    """A mask with corners at the points "x,y x,y …"."""
    return _filled(points(text))


def blob(text: str) -> Shape:
    """A mask whose edge curves through the points."""
    return _curved(points(text))


def even(text: str) -> Shape:
    """A symmetric blob from its left half, which starts and ends on the centre line."""
    left = points(text)
    return _curved(left + [(SIZE - x, y) for x, y in reversed(left[1:-1])]).paired()


def oval(x: int, y: int, width: int, height: int) -> Shape:
    mask = Pillow.new("L", (SIZE, SIZE))
    ImageDraw.Draw(mask).ellipse((x, y, x + width - 1, y + height - 1), fill=255)
    return Shape(mask)


class Canvas:
    """A 48×48 picture, painted from back to front."""

    def __init__(self, legend: Legend = CANDY) -> None:
        self.image = blank(SIZE, SIZE)
        self.legend = legend

    def fill(self, mask: Shape, letter: str) -> None:
        self.image.paste(self.legend[letter], mask=mask.mask)

    def part(self, mask: Shape, letters: str, depth: int = 2) -> None:
        """A solid. The letters are its outline (a full stop for none), shade, body and light."""
        line, shade, body, light = tuple(letters)
        if line != ".":
            self.fill(mask.grown(), line)
        self.fill(mask, body)
        self.fill(mask.rim(-1, -min(depth, 2)), light)
        self.fill(mask.rim(depth, min(depth, 2)), shade)

    def shadow(self, caster: Shape, surface: Shape, letter: str, drop: int = 3) -> None:
        """What a part yet to be painted casts on one behind it."""
        self.fill(caster.moved(1, drop) & surface, letter)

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
