"""Invariants that bound time, score, resources and entities."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

from playproof.check.play.steps import Lives, Run, Step
from playproof.check.promises.arguments import Condition, Happening, Value, positive
from playproof.check.promises.invariants.base import (
    Breach,
    Invariant,
    Rule,
    Test,
    at_each_step,
    occurrences,
)
from playproof.check.promises.selectors import condition_of, happening_of, label, value_of
from playproof.core.errors import InputError, quote
from playproof.core.messages import Press

_LONGEST_BETWEEN_FALLS_MS = 2_000


def cooldown(ms: int, of: Happening = Press, *, after: Happening | None = None) -> Invariant:
    """`of` does not happen within `ms` of `after`, which by default is the last `of`."""
    positive("ms", ms)
    is_limited, is_trigger = happening_of(of), happening_of(of if after is None else after)
    name = label(of, "the action")
    trigger = "the last" if after is None else label(after, "its trigger")

    def judge(run: Run) -> Iterator[Test]:
        since, is_real = None, False
        for step in run.steps:
            count = occurrences(step, is_limited)
            is_real = is_real or bool(count or is_limited(step.action))  # Not a misspelt name.
            if since is not None:
                # An event may fall anywhere in a wait, so this is the longest that the gap can be.
                gap = step.end_ms - since
                if count and gap < ms:
                    yield Breach(step, f"{name} came within {gap} ms of {trigger}")
                elif gap < ms and step.is_input and is_real:
                    yield True
            if count > 1 and after is None and step.end_ms - step.start_ms < ms:
                yield Breach(step, f"{name} came {count} times in one step")
            if occurrences(step, is_trigger):
                since = step.start_ms

    unexercised = f"no {name} was tried within {ms} ms of {trigger}"
    return Rule(
        f"no {name} within {ms} ms of {trigger}",
        "cooldown",
        judge,
        unexercised,
        holds_back=is_limited,
    )


def min_interval(ms: int, between: Happening = Press) -> Invariant:
    """An input accepted less than `ms` after the last earns nothing, until the next one."""
    positive("ms", ms)
    is_input, name = happening_of(between), label(between, "input")

    def judge(run: Run) -> Iterator[Test]:
        last, gap = None, ms
        for step in run.steps:
            if occurrences(step, is_input):
                gap = ms if last is None else step.end_ms - last
                last = step.start_ms
                if gap < ms:
                    yield True
            if gap < ms and step.points > 0:
                yield Breach(step, f"a {name} only {gap} ms after the last scored {step.points}")

    text = f"a {name} less than {ms} ms after the last cannot score"
    return Rule(
        text, "cooldown", judge, f"no two were accepted within {ms} ms", holds_back=is_input
    )


def score_cap(
    *,
    total: float | None = None,
    per_second: float | None = None,
    window_ms: int = 5_000,
    policies: str = "*",
) -> Invariant:
    """These `policies` score at most `total`, and at most `per_second` over any `window_ms`."""
    if total is None and per_second is None:
        raise InputError("score_cap needs total or per_second")
    for name, number in (("total", total), ("per_second", per_second)):
        if number is not None:
            positive(name, number, or_zero=True)
    positive("window_ms", window_ms)
    if not isinstance(policies, str):
        raise InputError(f'policies must be a name such as "HoldOnly", not {quote(policies)}')

    def judge(run: Run) -> Iterator[Test]:
        score = in_window = 0
        recent: deque[Step[Any]] = deque()
        for step in run.steps:
            if not (points := step.points):
                continue
            score += points
            in_window += points
            recent.append(step)
            while len(recent) > 1 and step.end_ms - recent[0].start_ms > window_ms:
                in_window -= recent.popleft().points
            span = max(window_ms, step.end_ms - step.start_ms)
            if total is not None and score > total:
                yield Breach(step, f"the score reached {score}, over the cap of {total:g}")
            if per_second is not None and in_window * 1000 > per_second * span:
                what = f"{in_window} points came within {span} ms, over {per_second:g} a second"
                yield Breach(step, what)
            yield True
        if 0 in (total, per_second):  # Here, scoring nothing is the very thing promised.
            yield True

    caps = [f"{total:g} in all"] if total is not None else []
    caps += [f"{per_second:g} a second"] if per_second is not None else []
    text = f"{'any play' if policies == '*' else policies} scores at most {' and '.join(caps)}"
    return Rule(text, "score-cap", judge, "nothing scored", policies, per_second is not None)


def drains(resource: Value, *, during: Condition, per_second: float) -> Invariant:
    """While `during` holds, `resource` falls by `per_second`, and `during` ends when it is spent.

    It may fall in steps. So it may be behind by the largest fall that has been seen, or by 1.
    """
    positive("per_second", per_second)
    read, is_active = value_of(resource), condition_of(during)
    name, state = label(resource, "the resource"), label(during, "active")

    def judge(run: Run) -> Iterator[Test]:
        start, largest_fall = None, 0

        def test(step: Step[Any]) -> Test | None:
            nonlocal start, largest_fall
            if not (is_active(step.before) and is_active(step.after)):
                start = None
                return None
            start = start or (step.start_ms, read(step.before))
            if step.is_input:
                return None
            ms, fell = step.end_ms - start[0], start[1] - read(step.after)
            largest_fall = max(largest_fall, read(step.before) - read(step.after))
            stride = min(largest_fall, per_second * _LONGEST_BETWEEN_FALLS_MS / 1000)
            slack = max(1, stride, per_second * (step.end_ms - step.start_ms) / 1000)
            owed = per_second * ms / 1000 - slack
            if owed <= 0 or (not largest_fall and ms <= _LONGEST_BETWEEN_FALLS_MS):
                return None
            return fell >= owed - 1e-9 or Breach(
                step, f"{name} fell by {fell} in {ms} ms while {state}"
            )

        return at_each_step(run, test)

    text = f"{name} falls by {per_second:g} a second while {state}"
    return Rule(text, "resource-drain", judge, f"no run stayed {state} for long enough")


def costs(resource: Value, amount: float, *, on: Happening = Press) -> Invariant:
    """Each `on` takes at least `amount` from `resource`, in the same step."""
    positive("amount", amount)
    read, is_use = value_of(resource), happening_of(on)
    name, use = label(resource, "the resource"), label(on, "use")

    def test(step: Step[Any]) -> Test | None:
        if not (count := occurrences(step, is_use)):
            return None
        spent = read(step.before) - read(step.after)
        return spent >= count * amount or Breach(step, f"a {use} cost {spent} {name}")

    text = f"each {use} costs {amount:g} {name}"
    return Rule(text, "resource-drain", partial(at_each_step, test=test), f"no {use} happened")


def entity_caps(
    *, count: int | None = None, lifetime_ms: int | None = None, entities: Value | None = None
) -> Invariant:
    """At most `count` entities live at once, and none for longer than `lifetime_ms`.

    They are the ids that `entities` reads from the view or, by default, the live opportunities.
    """
    if count is None and lifetime_ms is None:
        raise InputError("entity_caps needs count or lifetime_ms")
    for name, number in (("count", count), ("lifetime_ms", lifetime_ms)):
        if number is not None:
            positive(name, number)
    read = value_of(entities) if entities is not None else None

    def judge(run: Run) -> Iterator[Test]:
        lives = Lives()
        born: dict[object, int] = {}

        def test(step: Step[Any]) -> Test | None:
            nonlocal born
            if read:
                born = {key: born.get(key, step.end_ms) for key in read(step.after)}
            elif step.events:
                for event in step.events:
                    lives.follow(step, event)
                born = {key: life.spawned_by.end_ms for key, life in lives.living.items()}
            if not born:
                return None
            if count is not None and len(born) > count:
                return Breach(step, f"{len(born)} entities lived at once")
            oldest = min(born, key=born.__getitem__)
            if lifetime_ms is not None and (age := step.end_ms - born[oldest]) > lifetime_ms:
                return Breach(step, f"{quote(oldest)} was still there after {age} ms")
            return True

        return at_each_step(run, test)

    caps = [f"at most {count} entities live at once"] if count else []
    caps += [f"no entity outlives {lifetime_ms} ms"] if lifetime_ms else []
    return Rule(", and ".join(caps), "entity-cap", judge, "no entity appeared")
