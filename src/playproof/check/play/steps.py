"""A run as the invariants see it: one `Step` for each action, and the opportunities' lives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from playproof.core.errors import quote
from playproof.core.game import Outcome, View
from playproof.core.messages import Action, Event, Opportunity, Refused, Scored, Wait

Fate = Literal["dies", "capped", "survives"]
FATES: tuple[Fate, ...] = ("dies", "capped", "survives")
"""From the mildest to the most worrying."""
UNNAMED = "(unnamed)"
"""The opportunity of points whose game did not say what earned them."""
MOST_POINTS = 1e100
"""Scores below this can be summed and squared without overflow."""

_Kind = TypeVar("_Kind", bound=Event)


@dataclass(slots=True)
class Step(Generic[View]):
    """An action, the events that answered it, and the views on either side."""

    number: int
    """The policy's step. An input and the wait that follows it share one."""
    action: Action
    events: Sequence[Event]
    before: View
    after: View
    start_ms: int
    end_ms: int
    _previous: "Step[View] | None" = field(default=None, repr=False, compare=False)

    @property
    def refused(self) -> bool:
        return bool(self.events) and isinstance(self.events[0], Refused)

    @property
    def is_input(self) -> bool:
        return not isinstance(self.action, Wait)

    @property
    def points(self) -> int:
        return sum(event.points for event in self.of(Scored)) if self.events else 0

    def of(self, kind: type[_Kind]) -> list[_Kind]:
        """This step's events of one type."""
        return [event for event in self.events if isinstance(event, kind)]

    def history(self) -> Iterator[Event]:
        """The run's events so far, this step's included, from the newest back."""
        step: Step[View] | None = self
        while step:
            yield from reversed(step.events)
            step = step._previous


@dataclass
class Run:
    seed: int
    options: dict[str, object]
    outcome: Outcome
    length: int
    inputs: list[int]
    """The input at each step. A run that was played as actions may have none."""
    events: list[tuple[int, Event]]
    """Each comes with the number of its step."""
    steps: list[Step[Any]] = field(default_factory=list)
    """A driver may leave these out if it was not asked for them."""
    draws: list[tuple[Step[Any], Event]] = field(default_factory=list)
    """The events that the plan counts as random draws, in order."""
    tick_ms: int | None = None
    """How long each step is, if the game is played in real time."""

    @property
    def scoring(self) -> list[tuple[int, Scored]]:
        return [(number, event) for number, event in self.events if isinstance(event, Scored)]

    @property
    def is_truncated(self) -> bool:
        """Whether the game itself cut the run off, at a time limit of its own."""
        return self.outcome.over and bool(self.outcome.stats.get("truncated"))

    @property
    def fate(self) -> Fate:
        """A run that is cut off `survives` if its score grew in the last quarter."""
        if self.outcome.over and not self.is_truncated:
            return "dies"
        late = sum(event.points for n, event in self.scoring if n > self.length * 3 // 4)
        return "survives" if late > 0 else "capped"


class UntoldError(LookupError):
    """A promise needs a value that the game has not been made to tell."""


class PartialView(dict[str, Any]):
    """A view that holds only what the game's author chose to put there."""

    def __missing__(self, name: str) -> Any:
        raise UntoldError(f"the game does not tell {quote(name)}")


@dataclass
class Life:
    spawned_by: Step[Any]
    is_open: bool = False


class Lives:
    """The opportunities that have spawned and not expired."""

    def __init__(self) -> None:
        self.living: dict[str, Life] = {}
        self.are_told = False
        """Whether the game has shown, so far, that it reports lifetimes."""

    def follow(self, step: Step[Any], event: Event) -> bool:
        """Take note of `event`, and say whether it lets its opportunity score afresh."""
        if not isinstance(event, Opportunity):
            return False
        self.are_told = True
        life = self.living.get(event.id)
        if event.stage == "spawned" and life is None:
            self.living[event.id] = Life(step)
            return True
        if event.stage == "expired":
            self.living.pop(event.id, None)
        elif life and event.stage in ("opened", "closed"):
            life.is_open = event.stage == "opened"
        return event.stage == "reset"


def fields_of(view: Any) -> Mapping[Any, Any]:
    """The named parts of a view, be it a mapping, a named tuple or any other object."""
    fields = view if isinstance(view, Mapping) else getattr(view, "_asdict", dict)()
    return fields or getattr(view, "__dict__", {})
