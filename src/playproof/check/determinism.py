"""The first and cheapest check: does the same seed give the same run?"""

import hashlib
import json
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from playproof.check.guard import GameError
from playproof.check.pool import Pool
from playproof.check.runner import Runner, Trial
from playproof.check.steps import Run, Step
from playproof.core.codec import encode
from playproof.core.errors import InputError

_VIEW_STEPS = 150
_Trace = list[tuple[int, str, str]]


def _state(view: Any) -> str:
    return repr(getattr(view, "__dict__", view))


def _digest(step: Step[Any]) -> tuple[int, str, str]:
    events = json.dumps([encode(event) for event in step.events], default=repr)
    return step.number, json.dumps(encode(step.action)), hashlib.sha256(events.encode()).hexdigest()


def _trace(runner: Runner, trial: Trial) -> _Trace:
    run = runner.play(trial)
    with runner.guard("the game", run) as guard:
        trace = []
        for step in run.steps:
            guard.step = step.number
            trace.append(_digest(step))
    return trace


def _compare(trial: Trial, one: _Trace, other: _Trace, how: str) -> None:
    for a, b in zip_longest(one, other):
        if a != b:
            who = "the bot or the view" if a and b and a[1] != b[1] else "the game"
            raise GameError(f"{who} is not deterministic ({trial}, step {(a or b)[0]}): {how}")


def _check_views_are_values(runner: Runner, run: Run) -> None:
    with runner.guard("the game", run) as guard:
        game = runner.spec.new(run.seed, runner.plan.options)
        for step in run.steps:
            guard.step = step.number
            view = game.view()
            state = _state(view)
            game.act(step.action)
            if _state(view) != state:
                raise InputError("it changed a view that it had handed out; return a copy")


def check_determinism(runner: Runner, pool: Pool, seeds: Sequence[int], limit: int) -> None:
    """Raises `GameError` at the first step that differs."""
    trials = [Trial(name, seeds[0], limit) for name in runner.policies]
    trials += [
        Trial(name, seeds[-1], limit) for name, policy in runner.policies.items() if policy.bot
    ]
    traces = [_trace(runner, trial) for trial in trials]
    for trial, trace in zip(trials, traces, strict=True):
        how = "two runs differ. Draw all randomness from the seed, and read no clock"
        _compare(trial, trace, _trace(runner, trial), how)
        _check_views_are_values(runner, runner.play(trial._replace(limit=min(limit, _VIEW_STEPS))))
    if runner.plan._origin:
        for trial, trace, apart in zip(
            trials, traces, pool.map(_trace, trials, apart=True), strict=True
        ):
            how = "two processes differ. Sort a set before iterating over it, and do not use hash()"
            _compare(trial, trace, apart, how)
