"""The first and cheapest check: does the same seed give the same run?"""

import hashlib
import json
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from playproof.check.guard import GameError
from playproof.check.runner import Runner, Trial
from playproof.check.steps import Run, Step
from playproof.check.workers.pool import Pool
from playproof.core.codec import encode
from playproof.core.errors import InputError

_ENGINE_STEPS = 300
_VIEW_STEPS = 150
_Trace = list[tuple[int, str, str, str]]


def _state(view: Any) -> str:
    return repr(getattr(view, "__dict__", view))


def _digest(step: Step[Any], *, views: bool) -> tuple[int, str, str, str]:
    events = json.dumps([encode(e) for e in step.events], default=repr) if step.events else ""
    view = re.sub(r" at 0x[0-9a-fA-F]+", "", _state(step.after)) if views else ""
    return step.number, json.dumps(encode(step.action)), _hashed(events), _hashed(view)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _trace(runner: Runner, trial: Trial, *, views: bool = False) -> _Trace:
    run = runner.play(trial)
    with runner.guard("the game", run) as guard:
        trace: _Trace = []
        for step in run.steps:
            guard.step = step.number
            # Printing a large view is most of the work, and one that was handed out again is known.
            is_new = step.after is not step.before or not trace
            trace.append(_digest(step, views=views and is_new))
    return trace


def _compare(trial: Trial, one: _Trace, other: _Trace, how: str, *, views: bool) -> None:
    for a, b in zip_longest(one, other):
        if not a or not b or a[:3] != b[:3] or (views and a != b):
            who = "the bot" if a and b and a[1] != b[1] else "the game"
            raise GameError(f"{who} is not deterministic ({trial}, step {(a or b)[0]}): {how}")


def _check_views_are_values(runner: Runner, run: Run) -> None:
    with runner.guard("the game", run) as guard:
        game = runner.spec.new(run.seed, runner.plan.options)
        for step in run.steps:
            guard.step = step.number
            view = game.view()
            state = _state(view)
            game.act(step.action)
            game.view()
            if _state(view) != state:
                raise InputError("it changed a view that it had handed out; return a copy")


def _replayed(runner: Runner, trial: Trial) -> tuple[object, ...]:
    """Its process and what a run comes to, after another could have left something behind."""
    assert runner.link
    link, inputs = runner.link, runner.inputs_of(trial)
    link.place, results = str(trial), []
    for seed, is_drawn in (
        (trial.seed, False),
        (trial.seed + 1, False),
        (trial.seed, link.hello.pictures),
    ):
        link.reset(seed, pictures=is_drawn)
        results.append(link.play(inputs))
    if results[0] != results[2]:
        how = "two runs differ. Draw all randomness from the seed, and start afresh at each reset"
        if link.hello.pictures:
            how += "; for a crisp game, try --set exact=true"
        raise GameError(f"the game is not deterministic ({trial}): {how}")
    return link.process_id, results[0].steps, results[0].gains


def _check_engine(runner: Runner, pool: Pool, seed: int, limit: int) -> None:
    assert runner.link
    trial = Trial("Random", seed, min(limit, _ENGINE_STEPS))
    one, other = pool.map(_replayed, [trial, trial])
    if one[0] == other[0]:
        runner.link.close()
        other = _replayed(runner, trial)
    if one[1:] != other[1:]:
        raise GameError(f"the game is not deterministic ({trial}): two processes differ")


def check_determinism(runner: Runner, pool: Pool, seeds: Sequence[int], limit: int) -> None:
    """Raises `GameError` at the first step that differs."""
    if runner.link:
        _check_engine(runner, pool, seeds[0], limit)
        return
    # Every bot, and one policy of each family, such as the first SpamPress.
    families = {name.partition("(")[0]: name for name in reversed(runner.policies)}
    names = [
        name for name, policy in runner.policies.items() if policy.bot or name in families.values()
    ]
    trials = [Trial(name, seeds[n % len(seeds)], limit) for n, name in enumerate(names)]
    # Another process goes first, so that a game that ends its process does not end the checker.
    aparts = list(pool.map(_trace, trials, apart=True)) if runner.plan._origin else []
    traces = [_trace(runner, trial, views=True) for trial in trials]
    for trial, trace in zip(trials, traces, strict=True):
        how = "two runs differ. Draw all randomness from the seed, and read no clock"
        _compare(trial, trace, _trace(runner, trial, views=True), how, views=True)
        _check_views_are_values(runner, runner.play(trial._replace(limit=min(limit, _VIEW_STEPS))))
    for trial, trace, apart in zip(trials, traces, aparts, strict=False):
        how = "two processes differ. Sort a set before iterating over it, and do not use hash()"
        # A set in a view may print in another order.
        _compare(trial, trace, apart, how, views=False)
