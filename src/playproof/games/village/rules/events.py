"""What happens in the village."""

from dataclasses import dataclass

from playproof.core.messages import Event


@dataclass(frozen=True)
class Entered(Event):
    map: str


@dataclass(frozen=True)
class Used(Event):
    """E was pressed beside a thing or a person."""

    name: str


@dataclass(frozen=True)
class Spoke(Event):
    speaker: str
    text: str


@dataclass(frozen=True)
class Chose(Event):
    choice: str
    tone: str
    text: str


@dataclass(frozen=True)
class Felt(Event):
    """Happiness and awareness as they now stand, and what moved them."""

    cause: str
    happiness: int
    awareness: int


@dataclass(frozen=True)
class QuestDone(Event):
    quest: str


@dataclass(frozen=True)
class ClueFound(Event):
    clue: str


@dataclass(frozen=True)
class TimeTurned(Event):
    day: int
    time: str


@dataclass(frozen=True)
class Sounded(Event):
    sound: str


@dataclass(frozen=True)
class Flashed(Event):
    """One frame is shown in negative."""

    at_ms: int


@dataclass(frozen=True)
class Censored(Event):
    """The village has changed the record of what the player said."""

    answers: tuple[tuple[str, str], ...]
    """Each answer as it was given, and as the village would have it."""


@dataclass(frozen=True)
class Concluded(Event):
    """The ending is settled, and its scene begins."""

    ending: str
