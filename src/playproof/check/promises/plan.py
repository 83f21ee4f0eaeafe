"""Everything that a check needs to know of one game."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, NamedTuple

from playproof.catalog import GAMES, load_game
from playproof.check.promises.arguments import Condition, Happening, positive, whole
from playproof.check.promises.promise import Promise
from playproof.check.promises.selectors import condition_of, happening_of
from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import Bot, GameSpec
from playproof.core.messages import Action

CONSISTENT, NO_ENDLESS_SCORING = "promises-agree", "no-endless-scoring"
"""The ids of the two invariants that are always on."""


class Origin(NamedTuple):
    """Where a plan was loaded from, so that a worker or a replay can load it again."""

    target: str
    file: str | None
    """The absolute path that `target` ends with, if it names a file."""
    is_command: bool
    """Whether `target` is a command line, which a replay may not start by itself."""
    promises: str | None
    options: Mapping[str, object]
    """These are only the options that the user set."""
    folder: str
    """The working folder at the time of loading."""
    setup: Mapping[str, Any] | None = None
    """How to play and read an unmodified game, once that has been read or guessed."""
    guesses: str = ""
    """The part of that which was guessed, as TOML."""


@dataclass(frozen=True)
class Plan:
    game: GameSpec[Any] | None
    """With `None` there is no simulator, and the check gives a manual checklist."""
    promises: Sequence[Promise] = ()
    _: KW_ONLY
    options: Mapping[str, object] = field(default_factory=dict)
    bots: Mapping[str, Callable[[Random], Bot[Any]]] = field(default_factory=dict)
    """Bots besides the game's own."""
    monotonous: Sequence[str] = ()
    """The bots that must lose. Every other bot is skilled."""
    buttons: Sequence[type[Action]] = ()
    """In a turn-based game, the action types to hold and mash; by default, all."""
    safe: Condition | None = None
    """When the player may safely do nothing, for `SafeWait`."""
    outcomes: Happening | None = None
    """The events that report a random draw; by default, all of the game's own."""
    render: Callable[[Any], str] | None = None
    """The view as HTML, for the readout check and for watching replays."""
    scored: bool = True
    margin: float = 0.2
    max_steps: int = 1_500
    seeds: int = 20
    generations: int = 60
    """The search's full budget."""
    # `dataclasses.replace` drops this, as it must: an edited plan is no longer what the file holds.
    _origin: Origin | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        if self.game is not None and not isinstance(self.game, GameSpec):
            raise InputError(f"a plan's game must be a GameSpec, not {quote(self.game)}")
        if not isinstance(self.promises, list | tuple) or not all(
            isinstance(promise, Promise) for promise in self.promises
        ):
            raise InputError("a plan's promises must be a list of Promise")
        ids = Counter([CONSISTENT, NO_ENDLESS_SCORING, *(p.id for p in self.promises)])
        if taken := [name for name, uses in ids.items() if uses > 1]:
            raise InputError(f"the promise id {quote(taken[0])} is taken")
        if not isinstance(self.bots, Mapping) or not isinstance(self.options, Mapping):
            raise InputError("a plan's bots and options must be dictionaries")
        if strangers := [name for name in self.monotonous if name not in bots_of(self)]:
            raise unknown("bot", strangers[0], bots_of(self))
        whole("the game's tick_ms", self.game.step_ms if self.game else 1)
        positive("margin", self.margin, or_zero=True)
        whole("max_steps", self.max_steps)
        whole("seeds", self.seeds)
        whole("generations", self.generations, 0)
        if self.safe is not None:
            condition_of(self.safe)
        if self.outcomes is not None:
            happening_of(self.outcomes)


def game_of(plan: Plan) -> GameSpec[Any]:
    assert plan.game
    return plan.game


def bots_of(plan: Plan) -> dict[str, Callable[[Random], Bot[Any]]]:
    return {**(plan.game.bots if plan.game else {}), **plan.bots}


def site_game(plan: Plan) -> str | None:
    """The name of the plan's game, if it is a built-in one with a real page."""
    name = game_of(plan).name
    return name if name in GAMES and plan.game is load_game(name) else None
