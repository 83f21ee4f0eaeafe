"""Invariants on what may score."""

from collections.abc import Iterator
from typing import TypeGuard

from playproof.check.play.steps import UNNAMED, Lives, Run
from playproof.check.promises.arguments import Condition, Happening, Value
from playproof.check.promises.invariants.base import Breach, Invariant, Rule, occurrences
from playproof.check.promises.selectors import condition_of, happening_of, label, value_of
from playproof.core.errors import quote
from playproof.core.messages import Scored

SURVIVAL_ONLY = "every point is for an opportunity whose id starts with 'survival'"


def _is_named_gain(event: object) -> TypeGuard[Scored]:
    return isinstance(event, Scored) and event.points > 0 and event.opportunity != UNNAMED


def scores_once(*, window: bool = False) -> Invariant:
    """An opportunity scores once in its lifetime; with `window`, only while it is open.

    In a game that emits no `Opportunity` events, each id simply scores once.
    """

    def judge(run: Run) -> Iterator[Breach | bool]:
        lives = Lives()
        consumed: dict[str, int] = {}
        stray = None
        for step in run.steps:
            for event in step.events:
                if lives.follow(step, event):
                    consumed.pop(vars(event)["id"], None)
                if _is_named_gain(event):
                    key, life = event.opportunity, lives.living.get(event.opportunity)
                    if key in consumed:
                        yield Breach(step, f"{quote(key)} scored again, after step {consumed[key]}")
                    elif life is None:
                        stray = stray or f"{quote(key)} scored, but had not spawned or had expired"
                    elif window and not life.is_open:
                        yield Breach(step, f"{quote(key)} scored outside its window")
                    consumed[key] = step.number
                    yield True
                if stray and (window or lives.are_told):
                    yield Breach(step, stray)

    text = f"an opportunity scores once in its lifetime{', inside its window' if window else ''}"
    return Rule(text, "per-target-cap", judge, "no named opportunity scored")


def no_score_for_input() -> Invariant:
    """Every point is for an opportunity that the game itself spawned, not for an input.

    Without `Opportunity` events, points paid a tick after an input look like any others. So in
    such a game this can be broken, by points in direct answer to an input, but never held.
    """

    def judge(run: Run) -> Iterator[Breach | bool]:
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

    def judge(run: Run) -> Iterator[Breach | bool]:
        for step in run.steps:
            if is_safe(step.before) and is_safe(step.after):
                if step.points > 0:
                    yield Breach(step, f"the score rose by {step.points} while {name}")
                if read and read(step.after) > 1:
                    yield Breach(step, f"the multiplier was {read(step.after)} while {name}")
                yield True

    text = f"no score{' or multiplier' if read else ''} while {name}"
    return Rule(text, "safe-state-no-score", judge, f"no run was ever {name}")


def combo_only_on(combo: Value, skill: Happening) -> Invariant:
    """`combo` grows only in a step that has a `skill` event."""
    read, is_skill = value_of(combo), happening_of(skill)
    name, event = label(combo, "the combo"), label(skill, "a skill event")

    def judge(run: Run) -> Iterator[Breach | bool]:
        for step in run.steps:
            before, after = read(step.before), read(step.after)
            if after > before:
                yield bool(occurrences(step, is_skill)) or Breach(
                    step, f"{name} rose from {before} to {after} without {event}"
                )

    text = f"{name} advances only on {event}"
    return Rule(text, "skill-gated-combo", judge, f"{name} never rose")


def survival_is_only_score() -> Invariant:
    """Every point is for an opportunity whose id starts with "survival"."""

    def judge(run: Run) -> Iterator[Breach | bool]:
        for step in run.steps:
            for event in (e for e in step.of(Scored) if e.opportunity != UNNAMED):
                yield event.opportunity.startswith("survival") or Breach(
                    step, f"{quote(event.opportunity)} scored, and is not survival"
                )

    return Rule(SURVIVAL_ONLY, "earned-score", judge, "no named opportunity scored")
