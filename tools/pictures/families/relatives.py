"""A family tree with one person lit and large. The star in it is the child who is playing."""

from dataclasses import replace

from .. import palette as c
from ..lettering import lettering
from ..portraits import (
    BABY,
    BOY,
    GIRL,
    HAIR,
    MAN,
    OLD_MAN,
    OLD_WOMAN,
    WOMAN,
    Person,
    bust,
    standing,
)
from ..svg import circle, line, path, place, rect, star

_UNCLE = replace(
    MAN,
    shirt=c.ORANGE,
    collar="",
    before=MAN.before + path("M6.5 9C7-1 25-1 25.5 7l5 2z", c.DARK_GREEN, c.DARK_GREEN),
)
_AUNT = replace(
    WOMAN,
    shirt=c.DARK_GREEN,
    behind=circle(8, 16, 5.5, HAIR) + circle(24, 16, 5.5, HAIR) + circle(16, 11, 10.5, HAIR),
)


def _lit(person: Person, x: float, y: float, size: float) -> str:
    """The portrait is a card with its top left corner at (x, y)."""
    card = rect(0, -1, 32, 34.5, c.AMBER, 7) + rect(1.5, 0.5, 29, 31.5, c.WHITE, 5.5)
    return place(card + bust(person), x, y, size)


def _other(x: float, y: float) -> str:
    return path(f"M{x - 3.2:g} {y + 4:g}a3.2 3.6 0 0 1 6.4 0z", c.SLATE) + circle(
        x, y - 1.4, 2.3, c.SLATE
    )


def _me(x: float, y: float) -> str:
    return star(x, y, 3.7, c.RED)


def _branches(data: str) -> str:
    return line(data, c.SLATE, 1.1)


def _parent(person: Person) -> str:
    return _branches("M20 12h8v12") + _other(28, 11) + _me(28, 27) + _lit(person, 0, 1.5, 23.5)


def _grandparent(person: Person) -> str:
    return (
        _branches("M20 5h8v21")
        + _other(28, 4)
        + _other(28, 16)
        + _me(28, 28)
        + _lit(person, 0, 1.5, 23.5)
    )


def _sibling(person: Person) -> str:
    return (
        _branches("M13 5H4v20m0-9h6")
        + _other(4, 4)
        + _other(13, 4)
        + _me(4, 27)
        + _lit(person, 9, 8.5, 22.5)
    )


def _child(person: Person) -> str:
    return (
        _branches("M7 7h18m-9 0v8")
        + place(bust(MAN), 0, 0, 13)
        + place(bust(WOMAN), 19, 0, 13)
        + _lit(person, 6.5, 12, 19)
    )


def _grandchild(person: Person) -> str:
    return (
        _branches("M6 12v15h8")
        + place(bust(OLD_MAN), 0, 0, 14)
        + _other(6, 20)
        + _lit(person, 12, 11, 20)
    )


def _tag(character: str, x: float, y: float) -> str:
    """A face cannot show that someone is from another branch, so a character says so."""
    return circle(x, y, 6.5, c.NAVY) + lettering(character, x, y, 10, c.WHITE, 0.25)


def _parents_sibling(person: Person, character: str) -> str:
    return (
        _branches("M4 26V2h16v4")
        + _other(4, 13)
        + _me(4, 27)
        + _lit(person, 9, 4.5, 22.5)
        + _tag(character, 25.5, 25.5)
    )


def _couple(left: Person, right: Person) -> str:
    return (
        rect(0, 1, 32, 20.5, c.AMBER, 5)
        + rect(1, 2, 30, 18.5, c.WHITE, 4)
        + place(bust(left), -0.3, 2.5, 18)
        + place(bust(right), 14, 2.5, 18)
    )


def pictures() -> dict[str, str]:
    return {
        "father": _parent(MAN),
        "mother": _parent(WOMAN),
        "grandfather": _grandparent(OLD_MAN),
        "grandmother": _grandparent(OLD_WOMAN),
        "brother": _sibling(BOY),
        "sister": _sibling(GIRL),
        "baby-brother": _sibling(BABY),
        "uncle": _parents_sibling(_UNCLE, "叔"),
        "aunt": _parents_sibling(_AUNT, "姑"),
        "cousin": _branches("M3.5 26V2h15v9")
        + _other(3.5, 7)
        + _me(3.8, 28)
        + place(_couple(BOY, GIRL), 6, 11, 26)
        + _tag("表", 24.5, 7),
        "son": _child(BOY),
        "daughter": _child(GIRL),
        "grandson": _grandchild(BOY),
        "granddaughter": _grandchild(GIRL),
        "parents": _branches("M16 20v6") + _couple(MAN, WOMAN) + _me(16, 28),
        "grandparents": _branches("M10 20v7h12")
        + _couple(OLD_MAN, OLD_WOMAN)
        + _other(10, 27.5)
        + _me(22, 27.5),
        "family": path("M2 31V11L16 2l14 9v20z", c.WHITE)
        + line("M1.5 11.5L16 2l14.5 9.5", c.RED, 2.4)
        + place(bust(MAN), 1, 8.5, 17)
        + place(bust(WOMAN), 14, 8.5, 17)
        + place(bust(BOY), 9, 17, 14),
        "children": standing(BOY, 8.5, 4, 8, 18) + standing(GIRL, 23, 4, 8, 18),
        "people": place(bust(OLD_MAN), 0, 1, 16)
        + place(bust(_AUNT), 16, 1, 16)
        + place(bust(WOMAN), -1, 15, 16)
        + place(bust(BOY), 17, 15, 16)
        + place(bust(MAN), 7, 13, 18),
    }
