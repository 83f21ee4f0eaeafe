"""One child who can be posed. The head is large, so that the face still reads on a small tile."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from . import palette as c
from .svg import Point, circle, ellipse, line, path, place, through

Limb = tuple[float, ...]
"""The x and y of each joint in turn, after the shoulder or the hip."""

# A head is drawn around (0, 0) with a radius of 10, and so is whatever it wears.
_HAIR = "#4a2c2a"
_EYES = {
    "open": line("M-3.8 1.4v1M3.8 1.4v1", c.INK, 2.6),
    "shut": line("M-5.8 1.8q2 2 4 0M1.8 1.8q2 2 4 0", c.INK, 1.3),
    "glad": line("M-5.8 2.6q2-2.6 4 0M1.8 2.6q2-2.6 4 0", c.INK, 1.3),
}
_MOUTHS = {
    "smile": line("M-2.4 6q2.4 2.2 4.8 0", c.LIPS, 1.3),
    "laugh": path("M-3 5.2h6a3 3.4 0 0 1-6 0z", c.LIPS),
    "round": ellipse(0, 6.6, 2.1, 2.4, c.LIPS),
    "sad": line("M-2.2 7.4q2.2-2 4.4 0", c.LIPS, 1.3),
    "hidden": "",
}


def _joints(limb: Limb) -> list[Point]:
    return list(zip(limb[::2], limb[1::2], strict=True))


@dataclass(frozen=True)
class Child:
    x: float
    y: float
    radius: float = 5.5
    """The head's centre is (x, y), and everything else is in proportion to its radius."""
    shirt: str = c.RED
    sleeves: str | None = None
    trousers: str = c.NAVY
    girl: bool = False
    look: float = 0
    """From -1, to the left, to 1, to the right."""
    eyes: Literal["open", "shut", "glad"] = "open"
    mouth: Literal["smile", "laugh", "round", "sad", "hidden"] = "smile"
    wears: str = ""

    def head(self) -> str:
        bunches = line("M-10-3q-3 3-2.5 8M10-3q3 3 2.5 8", _HAIR, 5) + line(
            "M-11.6-3.6l2-2.4M11.6-3.6l-2-2.4", c.ROSE, 2.6
        )
        features = line("M-6.2 5.4h.1M6.2 5.4h.1", c.BLUSH, 2.8) + _EYES[self.eyes]
        features += _MOUTHS[self.mouth]
        shapes = (
            (bunches if self.girl else "")
            + circle(0, -1.2, 10.2, _HAIR)
            + line("M-9 3H9", c.AMBER, 4)
            + path("M-9 0Q0-1 4-5.5Q6-1.5 9 0V2A9 8.5 0 0 1-9 2z", c.SKIN)
            + (place(features, 2 * self.look, 0) if self.look else features)
            + self.wears
        )
        return place(shapes, self.x, self.y, self.radius * 3.2)

    def arm(self, *limb: float) -> str:
        """An arm from its first joint to the hand, for drawing in front of what the child holds."""
        joints = _joints(limb)
        sleeve = line(through(*joints), self.sleeves or self.shirt, self.radius * 0.44)
        return sleeve + self.hand(*joints[-1])

    def hand(self, x: float, y: float) -> str:
        return circle(x, y, self.radius * 0.27, c.SKIN)

    def bust(self, bottom: float = 31) -> str:
        """The head and shoulders, cut off at `bottom`."""
        x, top, half = self.x, self.y + self.radius * 0.9, self.radius * 0.95
        bend = min(half * 0.9, bottom - top)
        outline = (
            f"M{x - half:.1f} {bottom:g}V{top + bend:.1f}Q{x - half:.1f} {top:.1f} {x:g} {top:.1f}"
            f"T{x + half:.1f} {top + bend:.1f}V{bottom:g}z"
        )
        return path(outline, self.shirt) + self.head()

    def posed(self, hip: Point, arms: tuple[Limb, ...], legs: tuple[Limb, ...]) -> str:
        """The whole child. The toes point the way that the child looks."""
        radius = self.radius
        share = radius * 1.42 / math.dist((self.x, self.y), hip)
        chest = (self.x + (hip[0] - self.x) * share, self.y + (hip[1] - self.y) * share)
        waist = (hip[0] + (chest[0] - hip[0]) * 0.3, hip[1] + (chest[1] - hip[1]) * 0.3)
        shapes = ""
        for leg in map(_joints, legs):
            x, y = leg[-1]
            toe = math.copysign(radius * 0.3, self.look or x - hip[0])
            shapes += line(through(hip, *leg), self.trousers, radius * 0.54)
            shapes += line(through((x, y + 0.4), (x + toe, y + 0.4)), c.INK, radius * 0.44)
        shapes += line(through(chest, waist), self.shirt, radius * 1.08)
        return shapes + "".join(self.arm(*chest, *arm) for arm in arms) + self.head()

    def walking(self) -> str:
        """A stride to the right, with the feet 3.7 radii below the middle of the head."""
        unit = replace(self, x=0, y=0, radius=5, look=1)
        arms, legs = (
            ((-3.5, 9, -5, 12), (2.5, 10, 5.5, 10.5)),
            ((-2, 16, -5, 18), (2.5, 15, 3.5, 18.5)),
        )
        return place(unit.posed((-0.5, 12.5), arms, legs), self.x, self.y, self.radius * 6.4)


def cap(colour: str, peak: str) -> str:
    return path("M-10.5-2a10.5 10.5 0 0 1 21 0z", colour) + line("M-9-2.5H14", peak, 2.8)


def peaked_cap(colour: str) -> str:
    crown = path("M-9-4l-3-6Q0-16 12-10L9-4z", colour, colour, 1.5)
    return crown + path("M-10-5H10Q9-1 0-1T-10-5z", c.INK) + circle(0, -8.6, 2.2, c.YELLOW)


GLASSES = line("M-7.5 2a3.3 3.3 0 1 0 0-.1M.9 2a3.3 3.3 0 1 0 0-.1M-1 1.5h2", c.INK, 1)
