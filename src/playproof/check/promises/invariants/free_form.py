"""Invariants that the developer states as a condition."""

from collections.abc import Callable, Iterator
from typing import Any

from playproof.check.play.steps import Run, Step
from playproof.check.promises.arguments import Condition, positive
from playproof.check.promises.invariants.base import Breach, Invariant, Rule
from playproof.check.promises.selectors import condition_of, label

StepTest = str | Callable[[Step[Any]], object]
"""A function of the step, or a condition on the view after it."""


def _on_step(test: StepTest | None) -> Callable[[Step[Any]], object]:
    holds = condition_of((lambda _: True) if test is None else test)
    return (lambda step: holds(step.after)) if isinstance(test, str) else holds


def _wording(test: StepTest, when: StepTest | None, text: str | None) -> tuple[str, str]:
    """The claim, and what never happened if it goes untested."""
    claim, occasion = label(test, "the condition holds"), label(when, "its 'when' holds")
    if when is None:
        return text or claim, "no step was played"
    return text or f"{claim} when {occasion}", f"there was no step where {occasion}"


def always(test: StepTest, *, when: StepTest | None = None, text: str | None = None) -> Invariant:
    """`test` holds at every step where `when` does. `text` words the rule for reports."""
    holds, applies = _on_step(test), _on_step(when)
    claim, unexercised = _wording(test, when, text)

    def judge(run: Run) -> Iterator[Breach | bool]:
        for step in run.steps:
            if applies(step):
                yield bool(holds(step)) or Breach(step, f"it was false that {claim}")

    return Rule(claim if text else f"always: {claim}", "state-guard", judge, unexercised)


def sometimes(
    test: StepTest, *, when: StepTest | None = None, text: str | None = None
) -> Invariant:
    """`test` holds in some run, at some step where `when` does."""
    holds, applies = _on_step(test), _on_step(when)
    claim, unexercised = _wording(test, when, text)

    def judge(run: Run) -> Iterator[Breach | bool]:
        return (bool(holds(step)) for step in run.steps if applies(step))

    return Rule(f"sometimes: {claim}", "state-guard", judge, unexercised, needs_sighting=True)


def opening(test: Condition, *, count: int = 10, text: str | None = None) -> Invariant:
    """Each of a seed's first `count` random outcomes, which are events, passes `test`."""
    positive("count", count)
    holds, claim = condition_of(test), text or label(test, "the assumption holds")

    def judge(run: Run) -> Iterator[Breach | bool]:
        for number, (step, event) in enumerate(run.draws[: int(count)], 1):
            yield bool(holds(event)) or Breach(step, f"random outcome {number} was {event}")

    text = f"in the first {count} random outcomes, {claim}"
    return Rule(text, "fair-opening", judge, "no random outcome appeared")
