"""Hunting for breaches deep in the game, where only good play gets to."""

from dataclasses import replace
from itertools import cycle, islice

from playproof.check.players.exploring import explore
from playproof.check.players.policies import FAIR_PLAYER, PLANNER, Policy, relay
from playproof.check.players.reflexes import Reflexes
from playproof.check.players.summary import summarise
from playproof.check.players.tactics import Tactics
from playproof.check.stages.evidence import Evidence
from playproof.check.workers.pool import Workers
from playproof.core.randomness import stream

_SEEDS, _EXPLORED_SEEDS = 6, 2
_SHARES = (0.8, 0.5, 0.95, 0.25, 0.65)
"""How far into a good run a mindless policy takes over."""


def _hasty(policy: Policy) -> Policy:
    """The same reflexes, pressed again and again, which is how a target comes to pay twice."""
    script = policy.script
    assert isinstance(script, Reflexes)
    mind = (
        script.mind._replace(beat=1)
        if isinstance(script.mind, Tactics)
        else tuple(each._replace(hold=1, rest=1) for each in script.mind)
    )
    return Policy(FAIR_PLAYER, replace(script, mind=mind), ("hasty",), kind="search")


def hunt(evidence: Evidence, workers: Workers) -> None:
    """Each mindless policy takes over from good play, at several points, and an explorer does."""
    good = [run for name in evidence.of_kind("skilled") for run in evidence.of(name)]
    trials = [run.trial._replace(policy=_hasty(run.trial.policy)) for run in evidence.unlimited]
    evidence.hunted += workers.map(summarise, trials, "Hunt")
    deepest = sorted([*good, *evidence.unlimited], key=lambda run: (-run.score, -run.length))[
        :_SEEDS
    ]
    blind = [each for each in evidence.policies.values() if each.is_blind and each.name != PLANNER]
    stream(evidence.seeds[0], "hunt").shuffle(blind)
    blind.sort(key=lambda each: each.rhythm is not None)  # The plainest go first.
    turns = cycle(deepest)
    handovers = (
        ((next(turns), share, then) for share in _SHARES for then in blind) if deepest else ()
    )
    trials = [
        run.trial._replace(policy=relay(run.trial.policy, max(int(run.length * share), 1), then))
        for run, share, then in islice(handovers, evidence.budget)
    ]
    evidence.hunted += workers.map(summarise, trials, "Hunt")
    if (
        evidence.budget
        and evidence.has_moves
        and not any(map(evidence.earliest_breach, evidence.rules))
    ):
        starts = (deepest or evidence.ranked()[::-1])[:_EXPLORED_SEEDS]
        for runs in workers.map(explore, [(run.trial, evidence.budget) for run in starts], "Hunt"):
            evidence.hunted += runs
