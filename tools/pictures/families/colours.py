"""Each colour is a splash of paint on white paper, so that no tile's own colour tints it."""

from .. import palette as c
from ..svg import circle, path, place, rect, rotate

_PAINTS = {
    "red": "#ee1c25",
    "orange": "#ff8312",
    "yellow": "#ffe000",
    "green": "#14b045",
    "blue": "#1673f0",
    "purple": "#8a35d0",
    "pink": "#ff8fc5",
    "brown": "#83491f",
    "black": "#161616",
    "grey": c.GREY,
}
_SPLASH = (
    "M13 7c1-4 6-4 6 0c0 2 2 2 3 1c4-3 7 2 3 5c-1 1-1 2 1 3c4 2 2 6-2 5c-2 0-2 1-2 3c0 5-6 5-7 1"
    "c-1-2-2-2-4-1c-4 3-8-2-4-5c2-1 1-2-1-3c-4-2-2-7 2-6c3 1 4 0 5-3z"
)
_RAINBOW = (c.RED, c.LIGHT_ORANGE, c.YELLOW, c.GREEN, c.BLUE, c.PURPLE)


def _paint(colour: str, edge: str) -> str:
    drops = "M25.4 26.5a1.6 1.6 0 1 0 0-.1zM5 5.5a1.5 1.5 0 1 0 0-.1z"
    return rect(0.5, 0.5, 31, 31, c.WHITE, 8) + path(_SPLASH + drops, colour, edge)


def pictures() -> dict[str, str]:
    petal = "M16 16L10 6q6-8 12 0z"
    return {
        **{name: _paint(colour, colour) for name, colour in _PAINTS.items()},
        "white": _paint(c.WHITE, c.GREY),
        "colours": rect(0.5, 0.5, 31, 31, c.WHITE, 8)
        + "".join(
            place(path(_SPLASH, colour), x, y, 17)
            for colour, (x, y) in zip(
                (c.RED, c.BLUE, c.GREEN, c.AMBER),
                ((0.5, 0.5), (14.5, 0.5), (0.5, 14.5), (14.5, 14.5)),
                strict=True,
            )
        ),
        "colourful": circle(16, 16, 15.5, c.WHITE)
        + "".join(rotate(path(petal, colour), 60 * n) for n, colour in enumerate(_RAINBOW)),
    }
