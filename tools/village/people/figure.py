"""The 16×24 cell that everyone stands in."""

from PIL import ImageDraw
from PIL.Image import Image

from tools.village.palette import SHADOW
from tools.village.people.legend import drawn
from tools.village.pixels import blank, stamp

FEET = 22


def shadowed(margin: int) -> Image:
    """An empty cell, with a shadow that stops `margin` short of each side."""
    cell = blank(16, 24)
    ImageDraw.Draw(cell).ellipse((margin, FEET - 2, 15 - margin, FEET + 1), fill=SHADOW)
    return cell


def standing(picture: str, margin: int = 2) -> Image:
    cell, body = shadowed(margin), drawn(picture)
    stamp(cell, body, 0, FEET + 1 - body.height)
    return cell


def altered(cell: Image, picture: str, x: int, y: int) -> Image:
    result = cell.copy()
    stamp(result, drawn(picture), x, y)
    return result


def side_by_side(pictures: str) -> list[str]:
    """Part text pictures that are written next to each other."""
    rows = [line.split() for line in pictures.strip().splitlines()]
    return [" ".join(column) for column in zip(*rows, strict=True)]
