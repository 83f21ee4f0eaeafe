"""One check under way: what all of its stages share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from playproof.check.runner import Runner
from playproof.check.runs import Runs
from playproof.check.tactics import FOR_ENGINE, FOR_PYTHON
from playproof.check.workers.pool import Pool

OnProgress = Callable[[str, int, int], None]
"""Told the stage, and how much of it is done, out of how much."""
_Item = TypeVar("_Item")


class Work:
    def __init__(
        self,
        runner: Runner,
        pool: Pool,
        seeds: Sequence[int],
        limit: int,
        generations: int,
        progress: OnProgress | None,
    ) -> None:
        self.runner = runner
        self.plan = runner.plan
        self.tactics = FOR_ENGINE if runner.link else FOR_PYTHON
        self.seeds = seeds
        self.limit = limit
        self.pool = pool
        self.stage = "Starting"
        self.runs = Runs(runner, generations)
        self._progress = progress

    def tell(self, stage: str, done: int, total: int) -> None:
        self.stage = stage
        if self._progress:
            self._progress(stage, done, total)

    def tracked(self, stage: str, items: Iterable[_Item], total: int) -> Iterator[_Item]:
        self.tell(stage, 0, total)
        for done, item in enumerate(items, 1):
            yield item
            self.tell(stage, done, total)
