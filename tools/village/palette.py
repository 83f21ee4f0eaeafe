"""Every colour of the game. Each ramp runs from dark to light."""

Colour = tuple[int, int, int, int]


def _ramp(*codes: str) -> tuple[Colour, ...]:
    return tuple((int(c[:2], 16), int(c[2:4], 16), int(c[4:], 16), 255) for c in codes)


# The candy palette. It is soft, so that the corruption has room to oversaturate it.
INK = _ramp("3a2438", "5a3a4e", "7d5a6b")
CREAM = _ramp("c9a487", "e3c5a0", "f5e2bf", "fff6e0", "ffffff")
WOOD = _ramp("6b4238", "935c42", "b97f52", "dba56c")
HONEY = _ramp("c47a2c", "eaa23a", "f8c95a", "ffe896")
LEAF = _ramp("2f5f54", "43825c", "66a865", "8cc672", "b5de8a")
WATER = _ramp("3f5f9c", "5590c4", "76bbdc", "a8e0ec")
BERRY = _ramp("8f3550", "cf4f66", "ee8591", "f9bcbb")
PLUM = _ramp("5f4a8a", "8b72b8", "b9a2da", "e2d5f0")
STONE = _ramp("8a7a8c", "b0a0a8", "d4c6c4")
PEACH = _ramp("d9825f", "f2ad85", "fdd5b3")
CANDY = (*INK, *CREAM, *WOOD, *HONEY, *LEAF, *WATER, *BERRY, *PLUM, *STONE, *PEACH)

# The white layer's own palette: greys, and a few things that have kept a little colour.
GREY = _ramp("2b2d35", "474b56", "6a6f7b", "8f959f", "b3b9c0", "d2d6da", "e8eaec", "f8f9f9")
FADED_BLUE = _ramp("66798c", "93a7b8", "c3d2dc")
FADED_GREEN = _ramp("62766a", "92a697", "c2d0c3")
FADED_BROWN = _ramp("54463f", "85705f", "b39f88")
SKIN = _ramp("b8917f", "d9b8a3", "eed8c6")
WARD = (*GREY, *FADED_BLUE, *FADED_GREEN, *FADED_BROWN, *SKIN)

(RED_DOT,) = _ramp("fa3e3e")
"""Of the unheard message, and of nothing else. It is the same in both worlds."""
SHADOW: Colour = (58, 36, 56, 64)
CLEAR: Colour = (0, 0, 0, 0)

EVERY = frozenset((*CANDY, *WARD, RED_DOT, SHADOW, CLEAR))
