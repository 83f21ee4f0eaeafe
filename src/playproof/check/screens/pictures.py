"""The pictures in a report, and the parts of a driver's frames."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from playproof.check.play.driver import Frame

_MINIATURE = 400


class Screenshot(NamedTuple):
    caption: str
    image: bytes
    """It is a PNG or a JPEG."""


def png(frame: Frame) -> bytes:
    from PIL import Image  # Most checks draw nothing, and should not wait for it.

    Image.frombytes("RGB", (frame.width, frame.height), frame.rgb).save(file := BytesIO(), "PNG")
    return file.getvalue()


def miniature(frame: Frame) -> bytes:
    """A WebP for a film. A small frame is kept exactly."""
    from PIL import Image

    image = Image.frombytes("RGB", (frame.width, frame.height), frame.rgb)
    is_small = max(image.size) <= _MINIATURE
    image.thumbnail((_MINIATURE, _MINIATURE), reducing_gap=1)
    image.save(file := BytesIO(), "WEBP", lossless=is_small, quality=50, method=1)
    return file.getvalue()


def region_around(boxes: Sequence[tuple[int, int, int, int]]) -> tuple[slice, slice]:
    """The rows and columns that hold all of these, each an x, a y, a width and a height."""
    rows, columns = ([(box[n], box[n] + box[n + 2]) for box in boxes] for n in (1, 0))
    return slice(min(rows)[0], max(end for _, end in rows)), slice(
        min(columns)[0], max(end for _, end in columns)
    )


def region_of(selector: str) -> tuple[slice, slice] | None:
    """The rows and columns at "x,y,width,height", or all for "canvas". Other text gives `None`."""
    if selector.strip() == "canvas":
        return slice(None), slice(None)
    if not re.fullmatch(r"(\s*[0-9]{1,4}\s*,){3}\s*[0-9]{1,4}\s*", selector):
        return None
    x, y, width, height = map(int, selector.split(","))
    return slice(y, y + height), slice(x, x + width)
