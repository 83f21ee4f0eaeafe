"""A number is its numeral. An ordinal is a medal with 第 on it, which tells the two apart."""

from .. import palette as c
from ..lettering import lettering
from ..svg import circle, path, star

_INKS = (c.DARK_RED, c.DARK_BLUE, c.DARK_GREEN, "#6b3fb5", "#d9480f", c.NAVY, "#bb1d80")
_CARDINALS = (*range(21), *range(30, 101, 10))
_ORDINALS = (*range(1, 13), 20, 21, 23, 30)
_SIZES = {1: 38, 2: 27, 3: 19}


def _cardinal(value: int) -> str:
    text, ink = str(value), _INKS[value % len(_INKS)]
    size = _SIZES[len(text)] * (0.92 if value >= 20 else 1)
    return lettering(text, 16, 16, size, c.WHITE, 3) + lettering(text, 16, 16, size, ink, 0.3)


def _ordinal(value: int) -> str:
    ink = _INKS[_ORDINALS.index(value) % len(_INKS)]
    medal = (
        path("M7 20L2 30l5-1 3 3 5-8M25 20l5 10-5-1-3 3-5-8", ink)
        + star(16, 15, 14.3, ink, 16, 0.9)
        + circle(16, 15, 12.2, c.WHITE)
    )
    if value < 10:
        return (
            medal
            + lettering("第", 10.3, 15, 11.5, c.INK, 0.25)
            + lettering(str(value), 21, 15, 19, ink)
        )
    return (
        medal
        + lettering("第", 16, 8.6, 10.5, c.INK, 0.25)
        + lettering(str(value), 16, 19.4, 14.5, ink)
    )


def pictures() -> dict[str, str]:
    return {f"number-{n}": _cardinal(n) for n in _CARDINALS} | {
        f"ordinal-{n}": _ordinal(n) for n in _ORDINALS
    }
