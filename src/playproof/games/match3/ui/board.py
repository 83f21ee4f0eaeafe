"""Drawing the board.

There is one element a cell, and it never moves in the document. A tile in motion is drawn in the
cell where it will land, and a CSS animation brings it there from its origin.
"""

from collections.abc import Iterator
from functools import lru_cache

from htpy import Element, div, section, span
from markupsafe import Markup

from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.board import LOCK
from playproof.games.match3.rules.numbers import SIZE
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.ui.cues import Cues
from playproof.games.match3.ui.hand import Hand
from playproof.games.match3.ui.parts import Prop, look_up, picture

_DURATIONS = (
    f"--deal:{numbers.DEAL_MS}ms;--swap:{numbers.SWAP_MS}ms;--bounce:{numbers.BOUNCE_MS}ms;"
    f"--pop:{numbers.POP_MS}ms;--fall:{numbers.FALL_MS}ms;--shuffle:{numbers.SHUFFLE_MS}ms;"
    f"--cheer:{numbers.CHEER_MS}ms"
)


def _at(cell: int) -> str:
    return f"--x:{cell % SIZE};--y:{cell // SIZE}"


@lru_cache(maxsize=2048)
def _tile(cell: int, word: str | None, classes: str, origin: int | None) -> str:
    row, column = divmod(cell, SIZE)
    name, face = "锁箱", str(Prop.LOCK)
    if word is not None:
        name, face = look_up(word).meaning, look_up(word).picture
    offset = (
        None if origin is None else f"--dx:{origin % SIZE - column};--dy:{origin // SIZE - row}"
    )
    glow = "，在发光" if "glow" in classes else ""
    return str(
        div(
            id=f"cell-{cell}",
            class_=classes,
            style=offset,
            role="option",
            aria_selected=str("selected" in classes).lower(),
            aria_label=f"{name}{glow}，第{row + 1}行第{column + 1}列",
            data_tap=f"cell {cell}",
            data_drag=True,
        )[picture(face)]
    )


def _tiles(view: View, hand: Hand, cues: Cues) -> Iterator[str]:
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
        yield _tile(cell, None if kind == LOCK else view.words[kind], classes, origin)


def _flourishes(view: View) -> Iterator[Element]:
    if burst := view.burst:
        for cell in burst.cells:
            yield span(f"#sparks-{cell}.spot.sparks.kind-{view.board.cells[cell]}", style=_at(cell))
        if burst.centre is not None:
            yield span(f"#{burst.cause}-blow.spot.{burst.cause}", style=_at(burst.centre))[
                burst.cause == "hammer" and picture(Prop.HAMMER)
            ]
    if delivery := view.delivery:
        face = look_up(view.words[delivery.kind]).picture
        for number, cell in enumerate(delivery.cells):
            yield span(f"#flyer-{number}.spot.flyer", style=f"{_at(cell)};--n:{number}")[
                picture(face, "goods"), picture(Prop.STAR, "reward")
            ]


def draw_board(view: View, hand: Hand, cues: Cues, *, inert: bool) -> Element:
    dealt = view.phase is not Phase.INTRO and not (view.popup and view.popup.purpose == "opening")
    return section(
        "#board",
        class_={"hammering": hand.holds_hammer, "hinting": view.glow is not None},
        style=_DURATIONS,
        data_phase=view.phase,
        inert=inert,
    )[
        div(
            "#tiles",
            role="listbox",
            aria_label="棋盘",
            tabindex=0,
            aria_activedescendant=dealt and f"cell-{hand.cursor}",
            data_autofocus=dealt and not inert,
        )[dealt and Markup("".join(_tiles(view, hand, cues)))],
        div("#flourishes", aria_hidden="true")[
            _flourishes(view),
            dealt and hand.shows_cursor and span("#cursor.spot", style=_at(hand.cursor)),
        ],
        div("#toasts", role="status")[
            bool(cues.toast) and span(".toast", id=f"toast-{cues.toast_serial}")[cues.toast]
        ],
    ]
