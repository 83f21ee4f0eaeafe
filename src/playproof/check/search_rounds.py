"""Where the search starts, and how long it goes on: until the verdict no longer depends on it."""

import math
from dataclasses import replace
from statistics import median

from playproof.check import judging, verdict
from playproof.check.invariants.comparing import Comparison
from playproof.check.policies import SEARCH
from playproof.check.probing import probe
from playproof.check.runs import Runs
from playproof.check.search import ROUND, Population, evolve
from playproof.check.statistics import MIN_SEEDS
from playproof.check.work import Work

_FOUNDERS = 4
_SHORT_RUN = 1_000
_FAR_AHEAD = 3
"""The lookahead leaves a seed alone once it has this many times the best policy's score,
unless its runs are so short that a full round costs little."""


def _founders(runs: Runs, index: int) -> list[str]:
    names = [name for name, policy in runs.runner.policies.items() if policy.inputs]
    results = {name: runs.of(name)[index] for name in names}
    names.sort(key=lambda name: (results[name].score, results[name].length), reverse=True)
    return names[:_FOUNDERS]


def _new_populations(work: Work) -> list[Population]:
    """For the seeds that have none yet."""
    runs = work.runs
    seeds = work.seeds[: max(MIN_SEEDS + 1, len(work.seeds) // work.tactics.seeds_per_population)]
    tops = [max(runs.of(name)[n].score for name in runs.probes) for n in range(len(seeds))]
    may_stop = not work.runner.rules and work.limit > _SHORT_RUN
    bars = [max(top, median(tops)) * _FAR_AHEAD * may_stop for top in tops]
    goals = [bar if bar > 0 else math.inf for bar in bars]
    return [
        Population(seeds[n], work.limit, _founders(runs, n), goal=goals[n])
        for n in range(len(runs.populations), len(seeds))
    ]


def _needs_more_search(work: Work) -> bool:
    """A weak search makes a sound game look degenerate, so any doubt spends the full budget."""
    runs = work.runs
    main = runs.main_contests()
    if runs.better_play != SEARCH and any(contest.standing == "behind" for contest in main):
        return False
    declared = [
        contest
        for promise in work.plan.promises
        for each in promise.invariants
        if isinstance(each, Comparison)
        for contest in judging.comparison_contests(runs, each)
        if contest.better == SEARCH
    ]
    unseen = (
        key
        for key, rule in work.runner.rules.items()
        if rule.needs_sighting and not any(each.evidence[key].passes for each in runs.everything())
    )
    is_narrow = work.tactics.searches_past_narrow_lead and any(map(verdict.is_narrow, main))
    is_open = any(contest.standing != "ahead" for contest in main + declared)
    return is_open or is_narrow or any(unseen)


def search(work: Work) -> None:
    runs = work.runs
    if not runs.budget or not work.runner.controls.names:
        return
    populations = _new_populations(work)
    while runs.generations < runs.budget:
        if all(each.members and each.members[0].score >= each.goal for each in populations):
            populations = [replace(each, goal=math.inf) for each in populations]
        work.tell("Search", runs.generations, runs.budget)
        jobs = [(each, min(ROUND, runs.budget - runs.generations)) for each in populations]
        runs.populations = populations = list(work.pool.map(evolve, jobs))
        if judging.is_broken(runs) or not _needs_more_search(work):
            return


def needs_more_seeds(work: Work) -> bool:
    """Better play leads by the margin on average, and luck leaves that in doubt."""
    if not work.tactics.adds_seeds or judging.is_broken(work.runs):
        return False
    unsure = [contest for contest in work.runs.main_contests() if contest.standing != "ahead"]
    return bool(unsure) and all(
        contest.lead.mean > work.plan.margin * abs(contest.worse_mean)
        and contest.seeds >= MIN_SEEDS
        for contest in unsure
    )


def double_the_seeds(work: Work) -> None:
    runs, known = work.runs, len(work.seeds)
    work.seeds = range(work.seeds[0], work.seeds[0] + 2 * known)
    probe(work, work.seeds[known:])
    jobs = [(each, runs.generations) for each in _new_populations(work)]
    runs.populations += list(work.tracked("Search", work.pool.map(evolve, jobs), len(jobs)))
