"""Searching for better play and for breaches, one round at a time."""

import math
from collections.abc import Callable
from dataclasses import replace
from statistics import median

from playproof.check.players.beam import BeamSearch
from playproof.check.players.genetic import GeneticSearch
from playproof.check.players.policies import PLANNER, UntilSafe
from playproof.check.players.search import ROUND, Population, search_on
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.planning import plan_the_new_seeds
from playproof.check.stages.probing import probe
from playproof.check.workers.pool import Workers

_FEWEST_POPULATIONS = 6
_SHORT_RUN = 1_000
_FAR_AHEAD = 3
"""A search may leave a seed alone once it has this many times the best policy's score. It does
not if there are rules to test, or if its runs are so short that a full round costs little."""


def _population(evidence: Evidence, index: int, goal: float) -> Population:
    runs = [
        evidence.of(name)[index]
        for name, each in evidence.policies.items()
        if each.kind == "monotonous" and (each.is_blind or isinstance(each.script, UntilSafe))
    ]
    runs.sort(key=lambda run: (run.score, run.length), reverse=True)
    is_beam = evidence.abilities.snapshot and evidence.effort.spares_runs
    search = BeamSearch() if is_beam else GeneticSearch()
    founders = [run.trial.policy for run in runs[: search.founders]]
    return Population(evidence.seeds[index], evidence.limit, founders, search, goal)


def _new_populations(evidence: Evidence) -> list[Population]:
    # Seeds that were added for another player's sake need no search.
    doublings = evidence.doublings or 0
    share = len(evidence.seeds) // 2**doublings // evidence.effort.seeds_per_population
    count = min(max(share, _FEWEST_POPULATIONS), len(evidence.seeds))
    tops = [max(runs[n].score for runs in evidence.probes.values()) for n in range(count)]
    may_stop = not evidence.rules and evidence.limit > _SHORT_RUN
    bars = [max(top, median(tops)) * _FAR_AHEAD for top in tops]
    goals = [bar if may_stop and bar > 0 else math.inf for bar in bars]
    return [_population(evidence, n, goals[n]) for n in range(count)]


def search(evidence: Evidence, workers: Workers, is_wanted: Callable[[Evidence], bool]) -> None:
    """Play one round, and then more for as long as `is_wanted` and the budget lasts."""
    if not evidence.budget or not evidence.has_moves:
        return
    populations = _new_populations(evidence)
    while (left := evidence.budget - evidence.generations) > 0:
        if all(each.members and each.members[0].score >= each.goal for each in populations):
            populations = [replace(each, goal=math.inf) for each in populations]
        workers.tell("Search", evidence.generations, evidence.budget)
        jobs = [(each, min(ROUND, left)) for each in populations]
        evidence.populations = populations = list(workers.map(search_on, jobs))
        if not is_wanted(evidence):
            return


def double_the_seeds(evidence: Evidence, workers: Workers) -> None:
    first, known = evidence.seeds[0], len(evidence.seeds)
    evidence.seeds = range(first, first + 2 * known)
    evidence.doublings = (evidence.doublings or 0) + 1
    playing = [each for name, each in evidence.policies.items() if name != PLANNER]
    probe(evidence, workers, evidence.seeds[known:], playing)
    plan_the_new_seeds(evidence, workers)
