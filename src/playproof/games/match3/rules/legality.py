"""Which actions the game accepts. It depends on the view alone."""

from playproof.core.messages import Action, Wait
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules.board import CELLS, HOLE, LOCK, SPECIALS, adjacent
from playproof.games.match3.rules.numbers import OPTIONS, WORDS
from playproof.games.match3.rules.view import Phase, View

_OFF_THE_BOARD = (
    do.Listen(),
    do.TakeContinue(),
    do.GiveUp(),
    do.Resume(),
    *map(do.Answer, range(OPTIONS)),
)
_HAMMERS = [do.Hammer(cell) for cell in CELLS]


def objection(action: Action, view: View) -> str | None:
    """Why `action` is refused, or `None`."""
    if view.phase.is_over:
        return "the game is over"
    if not isinstance(action, do.Unheard):
        for value in vars(action).values():
            if type(value) is not int:
                return "cells, options and times are whole numbers"
    match action:
        case Wait(ms):
            return "time cannot run backwards" if ms < 0 else None
        case do.Resume():
            return None if view.paused else "the game is not paused"
        case do.Unheard():
            return None
        case _ if view.paused:
            return "the game is paused"
        case do.Pause():
            return None
        case do.Swap(a, b):
            return _board_objection(view, a, b) or _swap_objection(view, a, b)
        case do.Hammer(cell):
            return _board_objection(view, cell) or _hammer_objection(view, cell)
        case do.OpenLock(cell):
            return _board_objection(view, cell) or (
                None if view.board.cells[cell] == LOCK else "there is no lock there"
            )
        case do.SetOff(cell):
            return _board_objection(view, cell) or (
                None if view.board.cells[cell] in SPECIALS else "there is no special tile there"
            )
        case do.Answer(option):
            if view.phase is not Phase.QUESTION:
                return "no question is open"
            return None if 0 <= option < OPTIONS else "there is no such option"
        case do.Listen():
            if not view.popup and (not view.ordering or view.phase is Phase.OFFER):
                return "no word is being asked"
            return "the word has only just begun" if view.just_spoke else None
        case do.TakeContinue() | do.GiveUp():
            return None if view.phase is Phase.OFFER else "no continue is on offer"
    return "this game has no such action"


def _board_objection(view: View, *cells: int) -> str | None:
    if view.popup or view.phase is Phase.OFFER:
        return "a pop-up is open"
    if view.phase is not Phase.READY:
        return "the board is moving"
    is_on_board = all(cell in CELLS and view.board.cells[cell] != HOLE for cell in cells)
    return None if is_on_board else "that cell is off the board"


def _swap_objection(view: View, a: int, b: int) -> str | None:
    if not adjacent(a, b):
        return "those cells are not neighbours"
    return "a lock does not move" if LOCK in (view.board.cells[a], view.board.cells[b]) else None


def _hammer_objection(view: View, cell: int) -> str | None:
    if not view.hammers:
        return "there is no hammer"
    if view.board.cells[cell] in SPECIALS:
        return "a hammer does not break a special tile"
    return "a hammer does not break a lock" if view.board.cells[cell] == LOCK else None


def legal_actions(view: View) -> list[Action]:
    """The player's choices. Swaps that would bounce, and the device's reports, are left out."""
    actions = [action for action in _OFF_THE_BOARD if objection(action, view) is None]
    if view.phase is Phase.READY and not view.paused:
        board = view.board
        actions += [do.Swap(a, b) for a, b in board.swaps()]
        actions += [do.OpenLock(cell) for cell in board.locks()]
        actions += [do.SetOff(cell) for cell in board.specials()]
        if view.hammers:
            actions += [hammer for hammer in _HAMMERS if board.cells[hammer.cell] < WORDS]
    return actions
