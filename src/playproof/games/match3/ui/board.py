"""Drawing the board.

There is one element a cell, in the cells' order. A tile in motion is drawn in the
cell where it will land, and a CSS animation brings it there from its origin.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from htpy import Element, div, span
from markupsafe import Markup, escape

from playproof.core.markup import remembered
from playproof.core.page import Group, Layers
from playproof.games.match3.clips import overrun_ms
from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.board import LOCK
from playproof.games.match3.rules.numbers import SIZE
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.ui.cues import STUCK_AFTER_BOUNCES, Cues
from playproof.games.match3.ui.hand import Hand
from playproof.games.match3.ui.parts import Prop, picture
from playproof.games.match3.words import Word

_DURATIONS = (
    f"--deal:{numbers.DEAL_MS}ms;--swap:{numbers.SWAP_MS}ms;--bounce:{numbers.BOUNCE_MS}ms;"
    f"--pop:{numbers.POP_MS}ms;--fall:{numbers.FALL_MS}ms;--shuffle:{numbers.SHUFFLE_MS}ms"
)


# Tiles, sparks and flyers change by the dozen within a frame, so their HTML is written directly,
# which is several times faster than htpy. Only numbers and text that is already escaped go in.


@lru_cache(maxsize=64)
def _face(word: Word | None) -> tuple[Markup, Markup]:
    """The name and the picture of a word's tile, or of a lock."""
    if word is None:
        return Markup("锁箱"), picture(Prop.LOCK)
    return escape(word.meaning), picture(word.picture)


@lru_cache(maxsize=1024)
def _tile(cell: int, word: Word | None, classes: str, origin: int | None) -> str:
    row, column = divmod(cell, SIZE)
    name, face = _face(word)
    offset = ""
    if origin is not None:
        offset = f' style="--dx:{origin % SIZE - column};--dy:{origin // SIZE - row}"'
    glow = "，在发光" if "glow" in classes else ""
    selected = "true" if "selected" in classes else "false"
    return (
        f'<div id="cell-{cell}" class="{classes}"{offset} data-tap="cell {cell}" data-drag '
        f'role="option" aria-selected="{selected}" '
        f'aria-label="{name}{glow}，第{row + 1}行第{column + 1}列">{face}</div>'
    )


def _spot(key: str, classes: str, cell: int, content: str = "", number: int = 0) -> str:
    place = f"--x:{cell % SIZE};--y:{cell // SIZE};--n:{number}"
    return f'<span id="{key}" class="spot {classes}" style="{place}">{content}</span>'


def _tiles(view: View, words: Sequence[Word], hand: Hand, cues: Cues) -> Iterator[str]:
    popping = view.burst.cells if view.burst else ()
    for cell, kind in enumerate(view.board.cells):
        origin = view.origins.get(cell)
        classes = "tile lock" if kind == LOCK else f"tile kind-{kind}"
        if cell in popping:
            classes += " pop"
        elif origin is not None:
            classes += f" {view.phase}"
        elif cell == hand.selected:
            classes += " selected"
        elif cell == cues.nudged:
            classes += f" nudged-{cues.nudge_serial % 2}"
        elif cell in cues.grown:
            classes += " grown"
        if kind == view.glow:
            classes += " glow"
        yield _tile(cell, None if kind == LOCK else words[kind], classes, origin)


def _way_out(view: View, cues: Cues, glow_is_stuck: bool) -> str:
    """A finger for a child who is stuck: on a lock, or else sliding along some swap.

    Until the word glows it depends on bounces alone, so it tells nothing of the order.
    """
    is_stuck = glow_is_stuck or cues.bounces >= STUCK_AFTER_BOUNCES or cues.pointed is not None
    if view.phase is not Phase.READY or not is_stuck:
        return ""
    if locks := view.board.locks():
        lock = locks[0] if cues.pointed is None else cues.pointed
        return _spot("way-out", "tapping", lock, picture(Prop.FINGER, "finger"))
    a, b = view.board.swaps()[0]
    return _spot("way-out", "across" if b == a + 1 else "down", a, picture(Prop.FINGER, "finger"))


def _flourishes(view: View, words: Sequence[Word], cursor: int | None) -> Iterator[str]:
    if cursor is not None:
        yield _spot("cursor", "", cursor)
    if delivery := view.delivery:
        face = words[delivery.kind].picture
        goods = picture(face, "goods") + picture(Prop.ORDER, "reward")
        for number, cell in enumerate(delivery.cells):
            yield _spot(f"flyer-{number}", "flyer", cell, goods, number)
    if burst := view.burst:
        for cell in burst.cells:
            yield _spot(f"sparks-{cell}", f"sparks kind-{view.board.cells[cell]}", cell)
        if burst.centre is not None:
            tool = picture(Prop.HAMMER) if burst.cause == "hammer" else ""
            yield _spot("blow", burst.cause, burst.centre, tool)


@remembered
def _frame(phase: Phase, hammering: bool) -> Element:
    return div("#board", class_={"hammering": hammering}, data_phase=phase)


@remembered
def _grid(cursor: int | None, hinting: bool, inert: bool) -> Element:
    return div(
        "#tiles",
        class_={"hinting": hinting},
        style=_DURATIONS,
        role="listbox",
        aria_label="棋盘",
        tabindex=0,
        aria_activedescendant=cursor is not None and f"cell-{cursor}",
        data_autofocus=not inert,
        inert=inert,
    )


@remembered
def _toasts(text: str, serial: int) -> Element:
    return div("#toasts", role="status")[bool(text) and span(".toast", id=f"toast-{serial}")[text]]


def draw_board(view: View, words: Sequence[Word], hand: Hand, cues: Cues, *, inert: bool) -> Layers:
    """Four layers, one on top of another."""
    dealt = view.phase is not Phase.INTRO and not (view.popup and view.popup.purpose == "opening")
    cursor = hand.cursor if dealt and hand.shows_cursor else None
    glow_is_stuck = view.glow is not None and not view.board.can_match(view.glow)
    flourishes = "".join(_flourishes(view, words, cursor)) + _way_out(view, cues, glow_is_stuck)
    overrun = overrun_ms(words[view.delivery.kind].word) if view.delivery else 0
    style = f"{_DURATIONS};--cheer:{numbers.CHEER_MS + overrun}ms"
    return {
        "board": _frame(view.phase, hand.holds_hammer),
        "tiles": Group(
            _grid(cursor, view.glow is not None and not glow_is_stuck, inert),
            list(_tiles(view, words, hand, cues)) if dealt else [],
        ),
        "flourishes": f'<div id="flourishes" style="{style}" aria-hidden="true">{flourishes}</div>',
        "toasts": _toasts(cues.toast, cues.toast_serial),
    }
