"""A plan without the developer's code, for a process that judges and reports but never plays."""

import pickle
import sys
from collections.abc import KeysView, Mapping
from dataclasses import dataclass
from io import BytesIO
from types import FunctionType
from typing import Any

from playproof.catalog import load_game
from playproof.check.promises.plan import Plan, site_game

_PLAIN = (str, int, float, bool, type(None), list, tuple, dict, set, frozenset)
_STAND_INS: dict[type, Any] = {
    str: str,
    int: int,
    float: float,
    Mapping: dict,
    KeysView: list,
    list: list,
    tuple: tuple,
}


@dataclass(eq=False)
class _Placeholder:
    """It stands for a function or an object, and keeps its name for reports."""

    __name__: str

    def __call__(self, *_: object) -> None:
        raise RuntimeError(f"{self.__name__} can only be called in a worker")


def _is_ours(kind: Any) -> bool:
    """Whether it can be imported from Playproof, or from the few modules that pickling uses."""
    module = sys.modules.get(kind.__module__)
    is_known = kind.__module__.partition(".")[0] in ("playproof", "builtins", "copyreg")
    return is_known and getattr(module, kind.__qualname__, None) is kind


class _Outliner(pickle.Pickler):
    built_in: Any = None

    def reducer_override(self, value: Any) -> Any:
        if value is self.built_in:
            return load_game, (value.name,)
        if isinstance(value, type) and not _is_ours(value):
            return type, (value.__name__, (next(filter(_is_ours, value.__mro__)),), {})
        if isinstance(value, type) or type(value) in _PLAIN:
            return NotImplemented
        kinds = [value] if isinstance(value, FunctionType) else type(value).__mro__
        if any(_is_ours(k) and (k is value or k.__module__ != "builtins") for k in kinds):
            return NotImplemented
        for kind, plain in _STAND_INS.items():
            if isinstance(value, kind):
                return plain, (plain(value),)
        return _Placeholder, (getattr(value, "__name__", "<"),)


def outline_of(plan: Plan) -> bytes:
    """Unpickling this imports and runs nothing of the developer's."""
    outliner = _Outliner(file := BytesIO())
    outliner.built_in = plan.game if plan.game and site_game(plan) else object()
    outliner.dump(plan)
    return file.getvalue()
