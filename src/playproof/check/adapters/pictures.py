"""An engine's own pictures: for the report, and to see that a readout is really on screen."""

import re
import struct
import zlib
from collections.abc import Iterator, Sequence

from playproof.check.adapters.link import Link
from playproof.check.adapters.messages import Picture
from playproof.check.guard import GameError


def png(picture: Picture) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    width, height, rgb = picture
    rows = b"".join(b"\0" + rgb[at : at + 3 * width] for at in range(0, len(rgb), 3 * width))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    parts = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + parts


def region(picture: Picture, selector: str) -> bytes | None:
    """The pixels at "x,y,width,height", or all of them for "canvas"; `None` for any other text."""
    if selector.strip() == "canvas":
        return picture.rgb
    if not re.fullmatch(r"(\s*[0-9]{1,4}\s*,){3}\s*[0-9]{1,4}\s*", selector):
        return None
    x, y, width, height = map(int, selector.split(","))
    starts = (3 * row * picture.width for row in range(y, min(y + height, picture.height)))
    right = min(x + width, picture.width)
    return b"".join(picture.rgb[start + 3 * x : start + 3 * right] for start in starts)


def film(link: Link, seed: int, inputs: Sequence[int], steps: Sequence[int]) -> Iterator[Picture]:
    """A picture after each of `steps`, which rise, and which the run is known to reach."""
    link.reset(seed, pictures=True)
    for step in steps:
        link.play(inputs[link.step : step])
        if link.step != step:
            raise GameError(
                f"the game played differently when drawn ({link.place}, step {link.step})"
            )
        yield link.picture()
