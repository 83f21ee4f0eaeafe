"""Evolving reflexes, on seeds that the check never scores."""

from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import Any

from playproof.check.players.hand import HumanLimits
from playproof.check.players.policies import NO_INPUT, RANDOM, Policy, fair_player
from playproof.check.players.reflexes import Mind, Reflexes
from playproof.check.players.runner import Runner, Trial, training_seed
from playproof.check.players.tactics import Tactics
from playproof.core.randomness import stream

_ELITE, _FOUNDERS = 4, 120
_CANDIDATES = (40, 8, 3)
"""How many are left at each heat of a generation. Each heat doubles their seeds."""
_FIRST_HORIZON_MS = 8_000
_MOST_DEAR_STEPS = 24_000
"""Where runs are dear, a generation has no more candidates than can play this much."""


@dataclass
class School:
    """One line of descent. Several are trained apart, and the best of them plays."""

    name: str
    limits: HumanLimits | None
    limit: int
    shortest: int = 0
    """No lesson's runs are cut off sooner than this."""
    habit: int = 0
    """The input that pays best when it is simply held."""
    elite: list[Mind] = field(default_factory=list)
    lessons: int = 0


class _Lesson:
    def __init__(self, runner: Runner, school: School) -> None:
        self._runner, self._school, self.steps = runner, school, 0
        self._rng = stream(school.lessons, f"training {school.name}")
        self._is_slow = runner.driver.effort.spares_runs
        self._is_dear = runner.driver.effort.has_dear_runs
        # Early lessons are short, since most of their candidates are hopeless.
        first = max(_FIRST_HORIZON_MS // runner.spec.step_ms, 200) // (2 if self._is_slow else 1)
        self._horizon = min(max(first * (1 + school.lessons), school.shortest), school.limit)

    def _seed(self) -> int:
        return training_seed(self._rng)

    def _views(self) -> list[Any]:
        runner, school, views = self._runner, self._school, list[Any]()
        random, idle = (runner.policies()[name] for name in (RANDOM, NO_INPUT))
        players = [fair_player(Reflexes(each, school.limits)) for each in school.elite]
        for policy in [idle, random] * (1 if players else 4) + players:
            views += runner.views_of(Trial(policy, self._seed(), self._horizon))
        self.steps += len(views)
        return views

    def _fitness(self, reflexes: Mind, seed: int) -> tuple[float, int]:
        policy = fair_player(Reflexes(reflexes, self._school.limits))
        run = self._runner.play(Trial(policy, seed, self._horizon), steps=False)
        self.steps += run.length + 5
        return run.outcome.score, run.length

    def _race(self, candidates: list[Mind]) -> list[Mind]:
        """The elite are spared the first heat, so that one unlucky seed does not end their line."""
        results: dict[Mind, list[tuple[float, int]]] = {each: [] for each in candidates}
        seeds: list[int] = []

        def merit(each: Mind) -> tuple[float, ...]:
            return *map(fmean, zip(*results[each], strict=True)), -len(each)

        for heat, places in enumerate(_CANDIDATES):
            candidates = candidates[:places] if heat else candidates
            if heat == 1:
                candidates = list(dict.fromkeys([*candidates, *self._school.elite]))
            seeds += [self._seed() for _ in range(2**heat)]
            for each in candidates:
                played = results.setdefault(each, [])
                played += [self._fitness(each, seed) for seed in seeds[len(played) :]]
            candidates.sort(key=merit, reverse=True)
        return candidates

    def _pared(self, reflexes: Mind) -> Mind:
        """Without needless buttons. They may use up what a breach later in the game depends on."""
        if isinstance(reflexes, Tactics):
            return reflexes
        moves, seeds = self._runner.driver.controls.moves.values(), [self._seed() for _ in range(3)]
        score = cache(lambda each: sum(self._fitness(each, seed)[0] for seed in seeds))
        for at, reflex in enumerate(reflexes):
            for press in sorted((e for e in moves if e & reflex.press == e), key=int.bit_count):
                plainer = (*reflexes[:at], reflex._replace(press=press), *reflexes[at + 1 :])
                if press not in (0, reflex.press) and score(plainer) >= score(reflexes):
                    reflexes = plainer
                    break
        return reflexes

    def give(self, steps: int) -> None:
        from playproof.check.players.breeding import Breeder  # NumPy is slow to import.

        rng, school = self._rng, self._school
        breeder = Breeder(
            self._runner,
            self._views(),
            rng,
            school.limits.reaction_ms if school.limits else 0,
            school.habit,
        )
        while breeder.features and self.steps < steps:
            elite, candidates = school.elite, list[Mind]()
            wanted = (_CANDIDATES[0] if elite else _FOUNDERS) // (2 if self._is_slow else 1)
            wanted = min(
                wanted, max(_MOST_DEAR_STEPS // self._horizon, 8) if self._is_dear else wanted
            )
            while len(candidates) < wanted:
                if elite and rng.random() < 0.7:
                    parent = elite[min(rng.randrange(len(elite)) for _ in range(2))]
                    candidates.append(breeder.changed(parent, rng.choice(elite)))
                else:
                    candidates.append(breeder.fresh())
            school.elite = self._race(list(dict.fromkeys(candidates)))[:_ELITE]
        school.elite[:1] = map(self._pared, school.elite[:1])


def train(runner: Runner, job: tuple[School, int]) -> School:
    """Give a school a lesson of about this many steps."""
    school, steps = job
    with runner.guard("the fair player", "its training") as at:
        at.timeout_s *= 10
        _Lesson(runner, school).give(steps)
    school.lessons += 1
    return school


def champion_of(school: School) -> Policy | None:
    return fair_player(Reflexes(school.elite[0], school.limits)) if school.elite else None
