"""Setting one policy against another, seed for seed, and how far the search can be believed."""

from collections.abc import Iterable, Sequence
from itertools import product, starmap
from statistics import fmean
from typing import NamedTuple

from playproof.check.judge.statistics import (
    Interval,
    Standing,
    confidence_after,
    interval,
    standing,
)
from playproof.check.players.policies import SPAM_PRESS, Uneven
from playproof.check.players.search import ROUND
from playproof.check.players.summary import Summary
from playproof.check.promises.invariants.comparing import Comparison, Measure
from playproof.check.stages.evidence import Evidence

CONVERGED = "converged"
_FEWEST_GENERATIONS = 3 * ROUND
"""A search that ran for less than this has not earned a say on a tie."""
_NARROW = 0.5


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

    @property
    def is_narrow(self) -> bool:
        return self.lead.mean < _NARROW * abs(self.worse_mean)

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


def contests(
    evidence: Evidence,
    betters: Iterable[str],
    worses: Sequence[str],
    margin: float,
    measure: Measure = "score",
) -> list[Contest]:
    """Each of `betters` against each of `worses`. The closest contest comes first."""
    have_run = (filter(evidence.of, names) for names in (betters, worses))
    pairs = [(better, worse) for better, worse in product(*have_run) if better != worse]
    or_equal = measure == "score per opportunity" and not margin
    by_sign, confidence = evidence.effort.has_few_seeds, confidence_after(evidence.doublings)

    def contest(better: str, worse: str) -> Contest:
        runs = list(zip(evidence.of(better), evidence.of(worse), strict=False))
        ours, theirs = ([_measured(pair[side], measure) for pair in runs] for side in (0, 1))
        leads = [a - b for a, b in zip(ours, theirs, strict=True)]
        place = standing(
            ours,
            theirs,
            margin,
            among=len(pairs),
            or_equal=or_equal,
            by_sign=by_sign,
            confidence=confidence,
        )
        closest = runs[leads.index(min(leads))][1]
        means = fmean(ours), fmean(theirs)
        return Contest(better, worse, place, *means, interval(leads), closest, len(runs))

    return sorted(starmap(contest, pairs), key=lambda each: each.lead.mean)


def main_contests(evidence: Evidence) -> list[Contest]:
    """Better play against each monotonous policy."""
    worses = evidence.of_kind("monotonous") if evidence.plan.scored else []
    return contests(evidence, [evidence.better_play], worses, evidence.plan.margin)


def declared_contests(evidence: Evidence, comparison: Comparison) -> list[Contest]:
    betters, worses = evidence.selected(comparison.better), evidence.selected(comparison.worse)
    return contests(evidence, betters, worses, comparison.margin, comparison.measure)


def spots_even_tapping(evidence: Evidence, name: str) -> bool:
    """Uneven mashing that is far ahead of every even rate suggests code that spots testers."""
    policy = evidence.policies.get(name)
    if not (policy and policy.family == SPAM_PRESS and isinstance(policy.script, Uneven)):
        return False
    even = [
        other
        for other, each in evidence.policies.items()
        if (each.family, each.moves) == (SPAM_PRESS, policy.moves) and each.rhythm
    ]
    return all(each.standing == "ahead" for each in contests(evidence, [name], even, 1.0))


def mend_for(evidence: Evidence, policy: str, usual: str) -> str:
    """The pattern to advise when `policy` does too well."""
    if usual == "risk-for-reward" and evidence.is_untimed:
        return "fair-choice"
    return "visible-rule" if spots_even_tapping(evidence, policy) else usual


def spent_the_budget(evidence: Evidence) -> bool:
    return evidence.generations >= max(evidence.budget, _FEWEST_GENERATIONS)


def search_state(evidence: Evidence) -> str:
    """`CONVERGED`, or else why a tie cannot be called."""
    if not spent_the_budget(evidence):
        return "was cut short"
    if not any(any(population.members[0].curve) for population in evidence.populations):
        return "never scored"
    # Where points do not say what they are for, an equal loss may be a charge for time, in a game
    # whose goal no run has reached.
    scores = {each.score for each in evidence.ranked()}
    if not evidence.abilities.opportunities and len(scores) == 1 and min(scores) < 0:
        return "never scored, and only paid what every run pays"
    earlier, last = (
        fmean(population.progress[at] for population in evidence.populations)
        for at in (evidence.generations * 2 // 3 - 1, -1)
    )
    # It is climbing if its last third gained over a quarter of the margin.
    is_climbing = last - earlier > evidence.plan.margin / 4 * abs(earlier)
    return "is still climbing" if is_climbing else CONVERGED
