"""One cat and one box for the prepositions, and signs for the directions."""

from .. import palette as c
from ..marks import pale, pointer
from ..svg import arrow, circle, ellipse, line, mirror, path, place, rect, ring, rotate

_FUR = c.ORANGE
_FACE = (
    path("M6.5 10L6 1.5l7 3.5h6l7-3.5-.5 8.5z", _FUR, _FUR, 1.5)
    + ellipse(16, 12, 11, 8.5, _FUR)
    + ellipse(16, 16, 5, 3.5, c.WHITE)
    + line("M11 10.5V12m10 0v-1.5", c.INK, 2.6)
    + path("M14.5 14h3L16 16z", c.INK, c.INK)
)
_CAT = (
    line("M22 30q8 0 7-9", _FUR, 3)
    + path("M10 17q-4 9-2 15h16q2-6-2-15z", _FUR)
    + ellipse(16, 26.5, 3.7, 4.7, c.CREAM)
    + _FACE
)
_SIDE = "#005a94"


def _cat(x: float, foot: float, size: float) -> str:
    return place(_CAT, x - size / 2, foot - size, size)


def _box(x: float, y: float, width: float, height: float) -> str:
    return (
        rect(x, y, width, height, c.DARK_BLUE, 1.3)
        + rect(x, y, width, height * 0.24, c.BLUE, 1.3)
        + rect(x + width * 0.41, y, width * 0.18, height * 0.5, c.ICE)
    )


def _carton(x: float) -> str:
    return rect(x, 20, 16, 11.5, c.DARK_BLUE, 1.3) + line(
        f"M{x - 1.5:g} 17l2.2 3.5h14.6l2.2-3.5", c.BLUE, 2.2
    )


def _stack(meant: int) -> str:
    boxes = [_box(2, 1 + 10.2 * level, 19, 9.5) for level in range(3)]
    return "".join(box if level == meant else pale(box) for level, box in enumerate(boxes))


def _sign(shapes: str, colour: str = c.DARK_BLUE) -> str:
    return circle(16, 16, 15.7, c.WHITE) + circle(16, 16, 14.3, colour) + shapes


def _prepositions() -> dict[str, str]:
    open_box = (
        path("M5 19l3-5h16l3 5z", c.INK)
        + place(_CAT, 4, 2.5, 24)
        + rect(5, 18.5, 22, 13, c.DARK_BLUE, 1.3)
        + path("M5 18.5L.8 14 4 11.5 8 14zM27 18.5l4.2-4.5-3.2-2.5-4 2.5z", c.BLUE, c.BLUE, 0.6)
        + path("M5 18.5h22l2.5 5h-27z", c.BLUE, c.BLUE, 0.6)
    )
    return {
        "in": open_box,
        "on": _box(5, 19, 22, 12.5) + _cat(16, 19.3, 19),
        "under": line("M4 10v20.5m24 0V10", _SIDE, 2.6) + _box(2, 1, 28, 11.5) + _cat(16, 31.5, 18),
        "above": _box(6, 24.5, 20, 7.5)
        + line("M11 19.5v2.5m5-2.5v2.5m5-2.5v2.5", c.NAVY, 1.3)
        + path("M12 12Q4 4 .8 8q2 7 11.2 7M20 12q8-8 11.2-4q-2 7-11.2 7", c.WHITE, c.SKY, 0.6)
        + _cat(16, 17.5, 17.5),
        "below": _box(6, 0.5, 20, 8)
        + line("M11 10.5v2m5-2v2m5-2v2", c.NAVY, 1.3)
        + _cat(16, 32, 17.5),
        "behind": rotate(_cat(21, 24, 23), 14, 21, 24) + _box(1, 12, 22, 19.5),
        "in-front-of": _box(2.5, 2, 27, 21) + _cat(16, 32, 23),
        "beside": _box(0.5, 12, 16, 16) + _cat(22.3, 28, 22),
        "between": _box(0, 12, 9, 16) + _box(23, 12, 9, 16) + _cat(16, 28, 19),
        "near": _box(0.5, 9, 12, 13)
        + _cat(24, 22, 17)
        + line("M12 25v5m0-2.5h8m0-2.5v5", c.DARK_RED, 1.6),
        "far": path("M3 31L24 7h3l-6 24z", c.WHITE)
        + _box(22, 1.5, 7, 6)
        + line("M15 24L25 9", c.DARK_RED, 1.5, "1.5 3")
        + _cat(8.5, 31.5, 17),
        "into": _carton(13)
        + _cat(7.5, 17, 15)
        + line("M14 6q8-3 8 5", c.RED, 2.4)
        + arrow((22, 11), (22, 18), c.RED),
        "out-of": _carton(3)
        + _cat(24.5, 31.5, 15)
        + line("M11 18V12q0-7 7-7t6.5 4", c.RED, 2.4)
        + arrow((24.5, 9), (24.5, 15), c.RED),
        "around": line("M21 27.5A12.5 12.5 0 1 0 3.5 15", c.RED, 2.2)
        + arrow((3.5, 15), (3.5, 19), c.RED, 2)
        + _box(10, 10, 12, 11)
        + _cat(11, 32, 15),
        "opposite": rect(10, 0.5, 12, 31, c.NAVY, 1)
        + line("M16 2.5v28", c.WHITE, 1.3, "4 4")
        + _box(0, 11, 9.5, 11)
        + _cat(25.5, 23, 15),
        "top": _stack(0) + pointer(22.5, 6, 90),
        "bottom": _stack(2) + pointer(22.5, 26, 90),
        "centre": circle(16, 16, 14.5, c.WHITE)
        + ring(16, 16, 14.5, c.NAVY, 1.4)
        + circle(16, 16, 3.6, c.RED)
        + "".join(
            rotate(arrow((16, 4), (16, 10), c.DARK_BLUE, 1.7), angle)
            for angle in (45, 135, 225, 315)
        ),
        "outside": path("M1.5 28V13l8-8 8 8v15z", c.WHITE)
        + line("M1 13.5L9.5 4.5l8.5 9", c.DARK_BLUE, 2.6)
        + rect(6, 17, 7, 11, c.DARK_BLUE, 1)
        + line("M1.5 29.5h29", c.LEAF, 3)
        + _cat(24.5, 29, 15)
        + pointer(24.5, 12),
    }


def _directions() -> dict[str, str]:
    right = arrow((7, 16), (26, 16), c.WHITE, 4.4)
    road = path("M10 1h12v7h9v12h-9v11H10V20H1V8h9z", c.NAVY, c.WHITE, 1.2)
    turn = (
        road + line("M16 28V18q0-4 4-4", c.YELLOW, 3.4) + arrow((20, 14), (29, 14), c.YELLOW, 3.4)
    )
    return {
        "left": _sign(mirror(right), c.DARK_GREEN),
        "right": _sign(right),
        "up": _sign(rotate(right, -90), c.ORANGE),
        "down": _sign(rotate(right, 90), c.PURPLE),
        "turn-left": mirror(turn),
        "turn-right": turn,
        "straight": road + arrow((16, 28), (16, 3.5), c.YELLOW, 3.4),
        "turn": path("M16 .8L31.2 16 16 31.2.8 16z", c.YELLOW, c.INK, 1.3)
        + line("M12.5 23v-5q0-4 4-4", c.INK, 3)
        + arrow((16.5, 14), (24, 14), c.INK, 3),
        "keep-right": rect(2, 0.5, 28, 31, c.NAVY, 4)
        + line("M14 2.5v28", c.WHITE, 1.4, "4 4")
        + rect(16.5, 0.5, 13.5, 31, c.DARK_GREEN, 4)
        + arrow((23.2, 14), (23.2, 3.5), c.WHITE, 3)
        + line("M20.7 22.5v3m5-5.5v3", c.YELLOW, 3.4)
        + line("M20.7 29h0m5-2.5h0", c.YELLOW, 2.8),
    }


def pictures() -> dict[str, str]:
    return _prepositions() | _directions()
