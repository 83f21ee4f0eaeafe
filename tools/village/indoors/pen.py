"""A canvas that shades simple solids, and the one legend of every indoor text picture."""

from collections.abc import Sequence

from PIL.Image import Image

from tools.village import palette
from tools.village.palette import CREAM, GREY, HONEY, INK, LEAF, SHADOW, STONE, WOOD, Colour
from tools.village.pen import PlainPen
from tools.village.pixels import lettered, sprite, stamp

Ramp = Sequence[Colour]
"""Outline, shade, body and light."""

_KEYS = (
    ("#%+", INK),
    ("abcde", CREAM),
    ("1234", WOOD),
    ("fghi", HONEY),
    ("jklmn", LEAF),
    ("opqr", palette.WATER),
    ("stuv", palette.BERRY),
    ("wxyz", palette.PLUM),
    ("567", STONE),
    ("890", palette.PEACH),
    ("ABCDEFGH", GREY),
    ("IJK", palette.FADED_BLUE),
    ("LMN", palette.FADED_GREEN),
    ("OPQ", palette.FADED_BROWN),
    ("RST", palette.SKIN),
    ("!~", (palette.RED_DOT, SHADOW)),
)
LEGEND = lettered(dict(_KEYS))

LINEN = (WOOD[1], *CREAM[1:4])
IRON = (*INK, STONE[0])
MINT = LEAF[:4]
GOLD = (WOOD[1], *HONEY[1:])
ENAMEL = (GREY[2], GREY[4], GREY[6], GREY[7])
STEEL = GREY[1:5]
WARD_BLUE = (GREY[1], *palette.FADED_BLUE)
WARD_GREEN = (GREY[1], *palette.FADED_GREEN)
WARD_TOP = (*palette.FADED_BROWN[:2], palette.FADED_BROWN[1], palette.FADED_BROWN[2])
WARD_WOOD = (*palette.FADED_BROWN, palette.SKIN[1])


def art(picture: str, **recolour: Colour) -> Image:
    return sprite(picture, LEGEND | recolour)


def dyed(picture: str, ramp: Ramp) -> Image:
    """A text picture in which W, X, Y and Z are the shades of `ramp`."""
    return art(picture, **dict(zip("WXYZ", ramp, strict=False)))


class Pen(PlainPen):
    legend = LEGEND

    def rect(self, x: int, y: int, w: int, h: int, colour: Colour, radius: int = 0) -> None:
        """`radius` pixels are cut diagonally from each corner."""
        for cut in range(radius + 1):
            inset = radius - cut
            if w > 2 * cut and h > 2 * inset:
                self._draw.rectangle(
                    (x + cut, y + inset, x + w - 1 - cut, y + h - 1 - inset), colour
                )

    def put(self, part: Image, x: int, y: int) -> None:
        stamp(self.image, part, x, y)

    def stand(self, x: int, floor: int, *parts: Image, gap: int = 1) -> None:
        """A row of things on a shelf whose top is at `floor`."""
        for part in parts:
            self.put(part, x, floor - part.height)
            x += part.width + gap

    def shadow(self, x: int, w: int, colour: Colour = SHADOW, h: int = 5) -> None:
        """The contact shadow along the bottom edge."""
        self.rect(x, self.image.height - h, w, h, colour, 2)

    def block(self, x: int, y: int, w: int, h: int, ramp: Ramp, radius: int = 1) -> None:
        """An outlined slab, lit from the upper left."""
        inner = max(radius - 1, 0)
        self.rect(x, y, w, h, ramp[0], radius)
        self.rect(x + 1, y + 1, w - 2, h - 2, ramp[1], radius if inner else 0)
        self.rect(x + 1, y + 1, w - 3, h - 3, ramp[3], radius if inner else 0)
        self.rect(x + 2, y + 2, w - 4, h - 4, ramp[2], inner)

    def ball(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        self.oval(ramp[0], x, y, w, h)
        self.oval(ramp[1], x + 1, y + 1, w - 2, h - 2)
        self.oval(ramp[2], x + 1, y + 1, w - 3, h - 4)
        self.oval(ramp[3], x + w // 5 + 1, y + h // 6 + 1, max(w // 3, 2), max(h // 4, 2))

    def panel(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        """A sunken panel."""
        self.rect(x, y, w, h, ramp[3])
        self.rect(x, y, w - 1, h - 1, ramp[1])
        self.rect(x + 1, y + 1, w - 2, h - 2, ramp[2])

    def slab(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        """A table top seen from above, with its front edge."""
        self.rect(x, y, w, h, ramp[0], 1)
        self.rect(x + 1, y + 1, w - 2, h - 2, ramp[1])
        self.rect(x + 1, y + 1, w - 2, h - 3, ramp[2])
        self.rect(x + 1, y + 1, w - 3, h - 4, ramp[3])

    def legs(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        for left in (x, x + w - 3):
            self.rect(left, y, 3, h, ramp[0])
            self.rect(left + 1, y + 1, 1, h - 2, ramp[2])

    def table(self, x: int, y: int, w: int, depth: int, ramp: Ramp) -> None:
        """Its legs reach the contact shadow."""
        self.rect(x + 2, y + depth, w - 4, 2, ramp[0])
        self.legs(x + 1, y + depth, w - 2, self.image.height - y - depth - 1, ramp)
        self.slab(x, y, w, depth, ramp)

    def shelves(self, x: int, y: int, w: int, rows: int, pitch: int, ramp: Ramp) -> list[int]:
        """An open case. Returns the top of each board."""
        self.block(x, y, w, rows * pitch + 6, ramp)
        for row in range(rows):
            top = y + 3 + row * pitch
            self.rect(x + 2, top, w - 4, pitch - 2, ramp[1])
            self.rect(x + 2, top, w - 4, 2, ramp[0])
            self.rect(x + 2, top, 1, pitch - 2, ramp[0])
            self.rect(x + 1, top + pitch - 2, w - 3, 1, ramp[3])
        self.slab(x - 1, y - 2, w + 2, 5, ramp)
        return [y + 1 + (row + 1) * pitch for row in range(rows)]

    def ledge(self, x: int, y: int, w: int) -> None:
        """A wall shelf on brackets."""
        self.rect(x + 1, y + 3, w, 2, SHADOW)
        for left in (x + 2, x + w - 5):
            self.text(left, y + 3, "121 121 .1.")
        self.rect(x, y, w, 3, WOOD[0])
        self.rect(x + 1, y, w - 2, 1, WOOD[3])
        self.rect(x + 1, y + 1, w - 2, 1, WOOD[2])

    def rug(self, x: int, y: int, w: int, h: int, *rings: Colour) -> None:
        """A braided oval."""
        for ring, colour in enumerate(rings):
            inset = max(ring * 2 - 1, 0)
            self.oval(colour, x + inset, y + inset, w - 2 * inset, h - 2 * inset)
        for row in range(y, y + h):
            for column in range(x + row * 2 % 4, x + w, 4):
                if self.image.getpixel((column, row)) == rings[2]:
                    self.dot(rings[1], column, row)
