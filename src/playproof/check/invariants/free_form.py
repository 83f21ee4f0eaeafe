"""Invariants that the developer states as a condition."""

from collections.abc import Callable, Iterator
from typing import Any

from playproof.check.arguments import positive
from playproof.check.invariants.base import Breach, Invariant, Rule
from playproof.check.selectors import Condition, condition_of, label
from playproof.check.steps import Run, Step

StepTest = str | Callable[[Step[Any]], object]
"""A function of the step, or a condition on the view after it."""


def _on_step(test: StepTest | None) -> Callable[[Step[Any]], object]:
    if test is None:
        return lambda _: True
    holds = condition_of(test)
    return holds if callable(test) else lambda step: holds(step.after)


def _wording(test: StepTest, when: StepTest | None, text: str | None) -> tuple[str, str]:
    claim = text or label(test, "the condition holds")
    if when is None:
        return claim, "no step was played"
    occasion = label(when, "its 'when' holds")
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
        for number, (step, event) in enumerate(run.outcomes[: int(count)], 1):
            yield bool(holds(event)) or Breach(step, f"random outcome {number} was {event}")

    text = f"in the first {count} random outcomes, {claim}"
    return Rule(text, "fair-opening", judge, "no random outcome appeared")
