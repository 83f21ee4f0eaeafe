"""Dealing a unit's entries onto boards of six, with no two on a board that clash."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil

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
    """What the child has just had comes before what is still to come."""
    units = (*reversed(book.units[: unit.number - 1]), *book.units[unit.number :])
    return [entry for each in units for entry in each.playable]


def _is_a_poor_start(board: Board, unit: Unit) -> bool:
    """A unit should open with its own pictures, not with reading or with borrowed words."""
    return sum(bool(true_picture(each)) and each in unit.entries for each in board) <= WORDS // 2


def deal(book: Book, unit: Unit, stored: Sequence[Sequence[str]] = ()) -> list[list[str]]:
    """The ids of each level.

    Stars are saved by a level's number, so `stored` levels stay in place, and lose only the
    words that may no longer be there.
    """
    boards = [_kept(book, words) for words in stored]
    waiting = [entry for entry in unit.playable if not any(entry in board for board in boards)]
    boards += ([] for _ in range(len(boards), ceil(len(unit.playable) / WORDS)))
    while not _spread(waiting, boards, count()):
        boards.append([])
    uses = Counter(entry for board in boards for entry in board)
    levels = []
    for number, board in enumerate(boards, 1):
        own = sorted(unit.playable, key=lambda each: (not true_picture(each), uses[each]))
        borrowed = sorted(_borrowable(book, unit), key=lambda e: (not true_picture(e), uses[e]))
        full = _filled(board, own, count()) or _filled(board, own + borrowed, count())
        if not full:
            raise InputError(f"{book.id} has no words that can fill level {unit.id}-{number}")
        uses.update(full[len(board) :])
        levels.append(full)
    levels[len(stored) :] = sorted(levels[len(stored) :], key=lambda e: _is_a_poor_start(e, unit))
    return [[entry.id for entry in level] for level in levels]
