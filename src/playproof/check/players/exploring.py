"""Hunting by novelty: go back to a state that play has seldom met, and try something there.

The idea is that of Ecoffet et al.'s Go-Explore. It reaches states that earn no score on the way.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from numbers import Real
from typing import Any

from playproof.check.play.steps import Run, Step
from playproof.check.players.features import leaves
from playproof.check.players.policies import Fixed, Policy, Relay
from playproof.check.players.revising import Reviser
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary, summary_of
from playproof.core.randomness import stream

EXPLORER = "Explorer"
_BURST_MS, _FEWEST_STEPS, _MOST_LOOKS = 2_000, 12, 60
_RUNS_PER_GENERATION, _STEPS_PER_GENERATION, _PATIENCE = 2, 1_500, 40
_FEW = 8


def _roughly(value: Any) -> object:
    """A small count stays as it is, and any other number gives its order of size."""
    if isinstance(value, list | tuple | set | frozenset):
        value = len(value)
    if not isinstance(value, Real):
        return str(value)[:_FEW]
    size = min(abs(float(value)), 1e9) if value == value else 0
    return value < 0, int(size) if size < _FEW else _FEW + int(size).bit_length()


def _traits(step: Step[Any]) -> Iterator[object]:
    yield tuple(type(each).__name__ for each in (step.action, *step.events))
    yield from ((path, _roughly(value)) for path, value in leaves(step.after))


class _Archive:
    def __init__(self) -> None:
        self.met: Counter[object] = Counter()
        """For each trait, how many runs have had it, and how often it was gone back to."""
        self.ways: dict[object, tuple[Policy, int]] = {}
        """For each trait, a policy that reaches it, and at which step."""

    def learn(self, policy: Policy, run: Run, since: int) -> bool:
        """Say whether the run met anything new after this step."""
        steps = [each for each in run.steps[:-1] if each.number > since]
        known, traits = len(self.ways), dict[object, int]()
        for step in steps[:: len(steps) // _MOST_LOOKS + 1][::-1]:
            traits |= dict.fromkeys(_traits(step), step.number)
        self.met.update(traits.keys())
        self.ways = {trait: (policy, step) for trait, step in traits.items()} | self.ways
        return len(self.ways) > known


def explore(runner: Runner, job: tuple[Trial, int]) -> Sequence[Summary]:
    """Start from a well-played run, with a budget of this many generations."""
    (first, generations), archive, found = job, _Archive(), list[Summary]()
    rng, tick_ms = stream(first.seed, "explorer"), runner.spec.step_ms
    second = 1_000 / tick_ms if runner.spec.buttons else 1
    reviser = Reviser(runner.driver.controls, rng, second)
    burst = max(round(second * _BURST_MS / 1_000), _FEWEST_STEPS)
    archive.learn(first.policy, runner.play(first), 0)
    steps_left, dry = generations * _STEPS_PER_GENERATION, 0
    while archive.ways and len(found) < generations * _RUNS_PER_GENERATION:
        traits = list(archive.ways)
        (trait,) = rng.choices(traits, [archive.met[each] ** -3 for each in traits])
        (way, step), then = archive.ways[trait], Fixed(tuple(reviser.fresh(burst)))
        archive.met[trait] += 1
        policy = Policy(EXPLORER, Relay(way, step, Policy(EXPLORER, then)), kind="search")
        trial = Trial(policy, first.seed, min(step + burst, first.limit))
        found.append(summary_of(runner, trial, run := runner.play(trial)))
        dry = 0 if archive.learn(policy, run, step) else dry + 1
        steps_left -= run.length
        has_breach = any(tally.breach_step for tally in found[-1].tallies.values())
        if has_breach or steps_left <= 0 or dry > _PATIENCE:
            break
    return found
