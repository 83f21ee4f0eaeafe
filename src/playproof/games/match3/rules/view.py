"""What the child can see and hear. The ordered word is in `heard`, and in `glow` once earned."""

from enum import StrEnum
from typing import Literal, NamedTuple

from playproof.games.match3.rules.board import Board, Origins
from playproof.games.match3.rules.events import ClearCause
from playproof.games.match3.rules.questions import Popup
from playproof.games.match3.rules.tally import Tally


class Phase(StrEnum):
    INTRO = "intro"
    QUESTION = "question"
    FEEDBACK = "feedback"
    DEAL = "deal"
    READY = "ready"
    SWAP = "swap"
    BOUNCE = "bounce"
    POP = "pop"
    FALL = "fall"
    BLOOM = "bloom"
    CHEER = "cheer"
    SHUFFLE = "shuffle"
    OFFER = "offer"
    WON = "won"
    LOST = "lost"

    @property
    def is_over(self) -> bool:
        return self in ("won", "lost")


class Burst(NamedTuple):
    """The cells that are popping."""

    cells: tuple[int, ...]
    cause: ClearCause
    centre: int | None = None
    steps: tuple[int, ...] = ()
    """For each cell that a special tile sweeps, how many steps it takes to get there."""
    leaves: tuple[tuple[int, int], ...] = ()
    """The cell and the kind of each special tile that these lines leave."""


class Delivery(NamedTuple):
    """The tiles that filled an order, while it is being cheered."""

    kind: int
    cells: tuple[int, ...]
    scores: bool = True
    """It is false while the order's other word is still open."""


WordState = Literal["open", "silent", "filled"]


class Pair(NamedTuple):
    """An order of two words, until the next order."""

    heard: tuple[str, ...]
    """Those that have been heard and are still open."""
    states: tuple[WordState, ...]
    spoken_last: int


class Continues(NamedTuple):
    chances: int
    needed: int = 0
    """Right answers in a row that the chance on offer, or under way, asks for."""
    streak: int = 0


class View(NamedTuple):
    phase: Phase
    paused: bool
    words: tuple[str, ...]
    """The picture of each kind of tile."""
    board: Board
    origins: Origins
    """Where the tiles in motion set out from."""
    burst: Burst | None
    heard: str | None
    """The word spoken last, unless it could not be heard."""
    just_spoke: bool
    """Whether the speaker is still throttled."""
    glow: int | None
    ordering: bool
    """Whether an order is open."""
    delivery: Delivery | None
    orders_done: int
    moves_left: int
    hammers: int
    regrowing: tuple[int, ...]
    continues: Continues
    popup: Popup | None
    tally: Tally
    decoys: tuple[str, ...] = ()
    """The kinds after `words`, which only a review's pop-ups offer."""
    pair: Pair | None = None
