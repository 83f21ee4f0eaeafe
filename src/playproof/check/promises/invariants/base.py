"""What an invariant is, and what judging a run by one gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.check.play.steps import Run, Step, UntoldError


@dataclass(frozen=True)
class Invariant:
    """A testable rule, as made by `scores_once()`, `beats()` and the rest."""

    text: str
    pattern: str


class Breach(NamedTuple):
    step: Step[Any]
    what: str
    detail: str = ""
    """More about it, which may differ between two breaches of the same kind."""

    def __str__(self) -> str:
        return f"{self.what}. {self.detail}" if self.detail else self.what


class Doubt(NamedTuple):
    """A test that could not be made, or that a broken game would have passed as well."""

    why: str
    is_decisive: bool = False
    """Whether this one is enough to leave the rule unverified."""


class Span(NamedTuple):
    """The lowest and highest values that a readout reached in a run. It is no test."""

    low: float
    high: float
    faintest_warning: float | None
    """The least that it had moved from rest when a warning was due."""


UNTOLD = Doubt("the game did not tell a value that the rule needs")
Test = Breach | Doubt | Span | bool
Judge = Callable[[Run], Iterator[Test]]
"""Yields once for each time that the run puts the rule to the test: a `Breach` if it fails, and
`True` if it holds. Only `sometimes` yields `False`, for a chance that was not taken."""


@dataclass(frozen=True)
class Rule(Invariant):
    """An invariant that is judged run by run."""

    judge: Judge
    unexercised: str
    """What never happened, if no run put it to the test."""
    policies: str = "*"
    caps_rate: bool = False
    needs_sighting: bool = False
    holds_back: Callable[[Any], object] | None = None
    """If it is a cooldown, the actions that it holds back."""


def at_each_step(run: Run, test: Callable[[Step[Any]], Test | None]) -> Iterator[Test]:
    """`test` gives `None` where the rule does not apply. A missing value costs only its step."""
    for step in run.steps:
        try:
            if (result := test(step)) is not None:
                yield result
        except UntoldError:
            yield UNTOLD


def occurrences(step: Step[Any], matches: Callable[[Any], object]) -> int:
    """How many of a step's events, and its action, match. A refused action never happened."""
    if step.refused:
        return 0
    return sum(1 for message in (step.action, *step.events) if matches(message))
