"""Hard-edged masks of any size, and how they combine."""

from dataclasses import dataclass
from functools import reduce
from operator import or_

from PIL import Image as Pillow
from PIL import ImageChops
from PIL.Image import Image

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    mask: Image

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(ImageChops.lighter(self.mask, other.mask))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(ImageChops.darker(self.mask, other.mask))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(ImageChops.subtract(self.mask, other.mask))

    def moved(self, x: int, y: int) -> "Shape":
        mask = Pillow.new("L", self.mask.size)
        mask.paste(self.mask, (x, y))
        return Shape(mask)

    def flipped(self) -> "Shape":
        return Shape(self.mask.transpose(Pillow.Transpose.FLIP_LEFT_RIGHT))

    def paired(self) -> "Shape":
        """With its mirror image across the middle of the picture."""
        return self | self.flipped()

    def grown(self) -> "Shape":
        return self | self.moved(1, 0) | self.moved(-1, 0) | self.moved(0, 1) | self.moved(0, -1)

    def rim(self, x: int, y: int) -> "Shape":
        """The edge that faces the direction (x, y), that deep. The picture's edge is not one."""
        return self & Shape(ImageChops.invert(self.mask)).moved(-x, -y)

    def pixels(self) -> list[tuple[int, int]]:
        left, top, right, bottom = self.mask.getbbox() or (0, 0, 0, 0)
        data, width = self.mask.tobytes(), self.mask.width
        return [
            (x, y) for y in range(top, bottom) for x in range(left, right) if data[y * width + x]
        ]


def union(*shapes: Shape) -> Shape:
    return reduce(or_, shapes)


def points(text: str) -> list[Point]:
    pairs = (word.rstrip("!").split(",") for word in text.split())
    return [(float(x), float(y)) for x, y in pairs]
