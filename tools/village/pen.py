"""The strokes that the indoor and the outdoor pens share."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import ImageDraw

from tools.village.palette import CLEAR, Colour
from tools.village.pixels import blank, sprite, stamp

Ink = Colour | str
"""A colour, or its letter in the pen's legend."""


class PlainPen:
    """Shapes take left, top, width and height; polygons and lines take x, y, x, y and so on."""

    legend: ClassVar[Mapping[str, Colour]]

    def __init__(self, width: int = 16, height: int = 16, colour: Ink = CLEAR) -> None:
        self.width, self.height = width, height
        self.image = blank(width, height, self._colour(colour))
        self._draw = ImageDraw.Draw(self.image)

    def _colour(self, ink: Ink) -> Colour:
        return self.legend[ink] if isinstance(ink, str) else ink

    def dot(self, colour: Ink, *xy: int) -> None:
        self._draw.point(xy, self._colour(colour))

    def line(self, colour: Ink, *xy: int) -> None:
        self._draw.line(xy, self._colour(colour))

    def poly(self, colour: Ink, *xy: int, edge: Colour | None = None) -> None:
        self._draw.polygon(xy, self._colour(colour), edge)

    def oval(self, colour: Ink, x: int, y: int, w: int, h: int) -> None:
        self._draw.ellipse((x, y, x + w - 1, y + h - 1), self._colour(colour))

    def text(self, x: int, y: int, picture: str) -> None:
        stamp(self.image, sprite(picture, self.legend), x, y)
