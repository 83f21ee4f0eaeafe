"""Following opportunities through a run."""

from dataclasses import dataclass
from typing import Any

from playproof.check.steps import Step
from playproof.core.messages import Event, Opportunity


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
