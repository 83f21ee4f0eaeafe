"""Drawing without anti-aliasing: sprites from text, outlines, and sheets."""

from collections.abc import Mapping, Sequence

from PIL import Image as Pillow
from PIL.Image import Image

from tools.village.palette import CLEAR, Colour

Box = tuple[int, int, int, int]
"""Left, top, width and height."""


def blank(width: int, height: int, colour: Colour = CLEAR) -> Image:
    return Pillow.new("RGBA", (width, height), colour)


def lettered(ramps: Mapping[str, Sequence[Colour]]) -> dict[str, Colour]:
    """A legend, from each ramp's letters."""
    return {k: colour for keys, ramp in ramps.items() for k, colour in zip(keys, ramp, strict=True)}


def sprite(picture: str, legend: Mapping[str, Colour]) -> Image:
    """One character a pixel, in rows parted by any white space. A full stop is clear."""
    rows = picture.split()
    image = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character != ".":
                image.putpixel((x, y), legend[character])
    return image


def stamp(image: Image, part: Image, x: int, y: int) -> None:
    """Draw `part` over `image` without blending, so that no new colour is made."""
    image.paste(part, (x, y), part.getchannel("A").point(lambda alpha: 255 if alpha else 0))


def mirrored(image: Image) -> Image:
    return image.transpose(Pillow.Transpose.FLIP_LEFT_RIGHT)


def grid(cells: Sequence[Image], columns: int) -> Image:
    width, height = cells[0].size
    sheet = blank(width * columns, height * -(-len(cells) // columns))
    for number, cell in enumerate(cells):
        sheet.paste(cell, (number % columns * width, number // columns * height))
    return sheet


def packed(images: Mapping[str, Image], width: int) -> tuple[Image, dict[str, Box]]:
    """Images of any size on one sheet, in shelves, and where each went."""
    boxes: dict[str, Box] = {}
    x = y = shelf = 0
    for name, image in sorted(images.items(), key=lambda item: (-item[1].height, item[0])):
        if x + image.width > width:
            x, y, shelf = 0, y + shelf + 1, 0
        boxes[name] = (x, y, *image.size)
        x, shelf = x + image.width + 1, max(shelf, image.height)
    sheet = blank(width, y + shelf)
    for name, box in boxes.items():
        sheet.paste(images[name], box[:2])
    return sheet, dict(sorted(boxes.items()))


def enlarged(image: Image, times: int) -> Image:
    return image.resize((image.width * times, image.height * times), Pillow.Resampling.NEAREST)
