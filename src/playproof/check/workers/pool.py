"""Choosing who does a check's work. Results come back in order, so every choice agrees."""

import uuid
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

from playproof.check.runner import Runner
from playproof.check.workers.cluster import Cluster
from playproof.check.workers.processes import Processes
from playproof.check.workers.remote import forget, perform
from playproof.check.workers.threads import Threads
from playproof.core.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Pool:
    def __init__(self, runner: Runner, jobs: int, scheduler: str | None = None) -> None:
        self._runner = runner
        self._jobs = jobs
        self._id = uuid.uuid4().hex
        self._cluster = Cluster(scheduler) if scheduler else None
        self._processes = Processes(jobs)
        # An engine works in a process of its own. With no rules to judge, Python only waits for it.
        is_threaded = runner.link and not runner.rules and not scheduler
        self._threads = Threads(runner, jobs) if is_threaded else None

    def map(
        self,
        task: Callable[[Runner, _Item], _Result],
        items: Sequence[_Item],
        *,
        apart: bool = False,
    ) -> Generator[_Result, None, None]:
        """With `apart`, another process is used even for one job."""
        runner = self._runner
        work = partial(perform, runner.plan._origin or runner.plan, runner.limits, self._id, task)
        if self._threads:
            results = self._threads.map(task, items)
        elif self._cluster:
            results = self._cluster.map(work, items)
        elif self._jobs == 1 and not apart:
            results = (task(runner, item) for item in items)
        else:
            results = self._processes.map(work, items)
        with closing(results):
            for result in results:
                if isinstance(result, InputError):
                    raise result
                yield result

    def close(self) -> None:
        if self._threads:
            self._threads.close()
        if self._runner.link:
            self._runner.link.close()
            self._processes.kill()  # With their engines.
        if self._cluster:
            self._cluster.close(partial(forget, self._id))
