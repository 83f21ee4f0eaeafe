"""A QR code in the terminal."""

import segno
from rich.console import Console
from rich.text import Text

_QUIET_ZONE = 4
# By whether the upper and the lower half are inked.
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
# Unlike "black" and "white", a terminal's theme does not change these two.
_BLACK, _WHITE = "color(16)", "color(231)"


def _has_blocks(encoding: str) -> bool:
    try:
        "".join(_HALVES.values()).encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def print_qr(address: str, console: Console) -> None:
    """In colour it is black on white on any background. Without, it suits a dark one."""
    code = segno.make_qr(address, error="l")
    light = [[not module for module in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    has_colour = bool(console.color_system) and not console.no_color
    if _has_blocks(console.encoding):
        light.append([True] * len(light))  # A code's side is odd.
        lines = [
            Text(
                "".join(map(_HALVES.__getitem__, zip(*pair, strict=True))), f"{_WHITE} on {_BLACK}"
            )
            for pair in zip(light[::2], light[1::2], strict=True)
        ]
    else:
        lit = ("  ", f"on {_WHITE}") if has_colour else ("##", "")
        unlit = ("  ", f"on {_BLACK}")
        lines = [Text.assemble(*(lit if module else unlit for module in row)) for row in light]
    for line in lines:
        console.print(line, soft_wrap=True)
