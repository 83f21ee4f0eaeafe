"""Whether a thing is hidden by what is drawn over it.

If the fair player saw through a lid, a game of pure chance would pass.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import starmap
from typing import Any

from pygame import Rect, Surface

Lid = Callable[[int, int], bool]
"""It says whether a spot of the screen is painted over."""

_SOLID = 0.95
"""The opacity through which nothing can be made out."""


def is_hidden_by(lid: Lid, box: Rect) -> bool:
    """Its middle and the middles of its sides count, so a round lid hides a round thing."""
    (x, y), across, down = box.center, max(box.w // 2 - 1, 0), max(box.h // 2 - 1, 0)
    spots = (x, y), (x - across, y), (x + across, y), (x, y - down), (x, y + down)
    return all(starmap(lid, spots))


def solid_part_of(picture: Surface, part: Rect, box: Rect) -> Lid:
    """`part` of the picture is drawn at `box`."""
    key, alpha = picture.get_colorkey(), picture.get_alpha()
    opacity = 1 if alpha is None else alpha / 255

    def hides(x: int, y: int) -> bool:
        # The picture may be the screen, whose own `get_at` refuses while nothing is drawn.
        pixel = Surface.get_at(picture, (part.x + x - box.x, part.y + y - box.y))
        return tuple(pixel) != key and pixel.a / 255 * opacity >= _SOLID

    return hides


def inside_of(
    draw: Callable[..., Rect], box: Rect, args: Sequence[Any], more: Mapping[str, Any]
) -> Lid:
    """The shape is drawn again by itself, since the screen may not have been wiped."""
    blank = Surface(box.bottomright, depth=8)
    draw(blank, 1, *args, **more)
    return lambda x, y: blank.get_at_mapped((x, y)) == 1
