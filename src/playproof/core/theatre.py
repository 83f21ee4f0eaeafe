"""What a page that draws and plays in real time needs of its device, beyond HTML."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

NEXT_FRAME = -1
"""From `Page.due_in`: wake the page when the screen next refreshes."""


class Tone(NamedTuple):
    """One synthesised note."""

    at_ms: int
    hz: int
    ms: int
    wave: Literal["sine", "triangle", "square"] = "sine"
    gain: float = 0.12
    to_hz: int | None = None
    swell_ms: int = 0
    """With this, it rises for so long and is held to its end. Without, it is struck and dies."""


class Loop(NamedTuple):
    ms: int
    tones: Sequence[Tone]


class Mix(NamedTuple):
    gains: Mapping[str, float]
    """By loop. One that is left out falls silent, and starts from its beginning next time."""
    rate: float = 1
    lowpass_hz: int | None = None
    wobble: float = 0
    """How far the rate wavers, as a share of itself."""
    tune: str | None = None
    """The loop that fades in slowly over the last tune, and goes on from where it was left."""


Blit = tuple[str, int, int, int, int, int, int]
"""A sheet; the left, top, width and height of a part of it; and where that goes."""


class Tile(NamedTuple):
    blit: Blit
    flips: int = 0
    """Tiled's three flags: 4 is across, 2 is up and down, and 1, applied first, is diagonal."""


class Theatre(Protocol):
    @property
    def prefers_calm(self) -> bool:
        """Whether the device asks for reduced motion."""

    def load(self, sheets: Sequence[str]) -> None:
        """Fetch `NAME.png` for each. Each comes back as `Fetched`, with empty text."""

    def compose(self, sheet: str, width: int, height: int, tiles: Sequence[Tile]) -> None:
        """Make a new sheet out of others."""

    def draw(self, canvas_id: str, blits: Sequence[Blit]) -> None:
        """Clear a canvas, and draw on it in order."""

    def rehearse(self, loops: Mapping[str, Loop]) -> None:
        """Render loops of sound, for `mix` to play."""

    def mix(self, mix: Mix) -> None: ...

    def text_of(self, field_id: str) -> str: ...

    def guard_exit(self, is_guarded: bool) -> None:
        """While guarded, the browser asks before it closes the page."""
