"""Invariants on what may score."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from math import inf
from typing import Any, TypeGuard

from playproof.check.play.steps import UNNAMED, Lives, Run, Step, UntoldError
from playproof.check.promises.arguments import Condition, Happening, Value
from playproof.check.promises.invariants.base import (
    UNTOLD,
    Breach,
    Doubt,
    Invariant,
    Rule,
    Test,
    at_each_step,
    occurrences,
)
from playproof.check.promises.selectors import condition_of, happening_of, label, value_of
from playproof.core.errors import quote
from playproof.core.messages import Opportunity, Scored

UNFORESEEN = Doubt(
    "points came for an opportunity that no player could have seen coming, so one target may be "
    "paying again and again; spawn each target as it appears, and score under its id"
)
_A_MOMENT_MS = 100
_BURST = 4
"""So many doubtful payments on frames that follow each other do not come about by chance."""
SURVIVAL_ONLY = "every point is for an opportunity whose id starts with 'survival'"


def _is_named_gain(event: object) -> TypeGuard[Scored]:
    return isinstance(event, Scored) and event.points > 0 and event.opportunity != UNNAMED


def unforeseen(run: Run) -> dict[int, Doubt]:
    """The payments that could be one target paying again under a new name, counted from 0.

    Such a payment's opportunity was spawned or reset in the very step that paid. Or else it came
    hard on the heels of the last payment, and nothing shows that it had been there for longer.
    """
    moment = max(_A_MOMENT_MS // run.tick_ms, 2) if run.tick_ms else 0
    fresh_at: dict[str, int] = {}
    found, payment, burst, paid_at, paid_before = {}, 0, 0, -inf, -inf
    for number, event in run.events:
        if isinstance(event, Opportunity) and event.stage in ("spawned", "reset"):
            fresh_at[event.id] = number
        elif _is_named_gain(event):
            if is_new_step := number > paid_at:
                paid_before, paid_at = paid_at, number
            age = number - fresh_at[event.opportunity] if event.opportunity in fresh_at else None
            if age == 0 or (number - paid_before <= moment and (age or 0) <= moment):
                if payment - 1 not in found or number - paid_before > 2:
                    burst = 0
                burst += 1 if is_new_step else 0
                found[payment] = UNFORESEEN._replace(is_decisive=bool(moment) and burst >= _BURST)
            payment += 1
    return found


def scores_once(*, window: bool = False) -> Invariant:
    """An opportunity scores once in its lifetime; with `window`, only while it is open.

    In a game that emits no `Opportunity` events, each id simply scores once.
    """

    def judge(run: Run) -> Iterator[Test]:
        lives = Lives()
        consumed: dict[str, int] = {}
        stray, doubted, payments = None, unforeseen(run), count()
        for step in run.steps:
            for event in step.events:
                if lives.follow(step, event):
                    consumed.pop(vars(event)["id"], None)
                if _is_named_gain(event):
                    key, life = event.opportunity, lives.living.get(event.opportunity)
                    if key in consumed:
                        yield Breach(
                            step,
                            f"{quote(key)} scored again, {step.end_ms - consumed[key]} ms later",
                        )
                    elif life is None:
                        stray = stray or f"{quote(key)} scored, but had not spawned or had expired"
                    elif window and not life.is_open:
                        yield Breach(step, f"{quote(key)} scored outside its window")
                    consumed[key] = step.end_ms
                    yield doubted.get(next(payments), True)
                if stray and (window or lives.are_told):
                    yield Breach(step, stray)

    text = f"an opportunity scores once in its lifetime{', inside its window' if window else ''}"
    return Rule(text, "per-target-cap", judge, "no named opportunity scored")


def no_score_for_input() -> Invariant:
    """Every point is for an opportunity that the game itself spawned, not for an input.

    Without `Opportunity` events, points paid a tick after an input look like any others. So in
    such a game this can be broken, by points in direct answer to an input, but never held.
    """

    def judge(run: Run) -> Iterator[Test]:
        lives, stray = Lives(), None
        for step in run.steps:
            for event in step.events:
                lives.follow(step, event)
                if _is_named_gain(event):
                    life = lives.living.get(event.opportunity)
                    if life is None or life.spawned_by.is_input:
                        name = quote(event.opportunity)
                        stray = stray or f"{name} scored, but the game never offered it"
                        if step.is_input:
                            yield Breach(step, stray)
                    elif life.spawned_by.number == step.number:
                        yield UNFORESEEN
            if stray and lives.are_told:
                yield Breach(step, stray)
            if step.is_input and not step.refused and lives.are_told:
                yield True

    unexercised = "no input was accepted after an Opportunity event"
    return Rule("raw input earns no points", "earned-score", judge, unexercised)


def no_score_while(safe: Condition, *, multiplier: Value | None = None) -> Invariant:
    """While the view is `safe`, nothing scores, and any `multiplier` is at most 1."""
    is_safe, name = condition_of(safe), label(safe, "safe")
    read = value_of(multiplier) if multiplier is not None else None

    def test(step: Step[Any]) -> Test | None:
        if not (is_safe(step.before) and is_safe(step.after)):
            return None
        if step.points > 0:
            return Breach(step, f"the score rose by {step.points} while {name}")
        if read and read(step.after) > 1:
            return Breach(step, f"the multiplier was {read(step.after)} while {name}")
        return True

    text = f"no score{' or multiplier' if read else ''} while {name}"
    return Rule(
        text, "safe-state-no-score", partial(at_each_step, test=test), f"no run was ever {name}"
    )


def combo_only_on(combo: Value, skill: Happening) -> Invariant:
    """`combo` grows only in a step that has a `skill` event."""
    read, is_skill = value_of(combo), happening_of(skill)
    name, event = label(combo, "the combo"), label(skill, "a skill event")

    def judge(run: Run) -> Iterator[Test]:
        before, had_skill = None, False
        for step in run.steps:
            # Across steps that lack the value, a rise is held to all that happened meanwhile.
            had_skill = had_skill or bool(occurrences(step, is_skill))
            try:
                before = read(step.before) if before is None else before
                after = read(step.after)
            except UntoldError:
                yield UNTOLD
                continue
            if after > before:
                yield had_skill or Breach(
                    step, f"{name} rose from {before} to {after} without {event}"
                )
            before, had_skill = after, False

    text = f"{name} advances only on {event}"
    return Rule(text, "skill-gated-combo", judge, f"{name} never rose")


def survival_is_only_score() -> Invariant:
    """Every point is for an opportunity whose id starts with "survival"."""

    def judge(run: Run) -> Iterator[Test]:
        for step in run.steps:
            for event in (e for e in step.of(Scored) if e.opportunity != UNNAMED):
                yield event.opportunity.startswith("survival") or Breach(
                    step, f"{quote(event.opportunity)} scored, and is not survival"
                )

    return Rule(SURVIVAL_ONLY, "earned-score", judge, "no named opportunity scored")
