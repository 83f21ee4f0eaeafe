"""Hard-edged masks the size of the screen.

Points are written "x,y x,y". Curves pass smoothly through them, but for a corner, "x,y!".
"""

from itertools import pairwise
from math import dist

from PIL import Image as Pillow
from PIL.Image import Image
from PIL.ImageDraw import Draw

from tools.village.masks import Point, Shape, points, union

WIDTH, HEIGHT = SIZE = (320, 180)


def _empty() -> Image:
    return Pillow.new("L", SIZE)


def spots(text: str) -> list[tuple[int, ...]]:
    """Rows of whole numbers, written "x,y,size x,y,size"."""
    return [tuple(map(int, word.split(","))) for word in text.split()]


def _spline(text: str, closed: bool) -> list[Point]:
    knots = [complex(*point) for point in points(text)]
    sharp = [word.endswith("!") for word in text.split()]
    count = len(knots)

    def slope(at: int, chord: complex) -> complex:
        if sharp[at] or (not closed and at in (0, count - 1)):
            return chord
        across = knots[(at + 1) % count] - knots[at - 1]
        return across / abs(across) * abs(chord)

    path = [knots[0]]
    for start in range(count if closed else count - 1):
        end = (start + 1) % count
        a, d = knots[start], knots[end]
        b, c = a + slope(start, d - a) / 3, d - slope(end, d - a) / 3
        steps = int(abs(d - a) * 2) + 1
        for step in range(1, steps + 1):
            t = step / steps
            u = 1 - t
            path.append(u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d)
    return [(point.real, point.imag) for point in path]


def _filled(path: list[Point]) -> Shape:
    mask = _empty()
    Draw(mask).polygon([(round(x), round(y)) for x, y in path], fill=255)
    return Shape(mask)


def poly(text: str) -> Shape:
    return _filled(points(text))


def blob(text: str) -> Shape:
    return _filled(_spline(text, closed=True))


def box(left: int, top: int, right: int, bottom: int, radius: int = 0) -> Shape:
    mask = _empty()
    Draw(mask).rounded_rectangle((left, top, right, bottom), radius, fill=255)
    return Shape(mask)


def oval(x: int, y: int, across: int, down: int | None = None) -> Shape:
    down = across if down is None else down
    mask = _empty()
    Draw(mask).ellipse((x - across, y - down, x + across, y + down), fill=255)
    return Shape(mask)


def line(text: str) -> Shape:
    """One-pixel curves without doubled corners. A semicolon lifts the pen."""
    mask = _empty()
    for part in text.split(";"):
        kept: list[tuple[int, int]] = []
        for x, y in _spline(part, closed=False):
            here = (round(x), round(y))
            if kept and here == kept[-1]:
                continue
            if len(kept) > 1 and dist(here, kept[-2]) < 1.5:
                kept.pop()
            kept.append(here)
        Draw(mask).point(kept, fill=255)
    return Shape(mask)


def limb(text: str, *widths: float) -> Shape:
    """Thick curves, passing evenly through `widths`: fingers, locks of hair, branches."""
    mask = _empty()
    draw = Draw(mask)
    spans = list(pairwise(widths)) or [(widths[0], widths[0])]
    for part in text.split(";"):
        path = _spline(part, closed=False)
        for number, (x, y) in enumerate(path):
            span, along = divmod(number / len(path) * len(spans), 1)
            first, last = spans[int(span)]
            radius = max(0.55, (first + (last - first) * along) / 2)
            columns = range(int(x - radius) - 1, int(x + radius) + 2)
            rows = range(int(y - radius) - 1, int(y + radius) + 2)
            inside = [(i, j) for i in columns for j in rows if dist((i, j), (x, y)) < radius]
            draw.point(inside, fill=255)
    return Shape(mask)


def puffs(text: str) -> Shape:
    """Overlapping discs, written "x,y,radius"."""
    return union(*(oval(*spot) for spot in spots(text)))


ALL = box(0, 0, WIDTH - 1, HEIGHT - 1)
