"""Turning a run into a finding with its replay."""

from playproof.check.results import Finding
from playproof.check.runner import RuleKey, Runner, Summary
from playproof.check.shrink import shrink
from playproof.check.step_log import step_log
from playproof.check.steps import Run
from playproof.core.messages import Action, Wait
from playproof.core.replay import Replay


def replay_of(runner: Runner, run: Run) -> Replay:
    """A real-time game's ticks are joined into long waits; `Runner.replay` cuts them again."""
    actions: list[Action] = []
    for step in run.steps:
        last, action = actions[-1] if actions else None, step.action
        if runner.spec.buttons and isinstance(last, Wait) and isinstance(action, Wait):
            actions[-1] = Wait(last.ms + action.ms)
        else:
            actions.append(action)
    return Replay(runner.spec, run.seed, run.options, actions)


def _finding(runner: Runner, about: str, what: str, pattern: str, run: Run) -> Finding:
    return Finding(about, what, pattern, replay_of(runner, run), run.policy, step_log(run))


def whole_run(runner: Runner, about: str, what: str, pattern: str, summary: Summary) -> Finding:
    return _finding(runner, about, what, pattern, runner.play(summary.trial))


def shrunk_breach(runner: Runner, key: RuleKey, pattern: str, summary: Summary) -> Finding:
    run, breach = shrink(runner, key, runner.play(summary.trial))
    inputs = sum(step.is_input for step in run.steps)
    what = (
        f"{breach.what}. Found by {summary.trial} at step {summary.evidence[key].breach_step}, "
        f"and shrunk to {inputs} input{'s' * (inputs != 1)} over {breach.step.end_ms / 1000:g} s"
    )
    return _finding(runner, key.promise, what, pattern, run)
