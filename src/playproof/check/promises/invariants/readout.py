"""How the player sees a rule, and the check of that on the view."""

import math
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from typing import Any

from playproof.check.play.steps import PartialView, Run, UntoldError
from playproof.check.promises.arguments import Condition, Happening, Value, positive
from playproof.check.promises.invariants.base import (
    UNTOLD,
    Breach,
    Rule,
    Span,
    Test,
    occurrences,
)
from playproof.check.promises.selectors import (
    MissingFieldError,
    condition_of,
    happening_of,
    label,
    value_of,
)
from playproof.core.errors import InputError, quote

_STILL_MOVING_MS = 100
AWAY: Any = object()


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
    With `when`, it need be shown only while that condition holds.
    """

    value: Value
    selector: str
    _: KW_ONLY
    warns_of: Happening | None = None
    lead_ms: int = 1
    when: Condition | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.selector, str) or not self.selector.strip():
            raise InputError(f"a readout needs a CSS selector, not {quote(self.selector)}")
        positive("lead_ms", self.lead_ms)
        as_rule(self)

    def __str__(self) -> str:
        text = f"{label(self.value, 'its value')}, always shown at {self.selector}"
        text += f" when {label(self.when, 'it applies')}" if self.when else ""
        warning = f", moving before {label(self.warns_of, 'the consequence')}"
        return text + warning if self.warns_of else text


def reader_of(readout: Readout) -> Callable[[Any], Any]:
    """It gives `None` if a view lacks the value, and `AWAY` while that need not be shown."""
    read, is_due = value_of(readout.value), condition_of(readout.when) if readout.when else None

    def attempt(view: Any) -> Any:
        try:
            value = AWAY if is_due and not is_due(view) else read(view)
            return value.tolist() if hasattr(value, "tolist") else value  # NumPy has its own ==.
        except (MissingFieldError, UntoldError):
            return None

    return attempt


def is_figure(value: object) -> bool:
    return issubclass(type(value), Real) and math.isfinite(value)  # type: ignore[arg-type]


def _last_change(changes: list[tuple[int, Any]], by_ms: int) -> tuple[int, Any] | None:
    return next((each for each in reversed(changes) if each[0] <= by_ms), None)


def _why_missing(readout: Readout, name: str, view: Any) -> str:
    try:
        value_of(readout.value)(view)
    except MissingFieldError as error:
        return f"the player cannot see {name}: {error}"
    except UntoldError:
        pass
    return f"{name} was missing from the view, so it is not persistent"


def name_of(readout: Readout) -> str:
    return label(readout.value, f"the value at {readout.selector}")


def as_rule(readout: Readout) -> Rule:
    read, name = reader_of(readout), name_of(readout)
    is_consequence = happening_of(readout.warns_of) if readout.warns_of is not None else None
    consequence = label(readout.warns_of, "the consequence")

    def judge(run: Run) -> Iterator[Test]:
        changes: list[tuple[int, Any]] = []
        warnings: list[float] = []
        last: Any = read(run.steps[0].before) if run.steps else None
        at_rest = last
        for step in run.steps:
            if (value := read(step.after)) is AWAY:
                continue
            if last is None or last is AWAY:
                at_rest = last = value
            is_the_end = run.outcome.over and step is run.steps[-1]
            if value is None and not is_the_end:
                # An engine that has not told a value yet may simply not have been made to.
                is_untold = last is None and isinstance(step.after, PartialView)
                yield UNTOLD if is_untold else Breach(step, _why_missing(readout, name, step.after))
                continue
            if is_consequence and occurrences(step, is_consequence):
                by_ms = step.end_ms - readout.lead_ms
                ms, then = _last_change(changes, by_ms) or (-math.inf, at_rest)
                # A value that is passing through its place of rest is a warning too.
                warned = then != at_rest or by_ms - ms <= _STILL_MOVING_MS
                if is_figure(then) and is_figure(at_rest) and then != at_rest:
                    warnings.append(abs(float(then) - float(at_rest)))
                yield warned or Breach(step, f"{consequence} came before {name} had given warning")
            if value != last:
                changes.append((step.end_ms, last := value))
                if not is_consequence:
                    yield True
        values: list[Any] = [at_rest, *(value for _, value in changes)]
        if figures := [float(value) for value in values if is_figure(value)]:
            yield Span(min(figures), max(figures), min(warnings, default=None))

    unexercised = f"{consequence} never happened" if is_consequence else f"{name} never changed"
    return Rule(str(readout), "visible-readout", judge, unexercised)
