"""Invariants that the developer states as a condition."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from playproof.check.play.steps import Run, Step
from playproof.check.promises.arguments import Condition, positive
from playproof.check.promises.explaining import source_of, values_read
from playproof.check.promises.invariants.base import (
    Breach,
    Invariant,
    Rule,
    Test,
    at_each_step,
)
from playproof.check.promises.selectors import condition_of, label
from playproof.core.errors import InputError

StepTest = str | Callable[[Step[Any]], object]
"""A function of the step, or a condition on the view after it."""


def _on_step(test: StepTest | None) -> Callable[[Step[Any]], object]:
    holds = condition_of((lambda _: True) if test is None else test)

    def truth(step: Step[Any]) -> object:
        result = holds(step.after if isinstance(test, str) else step)
        if result is True or result is False:
            return result
        is_many = isinstance(result, list | tuple) and result and type(result[0]) is bool
        if is_many or isinstance(result, Iterator) or callable(result):
            kind = type(result).__name__
            raise InputError(f"its test gave a {kind}, which is always true; give one truth value")
        return result

    return truth


def _wording(test: StepTest, when: StepTest | None, text: str | None) -> tuple[str, str]:
    """The claim, and what never happened if it goes untested."""
    claim = label(test, source_of(test) or "the condition holds")
    occasion = label(when, source_of(when) or "its 'when' holds")
    if when is None:
        return text or claim, "no step was played"
    return text or f"{claim} when {occasion}", f"there was no step where {occasion}"


def always(test: StepTest, *, when: StepTest | None = None, text: str | None = None) -> Invariant:
    """`test` holds at every step where `when` does. `text` words the rule for reports."""
    holds, applies = _on_step(test), _on_step(when)
    claim, unexercised = _wording(test, when, text)

    def check(step: Step[Any]) -> Test | None:
        if not applies(step):
            return None
        if holds(step):
            return True
        source, values = source_of(test), values_read(test, step)
        shown = [f"The test is `{source}`"] if source and source not in claim else []
        shown += [f"It read {values}"] if values else []
        return Breach(step, f"it was false that {claim}", ". ".join(shown))

    judge = partial(at_each_step, test=check)
    return Rule(claim if text else f"always: {claim}", "state-guard", judge, unexercised)


def sometimes(
    test: StepTest, *, when: StepTest | None = None, text: str | None = None
) -> Invariant:
    """`test` holds in some run, at some step where `when` does."""
    holds, applies = _on_step(test), _on_step(when)
    claim, unexercised = _wording(test, when, text)

    def judge(run: Run) -> Iterator[Test]:
        return at_each_step(run, lambda step: bool(holds(step)) if applies(step) else None)

    return Rule(f"sometimes: {claim}", "state-guard", judge, unexercised, needs_sighting=True)


def opening(test: Condition, *, count: int = 10, text: str | None = None) -> Invariant:
    """Each of a seed's first `count` random outcomes, which are events, passes `test`."""
    positive("count", count)
    holds, claim = (
        condition_of(test),
        text or label(test, source_of(test) or "the assumption holds"),
    )

    def judge(run: Run) -> Iterator[Test]:
        for number, (step, event) in enumerate(run.draws[: int(count)], 1):
            yield bool(holds(event)) or Breach(step, f"random outcome {number} was {event}")

    text = f"in the first {count} random outcomes, {claim}"
    return Rule(text, "fair-opening", judge, "no random outcome appeared")
