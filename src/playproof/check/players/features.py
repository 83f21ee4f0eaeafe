"""Reading numbers out of any view, for a player who knows nothing of the game."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from numbers import Real
from typing import Any, Literal, NamedTuple

_DEPTH, _ITEMS, _FIELDS, _CATEGORIES, _MOST = 4, 4, 64, 8, 96
_Path = tuple[tuple[bool, Any], ...]
"""The way into a view. Each key says whether it is an attribute's name."""


class Feature(NamedTuple):
    path: _Path
    test: Literal["number", "length", "present", "equals"]
    category: str = ""
    absent: float = 0
    """The number that stands for a value that is not there."""

    def reader(self) -> Callable[[Any], float]:
        path, test, category, absent = self

        def read(value: Any) -> float:
            try:
                for is_attribute, key in path:
                    value = getattr(value, key) if is_attribute else value[key]
                if test == "number":
                    return float(value)
                if test == "equals":
                    return str(value) == category
                return len(value) if test == "length" else value is not None
            except (LookupError, AttributeError, TypeError, ValueError, OverflowError):
                return absent

        return read


def _parts(value: Any) -> list[tuple[tuple[bool, Any], Any]]:
    if isinstance(value, Mapping):
        keys = sorted((key for key in value if type(key) in (str, int)), key=str)
        return [((False, key), value[key]) for key in keys[:_FIELDS]]
    if hasattr(value, "_fields") or (hasattr(value, "__slots__") and not hasattr(value, "__len__")):
        names = getattr(value, "_fields", None) or value.__slots__
    elif hasattr(value, "__getitem__") and hasattr(value, "__len__"):
        return [((False, n), value[n]) for n in range(min(len(value), _ITEMS))]
    else:
        names = getattr(value, "__dict__", ())
    return [((True, name), getattr(value, name, None)) for name in names if name[0] != "_"][
        :_FIELDS
    ]


def leaves(value: Any, path: _Path = ()) -> Iterator[tuple[_Path, Any]]:
    """Each plain value in a view, and each list, with the way to it."""
    if value is None or isinstance(value, Real | str | Enum):
        yield path, value
    elif len(path) < _DEPTH:
        if type(value) in (list, tuple, set, frozenset):
            yield path, value
        for key, part in _parts(value):
            yield from leaves(part, (*path, key))


def features_of(views: Sequence[Any]) -> list[Feature]:
    """All that varies among these views, the plainest first."""
    seen: dict[_Path, list[Any]] = defaultdict(list)
    for view in views:
        for path, value in leaves(view):
            seen[path].append(value)
    features = []
    for path, values in sorted(seen.items(), key=lambda each: len(each[0])):
        numbers = {float(v) for v in values if isinstance(v, Real) and math.isfinite(v)}
        words = {str(v) for v in values if isinstance(v, str | Enum)}
        if numbers:
            # A thing that is not there counts as far away.
            features.append(Feature(path, "number", absent=2 * max(numbers) - min(numbers) + 1))
        if 2 < len(numbers) <= _CATEGORIES and all(type(v) is int for v in values):
            words = set(map(str, values))
        if len(words) <= _CATEGORIES:
            features += [Feature(path, "equals", word) for word in sorted(words)]
        if any(type(v) in (list, tuple, set, frozenset) for v in values):
            features.append(Feature(path, "length"))
        if any(v is None for v in values):
            features.append(Feature(path, "present"))
    return [each for each in features if len(set(map(each.reader(), views))) > 1][:_MOST]
