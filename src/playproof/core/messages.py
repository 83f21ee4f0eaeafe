"""Actions go into a game and events come out. These are the ones that every game shares."""

from dataclasses import dataclass
from typing import Literal


class Action:
    """Base of all actions. Subclasses are frozen dataclasses of `int`, `bool` and `str`."""


class Event:
    """Base of all events. Subclasses are frozen dataclasses of plain data."""


@dataclass(frozen=True)
class Wait(Action):
    """Let `ms` whole milliseconds pass. No other action takes any time."""

    ms: int


@dataclass(frozen=True)
class Refused(Event):
    """The action changed nothing. It is then the only event of the answer."""

    reason: str


@dataclass(frozen=True)
class Scored(Event):
    """The score changed; `opportunity` names the chance that earned the points."""

    points: int
    opportunity: str


@dataclass(frozen=True)
class Ended(Event):
    """The last event of a game. Every later action is refused."""

    won: bool


@dataclass(frozen=True)
class Press(Action):
    """A real-time game's button goes down."""

    button: str


@dataclass(frozen=True)
class Release(Action):
    button: str


@dataclass(frozen=True)
class Opportunity(Event):
    """A stage in the life of a chance to score, which `Scored` names by its `id`.

    It is "spawned", its window is "opened" and "closed", and it has "expired" once it is gone.
    Scoring consumes it; only "reset" lets it score again.
    """

    id: str
    stage: Literal["spawned", "opened", "closed", "expired", "reset"]
