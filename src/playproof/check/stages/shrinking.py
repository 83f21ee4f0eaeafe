"""Cutting a failing run down to a short one that fails the same rule."""

import re
from collections.abc import Callable, Sequence

from playproof.check.play.guard import GameError
from playproof.check.play.shell import without_secrets
from playproof.check.play.steps import Run
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import try_rule
from playproof.check.promises.invariants.base import Breach
from playproof.check.promises.promise import RuleKey
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.recording import Recording, recording_of
from playproof.check.workers.pool import Workers
from playproof.core.errors import quote
from playproof.core.messages import Action, Wait

_MOST_ACTIONS_PLAYED = 150_000


class _Shrinker:
    def __init__(self, runner: Runner, key: RuleKey, trial: Trial, budget: int) -> None:
        self._runner, self._key, self._trial, self._budget = runner, key, trial, budget
        run = runner.play(trial)
        self._options, self.actions = run.options, [step.action for step in run.steps]
        self._kind: str | None = None

    def play(self, actions: Sequence[Action]) -> tuple[Run, Breach | None]:
        self._budget -= len(actions)
        run = self._runner.replay(self._trial, self._options, actions)
        return run, try_rule(self._runner, self._key, self._trial, run)[1]

    def attempt(self, actions: Sequence[Action]) -> bool:
        """Keep `actions`, up to the breach, if they still have one of the same kind."""
        try:
            run, breach = self.play(actions)
        except GameError:  # Another fault must not cost the report this finding.
            self._budget = 0
            return False
        kind = breach and re.sub(r"'.*?'|-?[\d.]+", "", breach.what)
        self._kind = self._kind or kind
        if not breach or kind != self._kind:
            return False
        end = next(n for n, step in enumerate(run.steps) if step is breach.step)
        self.actions = [step.action for step in run.steps[: end + 1]]
        return True

    def drop(self, is_candidate: Callable[[Action], bool]) -> None:
        """Remove ever smaller stretches of the candidates."""
        size = len(self.actions)
        while size:
            start = 0
            while self._budget > 0:
                places = [n for n, action in enumerate(self.actions) if is_candidate(action)]
                size = min(size, max(len(places), 1))
                if not (cut := set(places[start : start + size])):
                    break
                if not self.attempt([a for n, a in enumerate(self.actions) if n not in cut]):
                    start += size
            size = 2 if size == 3 else size // 2  # A press and its release go as a pair.


def _shrunk(runner: Runner, job: tuple[RuleKey, Trial, int]) -> tuple[str, Recording]:
    key, trial, _ = job
    shrinker = _Shrinker(runner, *job)
    shrinker.attempt(shrinker.actions)
    # A rule about one policy says nothing of that policy with inputs taken out.
    if runner.rules[key].policies == "*":
        shrinker.drop(lambda action: not isinstance(action, Wait))
        shrinker.drop(lambda _: True)
        shrinker.drop(lambda action: not isinstance(action, Wait))
    run, breach = shrinker.play(shrinker.actions)
    if breach is None:
        raise GameError(
            f"promise {quote(key.promise)} broke once and held when the same run was played again "
            f"({trial}): the game or the promise is not deterministic"
        )
    return without_secrets(str(breach)), recording_of(runner, trial, run)


def shrink_breaches(evidence: Evidence, workers: Workers) -> None:
    failing = {key: run for key in evidence.rules if (run := evidence.earliest_breach(key))}
    for done, (key, summary) in enumerate(failing.items()):
        workers.tell("Shrinking", done, len(failing))
        try:
            short = workers.run(_shrunk, (key, summary.trial, _MOST_ACTIONS_PLAYED))
        except GameError:  # A shorter run hung or crashed the game, so the first one is kept.
            short = workers.run(_shrunk, (key, summary.trial, 0))
        evidence.short_breaches[key] = short
