"""Invariants that compare policies over paired seeds."""

from dataclasses import dataclass
from typing import Literal

from playproof.check.promises.arguments import positive
from playproof.check.promises.invariants.base import Invariant
from playproof.core.errors import InputError, quote, unknown

BETTER_PLAY = "better play"
Measure = Literal["score", "wins", "score per opportunity"]


@dataclass(frozen=True)
class Comparison(Invariant):
    better: str
    worse: str
    margin: float
    measure: Measure

    def __post_init__(self) -> None:
        for name in (self.better, self.worse):
            if not isinstance(name, str):
                raise InputError(f'a policy is a name such as "SpamPress", not {quote(name)}')


def beats(
    worse: str,
    *,
    better: str = BETTER_PLAY,
    margin: float = 0.2,
    by: Literal["score", "wins"] = "score",
) -> Invariant:
    """`better` beats every policy that `worse` names, by more than `margin` of its result."""
    positive("margin", margin, or_zero=True)
    if by not in ("score", "wins"):
        raise unknown("measure", by, ("score", "wins"))
    text = f"{better} beats {worse} in {by} by more than {margin:.0%}"
    return Comparison(text, "risk-for-reward", better, worse, margin, by)


def per_opportunity(worse: str, *, better: str = BETTER_PLAY, margin: float = 0.0) -> Invariant:
    """`worse` earns no more from each opportunity that it scores on than `better` does.

    With a `margin`, `better` must earn more by that share.
    """
    positive("margin", margin, or_zero=True)
    how = f"{margin:.0%} more than" if margin else "at least as much as"
    text = f"{better} earns {how} {worse} from each opportunity"
    return Comparison(text, "per-target-cap", better, worse, margin, "score per opportunity")
