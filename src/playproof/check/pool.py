"""Spreading work over processes. Results come back in order, so any job count gives the same."""

import uuid
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from joblib import Parallel, delayed
from joblib.externals.loky.process_executor import TerminatedWorkerError

from playproof.check.guard import GameError
from playproof.check.plan import Origin, Plan
from playproof.check.runner import Runner
from playproof.check.targets import load_plan
from playproof.core.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


@lru_cache(maxsize=1)
def _reloaded(origin: Origin, timeout_s: float, check_id: str) -> Runner:
    """Workers outlive a check, and the file may change before the next."""
    return Runner(load_plan(*origin), timeout_s)


def _work(
    source: Origin | Plan, timeout_s: float, check_id: str, task: Any, item: object
) -> object:
    """An error is returned, not raised, so that the first in order is the one reported."""
    try:
        if isinstance(source, Origin):
            return task(_reloaded(source, timeout_s, check_id), item)
        return task(Runner(source, timeout_s), item)
    except InputError as error:
        return error


class Pool:
    def __init__(self, runner: Runner, jobs: int) -> None:
        self._runner = runner
        self._jobs = jobs
        self._id = uuid.uuid4().hex

    def map(
        self,
        task: Callable[[Runner, _Item], _Result],
        items: Sequence[_Item],
        *,
        apart: bool = False,
    ) -> Iterator[_Result]:
        """With `apart`, another process is used even for one job."""
        runner = self._runner
        if self._jobs == 1 and not apart:
            yield from (task(runner, item) for item in items)
            return
        source = runner.plan._origin or runner.plan
        calls = (delayed(_work)(source, runner.timeout_s, self._id, task, item) for item in items)
        results = Parallel(max(self._jobs, 2), return_as="generator")(calls)
        try:
            for result in results:
                if isinstance(result, InputError):
                    raise result
                yield result
        except TerminatedWorkerError:
            raise GameError(
                "the game ended its process: it crashed, ran out of memory or called os._exit"
            ) from None
        finally:
            with warnings.catch_warnings(action="ignore"):  # It warns of work left undone.
                results.close()
