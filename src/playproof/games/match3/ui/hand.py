"""Turning taps, drags and keys on the board into actions."""

from dataclasses import dataclass

from playproof.core.messages import Action
from playproof.games.match3.rules.actions import Hammer, OpenLock, SetOff, Swap
from playproof.games.match3.rules.board import HOLE, LOCK, SPECIALS, Board, adjacent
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

    @classmethod
    def over(cls, board: Board) -> "Hand":
        """Its cursor starts mid-board, or as near as a hole lets it."""
        return cls(next(cell for cell in range(cls.cursor, -1, -1) if board.cells[cell] != HOLE))

    def drop(self) -> None:
        self.selected = None
        self.holds_hammer = False

    def toggle_hammer(self) -> None:
        self.selected = None
        self.holds_hammer = not self.holds_hammer

    def step(self, dx: int, dy: int, board: Board) -> None:
        """The cursor jumps over holes."""
        self.shows_cursor = True
        cell = neighbour(self.cursor, dx, dy)
        while cell is not None and board.cells[cell] == HOLE:
            cell = neighbour(cell, dx, dy)
        if cell is not None:
            self.cursor = cell

    def touch(self, cell: int, board: Board) -> Action | None:
        selected, holds_hammer = self.selected, self.holds_hammer
        self.drop()
        self.cursor = cell
        is_swap = selected is not None and adjacent(selected, cell)
        if board.cells[cell] in SPECIALS and not is_swap:
            return SetOff(cell)
        if holds_hammer:
            return Hammer(cell)
        if board.cells[cell] == LOCK:
            return OpenLock(cell)
        if selected is not None and is_swap:
            return Swap(selected, cell)
        if selected != cell:
            self.selected = cell
        return None

    def drag(self, cell: int, dx: int, dy: int, board: Board) -> Action | None:
        # With the hammer, or on a lock or a special tile, a drag is a tap whose finger slipped.
        self.selected = None
        if self.holds_hammer or board.cells[cell] in (LOCK, *SPECIALS):
            return self.touch(cell, board)
        self.drop()
        self.cursor = cell
        other = neighbour(cell, dx, dy)
        return None if other is None or board.cells[other] == HOLE else Swap(cell, other)
