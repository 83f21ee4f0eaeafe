"""Painting shapes: flat, modelled, dithered, and relit without leaving the palette."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot

from PIL.Image import Image

from tools.village import palette as p
from tools.village.masks import Shape
from tools.village.palette import Colour
from tools.village.pictures.shapes import SIZE
from tools.village.pixels import blank, stamp

Field = Callable[[int, int], float]
"""A strength at each pixel, counted from 0 to 1."""

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_CANDY = (p.INK, p.CREAM, p.WOOD, p.HONEY, p.LEAF, p.WATER, p.BERRY, p.PLUM, p.STONE, p.PEACH)
_WARD = (p.GREY, p.FADED_BLUE, p.FADED_GREEN, p.FADED_BROWN, p.SKIN)
_STEPS = [step for ramp in (*_CANDY, *_WARD) for step in pairwise(ramp)]
LIGHTER = dict(_STEPS)
DARKER = {light: dark for dark, light in _STEPS}


def down(top: float, bottom: float) -> Field:
    return lambda _, y: (y - top) / (bottom - top)


def across(left: float, right: float) -> Field:
    return lambda x, _: (x - left) / (right - left)


def glow(at_x: float, at_y: float, wide: float, tall: float, gain: float = 1) -> Field:
    return lambda x, y: gain * (1 - hypot((x - at_x) / wide, (y - at_y) / tall))


def beyond(field: Field) -> Field:
    return lambda x, y: 1 - field(x, y)


def _passes(x: int, y: int, strength: float) -> bool:
    """Ordered dithering, in quarters, which keeps to the three tidiest patterns."""
    return round(strength * 4) * 4 > _BAYER[y % 4][x % 4]


class Canvas:
    def __init__(self, colour: Colour = p.CLEAR) -> None:
        self.image = blank(*SIZE, colour)

    def fill(self, shape: Shape, colour: Colour) -> None:
        if bounds := shape.mask.getbbox():
            self.image.paste(colour, bounds, shape.mask.crop(bounds))

    def _dot(self, dots: Iterable[tuple[tuple[int, int], Colour]]) -> None:
        access = self.image.load()
        assert access is not None
        for place, colour in dots:
            access[place] = colour

    def put(self, part: Image, x: int = 0, y: int = 0) -> None:
        stamp(self.image, part, x, y)

    def form(self, shape: Shape, ramp: Sequence[Colour], depth: int = 2) -> None:
        """A solid lit from the upper left. `ramp` is outline, shade, body and maybe light."""
        self.fill(shape.grown(), ramp[0])
        self.fill(shape, ramp[2])
        if len(ramp) > 3:
            edge = max(1, depth // 2)
            self.fill(shape.rim(-edge, -edge), ramp[3])
        self.fill(shape.rim(depth, max(1, depth * 2 // 3)), ramp[1])

    def flat(self, shape: Shape, outline: Colour, colour: Colour) -> None:
        self.fill(shape.grown(), outline)
        self.fill(shape, colour)

    def mist(self, shape: Shape, colour: Colour, field: Field) -> None:
        self._dot((at, colour) for at in shape.pixels() if _passes(*at, field(*at)))

    def wash(self, shape: Shape, ramp: Sequence[Colour], field: Field, seam: float = 0.4) -> None:
        """Bands of `ramp`, each dithered into the next over the fraction `seam` of its width."""
        last = len(ramp) - 1

        def pick(x: int, y: int) -> Colour:
            band, rest = divmod(min(max(field(x, y), 0), 1) * last, 1)
            return ramp[min(last, int(band) + _passes(x, y, (rest - 0.5) / seam + 0.5))]

        self._dot((at, pick(*at)) for at in shape.pixels())

    def swap(
        self, shape: Shape, table: Mapping[Colour, Colour], field: Field | None = None
    ) -> None:
        data = self.image.tobytes()
        by_bytes = {bytes(old): new for old, new in table.items()}

        def find(x: int, y: int) -> Colour | None:
            start = (y * SIZE[0] + x) * 4
            return by_bytes.get(data[start : start + 4])

        chosen = (at for at in shape.pixels() if field is None or _passes(*at, field(*at)))
        self._dot((at, new) for at in chosen if (new := find(*at)))

    def shade(self, shape: Shape, field: Field | None = None) -> None:
        self.swap(shape, DARKER, field)

    def light(self, shape: Shape, field: Field | None = None) -> None:
        self.swap(shape, LIGHTER, field)
