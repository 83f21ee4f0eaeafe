"""Every run of one check, and the questions that are asked of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from playproof.check.invariants.comparing import BETTER_PLAY, Measure
from playproof.check.policies import SEARCH, Kind
from playproof.check.runner import Runner, Summary
from playproof.check.search import ROUND, Population
from playproof.check.statistics import Interval, Standing, interval, standing
from playproof.check.steps import FATES, Fate

# A search that ran for fewer generations than this has not earned a say on a tie.
MIN_GENERATIONS = 3 * ROUND
CONVERGED = "converged"


def _rounded(value: float, digits: int) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{digits}g}"


class Contest(NamedTuple):
    better: str
    worse: str
    standing: Standing
    better_mean: float
    worse_mean: float
    lead: Interval
    closest: Summary
    """The run in which `worse` did best against `better`."""
    seeds: int

    def __str__(self) -> str:
        return (
            f"{self.better} {_rounded(self.better_mean, 4)} against "
            f"{self.worse} {_rounded(self.worse_mean, 4)} (lead {_rounded(self.lead.low, 3)} to "
            f"{_rounded(self.lead.high, 3)}, 95%, {self.seeds} seeds)"
        )


def _measured(summary: Summary, measure: Measure) -> float:
    if measure == "score per opportunity":
        return summary.per_opportunity
    return summary.won if measure == "wins" else summary.score


class Runs:
    def __init__(self, runner: Runner, generations: int) -> None:
        self.runner = runner
        self.budget = generations
        self.probes: dict[str, list[Summary]] = {name: [] for name in runner.policies}
        self.extended: list[Summary] = []
        """Monotonous runs that reached the limit, played again to a longer one."""
        self.populations: list[Population] = []

    def kind(self, policy: str) -> Kind:
        return "search" if policy == SEARCH else self.runner.policies[policy].kind

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name in self.probes if self.kind(name) == kind]

    def of(self, policy: str) -> list[Summary]:
        """One run a seed."""
        return [p.members[0] for p in self.populations] if policy == SEARCH else self.probes[policy]

    def everything(self) -> Iterator[Summary]:
        for summaries in self.probes.values():
            yield from summaries
        yield from self.extended
        for population in self.populations:
            yield from {id(each): each for each in population.witnesses.values()}.values()

    def longest(self, policy: str) -> list[Summary]:
        """One run a seed, to the longer limit where it was played."""
        longer = {each.trial.seed: each for each in self.extended if each.trial.policy == policy}
        return [longer.get(each.trial.seed, each) for each in self.of(policy)]

    def fate(self, policy: str) -> Fate:
        """The commonest; of two as common, the more worrying."""
        counts = Counter(summary.fate for summary in self.of(policy))
        return max(reversed(FATES), key=counts.__getitem__)

    @property
    def better_play(self) -> str:
        skilled = self.of_kind("skilled")
        return max(skilled, key=lambda name: fmean(s.score for s in self.of(name)), default=SEARCH)

    def named(self, pattern: str) -> list[str]:
        if pattern == BETTER_PLAY:
            return [self.better_play]
        if pattern == SEARCH:
            return [SEARCH]
        return [name for name in self.probes if self.runner.names(pattern, name)]

    def contests(
        self,
        betters: Iterable[str],
        worses: Sequence[str],
        margin: float,
        measure: Measure = "score",
    ) -> list[Contest]:
        """Each of `betters` against each of `worses`; none for a search that has not run."""
        pairs = [(b, w) for b in betters for w in worses if b != w and self.of(b) and self.of(w)]
        return [self._contest(b, w, margin, measure, len(pairs)) for b, w in pairs]

    def _contest(
        self, better: str, worse: str, margin: float, measure: Measure, among: int
    ) -> Contest:
        pairs = list(zip(self.of(better), self.of(worse), strict=False))
        ours, theirs = ([_measured(pair[side], measure) for pair in pairs] for side in (0, 1))
        leads = [a - b for a, b in zip(ours, theirs, strict=True)]
        or_equal = measure == "score per opportunity" and not margin
        return Contest(
            better,
            worse,
            standing(
                ours, theirs, margin, among=among, or_equal=or_equal, by_sign=bool(self.runner.link)
            ),
            fmean(ours),
            fmean(theirs),
            interval(leads),
            pairs[leads.index(min(leads))][1],
            len(pairs),
        )

    def main_contests(self) -> list[Contest]:
        plan = self.runner.plan
        worses = self.of_kind("monotonous") if plan.scored else []
        return self.contests([self.better_play], worses, plan.margin)

    @property
    def generations(self) -> int:
        return len(self.populations[0].progress) if self.populations else 0

    @property
    def spent_the_budget(self) -> bool:
        return self.generations >= max(self.budget, MIN_GENERATIONS)

    @property
    def search_state(self) -> str:
        """`CONVERGED`, or why a tie cannot be called."""
        if not self.spent_the_budget:
            return "was cut short"
        if not any(any(population.members[0].curve) for population in self.populations):
            return "never scored"
        scores = {each.score for name in (*self.probes, SEARCH) for each in self.of(name)}
        if self.runner.link and len(scores) == 1 and min(scores) < 0:
            return "never scored, and only paid what every run pays"
        earlier, last = (
            fmean(population.progress[at] for population in self.populations)
            for at in (self.generations * 2 // 3 - 1, -1)
        )
        # Climbing means that its last third gained over a quarter of the margin.
        is_climbing = last - earlier > self.runner.plan.margin / 4 * abs(earlier)
        return "is still climbing" if is_climbing else CONVERGED
