"""As much of a check's result as a later check is compared with."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from playproof.check.judge.result import Result, Status, Verdict
from playproof.check.judge.statistics import MOST_DOUBLINGS
from playproof.check.players.policies import Kind

_Count = Annotated[int, Meta(ge=0)]
_Score = Annotated[float, Meta(ge=-1e150, le=1e150)]
"""Within these bounds, the square of a difference is still a number."""


class Played(Struct):
    """One policy's runs, in the order of the seeds."""

    name: str
    kind: Kind
    scores: Sequence[_Score]
    deaths: Sequence[_Count | None] | None = None


class Promised(Struct):
    id: str
    status: Status


class Seeding(NamedTuple):
    seeds: int
    """How many seeds a check begins with."""
    may_double: bool


class Scorecard(Struct):
    """The fields are those of the JSON report. One that was saved by a release may lack some."""

    game: str
    verdict: Verdict
    seeds: Sequence[_Count]
    max_steps: Annotated[int, Meta(ge=0, le=100_000)]
    policies: Sequence[Played]
    invariants: Sequence[Promised]
    better_play: str | None
    search: Mapping[str, object] | None = None
    interrupted: bool = False
    target: str | None = None
    step_ms: _Count | None = None
    doublings: Annotated[int, Meta(ge=0, le=MOST_DOUBLINGS)] | None = None
    settings: Mapping[str, int | float | bool] | None = None
    limit_doublings: Annotated[int, Meta(ge=0, le=1)] | None = None
    out_of_time: bool = False

    @property
    def stopped_early(self) -> bool:
        """A breach ends a check, perhaps before it has looked for a routine or a fair player."""
        return self.verdict == "broken" and not self.search

    def seeding(self, usual: int) -> Seeding:
        """How this check began, for a plan whose `usual` number of seeds is given.

        A later check must begin in the same way. To take doubled seeds as if they had been asked
        for would be one more look at the same luck, with none of the error set aside for it.
        """
        count = len(self.seeds)
        if self.settings is not None:
            return Seeding(count >> (self.doublings or 0), self.doublings is not None)
        # The report does not say. A check that was left in doubt would have doubled if it could.
        fewest = 1 if self.verdict == "inconclusive" else 0
        may_have_doubled = any(usual << n == count for n in range(fewest, MOST_DOUBLINGS + 1))
        return Seeding(usual if may_have_doubled else count, may_have_doubled)


def scorecard_of(result: Result, target: str | None) -> Scorecard:
    return Scorecard(
        game=result.game,
        verdict=result.verdict,
        seeds=result.seeds,
        max_steps=result.max_steps,
        policies=[Played(p.name, p.kind, [*p.scores.values()], p.deaths) for p in result.policies],
        invariants=[Promised(each.id, each.status) for each in result.invariants],
        better_play=result.better_play,
        search=result.search,
        interrupted=result.is_interrupted,
        target=target,
        step_ms=result.step_ms,
        doublings=result.doublings,
        settings=result.settings,
        limit_doublings=result.limit_doublings,
        out_of_time=result.is_out_of_time,
    )
