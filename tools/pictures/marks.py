"""How a picture says which of its parts is meant: that part is pointed at, and the rest is pale."""

import re

from .palette import NAVY, RED, WHITE
from .svg import fade, path, rotate, through


def pointer(x: float, y: float, degrees: float = 0) -> str:
    """A stubby arrow with its tip at (x, y). It points down until it is turned clockwise."""
    outline = ((0, 0), (-3.4, -3.6), (-1.3, -3.6), (-1.3, -6), (1.3, -6), (1.3, -3.6), (3.4, -3.6))
    data = through(*((x + across, y + down) for across, down in outline)) + "z"
    shapes = path(data, WHITE, WHITE, 2) + path(data, RED, RED, 0.6)
    return rotate(shapes, degrees, x, y) if degrees else shapes


def pale(shapes: str) -> str:
    """The silhouette of the shapes, which shows on every backing colour."""
    return fade(re.sub('"#[0-9a-f]+"', f'"{NAVY}"', shapes), 0.3)
