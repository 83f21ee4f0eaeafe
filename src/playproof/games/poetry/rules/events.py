"""What can happen, besides `Scored` and `Ended`."""

from dataclasses import dataclass

from playproof.core.messages import Event


@dataclass(frozen=True)
class Asked(Event):
    """The next question is up."""

    question: str
    candidates: tuple[str, ...]


@dataclass(frozen=True)
class Placed(Event):
    word: str
    slot: int


@dataclass(frozen=True)
class Eliminated(Event):
    words: tuple[str, ...]


@dataclass(frozen=True)
class Helped(Event):
    """A panel was opened before the answer."""

    panel: str


@dataclass(frozen=True)
class Solved(Event):
    question: str
    grade: str


@dataclass(frozen=True)
class Missed(Event):
    question: str
    words: tuple[str, ...]
    shielded: bool


@dataclass(frozen=True)
class ShieldEarned(Event):
    pass
