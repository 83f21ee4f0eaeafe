"""Where locks stand, and when opened ones grow back."""

from collections.abc import Collection, Iterable
from random import Random

from playproof.games.match3.rules.board import CELLS, around
from playproof.games.match3.rules.numbers import LOCK_REGROWS_AFTER, LOCKS


class Locks:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.regrowing: tuple[int, ...] = ()
        """Moves to go, for each opened lock."""

    def first_places(self, holes: Collection[int] = ()) -> list[int]:
        places: list[int] = []
        for _ in range(LOCKS):
            places.append(self.place(places, holes))
        return places

    def place(self, standing: Iterable[int], barred: Collection[int] = ()) -> int:
        """Any other cell that touches no lock, so that a blast never reaches a second one."""
        taken = {cell for lock in standing for cell in around(lock)}.union(barred)
        return self._rng.choice([cell for cell in CELLS if cell not in taken])

    def open_one(self) -> None:
        self.regrowing += (LOCK_REGROWS_AFTER,)

    def count_moves(self, spent: int) -> None:
        self.regrowing = tuple(moves - spent for moves in self.regrowing)

    def take_due(self) -> int:
        """How many locks must grow back now."""
        waiting = tuple(moves for moves in self.regrowing if moves > 0)
        due = len(self.regrowing) - len(waiting)
        self.regrowing = waiting
        return due
