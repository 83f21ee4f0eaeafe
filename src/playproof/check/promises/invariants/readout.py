"""How the player sees a rule, and the check of that on the view."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from playproof.check.play.steps import Run, UntoldError
from playproof.check.promises.arguments import Happening, Value, positive
from playproof.check.promises.invariants.base import Breach, Rule, occurrences
from playproof.check.promises.selectors import MissingFieldError, happening_of, label, value_of
from playproof.core.errors import InputError, quote

_STILL_MOVING_MS = 100


@dataclass(frozen=True)
class NoReadout:
    """Why this rule changes no decision of the player's."""

    reason: str

    def __post_init__(self) -> None:
        if not isinstance(self.reason, str) or not self.reason.strip():
            raise InputError("a promise with no readout needs a reason why it needs none")


@dataclass(frozen=True)
class Readout:
    """A `value` of the view that the element at the CSS `selector` always shows.

    With `warns_of`, it must have left its first value `lead_ms` before each such happening.
    """

    value: Value
    selector: str
    _: KW_ONLY
    warns_of: Happening | None = None
    lead_ms: int = 1

    def __post_init__(self) -> None:
        if not isinstance(self.selector, str) or not self.selector.strip():
            raise InputError(f"a readout needs a CSS selector, not {quote(self.selector)}")
        positive("lead_ms", self.lead_ms)
        as_rule(self)

    def __str__(self) -> str:
        text = f"{label(self.value, 'its value')}, always shown at {self.selector}"
        warning = f", moving before {label(self.warns_of, 'the consequence')}"
        return text + warning if self.warns_of else text


def shown(readout: Readout, view: Any) -> Any:
    """The readout's value, or `None` if the view lacks it."""
    try:
        return value_of(readout.value)(view)
    except (MissingFieldError, UntoldError):
        return None


def last_moments(values: Mapping[int, Any]) -> list[int]:
    """The last moment of each value, by when the screen has caught up; for numbers, rising."""
    latest = list({repr(value): moment for moment, value in values.items()}.values())
    are_numbers = all(isinstance(values[moment], int | float) for moment in latest)
    return sorted(latest, key=values.__getitem__) if are_numbers else latest


def _gave_warning(changes: list[tuple[int, object]], at_rest: object, by_ms: int) -> bool:
    """At `by_ms`, was the value away from where it began, or still moving?"""
    ms, value = next((each for each in reversed(changes) if each[0] <= by_ms), (None, at_rest))
    return ms is not None and (value != at_rest or by_ms - ms <= _STILL_MOVING_MS)


def as_rule(readout: Readout) -> Rule:
    read, name = value_of(readout.value), label(readout.value, f"the value at {readout.selector}")
    is_consequence = happening_of(readout.warns_of) if readout.warns_of is not None else None
    consequence = label(readout.warns_of, "the consequence")

    def judge(run: Run) -> Iterator[Breach | bool]:
        changes: list[tuple[int, object]] = []
        for step in run.steps:
            try:
                before, after = read(step.before), read(step.after)
            except MissingFieldError as error:
                yield Breach(step, f"the player cannot see {name}: {error}")
                return
            is_the_end = run.outcome.over and step is run.steps[-1]
            if before is None or (after is None and not is_the_end):
                yield Breach(step, f"{name} was missing from the view, so it is not persistent")
            if is_consequence and occurrences(step, is_consequence):
                at_rest = read(run.steps[0].before)
                warned = _gave_warning(changes, at_rest, step.end_ms - readout.lead_ms)
                yield warned or Breach(step, f"{consequence} came before {name} had given warning")
            if after != before:
                changes.append((step.end_ms, after))
                if not is_consequence:
                    yield True

    unexercised = f"{consequence} never happened" if is_consequence else f"{name} never changed"
    return Rule(str(readout), "visible-readout", judge, unexercised)
