"""What the game reports. Unlike the view, events may name the ordered word."""

from dataclasses import dataclass
from typing import Literal

from playproof.core.messages import Event
from playproof.games.match3.rules.questions import Purpose

SpeechReason = Literal[
    "order", "second", "question", "replay", "reminder", "resume", "echo", "answer"
]
"""`second` is the other word of an order of two."""
Special = Literal["rocket", "rainbow"]
ClearCause = Literal["line", "blast", "hammer"] | Special
MoveCause = Literal["swap", "lock", "continue", "rainbow"]


@dataclass(frozen=True)
class Spoke(Event):
    word: str
    reason: SpeechReason


@dataclass(frozen=True)
class Swapped(Event):
    a: int
    b: int


@dataclass(frozen=True)
class Bounced(Event):
    a: int
    b: int


@dataclass(frozen=True)
class Cleared(Event):
    cells: tuple[int, ...]
    cause: ClearCause
    chain: int
    """0 for what the player cleared, then 1, 2, … for each cascade."""


@dataclass(frozen=True)
class WrongClear(Event):
    """A swap and its cascades lined up `cleared`, and not the `ordered` word."""

    ordered: str
    cleared: tuple[str, ...]
    mistake: bool
    """False if the word had no match or could not be heard, and wherever `PassedOver` follows."""


@dataclass(frozen=True)
class PassedOver(Event):
    """At a wrong clear with two words open, or in mid-sentence: the spoken words with a match.

    It is a mistake only on two. With one, the child may have been working toward the other word,
    or may not have heard this one yet.
    """

    words: tuple[str, ...]


@dataclass(frozen=True)
class HalfFilled(Event):
    """One word of an order of two was lined up."""

    with_other: bool
    """Whether the same clear lined up the other too, so that only one can have been meant."""


@dataclass(frozen=True)
class SpecialMade(Event):
    cell: int
    special: Special


@dataclass(frozen=True)
class Glowed(Event):
    reason: Literal["wrong_clears", "no_sound"]


@dataclass(frozen=True)
class MovesChanged(Event):
    change: int
    cause: MoveCause


@dataclass(frozen=True)
class Answered(Event):
    """A question was settled: a pop-up, a filled order, or the order left open at the end."""

    purpose: Purpose | Literal["order"]
    word: str
    right: bool
    heard: bool


@dataclass(frozen=True)
class HammerWon(Event):
    pass


@dataclass(frozen=True)
class LockGrew(Event):
    cell: int


@dataclass(frozen=True)
class Reshuffled(Event):
    pass


@dataclass(frozen=True)
class ContinueOffered(Event):
    chances: int
