"""A copy of a Python game, from which it can go on with the same future or another."""

from copy import deepcopy
from random import Random
from typing import Any

from playproof.core.game import Game


class Snapshot:
    def __init__(self, game: Game[Any], held: int) -> None:
        copies: dict[int, Any] = {}
        self._game, self._held = deepcopy(game, copies), held
        self._generators = [each for each in copies.values() if type(each) is Random]

    def restored(self, redraw: int | None) -> tuple[Game[Any], int]:
        """The game and the input that is held. With `redraw`, each `Random` in it is a new one."""
        generators = enumerate(self._generators if redraw is not None else ())
        others = {id(each): Random(f"{redraw}/{n}") for n, each in generators}
        return deepcopy(self._game, others), self._held
