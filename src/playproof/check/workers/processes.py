"""Running a check's work in other processes of this machine."""

import warnings
from collections.abc import Callable, Generator, Iterable
from typing import Any

from playproof.check.guard import GameError


class Processes:
    """They start at the first `map`, and stay for the next check unless they are killed."""

    def __init__(self, jobs: int) -> None:
        self._jobs = max(jobs, 2)  # For one job, joblib would stay in this process.
        self._have_started = False

    def map(
        self, work: Callable[[Any], object], items: Iterable[object]
    ) -> Generator[Any, None, None]:
        from joblib import Parallel, delayed
        from joblib.externals.loky.process_executor import TerminatedWorkerError

        self._have_started = True
        results = Parallel(self._jobs, return_as="generator")(map(delayed(work), items))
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

    def kill(self) -> None:
        if self._have_started:
            from joblib.externals.loky import get_reusable_executor

            get_reusable_executor(reuse=True).shutdown(kill_workers=True)
