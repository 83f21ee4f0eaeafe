"""Everything around the board. Nothing here depends on which word is ordered."""

from htpy import Element, Node, b, button, div, footer, header, section, span

from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.rules.view import View
from playproof.games.match3.ui.cues import Cues
from playproof.games.match3.ui.parts import (
    Prop,
    mascot,
    mute_button,
    picture,
    round_button,
    speaker,
)

_FEW_MOVES = 3


def stars(done: int) -> Element:
    return div(".stars")[
        (picture(Prop.STAR, "" if n < done else "empty") for n in range(numbers.ORDERS))
    ]


def hearts(chances: int) -> Element:
    total = len(numbers.CONTINUE_QUESTIONS)
    return span(".hearts", role="img", aria_label=f"续步机会 {chances} / {total}")[
        (picture(Prop.HEART, "" if n < chances else "empty") for n in range(total))
    ]


def draw_top(view: View, muted: bool, *, inert: bool) -> Element:
    number = min(view.orders_done + (view.delivery is None), numbers.ORDERS)
    return header("#top", inert=inert)[
        round_button("pause", "暂停", "pause", id="pause"),
        div("#orders.plate")[stars(view.orders_done), span[f"订单 {number} / {numbers.ORDERS}"]],
        mute_button(muted),
    ]


def draw_order(view: View, cues: Cues, *, inert: bool) -> Element:
    silent = view.ordering and view.heard is None
    return section("#order", class_={"cheering": view.delivery is not None}, inert=inert)[
        mascot("cheer" if view.delivery else "listen"),
        button("#bubble", data_tap="listen", aria_label="再听一遍")[
            speaker(f"order-{cues.utterance}", silent=silent)
        ],
        span(".caption")["没有声音，消发光的图" if silent else "点喇叭，再听一遍"],
    ]


def draw_moves(view: View, cues: Cues) -> Element:
    change = cues.move_change
    return section("#moves", class_=["plate", {"few": view.moves_left <= _FEW_MOVES}])[
        picture(Prop.MOVES),
        b("#moves-left")[view.moves_left],
        span(".caption")["剩余步数"],
        bool(change)
        and span(
            id=f"change-{cues.move_serial}",
            class_=["change", {"gain": change > 0}],
            aria_hidden="true",
        )[f"{change:+}"],
    ]


def _lock_slots(regrowing: tuple[int, ...]) -> Node:
    standing = numbers.LOCKS - len(regrowing)
    waits = "".join(f"，再走 {max(moves, 0)} 步长出一个" for moves in regrowing)
    return span(".lock-slots", role="img", aria_label=f"锁箱 {standing} 个{waits}")[
        (span[picture(Prop.LOCK)] for _ in range(standing)),
        (span[picture(Prop.LOCK, "empty"), b[max(moves, 0)]] for moves in regrowing),
    ]


def draw_tray(view: View, holds_hammer: bool, *, inert: bool) -> Element:
    return section("#tray", inert=inert)[
        div("#locks.plate")[_lock_slots(view.regrowing), span(".caption")["锁箱"]],
        button(
            "#hammer",
            data_tap="hammer",
            aria_label=f"锤子，还有 {view.hammers} 把",
            aria_pressed=str(holds_hammer).lower(),
            disabled=not view.hammers,
        )[picture(Prop.HAMMER), b(".count")[view.hammers]],
        div("#chances.plate")[hearts(view.continues.chances), span(".caption")["续步机会"]],
    ]


def draw_badge(tally: Tally, note: str | None) -> Element:
    return footer("#footer")[
        span("#badge")[f"答题 {tally.questions}题 · {tally.quiz_share}%"],
        note and span("#note")[note],
    ]
