"""What the player can do."""

from dataclasses import dataclass

from playproof.core.messages import Action


@dataclass(frozen=True)
class Choose(Action):
    """Put a candidate into the selected slot."""

    candidate: int


@dataclass(frozen=True)
class Select(Action):
    """Aim at a slot. A word that is in it goes back among the candidates."""

    slot: int


@dataclass(frozen=True)
class Move(Action):
    """Move the placed word to the other slot."""


@dataclass(frozen=True)
class Eliminate(Action):
    pass


@dataclass(frozen=True)
class Open(Action):
    panel: str


@dataclass(frozen=True)
class Close(Action):
    pass


@dataclass(frozen=True)
class Next(Action):
    """Go on from a solved question whose open panel holds the advance."""


@dataclass(frozen=True)
class Pause(Action):
    pass


@dataclass(frozen=True)
class Resume(Action):
    pass


PANELS = ("insight", "poem")
ACTIONS = (Choose, Select, Move, Eliminate, Open, Close, Next, Pause, Resume)
