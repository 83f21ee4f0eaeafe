"""A seeded genetic search over input sequences, one population a seed.

It sees how a sequence turns out before choosing it, which no player can. So it shows what is
possible, not what is likely.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from playproof.check.controls import IDLE, Controls
from playproof.check.guard import GameError
from playproof.check.lookahead import Lookahead, Trail
from playproof.check.policies import SEARCH
from playproof.check.runner import Evidence, RuleKey, Runner, Summary, Trial
from playproof.core.randomness import stream

POPULATION = 12
ROUND = 5
"""Generations between two looks at the results."""
_PARENTS = 4
_LEAST_STEPS = 1_000


@dataclass
class Population:
    seed: int
    limit: int
    founders: Sequence[str]
    """The best monotonous policies on this seed."""
    members: list[Summary] = field(default_factory=list)
    """The fittest first."""
    progress: list[int] = field(default_factory=list)
    """The best score after each generation."""
    witnesses: dict[RuleKey, Summary] = field(default_factory=dict)
    """For each rule, the run that broke it, or else the one that tested it hardest."""
    runs: int = 0
    trail: Trail = field(default_factory=Trail)
    trusts_saves: bool = True
    goal: float = math.inf
    """A score so far ahead that looking further cannot matter."""


def _fitness(summary: Summary) -> tuple[int, bool, int]:
    """Of equal scores, a longer life leaves more to build on."""
    return summary.score, summary.won, summary.length


def _telling(evidence: Evidence) -> tuple[bool, int, int]:
    return evidence.breach_step is not None, evidence.passes, evidence.tests


def _mutate(inputs: list[int], length: int, controls: Controls, rng: Random) -> None:
    """One change, within the part that was played and most often near its end."""
    back = rng.randrange(length) if rng.random() < 0.4 else int(rng.expovariate(1 / 60))
    at = max(0, length - 1 - back)
    span, roll = 1 + int(rng.expovariate(1 / 12)), rng.random()
    if roll < 0.35:  # A clean tap, with a rest on either side.
        start, held = max(0, at - rng.randrange(30)), rng.randint(1, 4)
        patch = [IDLE] * (at - start) + [controls.random(rng)] * held + [IDLE] * span
        inputs[start : start + len(patch)] = patch
    elif roll < 0.5:
        inputs[at : at + span] = [controls.random(rng)] * span
    elif roll < 0.62:
        inputs[at : at + span] = [IDLE] * span
    elif roll < 0.72:  # Everything after this comes a little later...
        inputs[at:at] = inputs[at : at + 1] * rng.randint(1, 5)
    elif roll < 0.82:  # ...or sooner.
        del inputs[at : at + rng.randint(1, 5)]
    elif roll < 0.91:  # What just worked, again and again.
        loop = inputs[max(0, at - span) : at + 1]
        inputs[at + 1 :] = loop * (len(inputs) // max(len(loop), 1))
    else:
        beat = [controls.random(rng)] * rng.randint(1, 8) + [IDLE] * span
        inputs[at:] = beat * (len(inputs) // len(beat) + 1)


def _child(population: Population, controls: Controls, rng: Random) -> tuple[int, ...]:
    members = population.members
    parent, mate = members[min(rng.randrange(len(members)) for _ in range(2))], rng.choice(members)
    inputs, length = list(parent.trial.inputs or ()), max(parent.length, 1)
    if rng.random() < 0.2:
        cut = rng.randrange(length)
        inputs[cut:] = (mate.trial.inputs or ())[cut:]
    for _ in range(rng.choice((1, 1, 2, 3))):
        _mutate(inputs, length, controls, rng)
    return (*inputs, *[IDLE] * population.limit)[: population.limit]


def _founding_inputs(runner: Runner, population: Population, policy: str) -> tuple[int, ...]:
    """The policy's inputs, repeated past its death so that a longer life has some to use."""
    trial = Trial(policy, population.seed, population.limit)
    used = runner.inputs_of(trial) if runner.link else []
    if not used:
        runner.play(trial, used)
    return tuple((used * (population.limit // len(used) + 1))[: population.limit])


def _admit(runner: Runner, population: Population, candidates: Sequence[tuple[int, ...]]) -> None:
    known = {member.trial.inputs for member in population.members}
    newcomers = []
    for inputs in candidates:
        if inputs not in known:
            known.add(inputs)
            newcomers.append(
                runner.try_out(Trial(SEARCH, population.seed, population.limit, inputs))
            )
    for summary in newcomers:
        for key, evidence in summary.evidence.items():
            witness = population.witnesses.get(key)
            if witness is None or _telling(evidence) > _telling(witness.evidence[key]):
                population.witnesses[key] = summary
    population.runs += len(newcomers)
    # Newcomers win ties, which lets the population drift across a plateau.
    population.members = sorted(newcomers + population.members, key=_fitness, reverse=True)[
        :_PARENTS
    ]


def _look_ahead(runner: Runner, population: Population, generations: int) -> None:
    """A generation here is as many steps as one full run."""
    assert runner.link
    seed, limit = population.seed, population.limit
    habits = [member.trial.inputs or () for member in population.members]
    rng = stream(seed, f"lookahead {len(population.progress)}")
    search = Lookahead(runner.link, runner.controls, seed, limit, habits, rng)
    runner.link.place = f"{SEARCH}, seed {seed}"
    if population.members[0].score < population.goal:
        try:
            search.run(population.trail, generations * max(limit, _LEAST_STEPS), population.goal)
        except GameError:
            # A fault that does not come again from the start is the saved state's, not the game's.
            for inputs in search.last_tries():
                runner.try_out(Trial(SEARCH, seed, max(len(inputs), 1), tuple(inputs)))
            population.trusts_saves = False
        population.runs += search.tries
        found = search.best()
        _admit(runner, population, [(*found, *habits[0][len(found) :])])
        if search.claim > 0 and population.members[0].score < search.claim / 2:
            population.trusts_saves = False
    population.progress += [population.members[0].score] * generations


def _breed(runner: Runner, population: Population, generations: int) -> None:
    for _ in range(generations):
        rng = stream(population.seed, f"search {len(population.progress)}")
        children = [_child(population, runner.controls, rng) for _ in range(POPULATION)]
        _admit(runner, population, children)
        population.progress.append(population.members[0].score)


def evolve(runner: Runner, job: tuple[Population, int]) -> Population:
    population, generations = job
    can_save = runner.link and runner.link.hello.saves and population.trusts_saves
    if not population.members:
        founders = population.founders[: 2 if can_save else None]
        _admit(runner, population, [_founding_inputs(runner, population, p) for p in founders])
    (_look_ahead if can_save else _breed)(runner, population, generations)
    return population
