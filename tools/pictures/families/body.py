"""Parts of the body that emoji lack. The part is in colour, and the rest is pale."""

from .. import palette as c
from ..fluent import emoji
from ..marks import pale, pointer
from ..portraits import BOY, HAIR, head
from ..svg import circle, ellipse, fade, line, path, place, rect

_TORSO = "M3 32q0-9 9-10v-4h8v4q9 1 9 10z"
_BLANK_FACE = ellipse(16, 18, 9, 10, c.WHITE) + line(
    "M12.5 17v1m7 0v-1M14 22.5q2 1.5 4 0", c.STEEL, 1.4
)
_BALD_FACE = (
    rect(3.5, 12, 25, 4.5, c.MIST, 2.2)
    + ellipse(16, 14.5, 10.5, 13, c.WHITE)
    + line("M12 11v1.5m8 0V11M16 14v2", c.STEEL, 2)
)
_SAD_HEAD = (
    head(BOY) + ellipse(16, 19.8, 4, 2, c.SKIN) + line("M13.3 20.7q2.7-2.4 5.4 0", c.LIPS, 1.2)
)


def _pain(x: float, y: float) -> str:
    bolt = path(f"M{x + 1.5:g} {y - 6:g}l-5.5 7h3.5l-1.5 5 6-7.5h-3.5z", c.LEMON, c.DARK_RED, 0.7)
    return fade(circle(x, y, 6, c.RED), 0.45) + circle(x, y, 4.2, c.RED) + bolt


def _sore(x: float, y: float, arms: str) -> str:
    return path("M5 32q0-8 11-8t11 8z", c.GREEN) + arms + place(_SAD_HEAD, 0, 3) + _pain(x, y)


def pictures() -> dict[str, str]:
    small_head = place(head(BOY), 4.5, -0.5, 23)
    dog = (
        ellipse(12, 20, 8.5, 5, c.BROWN)
        + line("M6.5 22v8m11-8v8", c.BROWN, 3)
        + circle(5.5, 13, 4.5, c.BROWN)
        + path("M2 11l.5-5.5L6 9l3-3 1 7z", c.BROWN)
    )
    long_hair = (
        "M4 14C3-3 29-3 28 14q0 7 2.5 13q-4 5-9 2q4-8 2-15"
        "Q18 12 16 7q-2 5-7.5 7q-2 7 2 15q-5 3-9-2Q4 21 4 14"
    )
    return {
        "head": pale(path("M3 32q0-8 11-8t11 8z", c.SKIN))
        + place(head(BOY), -1.5, 1.5, 31)
        + pointer(24.5, 6.5, 55),
        "face": place(head(BOY), -5, -2.5, 42)
        + ellipse(16, 18.5, 11, 10.5, c.SKIN)
        + line("M11.5 15.5V17m9 0v-1.5", c.INK, 2.4)
        + line("M8.5 21h0m15 0h0", c.BLUSH, 3.8)
        + line("M15.3 19.7h1.4", c.SKIN_SHADE, 1.6)
        + line("M12.5 23q3.5 3 7 0", c.LIPS, 1.4)
        + pointer(23, 10, 40),
        "hair": _BLANK_FACE
        + path(long_hair, c.BROWN)
        + line("M12 5Q6 9 6.5 19M20 5q6 4 5.5 14", c.WOOD, 1.1),
        "body": pale(circle(16, 5, 4.7, c.SKIN))
        + line("M12.5 12.5L5 20M19.5 12.5L27 20M13.3 21l-1.3 9m6.7-9l1.3 9", c.SKIN_SHADE, 3.6)
        + path("M11 11h10v11H11z", c.RED, c.RED, 1.6)
        + path("M11 21h10l.7 4h-4.7l-1-1.5-1 1.5h-4.7z", c.DARK_BLUE, c.DARK_BLUE),
        "curly": line("M5 21h0M4.5 14h0M8 7.5h0M16 4.5h0M24 7.5h0M27.5 14h0M27 21h0", c.BROWN, 8.5)
        + ellipse(16, 12, 11, 7, c.BROWN)
        + _BLANK_FACE
        + line("M10.5 10.5h0m5.5-1h0m5.5 1h0", c.BROWN, 6)
        + "".join(
            line(f"M{x} {y}a2 2 0 1 1 2 2", c.TAN, 1)
            for x, y in ((3, 21), (2.5, 14), (6.5, 7.5), (14, 5), (21.5, 7.5), (25.5, 14), (25, 21))
        ),
        "blond": _BLANK_FACE
        + path(long_hair, c.YELLOW, c.SKIN_SHADE, 0.9)
        + line("M12 5Q6 9 6.5 19M20 5q6 4 5.5 14", c.SKIN_SHADE, 0.9),
        "beard": _BALD_FACE
        + path("M5.5 15q3 5 10.5 3q7.5 2 10.5-3q1 13-10.5 17Q4.5 28 5.5 15", c.BROWN)
        + line("M13 21.5q3 2 6 0", c.WHITE, 1.5),
        "moustache": _BALD_FACE
        + path(
            "M16 17q-4-2-7 1.5q-3 2-5-1q0 7 7 6q4-.5 5-3q1 2.5 5 3q7 1 7-6q-2 3-5 1q-3-3.5-7-1.5",
            HAIR,
        ),
        "stomach": pale(
            circle(16, 4.5, 4.3, c.SKIN)
            + line("M11 11.5L5 20M21 11.5L27 20M13 24v6.5m6-6.5v6.5", c.SKIN, 3)
            + rect(10, 9.5, 12, 15, c.SKIN, 3)
        )
        + ellipse(16, 20, 7.5, 6.5, c.SKIN_SHADE)
        + ellipse(16, 19.5, 6.7, 5.6, c.SKIN)
        + circle(16, 21, 1, c.BROWN)
        + pointer(23, 23.5, 125),
        "back": pale(
            circle(11, 5, 4.6, c.SKIN)
            + line("M6 5.5h1M12 13l-7 7M13 24v6.5h-3", c.SKIN, 3)
            + rect(8.5, 10, 9, 15, c.SKIN, 4)
        )
        + path("M13.5 10q8 2 4.5 14h-4q2-7-.5-14", c.ORANGE, c.ORANGE)
        + pointer(22, 16.5, 90),
        "headache": _sore(16, 7, line("M3 24q-2-8 3-13M29 24q2-8-3-13", c.SKIN_SHADE, 3.4)),
        "earache": _sore(26, 17.5, ""),
        "toothache": emoji("tooth", -1, 3, 30) + _pain(23.5, 9),
        "stomach-ache": line("M13 25l-1 5.5m7-5.5l1 5.5", c.NAVY, 3.4)
        + rect(9, 13, 14, 14, c.GREEN, 5)
        + place(_SAD_HEAD, 6, -0.5, 20)
        + line("M9 16q-6 5 2 7M23 16q6 5-2 7", c.SKIN_SHADE, 2.4)
        + _pain(16, 22),
        "tail": pale(dog)
        + path("M18 19Q32 20 30 8Q29 2 23 1q2 5-1 9t-4 9", c.ORANGE)
        + path("M30.2 9Q29.5 2 23 1q1.4 3.5.5 6l2.5-.5 1 2.5 1.5-1.5z", c.WHITE)
        + pointer(26, 21.5, 170),
        "neck": pale(small_head + path("M3 32q0-8 10-8h6q10 0 10 8z", c.SKIN))
        + path("M12.5 15.5q3.5 2 7 0V22l3 2.5q-6.5 5-13 0l3-2.5z", c.SKIN_SHADE)
        + pointer(22.5, 19, 90),
        "shoulder": pale(small_head + path(_TORSO, c.SKIN))
        + path("M3 29q0-8 9-8v4q-4 1-4 5zM29 29q0-8-9-8v4q4 1 4 5z", c.ORANGE, c.ORANGE, 1.5)
        + pointer(27, 19.5, 15)
        + pointer(5, 19.5, -15),
    }
