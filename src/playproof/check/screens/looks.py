"""How an element looked at one moment, and how two of its looks differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playproof.check.screens.samples import Sample

Pixels = NDArray[Any]
_FAINT = 28
"""Two colours count as the same unless a channel differs by more than this, out of 255."""


def differing(one: Pixels, other: Pixels) -> Pixels:
    return np.asarray(np.abs(one.astype(np.int16) - other).max(axis=-1) > _FAINT)


def decoded(image: bytes) -> Pixels:
    return np.asarray(Image.open(BytesIO(image)).convert("RGB"))


@dataclass
class Picture:
    rgb: Pixels
    ink: Pixels
    """The pixels that the element paints, in a colour that stands out from what is behind it."""
    behind: Pixels
    """What is there without it."""

    @classmethod
    def of(cls, rgb: Pixels, behind: Pixels) -> "Picture":
        return cls(rgb, differing(rgb, behind), behind)

    def placed(self, corner: tuple[int, int], size: tuple[int, int]) -> "Picture":
        sides = zip(corner, size, self.ink.shape, strict=True)
        room = [(at, whole - at - own) for at, whole, own in sides]
        rgb = np.pad(self.rgb.astype(np.int16), [*room, (0, 0)], constant_values=-255)
        behind = np.pad(self.behind.astype(np.int16), [*room, (0, 0)], constant_values=-255)
        return Picture(rgb, np.pad(self.ink, room), behind)

    def changes(self, other: "Picture") -> Pixels:
        """Soft edges and glass change with their backdrop, which is no change of the element."""
        own, backdrop = self.rgb - other.rgb, self.behind - other.behind
        backdrop[(self.behind < 0) | (other.behind < 0)] = 0
        explained = own.clip(np.minimum(backdrop, 0), np.maximum(backdrop, 0))
        return np.asarray(differing(own, explained) & (self.ink | other.ink))

    @cached_property
    def outline(self) -> Pixels:
        """Its shapes, whatever their colours."""
        edges = [differing(self.rgb, np.roll(self.rgb, 1, axis)) for axis in (0, 1)]
        return np.asarray((edges[0] | edges[1]) & self.ink)


@dataclass
class Look:
    sample: Sample
    screen: bytes
    """The whole screen, as a PNG."""
    whole: Picture
    corner: tuple[int, int] = (0, 0)
    """Its top and its left on the screen."""
    obstacle: str | None = None
    """What keeps the player from seeing it, such as "is off screen"."""
    text: str = ""
    letters: Picture | None = None
    backing: Picture | None = None
    """If its text has digits, these are the text alone and all the rest."""
    sources: str = ""
    """The images and generated text in it, which may spell something."""
    is_opaque: bool = False
    """Whether it is part of a canvas, where it cannot be told from what is behind it."""


def look_in_frame(sample: Sample, screen: bytes, region: tuple[slice, slice]) -> Look:
    rgb = decoded(screen)[region]
    picture = Picture(rgb, np.ones(rgb.shape[:2], bool), np.zeros_like(rgb))
    return Look(
        sample, screen, picture, obstacle=None if rgb.size else "is off screen", is_opaque=True
    )


def aligned(pictures: Sequence[Picture], corners: Sequence[tuple[int, int]]) -> list[Picture]:
    """The pictures at one size, each at its corner."""
    starts = np.array(corners) - np.min(corners, axis=0)
    height, width = np.max(starts + [each.ink.shape for each in pictures], axis=0).clip(1)
    return [p.placed(tuple(at), (height, width)) for p, at in zip(pictures, starts, strict=True)]
