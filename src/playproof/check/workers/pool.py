"""One `map` over a check's workers. Results come back in order, so any set of workers agrees."""

import os
import pickle
import sys
import time
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, Self, TypeVar

import cloudpickle

from playproof.check.play.guard import Limits
from playproof.check.players.runner import Runner
from playproof.check.workers.cluster import Cluster
from playproof.check.workers.process import Recipe, dismiss, perform
from playproof.core.errors import InputError

OnProgress = Callable[[str, int, int], None]
"""It is told the stage, how much of that is done, and how much there is in all."""
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_MOST_PENDING = 1_024


class OutOfTimeError(Exception):
    """The deadline has come. The tasks that were under way have been ended."""


class Workers:
    """Games are played here, in processes that end with the check."""

    def __init__(
        self,
        make_runner: Callable[[], Any],
        limits: Limits,
        jobs: int = 1,
        scheduler: str | None = None,
        progress: OnProgress | None = None,
        *,
        may_fork: bool,
    ) -> None:
        """A fork sees the plan as it is in memory, even where that could not be pickled."""
        self._recipe: Recipe = make_runner
        can_fork = may_fork and not scheduler and hasattr(os, "fork")
        if not (can_fork and sys.platform == "linux"):  # On macOS, a fork can crash a library.
            try:
                self._recipe = cloudpickle.dumps(make_runner)
            except (pickle.PicklingError, TypeError) as error:
                if not can_fork:
                    why = f"the plan cannot be sent to a worker ({error}); load it with load_plan()"
                    raise InputError(why) from None
        self._limits, self._progress, self._key = limits, progress, uuid.uuid4().hex
        self._cluster = Cluster(scheduler) if scheduler else None
        self._threads = ThreadPoolExecutor(jobs)
        self.jobs, self.stage = jobs, "Starting"
        self._deadline: float | None = None

    @contextmanager
    def until(self, deadline: float | None) -> Iterator[None]:
        """Inside, `map` raises `OutOfTimeError` once `time.monotonic()` passes the deadline."""
        self._deadline = deadline
        try:
            yield
        except OutOfTimeError:
            self.restart()
            raise
        finally:
            self._deadline = None

    def _await(self, future: Any) -> Any:
        if self._deadline is not None:
            if not self._cluster:  # On a cluster, the clock is read only between two tasks.
                wait([future], max(self._deadline - time.monotonic(), 0))
            if time.monotonic() >= self._deadline:
                raise OutOfTimeError
        return self._cluster.result(future) if self._cluster else future.result()

    def tell(self, stage: str, done: int, total: int) -> None:
        self.stage = stage
        if self._progress:
            self._progress(stage, done, total)

    def map(
        self, task: Callable[[Runner, _Item], _Result], items: Sequence[_Item], stage: str = ""
    ) -> Generator[_Result, None, None]:
        """Call `task` on each item. With a `stage`, the progress is told under that name."""
        cluster, jobs = self._cluster, (pickle.dumps((task, item)) for item in items)
        calls = (partial(perform, self._key, self._recipe, self._limits, job) for job in jobs)
        futures = map(cluster.submit if cluster else self._threads.submit, calls)
        pending: deque[Any] = deque(islice(futures, _MOST_PENDING))
        try:
            for done in range(len(items)):
                if stage:
                    self.tell(stage, done, len(items))
                result = self._await(pending[0])
                pending.popleft()
                pending.extend(islice(futures, 1))
                if isinstance(result, BaseException):
                    raise result
                yield result
        finally:
            for future in pending:
                future.cancel()

    def run(self, task: Callable[[Runner, _Item], _Result], item: _Item) -> _Result:
        (result,) = self.map(task, [item])
        return result

    def restart(self) -> None:
        """End the processes, so that any later task gets a new one."""
        dismiss(self._key)
        if self._cluster:
            self._cluster.on_every_worker(partial(dismiss, self._key))
        self._key = uuid.uuid4().hex

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.restart()
        self._threads.shutdown()
        if self._cluster:
            self._cluster.close()
