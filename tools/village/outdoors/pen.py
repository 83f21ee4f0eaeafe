"""A pen that names colours by the same letters as its text pictures."""

from collections.abc import Callable, Iterator
from itertools import product
from math import hypot

from PIL.Image import Image

from tools.village import palette
from tools.village.pen import PlainPen
from tools.village.pixels import lettered, stamp

RAMPS = {
    "kKj": palette.INK,
    "cCdDW": palette.CREAM,
    "1234": palette.WOOD,
    "hHyY": palette.HONEY,
    "fgGlL": palette.LEAF,
    "aAbB": palette.WATER,
    "rRpP": palette.BERRY,
    "uUvV": palette.PLUM,
    "sSt": palette.STONE,
    "eEF": palette.PEACH,
    "mMn": palette.FADED_GREEN,
    "89": palette.GREY[-2:],
    "!": (palette.RED_DOT,),
    "~": (palette.SHADOW,),
    ".": (palette.CLEAR,),
}
"""Each ramp's letters, from dark to light."""
LEGEND = lettered(RAMPS)
_LETTERS = {colour: letter for letter, colour in LEGEND.items()}
_OUTLINES = {
    letter: dark
    for letters, dark in (
        ("kKj1fr", "k"),
        ("cCdDWsSt", "K"),
        ("234hHyYeEF", "1"),
        ("gGlLmMn", "f"),
        ("aAbB", "a"),
        ("RpP", "r"),
        ("uUvV", "u"),
    )
    for letter in letters
}

Point = tuple[int, int]


class Pen(PlainPen):
    legend = LEGEND

    def points(self) -> Iterator[Point]:
        return product(range(self.width), range(self.height))

    def at(self, x: int, y: int) -> str:
        if not (0 <= x < self.width and 0 <= y < self.height):
            return "."
        pixel = self.image.getpixel((x, y))
        assert isinstance(pixel, tuple)
        red, green, blue, alpha = pixel
        return _LETTERS[red, green, blue, alpha]

    def box(self, colour: str, x: int, y: int, w: int, h: int, radius: int = 0) -> None:
        self._draw.rounded_rectangle((x, y, x + w - 1, y + h - 1), radius, LEGEND[colour])

    def arch(self, colour: str, x: int, y: int, w: int, h: int) -> None:
        shape = Pen(w, h)
        shape.oval(colour, 0, 0, w, w)
        shape.box(colour, 0, w // 2, w, h)
        self.put(shape, x, y)

    def beam(self, ramp: str, x: int, y: int, w: int, h: int) -> None:
        """A block in three shades, lit from the upper left."""
        self.box(ramp[0], x, y, w, h)
        self.box(ramp[1], x, y, w - 1, h - 1)
        self.line(ramp[2], x, y, *((x + w - 2, y) if w > h else (x, y + h - 2)))

    def ball(self, ramp: str, x: int, y: int, w: int, h: int) -> None:
        """An ellipsoid, lit from the upper left."""
        shape = Pen(w, h)
        shape.oval("W", 0, 0, w, h)
        for i, j in shape.points():
            if shape.at(i, j) == "W":
                away = hypot((i + 0.5) / w - 0.36, (j + 0.5) / h - 0.3) / 0.7
                self.dot(ramp[-1 - min(len(ramp) - 1, int(away * len(ramp)))], x + i, y + j)

    def put(self, part: "Pen", x: int = 0, y: int = 0) -> None:
        stamp(self.image, part.image, x, y)

    def paint(self, colour: Callable[[int, int], str]) -> None:
        """Recolour all that is drawn; an empty answer leaves the pixel alone."""
        for x, y in self.points():
            if self.at(x, y) != "." and (letter := colour(x, y)):
                self.dot(letter, x, y)

    def swap(self, old: str, new: str) -> None:
        table = dict(zip(old, new, strict=True))
        self.paint(lambda x, y: table.get(self.at(x, y), ""))

    def darken(self, x: int, y: int, w: int, h: int) -> None:
        """One step down each colour's ramp."""
        for i, j in product(range(x, x + w), range(y, y + h)):
            letter = self.at(i, j)
            ramp = next(keys for keys in RAMPS if letter in keys)
            self.dot(ramp[max(0, ramp.index(letter) - 1)], i, j)

    def outline(self) -> "Pen":
        """A line around the drawing, in the dark of whichever material it touches."""
        edge = {
            (x + dx, y + dy): _OUTLINES[letter]
            for x, y in self.points()
            if (letter := self.at(x, y)) in _OUTLINES
            for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
            if self.at(x + dx, y + dy) in ".~"
        }
        for point, colour in edge.items():
            self.dot(colour, *point)
        return self

    def grounded(self, width: int, height: int = 5) -> Image:
        """The finished prop, on a shadow that falls a little to the right."""
        ground = Pen(self.width, self.height)
        left = min(self.width - width, (self.width - width) // 2 + 1)
        ground.oval("~", left, self.height - height, width, height)
        ground.put(self)
        return ground.image
