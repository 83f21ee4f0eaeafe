"""Everything around the board. Nothing here depends on which word is ordered."""

from collections.abc import Iterator

from htpy import Element, Node, b, button, div, footer, header, section, span
from markupsafe import Markup

from playproof.core.markup import flag, icon, remembered
from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.view import Pair, Phase, View
from playproof.games.match3.ui.cues import Cues
from playproof.games.match3.ui.parts import (
    Mood,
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
        (picture(Prop.ORDER, "" if n < done else "empty") for n in range(numbers.ORDERS))
    ]


def hearts(chances: int) -> Element:
    total = len(numbers.CONTINUE_QUESTIONS)
    return span(".hearts", role="img", aria_label=f"续步机会 {chances} / {total}")[
        (picture(Prop.HEART, "" if n < chances else "empty") for n in range(total))
    ]


@remembered
def _top(done: int, cheering: bool, muted: bool, inert: bool) -> Element:
    # The new gift lights once its tiles have flown.
    number = min(done + (not cheering), numbers.ORDERS)
    return header("#top", inert=inert)[
        round_button("pause", "暂停", "pause", id="pause"),
        div("#orders.plate")[stars(done - cheering), span[f"订单 {number} / {numbers.ORDERS}"]],
        mute_button(muted),
    ]


def _speakers(pair: Pair, utterance: int) -> Iterator[Element]:
    """One for each word. It ripples as its word is spoken, and is ticked once that is lined up."""
    for place, state in enumerate(pair.states):
        face: Node = icon({"filled": "check", "silent": "speaker-off", "open": "speaker"}[state])
        if state == "open" and place == pair.spoken_last:
            face = speaker(f"order-{utterance}")
        yield span(class_=["speaker", state, {"second": bool(place)}])[face]


@remembered
def _order(utterance: int, silent: bool, mood: Mood, inert: bool, pair: Pair | None) -> Element:
    label = f"再听一遍，还差 {2 - pair.states.count('filled')} 个词" if pair else "再听一遍"
    return section("#order", class_={"cheering": mood == "cheer" and not inert}, inert=inert)[
        mascot(mood),
        button("#bubble", class_={"pair": bool(pair)}, data_tap="listen", aria_label=label)[
            _speakers(pair, utterance) if pair else speaker(f"order-{utterance}", silent=silent)
        ],
        span(".caption")["没声音，找发光的图" if silent else "点喇叭，再听一遍"],
    ]


@remembered
def _moves(left: int, change: int, serial: int) -> Element:
    return section("#moves", class_=["plate", {"few": left <= _FEW_MOVES}])[
        picture(Prop.MOVES),
        b("#moves-left")[left],
        span(".caption")["剩余步数"],
        bool(change)
        and span(
            id=f"change-{serial}",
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


@remembered
def _tray(
    regrowing: tuple[int, ...], hammers: int, holds_hammer: bool, chances: int, inert: bool
) -> Element:
    return section("#tray", inert=inert)[
        div("#locks.plate")[_lock_slots(regrowing), span(".caption")["锁箱"]],
        button(
            "#hammer",
            data_tap="hammer",
            aria_label=f"锤子，还有 {hammers} 把",
            aria_pressed=flag(holds_hammer),
            disabled=not hammers,
        )[picture(Prop.HAMMER), b(".count")[hammers]],
        div("#chances.plate")[hearts(chances), span(".caption")["续步机会"]],
    ]


@remembered
def _footer(questions: int, quiz_share: int, note: str | None) -> Element:
    return footer("#footer")[
        span("#badge")[f"已答 {questions} 题 · 时长占比 {quiz_share}%"],
        note and span("#note")[note],
    ]


def draw_hud(
    view: View, cues: Cues, *, holds_hammer: bool, muted: bool, note: str | None, covered: bool
) -> dict[str, Markup]:
    """A question or the offer leaves the pause and the mute in reach; `covered`, nothing is."""
    inert = covered or view.popup is not None or view.phase is Phase.OFFER
    cheering, silent = view.delivery is not None, view.ordering and view.heard is None
    silent = "silent" in view.pair.states if view.pair else silent
    mood: Mood = "kind" if view.phase is Phase.OFFER else "listen"
    if cheering or (view.popup and view.popup.right):
        mood = "cheer"
    return {
        "top": _top(view.orders_done, bool(view.delivery and view.delivery.scores), muted, covered),
        "moves": _moves(view.moves_left, cues.move_change, cues.move_serial),
        "order": _order(
            cues.utterance, silent, mood, inert, view.pair and view.pair._replace(heard=())
        ),
        "tray": _tray(view.regrowing, view.hammers, holds_hammer, view.continues.chances, inert),
        "footer": _footer(view.tally.questions, view.tally.quiz_share, note),
    }
