"""Playing a saved replay, and holding it to a plan's rules. This is `playproof replay`'s task."""

import json
from dataclasses import replace
from typing import NamedTuple

from playproof.check.play.steps import Run
from playproof.check.players.policies import SEARCH, Policy
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import rules_for, try_rule
from playproof.check.stages.filming import screens_of
from playproof.check.stages.recording import LogLine, step_log
from playproof.core.codec import encode
from playproof.core.game import Outcome
from playproof.core.replay import parse_replay

_MOST_PAGES = 4_000

Page = tuple[int, int, str]
"""A time in milliseconds, the step, and the screen as HTML."""


class Replayed(NamedTuple):
    seed: int
    actions: int
    outcome: Outcome
    events: list[dict[str, object]]
    log: list[LogLine]
    breaches: list[str]
    pages: list[Page]


def _pages(runner: Runner, trial: Trial, run: Run) -> list[Page]:
    times = {step.number: step.end_ms for step in run.steps}
    numbers = list(times)[:: -(len(times) // _MOST_PAGES + 1)][::-1]
    screens = zip(numbers, screens_of(runner, trial, run, numbers), strict=True)
    return [(times[number], number, screen) for number, screen in screens]


def play_replay(runner: Runner, job: tuple[bytes, str, bool]) -> Replayed:
    """The job has the file's text, the name of the policy that played, and whether to draw it."""
    text, name, must_draw = job
    saved = parse_replay(text, lambda _: runner.spec)
    known = runner.policies() if runner.rules else {}
    # A player that is not among the policies counts as the search, of which less is promised.
    policy = known.get(name) or Policy(name or SEARCH, kind="search")
    trial = Trial(policy, saved.seed, 0)
    run = runner.replay(trial, saved.options, saved.actions)
    saved.confirm(run.outcome)
    found = ((key, try_rule(runner, key, trial, run)[1]) for key in rules_for(runner, trial))
    return Replayed(
        saved.seed,
        len(saved.actions),
        replace(run.outcome, stats=json.loads(json.dumps(dict(run.outcome.stats), default=str))),
        [encode(event) for _, event in run.events],
        step_log(run),
        [f"{key.promise}, at step {each.step.number}: {each}" for key, each in found if each],
        _pages(runner, trial, run) if must_draw else [],
    )
