"""What can be done to the game. Class and field names are part of the replay format."""

from dataclasses import dataclass

from playproof.core.messages import Action


@dataclass(frozen=True)
class Swap(Action):
    a: int
    b: int


@dataclass(frozen=True)
class Hammer(Action):
    cell: int


@dataclass(frozen=True)
class OpenLock(Action):
    cell: int


@dataclass(frozen=True)
class SetOff(Action):
    """A rocket or a rainbow."""

    cell: int


@dataclass(frozen=True)
class Answer(Action):
    option: int


@dataclass(frozen=True)
class Listen(Action):
    """Hear the order, or the open question, again."""


@dataclass(frozen=True)
class TakeContinue(Action):
    pass


@dataclass(frozen=True)
class GiveUp(Action):
    """Decline a continue."""


@dataclass(frozen=True)
class Pause(Action):
    """The tab went to the background, or the pause menu opened."""


@dataclass(frozen=True)
class Resume(Action):
    pass


@dataclass(frozen=True)
class Unheard(Action):
    """The device could not say `word`, from its clip or in its own voice."""

    word: str


ACTIONS = (
    Swap,
    Hammer,
    OpenLock,
    SetOff,
    Answer,
    Listen,
    TakeContinue,
    GiveUp,
    Pause,
    Resume,
    Unheard,
)
