"""Bringing stored data up to today's format, one version at a time."""

from collections.abc import Callable, Sequence
from typing import Any

Data = dict[str, Any]
Steps = Sequence[Callable[[Data], Data]]
"""The first step turns format 1 into format 2, and so on. Today's format is the last."""


class NewerError(ValueError):
    """A later release wrote it, so it must be left as it is."""


def latest(steps: Steps) -> int:
    return len(steps) + 1


def migrated(data: Data, steps: Steps) -> Data:
    """Today's form of `data`, without its `format`. Any other `ValueError` means damage."""
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise ValueError("看不出它的格式")
    if version > latest(steps):
        raise NewerError
    data = {name: value for name, value in data.items() if name != "format"}
    try:
        for step in steps[version - 1 :]:
            data = step(data)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("有一部分不完整") from error
    return data
