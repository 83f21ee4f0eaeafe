"""People of each age, simple enough to be told apart by hair and clothes when small."""

from dataclasses import dataclass

from . import palette as c
from .svg import circle, ellipse, line, path, place, rect, ring

HAIR = "#402a32"
_WHITE_HAIR = "#bebebe"


@dataclass(frozen=True)
class Person:
    """`behind` and `before` are the hair and such, drawn behind and in front of the face."""

    shirt: str
    before: str
    behind: str = ""
    collar: str = ""


_GLASSES = "".join(ring(x, 14.6, 2.7, c.PLUM, 0.9) for x in (12.4, 19.6))
_PARTED = "M6.5 15C5 1 27 1 25.5 15Q19 13 16 7.5Q13 13 6.5 15z"
_FRINGE = "M6.5 14C5 1 27 1 25.5 14L23.5 10.5H8.5z"
_CROP = "M6.8 14Q4.5 6 9 4.5Q11 1 18 1.8Q28 2 25.2 14L23.5 8.5Q15 9.5 11 7.3Q8.5 9 6.8 14z"

BOY = Person(
    c.GREEN,
    path(
        "M6.5 14C5 6 10 3.5 14 3.5L15 1l2.5 2.5"
        "C24 3.5 27 7 25.5 14L23 10l-3 1.3-2-2-3.5 2-2-2L9 11z",
        HAIR,
    ),
)
GIRL = Person(
    c.PINK,
    path(_FRINGE, HAIR) + circle(7.3, 7.5, 2, c.ROSE) + circle(24.7, 7.5, 2, c.ROSE),
    ellipse(3.8, 12, 3, 5.5, HAIR) + ellipse(28.2, 12, 3, 5.5, HAIR),
)
MAN = Person(
    c.DARK_BLUE,
    path(_CROP, HAIR) + path("M16 17q-3.5-.8-5 2q3 .8 5-.7q2 1.5 5 .7q-1.5-2.8-5-2", HAIR),
    collar=path("M11.5 23.3h9L16 31z", c.WHITE) + path("M14.7 24h2.6l.6 6-1.9 2-1.9-2z", c.RED),
)
WOMAN = Person(
    c.RED,
    path(_PARTED, HAIR) + ellipse(16, 19.8, 2.3, 1.2, c.DARK_RED),
    path("M5 13C4-2 28-2 27 13q0 5 2 9q0 5-7 5H10q-7 0-7-5q2-4 2-9", HAIR),
    line("M12 24q4 6 8 0", c.WHITE, 1.3),
)
OLD_MAN = Person(
    c.BROWN,
    path(
        "M6.5 15Q4 7 10.5 5.5Q9.5 11 6.5 15M25.5 15Q28 7 21.5 5.5Q22.5 11 25.5 15",
        _WHITE_HAIR,
        _WHITE_HAIR,
    )
    + line("M13 8h6M13.5 10h5", c.SKIN_SHADE, 0.8)
    + path("M10 20q6-5 12 0q0 6-6 9q-6-3-6-9", c.WHITE)
    + line("M14.3 20.5q1.7 1.2 3.4 0", c.LIPS)
    + _GLASSES,
)
OLD_WOMAN = Person(
    c.PURPLE,
    path("M6.5 15C4 1 28 1 25.5 15Q24 10 16 8Q8 10 6.5 15z", _WHITE_HAIR, c.GREY, 0.7) + _GLASSES,
    circle(16, 3.8, 3.8, c.GREY),
    line("M11 24q5 5 10 0", c.WHITE, 1.8),
)
BABY = Person(
    c.BLUE,
    line("M16 8.5q-3-2 0-5q2-1 2.5 1", HAIR, 1.4)
    + ellipse(16, 19.6, 3.2, 2.2, c.BLUE)
    + ring(16, 21.4, 1.7, c.WHITE, 1.1),
    collar=ellipse(16, 25, 6, 5, c.WHITE),
)


def head(person: Person) -> str:
    """The face is centred on (16, 14), with a radius of 9."""
    return person.behind + _face() + person.before


def _face() -> str:
    return (
        rect(5.2, 13, 21.6, 4.4, c.AMBER, 2.2)
        + ellipse(16, 14, 9, 9.5, c.SKIN)
        + line("M12.4 14v1.2m7.2 0V14", c.INK, 2)
        + line("M13.3 19.2q2.7 2.2 5.4 0", c.LIPS, 1.2)
    )


def bust(person: Person) -> str:
    shoulders = path("M5 32q0-9.5 11-9.5T27 32z", person.shirt)
    return person.behind + shoulders + person.collar + _face() + person.before


def standing(person: Person, x: float, top: float, girth: float = 8, size: float = 14) -> str:
    """A whole person on the bottom of the canvas. `size` is that of the head's own canvas."""
    neck = top + size * 0.7
    hip = neck + (31 - neck) * 0.52
    side, leg = girth / 2, min(girth * 0.4, 4)
    belly = max(0, girth - 11) * 0.6
    legs = "".join(f"M{x + way * girth / 4.4:.1f} {hip:.1f}V{31 - leg / 2:.1f}" for way in (-1, 1))
    hands = (x - side - 1.6, x + side + 1.6)
    arms = "".join(
        f"M{x + way * side * 0.6:.1f} {neck + 1.6:.1f}"
        f"Q{hand:.1f} {neck + 2.5:.1f} {hand:.1f} {hip - 0.5:.1f}"
        for way, hand in zip((-1, 1), hands, strict=True)
    )
    return (
        line(legs, c.NAVY, leg)
        + line(arms, c.SKIN_SHADE, 1.9)
        + rect(x - side, neck, girth, hip - neck + 1 + belly, person.shirt, girth * 0.36 + belly)
        + place(head(person), x - size / 2, top, size)
    )
