"""What an invariant is, and what judging a run by one gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.check.play.steps import Run, Step


@dataclass(frozen=True)
class Invariant:
    """A testable rule, as made by `scores_once()`, `beats()` and the rest."""

    text: str
    pattern: str


class Breach(NamedTuple):
    step: Step[Any]
    what: str


Judge = Callable[[Run], Iterator[Breach | bool]]
"""Yields once for each time that the run puts the rule to the test: a `Breach` if it fails, and
otherwise `True`. Only `sometimes` yields `False`, for a chance that was not taken."""


@dataclass(frozen=True)
class Rule(Invariant):
    """An invariant that is judged run by run."""

    judge: Judge
    unexercised: str
    """What never happened, if no run put it to the test."""
    policies: str = "*"
    caps_rate: bool = False
    needs_sighting: bool = False


def occurrences(step: Step[Any], matches: Callable[[Any], object]) -> int:
    """How many of a step's events, and its action, match. A refused action never happened."""
    if step.refused:
        return 0
    return sum(1 for message in (step.action, *step.events) if matches(message))
