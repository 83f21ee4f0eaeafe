"""Does the same seed give the same run? This is asked before the other stages, and after them."""

import hashlib
import json
import os
import re
import socket
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from playproof.check.play.guard import GameError
from playproof.check.players.policies import RANDOM, SEARCH
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary, summarise
from playproof.check.stages.evidence import Evidence
from playproof.check.workers.pool import Workers
from playproof.core.codec import encode
from playproof.core.errors import InputError

_VIEW_STEPS = 150
_DRAWN_STEPS = 1_500
_CONFIRMED = 5


class _Entry(NamedTuple):
    step: int
    action: str = ""
    events: str = ""
    view: str = ""


def _state(view: Any) -> str:
    return repr(getattr(view, "__dict__", view))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _can_afford_steps(runner: Runner) -> bool:
    return not runner.driver.effort.spares_runs


def _trace(runner: Runner, trial: Trial, *, views: bool, frames: bool = False) -> list[_Entry]:
    run, trace = runner.play(trial, steps=_can_afford_steps(runner), frames=frames), list[_Entry]()
    with runner.guard("the game", trial) as at:
        if not run.steps:
            told = ((n, json.dumps(encode(event), default=repr)) for n, event in run.events)
            return [*(_Entry(n, events=_digest(text)) for n, text in told), _Entry(run.length)]
        for step in run.steps:
            at.step, events, view = step.number, "", ""
            if step.events:
                events = _digest(json.dumps([encode(each) for each in step.events], default=repr))
            # Printing a large view is most of the work, and one that is handed out again is known.
            if views and (step.after is not step.before or not trace):
                view = _digest(re.sub(r" at 0x[0-9a-fA-F]+", "", _state(step.after)))
            trace.append(_Entry(step.number, json.dumps(encode(step.action)), events, view))
    return trace


def _compare(trial: Trial, one: list[_Entry], other: list[_Entry], how: str) -> None:
    for a, b in zip_longest(one, other):
        if a != b:
            who = "the bot" if a and b and a.action != b.action else "the game"
            step = min(each.step for each in (a, b) if each)
            raise GameError(f"{who} is not deterministic ({trial}, step {step}): {how}")


def _repeat(runner: Runner, trial: Trial, first: list[_Entry]) -> None:
    """A driver may take shortcuts when it need not draw, so the second run is drawn."""
    again = _trace(runner, trial, views=True, frames=runner.driver.abilities.frames)
    _compare(trial, first, again, f"two runs differ. {runner.driver.determinism_advice}")


def _check_views_stay(runner: Runner, trial: Trial) -> None:
    run = runner.play(
        trial._replace(limit=min(trial.limit, _VIEW_STEPS)), steps=_can_afford_steps(runner)
    )
    with runner.guard("the game", trial):
        runner.driver.start(trial.seed, runner.plan.options, "steps" if run.steps else "events")
        for step in run.steps:
            view, state = runner.driver.view, _state(runner.driver.view)
            runner.driver.act(step.number, step.action)
            if _state(view) != state:
                raise InputError("it changed a view that it had handed out; return a copy")


def _play_all(runner: Runner, job: tuple[list[Trial], int]) -> tuple[object, list[list[_Entry]]]:
    """Play every trial, and then half of them again, after others could have left things behind."""
    trials, half = job
    traces = [_trace(runner, trial, views=n % 2 == half) for n, trial in enumerate(trials)]
    for trial, trace in list(zip(trials, traces, strict=True))[half::2]:
        _repeat(runner, trial, trace)
        _check_views_stay(runner, trial)
    # A set in a view may print in another order in another process, so the views are left out.
    blind = [[entry._replace(view="") for entry in trace] for trace in traces]
    return (socket.gethostname(), os.getpid()), blind


def _sample(evidence: Evidence) -> list[Trial]:
    """Every bot and one policy of each family, if the driver can afford that."""
    seeds, limit = evidence.seeds, evidence.limit
    if steps := evidence.effort.sample_steps:
        return [Trial(evidence.policies[RANDOM], seeds[0] + n, min(limit, steps)) for n in (0, 1)]
    firsts = {each.family: each for each in reversed(evidence.policies.values())}.values()
    chosen = [each for each in evidence.policies.values() if not each.script or each in firsts]
    return [Trial(policy, seeds[n % len(seeds)], limit) for n, policy in enumerate(chosen)]


def check_determinism(evidence: Evidence, workers: Workers) -> None:
    """Raise `GameError` at the first step that differs between two runs, or two processes."""
    trials = _sample(evidence)
    (process, ours), (other, theirs) = workers.map(
        _play_all, [(trials, 0), (trials, 1)], "Determinism"
    )
    if process == other:
        workers.restart()
        _, theirs = workers.run(_play_all, (trials, len(trials)))
    how = "two processes differ. Sort a set before iterating over it, and do not use hash()"
    for trial, one, another in zip(trials, ours, theirs, strict=True):
        _compare(trial, one, another, how)


def _confirm(runner: Runner, job: tuple[Summary, bool]) -> None:
    (summary, must_draw), trial = job, job[0].trial
    if (again := summarise(runner, trial)) != summary:
        raise GameError(
            f"the game or a promise is not deterministic ({trial}): the run had {summary.score} "
            f"points after {summary.length:,} steps, and when it was played again it went "
            f"otherwise, to {again.score} after {again.length:,}. "
            + runner.driver.determinism_advice
        )
    if must_draw:
        short = trial._replace(limit=min(trial.limit, _DRAWN_STEPS))
        _repeat(runner, short, _trace(runner, short, views=True))


def confirm_the_runs(evidence: Evidence, workers: Workers) -> None:
    """A game may turn random late in a run, or only after many runs, so some are played again."""
    played: Sequence[Summary] = evidence.ranked()
    probes = [summary for summaries in evidence.probes.values() for summary in summaries]
    spread = probes[:: -max(len(probes) // _CONFIRMED, 1)]
    others = [max(played, key=lambda each: each.length), *spread, *evidence.of(SEARCH)[-1:]]
    jobs = [(played[-1], evidence.abilities.frames)]
    jobs += [(each, False) for each in others if each is not played[-1]]
    list(workers.map(_confirm, jobs, "Determinism"))
