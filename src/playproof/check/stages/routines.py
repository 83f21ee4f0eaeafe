"""Searching for the best mindless strategy of a real-time game."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from statistics import fmean

from playproof.check.play.controls import IDLE
from playproof.check.players import blind
from playproof.check.players.policies import RANDOM, Fixed
from playproof.check.players.runner import Runner, Trial, training_seed
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.probing import admit
from playproof.check.workers.pool import Workers
from playproof.core.randomness import stream

_STEPS_PER_GENERATION = 6_000
_BATCH, _MOST_MOVES, _VARIATIONS, _FINALISTS = 25, 6, 24, 4
_FIRST_HORIZON_MS = 8_000
_Result = tuple[int, int]
"""A score, and how many steps the run lasted."""


def _moves(runner: Runner, _: None) -> dict[str, int]:
    return dict(list(runner.driver.controls.moves.items())[:_MOST_MOVES])


def _beat(runner: Runner, job: tuple[Sequence[int], int]) -> int:
    """A game that scores on a clock of its own may be beaten by a loop in time with it."""
    (seeds, limit), gaps = job, Counter[int]()
    for seed in seeds:
        run = runner.play(Trial(runner.policies()[RANDOM], seed, limit), steps=False)
        gaps.update(b - a for a, b in pairwise(sorted({step for step, _ in run.scoring})))
    return gcd(*(gap for gap, _ in gaps.most_common(2)))


def _results(
    runner: Runner, job: tuple[Sequence[Fixed], Sequence[int], int]
) -> list[list[_Result]]:
    scripts, seeds, limit = job
    moves, results = runner.driver.controls.moves, []
    for script in scripts:
        policy = blind.routine(script, moves, runner.spec.step_ms)
        runs = (runner.play(Trial(policy, seed, limit), steps=False) for seed in seeds)
        results.append([(run.outcome.score, run.length) for run in runs])
    return results


class _Race:
    def __init__(self, evidence: Evidence, workers: Workers) -> None:
        self._workers, self.rng, self.steps = workers, stream(evidence.seeds[0], "routines"), 0
        fixed = (
            evidence.of(n) for n, e in evidence.policies.items() if isinstance(e.script, Fixed)
        )
        is_same = all(len({(run.score, run.length) for run in runs}) == 1 for runs in fixed)
        # Where runs are dear and no seed has made any difference, one seed is as good as five.
        self._most_seeds = 1 if is_same and evidence.effort.has_dear_runs else None
        self.merits: dict[Fixed, tuple[float, ...]] = {}

    def seeds(self, count: int) -> list[int]:
        return [training_seed(self.rng) for _ in range(count)][: self._most_seeds]

    def heat(self, scripts: Sequence[Fixed], seeds: Sequence[int], limit: int) -> list[Fixed]:
        """The scripts from the best down. Of two that are as good, the simpler comes first."""
        scripts = list(dict.fromkeys(scripts))
        size = max(_BATCH // len(seeds), 1)
        jobs = [(scripts[at : at + size], seeds, limit) for at in range(0, len(scripts), size)]
        results = (each for batch in self._workers.map(_results, jobs) for each in batch)
        for script, played in zip(scripts, results, strict=True):
            self.steps += sum(length + 10 for _, length in played)
            simplicity = (
                -len(script.opening) - sum(map(bool, script.opening)) - 2 * len(script.loop)
            )
            self.merits[script] = (*map(fmean, zip(*played, strict=True)), simplicity)
        return self.ranked(scripts)

    def ranked(self, scripts: Sequence[Fixed]) -> list[Fixed]:
        return sorted(scripts, key=self.merits.__getitem__, reverse=True)


def search_for_routines(evidence: Evidence, workers: Workers) -> None:
    """Many candidates play a short run, and ever fewer play more. The winner joins the policies."""
    spec, budget = game_of(evidence.plan), evidence.budget * _STEPS_PER_GENERATION
    if not (budget and spec.buttons and evidence.plan.scored):
        return
    race, moves, limit = _Race(evidence, workers), workers.run(_moves, None), evidence.limit
    presses, second = list(moves.values()), max(1_000 // spec.step_ms, 1)
    horizon = min(max(_FIRST_HORIZON_MS // spec.step_ms, 150), limit)
    beat = workers.run(_beat, (race.seeds(4), horizon))
    waiting, tried, seed = (
        blind.candidates(presses, second, beat, race.rng),
        list[Fixed](),
        race.seeds(1),
    )
    while waiting and race.steps < budget // 2:
        workers.tell("Routines", race.steps, budget)
        tried += race.heat(waiting[: 4 * _BATCH], seed, horizon)
        del waiting[: 4 * _BATCH]
    leaders = race.ranked(tried)
    while len(leaders) > 4 * _FINALISTS:
        workers.tell("Routines", min(race.steps, budget), budget)
        leaders = race.heat(leaders[: len(leaders) // 8 + _FINALISTS], race.seeds(2), horizon)
    for _ in range(min(evidence.budget // 10, 3)):
        parents = leaders[:_FINALISTS]
        children = [
            blind.varied(race.rng.choice(parents), presses, race.rng) for _ in range(_VARIATIONS)
        ]
        leaders = race.heat([*parents, *children], race.seeds(3), horizon)
    # An opening may only pass the time, and the plainer routine is easier to try by hand.
    best = leaders[0]
    plainer = [Fixed((), best.loop), Fixed((IDLE,) * len(best.opening), best.loop)]
    winner = race.heat([*leaders[:_FINALISTS], *plainer], race.seeds(5), limit)[0]
    if all(winner != each.script for each in evidence.policies.values()):
        admit(evidence, workers, blind.routine(winner, moves, spec.step_ms))
