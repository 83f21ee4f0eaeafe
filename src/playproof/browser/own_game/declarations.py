"""What `playproof.check` is in the browser, where a game declares promises and none is judged."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import playproof
from playproof.core.game import GameSpec


@dataclass(init=False)
class Plan:
    """The parts of a plan that play needs. As a dataclass, it takes `dataclasses.replace`."""

    game: GameSpec[Any]
    promises: Sequence[object]
    options: Mapping[str, object]
    render: Callable[[Any], str] | None

    def __init__(self, game: GameSpec[Any], promises: Sequence[object] = (), **rest: Any) -> None:
        vars(self).update({"options": {}, "render": None, "bots": {}, "monotonous": ()}, **rest)
        self.game, self.promises = game, promises


class Declaration:
    """A promise, an invariant or a readout. It takes any arguments, and does nothing."""

    def __init__(self, id: object = "", *_: object, **fields: object) -> None:
        vars(self).update(fields, id=id)

    def __class_getitem__(cls, _: object) -> type:
        return cls


def install(names: Sequence[str]) -> None:
    """`names` are the checker's public ones."""
    module = ModuleType("playproof.check")
    vars(module).update(dict.fromkeys(names, Declaration), Plan=Plan, __all__=list(names))
    sys.modules[module.__name__] = vars(playproof)["check"] = module
