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
from playproof.games.match3.rules.board import HOLE, LOCK, RAINBOW, ROCKET, Origins
from playproof.games.match3.rules.numbers import SIZE
from playproof.games.match3.rules.specials import NAMES
from playproof.games.match3.rules.view import Burst, Phase, View
from playproof.games.match3.ui.bursts import SPECIAL_PICTURES, draw_burst, spot
from playproof.games.match3.ui.cues import STUCK_AFTER_BOUNCES, Cues
from playproof.games.match3.ui.hand import Hand
from playproof.games.match3.ui.outline import Places, clip_to, draw_outline, places_of
from playproof.games.match3.ui.parts import Prop, picture
from playproof.games.match3.words import Word

DURATIONS = (
    f"--deal:{numbers.DEAL_MS}ms;--swap:{numbers.SWAP_MS}ms;--bounce:{numbers.BOUNCE_MS}ms;"
    f"--pop:{numbers.POP_MS}ms;--fall:{numbers.FALL_MS}ms;--shuffle:{numbers.SHUFFLE_MS}ms;"
    f"--step:{numbers.SWEEP_STEP_MS}ms;--gather:{numbers.SWEEP_MS - numbers.POP_MS}ms;"
    f"--bloom:{numbers.BLOOM_MS}ms"
)
_SPECIAL_NAMES = {ROCKET: "十字炮，点一下换掉这一行和这一列", RAINBOW: "彩虹球，点一下换掉所有的图"}


# Tiles, sparks and flyers change by the dozen within a frame, so their HTML is written directly,
# which is several times faster than htpy. Only numbers and text that is already escaped go in.


@lru_cache(maxsize=64)
def look_of(kind: int, word: Word | None) -> tuple[str, Markup, Markup]:
    """A tile's classes, its name and its picture."""
    if word:
        return f"tile kind-{kind}", escape(word.meaning), picture(word.picture)
    if kind == LOCK:
        return "tile lock", Markup("锁箱"), picture(Prop.LOCK)
    return (
        f"tile special {NAMES[kind]}",
        Markup(_SPECIAL_NAMES[kind]),
        picture(SPECIAL_PICTURES[kind]),
    )


def motion_of(cell: int, phase: Phase, origins: Origins, burst: Burst | None) -> tuple[str, str]:
    """The class and the style of a tile that is moving."""
    if burst and cell in burst.cells:
        return (
            ("swept", f"--n:{burst.steps[burst.cells.index(cell)]}") if burst.steps else ("pop", "")
        )
    if (origin := origins.get(cell)) is None:
        return "", ""
    dx, dy = origin % SIZE - cell % SIZE, origin // SIZE - cell // SIZE
    return phase, f"--n:{max(abs(dx), abs(dy))}" if phase is Phase.BLOOM else f"--dx:{dx};--dy:{dy}"


@lru_cache(maxsize=1024)
def _tile(cell: int, kind: int, word: Word | None, state: str, style: str) -> str:
    if kind == HOLE:
        return f'<div id="cell-{cell}" class="hole" role="presentation"></div>'
    row, column = divmod(cell, SIZE)
    classes, name, face = look_of(kind, word)
    style = style and f' style="{style}"'
    glow = "，在发光" if "glow" in state else ""
    selected = "true" if "selected" in state else "false"
    return (
        f'<div id="cell-{cell}" class="{classes}{state}"{style} data-tap="cell {cell}" data-drag '
        f'role="option" aria-selected="{selected}" '
        f'aria-label="{name}{glow}，第{row + 1}行第{column + 1}列">{face}</div>'
    )


def _tiles(view: View, words: Sequence[Word], hand: Hand, cues: Cues) -> Iterator[str]:
    phase, origins, burst = view.phase, view.origins, view.burst
    for cell, kind in enumerate(view.board.cells):
        state = style = ""
        if cell in origins or (burst and cell in burst.cells):
            motion, style = motion_of(cell, phase, origins, burst)
            state = f" {motion}"
        elif cell == hand.selected:
            state = " selected"
        elif cell == cues.nudged:
            state = f" nudged-{cues.nudge_serial % 2}"
        elif cell in cues.grown:
            state = " grown"
        if kind == view.glow:
            state += " glow"
        yield _tile(cell, kind, words[kind] if kind < numbers.WORDS else None, state, style)


def _way_out(view: View, cues: Cues, glow_is_stuck: bool) -> str:
    """A finger for a child who is stuck: on a special tile or a lock, or else along some swap.

    Until the word glows it depends on bounces alone, so it tells nothing of the order.
    """
    is_stuck = glow_is_stuck or cues.bounces >= STUCK_AFTER_BOUNCES or cues.pointed is not None
    if view.phase is not Phase.READY or not is_stuck:
        return ""
    if to_tap := view.board.specials() or view.board.locks():
        cell = to_tap[0] if cues.pointed is None else cues.pointed
        return spot("way-out", "tapping", cell, picture(Prop.FINGER, "finger"))
    a, b = view.board.swaps()[0]
    return spot("way-out", "across" if b == a + 1 else "down", a, picture(Prop.FINGER, "finger"))


def _flourishes(view: View, words: Sequence[Word], cursor: int | None) -> Iterator[str]:
    if cursor is not None:
        yield spot("cursor", "", cursor)
    if delivery := view.delivery:
        face = words[delivery.kind].picture
        reward = Prop.ORDER if delivery.scores else Prop.SPARKLES
        goods = picture(face, "goods") + picture(reward, "reward")
        for number, cell in enumerate(delivery.cells):
            yield spot(f"flyer-{number}", "flyer", cell, goods, number)
    if burst := view.burst:
        yield from draw_burst(view.board, burst)


@remembered
def _frame(phase: Phase, hammering: bool, shape: Places) -> Element:
    classes = {"hammering": hammering, "shaped": bool(shape)}
    return div("#board", class_=classes, data_phase=phase)[bool(shape) and draw_outline(shape)]


@remembered
def _grid(cursor: int | None, hinting: bool, inert: bool, shape: Places) -> Element:
    return div(
        "#tiles",
        class_={"hinting": hinting},
        style=f"{DURATIONS};--shape:{clip_to(shape)}" if shape else DURATIONS,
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
    style = f"{DURATIONS};--cheer:{numbers.CHEER_MS + overrun}ms"
    shape = places_of(view.board) if HOLE in view.board.cells else ()
    return {
        "board": _frame(view.phase, hand.holds_hammer, shape),
        "tiles": Group(
            _grid(cursor, view.glow is not None and not glow_is_stuck, inert, shape),
            list(_tiles(view, words, hand, cues)) if dealt else [],
        ),
        "flourishes": f'<div id="flourishes" style="{style}" aria-hidden="true">{flourishes}</div>',
        "toasts": _toasts(cues.toast, cues.toast_serial),
    }
