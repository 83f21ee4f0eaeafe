"""Spreading work over threads, processes or machines. Results come back in order, so all agree."""

import copy
import threading
import uuid
import warnings
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from playproof.check.adapters.game import linked_spec
from playproof.check.cluster import Cluster
from playproof.check.guard import GameError, Limits
from playproof.check.plan import Origin, Plan
from playproof.check.runner import Runner
from playproof.check.targets import reload_plan
from playproof.core.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Results = Generator[Any, None, None]

_runners: dict[int, tuple[str, Runner]] = {}
"""In a worker: each thread's runner, with its check. Workers outlive a check, and files change."""


def _forget(check_id: str | None, thread: int | None = None) -> None:
    for key, (its_check, runner) in list(_runners.items()):
        if its_check == check_id or key == thread:
            del _runners[key]
            if runner.link:
                runner.link.close()


def _work(source: Origin | Plan, limits: Limits, check_id: str, task: Any, item: object) -> object:
    """An error is returned, not raised, so that the first in order is the one reported."""
    thread = threading.get_ident()
    try:
        if thread not in _runners or _runners[thread][0] != check_id:
            _forget(None, thread)
            plan = reload_plan(source, limits.memory_mb) if isinstance(source, Origin) else source
            _runners[thread] = check_id, Runner(plan, *limits)
        return task(_runners[thread][1], item)
    except InputError as error:
        return error


class Pool:
    def __init__(self, runner: Runner, jobs: int, scheduler: str | None = None) -> None:
        self._runner = runner
        self._jobs = jobs
        self._id = uuid.uuid4().hex
        self._cluster = Cluster(scheduler) if scheduler else None
        self._has_processes = False
        self._copies: list[Runner] = []
        self._idle: SimpleQueue[Runner] = SimpleQueue()
        # An engine works in a process of its own. With no rules to judge, Python only waits for it.
        is_threaded = runner.link and not runner.rules and not scheduler
        self._threads = ThreadPoolExecutor(jobs) if is_threaded else None
        if self._threads:
            self._copies = [self._copy() for _ in range(jobs - 1)]
            for each in (runner, *self._copies):
                self._idle.put(each)

    def _copy(self) -> Runner:
        runner = self._runner
        assert runner.link
        spec = linked_spec(runner.spec.name, copy.copy(runner.link))
        return Runner(replace(runner.plan, game=spec), *runner.limits)

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
            for runner in (self._runner, *self._copies):
                assert runner.link
                runner.link.interrupt()
            self._threads.shutdown()
        for runner in (self._runner, *self._copies):
            if runner.link:
                runner.link.close()
        if self._runner.link and self._has_processes:
            from joblib.externals.loky import get_reusable_executor

            get_reusable_executor(reuse=True).shutdown(kill_workers=True)  # With their engines.
        if self._cluster:
            self._cluster.close(partial(_forget, self._id))

    def _in_threads(self, task: Any, items: Iterable[object]) -> _Results:
        def work(item: object) -> object:
            runner = self._idle.get()
            try:
                return task(runner, item)
            finally:
                self._idle.put(runner)

        assert self._threads
        futures = [self._threads.submit(work, item) for item in items]
        try:
            for future in futures:
                yield future.result()
        except GeneratorExit:  # The rest is not wanted, but the runners are.
            for future in [future for future in futures if not future.cancel()]:
                future.exception()
            raise

    def _in_processes(self, work: Callable[[Any], object], items: Iterable[object]) -> _Results:
        from joblib import Parallel, delayed
        from joblib.externals.loky.process_executor import TerminatedWorkerError

        self._has_processes = True
        results = Parallel(max(self._jobs, 2), return_as="generator")(map(delayed(work), items))
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it, and noisily.
                yield result
        except TerminatedWorkerError:
            raise GameError(
                "the game ended its process: it crashed, ran out of memory or called os._exit"
            ) from None
        finally:
            with warnings.catch_warnings(action="ignore"):  # It warns of work left undone.
                results.close()

    def map(
        self,
        task: Callable[[Runner, _Item], _Result],
        items: Sequence[_Item],
        *,
        apart: bool = False,
    ) -> Generator[_Result, None, None]:
        """With `apart`, another process is used even for one job."""
        runner = self._runner
        work = partial(_work, runner.plan._origin or runner.plan, runner.limits, self._id, task)
        if self._threads:
            results = self._in_threads(task, items)
        elif self._cluster:
            results = self._cluster.map(work, items)
        elif self._jobs == 1 and not apart:
            results = (task(runner, item) for item in items)
        else:
            results = self._in_processes(work, items)
        with closing(results):
            for result in results:
                if isinstance(result, InputError):
                    raise result
                yield result
