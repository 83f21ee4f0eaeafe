"""Letting the fair player look ahead, and finding out what it lacks when it is not ahead."""

import math
from collections.abc import Sequence
from statistics import fmean

from playproof.check.players.hand import HumanLimits
from playproof.check.players.planner import Outing, Planned, plan_a_run
from playproof.check.players.policies import PLANNER, planned
from playproof.check.players.runner import Runner
from playproof.check.players.summary import Summary, summarise
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import Evidence
from playproof.check.workers.pool import Workers

_FIRST_SEEDS = 6
_WORK_PER_GENERATION, _ENGINE_WORK_PER_GENERATION = 2_000, 20_000
_FAR_AHEAD = 2.5
"""An engine's run is planned until it has this many times the mindless score."""
_BY_HEART = 0.8
"""A run that keeps this share of its lead on other seeds needed no looking."""


def _plan(
    evidence: Evidence,
    workers: Workers,
    places: range,
    limits: HumanLimits | None,
    foreseen: Sequence[Planned] = (),
) -> list[Planned]:
    """A run on each of these seeds, or none if the game cannot be planned.

    With `foreseen`, it knows every draw, and plans only as far as those runs did.
    """
    mindless, is_slow = evidence.of_kind("monotonous"), evidence.effort.spares_runs
    base = max((n for n in mindless if evidence.policies[n].is_blind), key=evidence.mean_score)
    budget = evidence.budget * (_ENGINE_WORK_PER_GENERATION if is_slow else _WORK_PER_GENERATION)
    budget //= 1 if limits == evidence.human_limits else 2
    outings = []
    for n in places:
        top = max(evidence.of(name)[n].score for name in mindless)
        goal = max(_FAR_AHEAD * evidence.mean_score(base), 0.6 * _FAR_AHEAD * top, _FAR_AHEAD)
        trial = evidence.of(base)[n].trial._replace(limit=evidence.limit)
        outing = Outing(trial, limits, budget, goal if is_slow else math.inf)
        outings.append(outing._replace(foresees_until=foreseen[n].steps) if foreseen else outing)
    runs = []
    for run in workers.map(plan_a_run, outings, "Looking ahead"):
        if run is None:
            evidence.obstacle = "unplannable"
            return []
        runs.append(run)
        evidence.hunted.append(run.summary)  # Whatever becomes of it, a breach in it counts.
    return runs


def _is_promising(evidence: Evidence, runs: Sequence[Planned]) -> bool:
    def mean(name: str) -> float:
        return fmean(run.score for run in evidence.of(name)[: len(runs)])

    mindless = max(map(mean, evidence.of_kind("monotonous")))
    bar = mindless + evidence.plan.margin * abs(mindless)
    return fmean(run.summary.score for run in runs) > max(
        [bar, *map(mean, evidence.of_kind("skilled"))]
    )


def is_learnt_by_heart(evidence: Evidence, workers: Workers, runs: Sequence[Summary]) -> bool:
    """A player may find a secret sequence that is always the same, for which there is no cue."""
    first, *others = sorted(runs[:_FIRST_SEEDS], key=lambda run: -run.score)
    script = planned(workers.run(Runner.inputs_of, first.trial))
    trials = [run.trial._replace(policy=script) for run in others]
    blind = fmean(run.score for run in workers.map(summarise, trials))
    mindless = max(map(evidence.mean_score, evidence.of_kind("monotonous")))
    best = fmean(run.score for run in runs[:_FIRST_SEEDS])
    return best > mindless and blind - mindless >= _BY_HEART * (best - mindless)


def admit_the_planner(evidence: Evidence, workers: Workers) -> None:
    """It plays a few seeds, and the rest only if it is the best player that there is."""
    if not (
        evidence.budget and evidence.abilities.redraws and evidence.seeds[1:] and evidence.has_moves
    ):
        return
    if evidence.obstacle:
        return
    runs, count = list[Planned](), len(evidence.seeds)
    for end in sorted({min(n * _FIRST_SEEDS, count) for n in (1, 2, count)}):
        runs += _plan(evidence, workers, range(len(runs), end), evidence.human_limits)
        if evidence.obstacle or (evidence.of_kind("skilled") and not _is_promising(evidence, runs)):
            return
    if is_learnt_by_heart(evidence, workers, [run.summary for run in runs]):
        evidence.obstacle = "by heart"
        return
    evidence.policies[PLANNER], evidence.probes[PLANNER] = planned(()), []
    _record(evidence, runs)


def _record(evidence: Evidence, runs: Sequence[Planned]) -> None:
    del evidence.hunted[len(evidence.hunted) - len(runs) :]
    evidence.probes[PLANNER] += [run.summary for run in runs]
    evidence.spent += [run.spent for run in runs]


def plan_the_new_seeds(evidence: Evidence, workers: Workers) -> None:
    """The planner is dear, so it is dropped once another player does better."""
    if PLANNER in evidence.probes:
        places = range(len(evidence.of(PLANNER)), len(evidence.seeds))
        if evidence.better_play == PLANNER:
            _record(evidence, _plan(evidence, workers, places, evidence.human_limits))
        if len(evidence.of(PLANNER)) < len(evidence.seeds):
            del evidence.policies[PLANNER], evidence.probes[PLANNER]


def plan_with_advantages(evidence: Evidence, workers: Workers) -> None:
    """The same planner plays without a person's limits, and then with foreknowledge as well."""
    if evidence.obstacle or not (evidence.budget and evidence.abilities.redraws):
        return
    places = range(min(_FIRST_SEEDS, len(evidence.seeds)))
    if not (quick := _plan(evidence, workers, places, None)):
        return
    evidence.unforeseeing = [run.summary for run in quick]
    if evidence.human_limits and game_of(evidence.plan).buttons:
        evidence.keep_if_best_unlimited(evidence.unforeseeing)
    if not _is_promising(evidence, quick) or not evidence.effort.spares_runs:
        evidence.foreseeing = [run.summary for run in _plan(evidence, workers, places, None, quick)]


def plan_for_the_hunt(evidence: Evidence, workers: Workers) -> None:
    """Reflexes that are good enough to pass may still never get where a promise breaks."""
    if evidence.obstacle or not (evidence.budget and evidence.abilities.redraws):
        return
    count = len(evidence.seeds)
    for start in range(0, min(count, 3 * _FIRST_SEEDS), _FIRST_SEEDS):
        if any(map(evidence.earliest_breach, evidence.rules)):
            break
        places = range(start, min(start + _FIRST_SEEDS, count))
        gained = sum(run.summary.score for run in _plan(evidence, workers, places, None))
        if gained <= sum(run.score for run in evidence.unlimited[start : places.stop]):
            break
