"""Dealing a unit's entries onto boards of six, with no two on a board that clash."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from playproof.core.errors import InputError
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.textbooks.books import Book, Entry, Unit, true_picture
from playproof.games.match3.textbooks.clashes import clash

Board = list[Entry]
_TRIES = 20_000
"""How long a search goes on before it is given another board, or a wider choice of words."""


def _fits(entry: Entry, board: Board) -> bool:
    return len(board) < WORDS and not any(clash(entry, each) for each in board)


def _spread(entries: Sequence[Entry], boards: list[Board], tries: Iterator[int]) -> bool:
    """Puts each on the first board that it can be on, and takes all back if that fails."""
    if not entries:
        return True
    if not all(any(_fits(entry, board) for board in boards) for entry in entries):
        return False
    for board in boards:
        if _fits(entries[0], board) and next(tries) < _TRIES:
            board.append(entries[0])
            if _spread(entries[1:], boards, tries):
                return True
            board.pop()
            if not board:
                break
    return False


def _filled(board: Board, spare: Sequence[Entry], tries: Iterator[int]) -> Board | None:
    if len(board) == WORDS:
        return board
    for place, entry in enumerate(spare):
        is_worth_trying = _fits(entry, board) and next(tries) < _TRIES
        if is_worth_trying and (full := _filled([*board, entry], spare[place + 1 :], tries)):
            return full
    return None


def _kept(book: Book, words: Sequence[str]) -> Board:
    board: Board = []
    for entry in filter(None, map(book.entries.get, words)):
        if not entry.unplayable and _fits(entry, board):
            board.append(entry)
    return board


def _borrowable(book: Book, unit: Unit) -> list[Entry]:
    """Pictures before meanings, and what the child has just had before what is still to come."""
    units = (*reversed(book.units[: unit.number - 1]), *book.units[unit.number :])
    entries = (entry for each in units for entry in each.playable)
    return sorted(entries, key=lambda each: not true_picture(each))


def deal(book: Book, unit: Unit, stored: Sequence[Sequence[str]] = ()) -> list[list[str]]:
    """The ids of each level.

    Stars are saved by a level's number, so `stored` levels stay in place, and lose only the
    words that may no longer be there.
    """
    boards = [_kept(book, words) for words in stored]
    waiting = [entry for entry in unit.playable if not any(entry in board for board in boards)]
    while sum(WORDS - len(e) for e in boards) < len(waiting) or not _spread(
        waiting, boards, count()
    ):
        boards.append([])
    uses = Counter(entry for board in boards for entry in board)
    levels = []
    for number, board in enumerate(boards, 1):
        own = sorted(unit.playable, key=lambda each: (not true_picture(each), uses[each]))
        full = _filled(board, own, count()) or _filled(
            board, [*own, *_borrowable(book, unit)], count()
        )
        if not full:
            raise InputError(f"{book.id} has no words that can fill level {unit.id}-{number}")
        uses.update(full[len(board) :])
        levels.append([entry.id for entry in full])
    return levels
