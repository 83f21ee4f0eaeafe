"""What runs inside a worker process, on this machine or on a cluster."""

import threading
from typing import Any

from playproof.check.guard import Limits
from playproof.check.plan import Origin, Plan
from playproof.check.runner import Runner
from playproof.check.targets import reload_plan
from playproof.core.errors import InputError

_runners: dict[int, tuple[str, Runner]] = {}
"""Each thread's runner, with its check. Workers outlive a check, and files change."""


def forget(check_id: str | None, thread: int | None = None) -> None:
    for key, (its_check, runner) in list(_runners.items()):
        if its_check == check_id or key == thread:
            del _runners[key]
            if runner.link:
                runner.link.close()


def perform(
    source: Origin | Plan, limits: Limits, check_id: str, task: Any, item: object
) -> object:
    """An error is returned, not raised, so that the first in order is the one reported."""
    thread = threading.get_ident()
    try:
        if thread not in _runners or _runners[thread][0] != check_id:
            forget(None, thread)
            plan = reload_plan(source, limits.memory_mb) if isinstance(source, Origin) else source
            _runners[thread] = check_id, Runner(plan, *limits)
        return task(_runners[thread][1], item)
    except InputError as error:
        return error
