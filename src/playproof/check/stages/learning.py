"""Training the fair player's reflexes."""

import math
import operator
from dataclasses import replace
from statistics import fmean, median
from typing import NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.players.features import Feature
from playproof.check.players.hand import HumanLimits
from playproof.check.players.policies import (
    FAIR_PLAYER,
    HOLD_ONLY,
    NO_INPUT,
    Fixed,
    Policy,
    fair_player,
)
from playproof.check.players.reflexes import Reflexes
from playproof.check.players.runner import Runner, Trial, training_seed
from playproof.check.players.summary import summarise
from playproof.check.players.tactics import Tactics
from playproof.check.players.training import School, champion_of, train
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.planning import is_learnt_by_heart
from playproof.check.stages.probing import admit
from playproof.check.workers.pool import Workers
from playproof.core.randomness import stream

_SCHOOLS, _EXAM_SEEDS = 4, 16
_GENERATIONS_PER_LESSON, _STEPS_PER_GENERATION = 5, 6_000
_PATIENCE, _OFTEN = 6, 0.5
_FAR_AHEAD = 1.0
"""Training may stop once the player leads the best mindless policy by this share of its score."""


class _Mark(NamedTuple):
    score: float
    lasted: float
    """The share of the runs that were won, or that reached the limit."""


def _examine(runner: Runner, job: tuple[Policy, list[int], int]) -> _Mark:
    policy, seeds, limit = job
    ends = [runner.play(Trial(policy, n, limit), steps=False).outcome for n in seeds]
    return _Mark(fmean(e.score for e in ends), fmean(e.won or not e.over for e in ends))


def _habit(evidence: Evidence) -> int:
    holds = [
        name for name, each in evidence.policies.items() if each.family in (NO_INPUT, HOLD_ONLY)
    ]
    script = evidence.policies[max(holds, key=evidence.mean_score)].script
    return script.loop[0] if isinstance(script, Fixed) else IDLE


def _learn(
    evidence: Evidence, workers: Workers, limits: HumanLimits | None, *, to_the_end: bool
) -> Policy | None:
    """The best player that the budget finds. It never sees the seeds that it will be scored on."""
    if not (evidence.budget and evidence.abilities.views and evidence.has_moves):
        return None
    limits = limits if game_of(evidence.plan).buttons else None  # A turn waits for the player.
    is_slow = evidence.effort.spares_runs
    name, rng = f"{evidence.seeds[0]} {limits}", stream(evidence.seeds[0], "exam")
    mindless = evidence.of(max(evidence.of_kind("monotonous"), key=evidence.mean_score))
    # Where there are few lessons, none can be spent on runs that end before mindless play does.
    lasted = min(round(1.5 * median(run.length for run in mindless)), evidence.limit // 4)
    shortest, habit = lasted if evidence.effort.has_dear_runs else 0, _habit(evidence)
    schools = [
        School(f"{n} {name}", limits, evidence.limit, shortest, habit)
        for n in range(_SCHOOLS // 2 if is_slow else _SCHOOLS)
    ]
    theirs = fmean(run.score for run in mindless)
    bar = theirs + max(_FAR_AHEAD, 2 * evidence.plan.margin) * abs(theirs)
    best: Policy | None = None
    gains: list[float] = []
    is_an_aside = evidence.effort.has_dear_runs and limits != evidence.human_limits
    for done in range(0, evidence.budget // (1 + is_an_aside), _GENERATIONS_PER_LESSON):
        workers.tell("Fair player", done, evidence.budget)
        steps = min(_GENERATIONS_PER_LESSON, evidence.budget - done) * _STEPS_PER_GENERATION
        steps //= 3 if is_slow else 1
        schools = list(workers.map(train, [(school, steps) for school in schools]))
        taught = [(school, policy) for school in schools if (policy := champion_of(school))]
        if not taught:
            return None
        seeds = [training_seed(rng) for _ in range(_EXAM_SEEDS // 2 if is_slow else _EXAM_SEEDS)]
        entrants = [policy for _, policy in taught] + ([best] if best else [])
        exams = list(workers.map(_examine, [(each, seeds, evidence.limit) for each in entrants]))
        marks = [each.score for each in exams]
        top = marks.index(max(marks))
        best = entrants[top]
        gains.append(marks[top])
        # Where lessons are dear, one who leads and often lasts has little more to learn.
        if evidence.effort.has_dear_runs and marks[top] > theirs and exams[top].lasted >= _OFTEN:
            break
        # It stops once it has stopped gaining, and sooner if it is far ahead.
        patience = (2 if to_the_end else 1) if gains[-1] > bar else _PATIENCE
        old = gains[:-patience]
        if (old and max(gains) <= max(old) + abs(max(old)) / 10) or (
            is_slow and gains[-1] > bar and not to_the_end
        ):
            break
        # A weak line is likely to be stuck, so it starts afresh unless a good one is there to copy.
        order = [taught[n][0] for n in sorted(range(len(taught)), key=marks.__getitem__)]
        for school in order[: len(order) // 2]:
            school.elite = list(order[-1].elite) if gains[-1] > bar else []
    return best


def _may_be_blind(runner: Runner, trial: Trial) -> bool:
    """A number that only ever rises or falls, as the time and the score do, is no cue."""
    script = trial.policy.script
    assert isinstance(script, Reflexes)
    if isinstance(script.mind, Tactics):
        blindfolded = replace(script, mind=script.mind._replace(sought=None, feared=()))
        seeing, unseeing = (
            runner.play(trial._replace(policy=fair_player(each)), steps=False).outcome.score
            for each in (script, blindfolded)
        )
        return unseeing >= seeing - abs(seeing) / 5
    paths, views = (
        {f.path for each in script.mind for f, _ in each.terms},
        runner.views_of(trial),
    )
    for path in paths:
        values = list(map(Feature(path, "number", absent=math.nan).reader(), views))
        if not any(all(map(order, values, values[1:])) for order in (operator.le, operator.ge)):
            return False
    return True


def admit_the_fair_player(evidence: Evidence, workers: Workers) -> None:
    limits = evidence.human_limits
    if not (player := _learn(evidence, workers, limits, to_the_end=limits is None)):
        return
    admit(evidence, workers, player)
    runs = evidence.of(FAIR_PLAYER)
    is_blind = len(runs) > 1 and workers.run(_may_be_blind, runs[0].trial)
    if is_blind and is_learnt_by_heart(evidence, workers, runs):
        evidence.obstacle = "by heart"
        evidence.hunted += runs
        del evidence.policies[FAIR_PLAYER], evidence.probes[FAIR_PLAYER]


def play_without_limits(evidence: Evidence, workers: Workers) -> None:
    """A player with perfect reflexes gets deep into the game, and shows what the limits cost."""
    if evidence.unlimited:
        return
    is_limited = evidence.human_limits and game_of(evidence.plan).buttons
    known = None if is_limited else evidence.policies.get(FAIR_PLAYER)
    if player := known or _learn(evidence, workers, None, to_the_end=False):
        player = replace(player, moves=("no limits",), kind="search")
        trials = [Trial(player, seed, evidence.limit) for seed in evidence.seeds]
        evidence.unlimited = list(workers.map(summarise, trials, "Fair player"))
