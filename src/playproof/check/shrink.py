"""Cutting a failing run down to a short one that fails the same rule."""

import re
from collections.abc import Callable, Sequence

from playproof.check.guard import GameError
from playproof.check.invariants.base import Breach
from playproof.check.runner import RuleKey, Runner
from playproof.check.steps import Run
from playproof.core.errors import quote
from playproof.core.messages import Action, Wait

_MAX_ACTIONS_PLAYED = 150_000


class _Shrinker:
    def __init__(self, runner: Runner, key: RuleKey, run: Run) -> None:
        self._runner = runner
        self._key = key
        self._run = run
        self._budget = _MAX_ACTIONS_PLAYED
        self._kind: str | None = None
        self.actions = [step.action for step in run.steps]

    def play(self, actions: Sequence[Action]) -> tuple[Run, Breach | None]:
        self._budget -= len(actions)
        run = self._runner.replay(self._run.policy, self._run.seed, self._run.options, actions)
        return run, self._runner.first_breach(self._key, run)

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


def shrink(runner: Runner, key: RuleKey, run: Run) -> tuple[Run, Breach]:
    shrinker = _Shrinker(runner, key, run)
    shrinker.attempt(shrinker.actions)
    # A rule about one policy says nothing of that policy with inputs taken out.
    if runner.rules[key].policies == "*":
        shrinker.drop(lambda action: not isinstance(action, Wait))
        shrinker.drop(lambda _: True)
        shrinker.drop(lambda action: not isinstance(action, Wait))
    short, breach = shrinker.play(shrinker.actions)
    if breach is None:
        raise GameError(
            f"promise {quote(key.promise)} broke once and held when the same run was played again "
            f"({run.policy}, seed {run.seed}): the game or the promise is not deterministic"
        )
    return short, breach
