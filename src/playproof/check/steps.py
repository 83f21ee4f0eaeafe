"""A run as the invariants see it: one `Step` for each action."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from playproof.core.game import Outcome, View
from playproof.core.messages import Action, Event, Refused, Scored, Wait

Fate = Literal["dies", "capped", "survives"]
FATES: tuple[Fate, ...] = ("dies", "capped", "survives")
"""From the mildest to the most worrying."""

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
    policy: str
    seed: int
    steps: list[Step[Any]]
    outcome: Outcome
    options: dict[str, object]
    outcomes: list[tuple[Step[Any], Event]]
    """The random outcomes, in order."""

    @property
    def length(self) -> int:
        return self.steps[-1].number if self.steps else 0


def fate_of(length: int, gains: Iterable[tuple[int, Scored]], *, has_ended: bool) -> Fate:
    """A run that is cut off `survives` if its score grew in the last quarter."""
    if has_ended:
        return "dies"
    late = length * 3 // 4
    return "survives" if sum(e.points for step, e in gains if step > late) > 0 else "capped"
