"""The game protocol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeVar

from playproof.core.errors import unknown
from playproof.core.messages import Action, Event
from playproof.core.randomness import stream

View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

Bot = Callable[[View], Action | None]
"""Chooses from the view alone. `None` means "wait until something happens"."""


@dataclass(frozen=True)
class Outcome:
    """How a game stands."""

    over: bool
    won: bool
    score: int
    duration_ms: int
    stats: Mapping[str, int | str]


class Game(Protocol[View_co]):
    """One run of a game. It reads no clock, and draws all its randomness from its seed."""

    @property
    def options(self) -> Mapping[str, object]:
        """The options with every default filled in, as JSON data, for the replay."""

    def act(self, action: Action) -> Sequence[Event]:
        """Apply `action` and answer with what happened, or with a single `Refused`."""

    def view(self) -> View_co:
        """What the player can see and hear, as a value that later actions leave alone."""

    def legal_actions(self) -> Sequence[Action]:
        """The player's choices now. `Wait` is accepted until the end, and is not listed."""

    def due_in(self) -> int | None:
        """Milliseconds until something happens by itself, or `None` if nothing will."""

    def outcome(self) -> Outcome:
        """The score and figures so far; final once `over`."""


@dataclass(frozen=True)
class GameSpec(Generic[View]):
    """A game's name, and how to make its runs, its actions and its bots."""

    name: str
    rules_version: int
    """Goes up whenever the same seed, options and actions would play out differently."""
    new: Callable[[int, Mapping[str, object]], Game[View]]
    """Makes a run from a seed and options; raises `InputError` for bad options."""
    actions: Sequence[type[Action]]
    """Every action type besides `Wait`."""
    bots: Mapping[str, Callable[[Random], Bot[View]]]
    buttons: Sequence[str] = ()
    """A real-time game lists the buttons that it takes `Press` and `Release` for."""
    step_ms: int = 1_000
    """The time between two inputs of a policy: a real-time game's tick."""
    former_options: Mapping[str, object] = field(default_factory=dict)
    """For each option that is newer than some replays, the value that plays as they did."""

    def bot(self, name: str, seed: int) -> Bot[View]:
        """A fresh bot for one run. Its random choices tell it nothing of the game's."""
        if name not in self.bots:
            raise unknown(f"{self.name} bot", name, self.bots)
        return self.bots[name](stream(seed, "bot"))
