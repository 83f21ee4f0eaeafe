"""The pictures in a report, and the parts of a driver's frames."""

import re
from io import BytesIO
from typing import NamedTuple

from playproof.check.play.driver import Frame


class Screenshot(NamedTuple):
    caption: str
    image: bytes
    """It is a PNG or a JPEG."""


def png(frame: Frame) -> bytes:
    from PIL import Image  # Most checks draw nothing, and should not wait for it.

    Image.frombytes("RGB", (frame.width, frame.height), frame.rgb).save(file := BytesIO(), "PNG")
    return file.getvalue()


def region_of(selector: str) -> tuple[slice, slice] | None:
    """The rows and columns at "x,y,width,height", or all for "canvas". Other text gives `None`."""
    if selector.strip() == "canvas":
        return slice(None), slice(None)
    if not re.fullmatch(r"(\s*[0-9]{1,4}\s*,){3}\s*[0-9]{1,4}\s*", selector):
        return None
    x, y, width, height = map(int, selector.split(","))
    return slice(y, y + height), slice(x, x + width)
