"""What the village holds up to the player: the board, the list, the spoon, a face and a poster."""

import htpy as h

from playproof.core.markup import remembered
from playproof.games.village.rules.view import Knocking, Listening, Paper, Pasting, Row
from playproof.games.village.ui.overlays import portrait
from playproof.games.village.ui.parts import button

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_EDGES = {"up": "上", "down": "下", "left": "左", "right": "右"}


def _row(sheet: int, number: int, row: Row) -> h.Element:
    """Only words that are new get a new id, and so only they are seen being written."""
    words = h.span(id=f"ink-{sheet}-{number}-{len(row.text)}", style=f"--letters:{len(row.text)}")
    return h.li(class_={"corrected": row.struck})[row.struck and h.s[row.struck], words[row.text]]


@remembered
def paper(sheet: Paper, is_speaking: bool) -> h.Element:
    """The list looks as it does under Q, and trying to close it is what lets it go on."""
    first = len(sheet.rows[0].struck or sheet.rows[0].text) if sheet.rows else 0
    rows = h.ul(aria_live="polite")[(_row(first, *each) for each in enumerate(sheet.rows))]
    if sheet.kind == "board":
        return h.div("#paper.board")[h.h2["蜜糖村公告"], rows]
    close = button("advance", disabled=not is_speaking)["Q 关闭"]
    return h.div("#paper.list.box")[h.header[h.h2["今日的幸福小事"], close], rows]


@remembered
def spoon(x: int, y: int) -> h.Element:
    return h.div("#spoon", style=f"--x:{x};--y:{y}")


@remembered
def listening(state: Listening) -> h.Element:
    """The offer grows more pressing as the silence goes on, and relents only at the end."""
    urge = ("按 E 递上罐头", "按 E，别冷场", "快按 E 呀", "……也可以不按")[
        min(len(state.said) - 2, 3)
    ]
    return h.div("#listening", style=f"--heard:{len(state.said)}")[
        h.figure[portrait(state.who, "flat"), h.figcaption[state.speaker]],
        h.div(aria_live="polite")[(h.p(id=f"phrase-{n}")[s] for n, s in enumerate(state.said))],
        h.b("#offer")[urge] if state.may_interrupt else None,
    ]


@remembered
def pasting(state: Pasting) -> h.Element:
    edges = (
        h.kbd(id=f"edge-{edge}", role="img", aria_label=f"{_EDGES[edge]}边翘起来了")[_ARROWS[edge]]
        for edge in state.lifted
    )
    return h.div("#pasting", aria_live="polite")[
        h.p(".how")["按方向键，把翘起的边按平"],
        h.div("#poster")[h.p[state.words], edges],
        h.p("#voice")[state.voice] if state.voice else None,
    ]


@remembered
def knocking(state: Knocking, is_touch: bool) -> h.Element:
    """The player's knocks are on the left and hers on the right. In the ward they are by touch."""
    word, deed = ("嗒", "动动手指") if is_touch else ("咚", "敲墙")
    rows = {"called": state.called, "given": state.given, "echoed": state.echoed}
    classes = {"forged": state.is_forged, "dim": is_touch}
    return h.div("#knocking", class_=classes, data_tap="advance", aria_live="polite")[
        (h.p(id=row)[(h.i[word] for _ in range(count))] for row, count in rows.items()),
        h.b("#offer")[f"按 E {deed}"] if state.is_players_turn else None,
    ]
