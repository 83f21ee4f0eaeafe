"""Comparing two policies on paired seeds."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean, stdev
from typing import Literal, NamedTuple

MIN_SEEDS = 5
CONFIDENCE = 0.95
_ERROR_AT_EACH_LOOK = (0.0325, 0.0115, 0.004, 0.002)
MOST_DOUBLINGS = len(_ERROR_AT_EACH_LOOK) - 1

Standing = Literal["ahead", "inside", "behind", "unsure"]


def _t_within(t: float, freedom: int) -> float:
    """P(|T| < t), from the finite series that holds for whole degrees of freedom."""
    angle = math.atan(t / math.sqrt(freedom))
    odd, total = freedom % 2, 0.0
    term = math.cos(angle) if odd else 1.0
    for k in range(1 + odd, freedom, 2):
        total += term
        term *= math.cos(angle) ** 2 * k / (k + 1)
    series = math.sin(angle) * total
    return 2 / math.pi * (angle + series) if odd else series


@cache
def t_quantile(confidence: float, freedom: int) -> float:
    """The half-width, in standard errors, of Student's two-sided interval."""
    low, high = 0.0, 1e6
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, freedom) < confidence else (low, middle)
    return high


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


def interval(values: Sequence[float], confidence: float = CONFIDENCE) -> Interval:
    mean = fmean(values)
    if len(values) < 2:
        return Interval(mean, -math.inf, math.inf)
    reach = t_quantile(confidence, len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return Interval(mean, mean - reach, mean + reach)


def _wins_too_often_for_chance(spare: Sequence[float], confidence: float) -> bool:
    """Wilcoxon's signed-rank test, at the interval's level. It takes at least six seeds."""
    ranked = sorted(spare, key=lambda each: (abs(each), each < 0))
    lost = sum(rank for rank, each in enumerate(ranked, 1) if each <= 0)
    ways = [1] + [0] * lost  # To choose ranks that add up to each total.
    for rank in range(1, min(len(spare), lost) + 1):
        ways = [each + (ways[n - rank] if n >= rank else 0) for n, each in enumerate(ways)]
    return bool(sum(ways) / 2 ** len(spare) <= (1 - confidence) / 2)


def confidence_after(doublings: int | None) -> float:
    """Where the seeds may be doubled, the looks share the 5% of error, and the first gets most."""
    if doublings is None:
        return CONFIDENCE
    return 1 - _ERROR_AT_EACH_LOOK[doublings]


def standing(
    better: Sequence[float],
    worse: Sequence[float],
    margin: float,
    *,
    among: int = 1,
    or_equal: bool = False,
    by_sign: bool = False,
    confidence: float = CONFIDENCE,
) -> Standing:
    """Where `better` stands, seed for seed, against `worse` plus `margin` of its size.

    Taking the size, not the value, makes the rule work at zero and below: against -100 the bar
    is -80, and against 0 any sure lead clears it. One bad finding `among` many comparisons
    condemns a game, so those findings use intervals widened by Bonferroni's correction.
    `by_sign` is for scores that snowball, where one huge win would widen the interval past zero.
    """
    if len(better) < MIN_SEEDS:
        return "unsure"
    leads = [b - w for b, w in zip(better, worse, strict=True)]
    spare = [round(lead - margin * abs(w), 9) for lead, w in zip(leads, worse, strict=True)]
    if interval(spare, confidence).low > 0 or (or_equal and min(spare) >= 0):
        return "ahead"
    if by_sign and fmean(spare) > 0 and _wins_too_often_for_chance(spare, confidence):
        return "ahead"
    strict = 1 - (1 - confidence) / among
    if interval(leads, strict).high < 0:
        return "behind"
    return "inside" if interval(spare, strict).high <= 0 else "unsure"


class Shift(NamedTuple):
    before: float
    now: float
    difference: Interval
    direction: int
    """1 for a sure rise, -1 for a sure fall, and otherwise 0."""
    is_nil: bool
    """Whether nothing differs on any seed."""


def shift(before: Sequence[float], now: Sequence[float], *, among: int, least: float = 0) -> Shift:
    """How a figure moved on the seeds that both lists begin with.

    The interval is widened by Bonferroni's correction for being one `among` many. A mean change
    of no more than `least` has no direction, however steady it is.
    """
    pairs = list(zip(before, now, strict=False))
    steps = [round(new - old, 9) for old, new in pairs]
    difference = interval(steps, 1 - (1 - CONFIDENCE) / among)
    is_sure = len(pairs) >= MIN_SEEDS and abs(difference.mean) > least
    direction = (difference.low > 0) - (difference.high < 0) if is_sure else 0
    old, new = map(fmean, zip(*pairs, strict=True))
    return Shift(old, new, difference, direction, not any(steps))
