"""Turning a run into plain data: a step log for reports, and a replay."""

import json
import os
from typing import NamedTuple

from playproof.check.play.shell import without_secrets
from playproof.check.play.steps import Lives, Run
from playproof.check.players.runner import Runner, Trial
from playproof.core.codec import encode
from playproof.core.messages import Action, Event, Opportunity, Refused, Scored, Wait
from playproof.core.replay import Replay


class LogLine(NamedTuple):
    step: int
    ms: int
    input: str
    accepted: bool
    opportunities: list[str]
    score_change: int
    score: int
    entities: int
    events: str


def in_words(message: Action | Event) -> str:
    if isinstance(message, Refused):
        return f"refused: {message.reason}"
    if isinstance(message, Opportunity):
        return f"{message.id} {message.stage}"
    if isinstance(message, Scored):
        return f"{message.opportunity} scored {message.points:+}"
    name, *_ = (fields := encode(message)).values()
    details = ", ".join(f"{key}={value}" for key, value in fields.items() if key != "type")
    details = without_secrets(details) if os.sep in details else details
    return f"{name}({details})" if details else str(name)


def step_log(run: Run) -> list[LogLine]:
    """Waits in which nothing happened are left out, but for the last."""
    lives, lines = Lives(), []
    score = run.outcome.score - sum(step.points for step in run.steps)
    for step in run.steps:
        for event in step.events:
            lives.follow(step, event)
        score += step.points
        if step.is_input or step.events or step is run.steps[-1]:
            ids = [e.opportunity for e in step.of(Scored)] + [e.id for e in step.of(Opportunity)]
            entered = in_words(step.action) if step.is_input else ""
            what = step.number, step.end_ms, entered, not step.refused, list(dict.fromkeys(ids))
            events = "; ".join(map(in_words, step.events))
            lines.append(LogLine(*what, step.points, score, len(lives.living), events))
    return lines


class Recording(NamedTuple):
    policy: str
    replay: str
    """The text of a replay file."""
    log: list[LogLine]


def recording_of(runner: Runner, trial: Trial, run: Run) -> Recording:
    """A real-time game's ticks are joined into long waits, which a driver cuts up again."""
    actions: list[Action] = []
    for step in run.steps:
        last, action = actions[-1] if actions else None, step.action
        if runner.spec.buttons and isinstance(last, Wait) and isinstance(action, Wait):
            actions[-1] = Wait(last.ms + action.ms)
        else:
            actions.append(action)
    with runner.guard("the game", trial):
        options = json.loads(json.dumps(run.options, default=repr))
        replay = Replay(runner.spec, run.seed, options, actions).dumps()
        return Recording(trial.policy.name, replay, step_log(run))


def record(runner: Runner, trial: Trial) -> Recording:
    return recording_of(runner, trial, runner.play(trial))
