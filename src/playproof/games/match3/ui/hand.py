"""Turning taps, drags and keys on the board into actions."""

from dataclasses import dataclass

from playproof.core.messages import Action
from playproof.games.match3.rules.actions import Hammer, OpenLock, Swap
from playproof.games.match3.rules.board import LOCK, Board, adjacent
from playproof.games.match3.rules.numbers import SIZE


def neighbour(cell: int, dx: int, dy: int) -> int | None:
    row, column = cell // SIZE + dy, cell % SIZE + dx
    return row * SIZE + column if 0 <= row < SIZE and 0 <= column < SIZE else None


@dataclass
class Hand:
    cursor: int = (SIZE // 2 - 1) * (SIZE + 1)
    shows_cursor: bool = False
    selected: int | None = None
    holds_hammer: bool = False

    def drop(self) -> None:
        self.selected = None
        self.holds_hammer = False

    def toggle_hammer(self) -> None:
        self.selected = None
        self.holds_hammer = not self.holds_hammer

    def step(self, dx: int, dy: int) -> None:
        self.shows_cursor = True
        if (cell := neighbour(self.cursor, dx, dy)) is not None:
            self.cursor = cell

    def touch(self, cell: int, board: Board) -> Action | None:
        selected, holds_hammer = self.selected, self.holds_hammer
        self.drop()
        self.cursor = cell
        if holds_hammer:
            return Hammer(cell)
        if board.cells[cell] == LOCK:
            return OpenLock(cell)
        if selected is not None and adjacent(selected, cell):
            return Swap(selected, cell)
        if selected != cell:
            self.selected = cell
        return None

    def drag(self, cell: int, dx: int, dy: int, board: Board) -> Action | None:
        # With the hammer, or on a lock, a drag can only be a tap whose finger slipped.
        if self.holds_hammer or board.cells[cell] == LOCK:
            return self.touch(cell, board)
        self.drop()
        self.cursor = cell
        other = neighbour(cell, dx, dy)
        return None if other is None else Swap(cell, other)
