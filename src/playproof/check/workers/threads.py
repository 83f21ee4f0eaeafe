"""Running a check's work in threads, each of which waits on an engine's process of its own."""

import copy
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

from playproof.check.adapters.game import linked_spec
from playproof.check.runner import Runner


class Threads:
    def __init__(self, runner: Runner, jobs: int) -> None:
        assert runner.link
        self._executor = ThreadPoolExecutor(jobs)
        self._links = [runner.link, *(copy.copy(runner.link) for _ in range(jobs - 1))]
        self._idle: SimpleQueue[Runner] = SimpleQueue()
        self._idle.put(runner)
        for link in self._links[1:]:
            spec = linked_spec(runner.spec.name, link)
            self._idle.put(Runner(replace(runner.plan, game=spec), *runner.limits))

    def map(
        self, task: Callable[[Runner, Any], object], items: Iterable[object]
    ) -> Generator[Any, None, None]:
        def work(item: object) -> object:
            runner = self._idle.get()
            try:
                return task(runner, item)
            finally:
                self._idle.put(runner)

        futures = [self._executor.submit(work, item) for item in items]
        try:
            for future in futures:
                yield future.result()
        except GeneratorExit:  # The rest is not wanted, but the runners are.
            for future in [future for future in futures if not future.cancel()]:
                future.exception()
            raise

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
        for link in self._links:
            link.interrupt()
        self._executor.shutdown()
        for link in self._links:
            link.close()
