"""A still picture, for a device to make into a file that a phone can save."""

from collections.abc import Sequence
from typing import NamedTuple


class Fill(NamedTuple):
    path: str
    """As in SVG."""
    colour: str


class Caption(NamedTuple):
    """One centred line. It is squeezed if it is wider than `room`."""

    text: str
    font: str
    """As in CSS."""
    colour: str
    baseline: int
    room: int


class Drawing(NamedTuple):
    width: int
    height: int
    fills: Sequence[Fill]
    captions: Sequence[Caption]
