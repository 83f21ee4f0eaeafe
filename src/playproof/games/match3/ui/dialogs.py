"""The cards that cover the board during a level: questions, the continue offer and the pause."""

from collections.abc import Sequence

from htpy import Element, Node, b, button, div, h2, kbd, li, p, span, ul

from playproof.core.markup import icon
from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.questions import Popup
from playproof.games.match3.rules.view import Continues, View
from playproof.games.match3.ui.hud import hearts
from playproof.games.match3.ui.parts import (
    Mood,
    Prop,
    captioned_button,
    mascot,
    picture,
    speaker,
)
from playproof.games.match3.words import Word

_STAKES = {
    "review": ("还记得吗？", Prop.HAMMER, 0),
    "opening": ("答对送一把锤子", Prop.HAMMER, 1),
    "lock": ("答对就炸开锁箱", Prop.MOVES, numbers.LOCK_REWARD),
    "continue": ("答对就能接着玩", Prop.MOVES, numbers.CONTINUE_REWARD),
}


def dialog(
    name: str,
    mood: Mood | None,
    title: str,
    *content: Node,
    backdrop: Node = None,
    answered: bool = False,
) -> Element:
    """With a mascot in a `mood`, it covers the page; without, only the board.

    The card itself takes the focus, so that a key still being pressed chooses nothing. For the
    same reason a shield takes the taps of its first moments, afresh for each question.
    """
    shield = not answered and span(f"#{name}-shield.shield")
    return div("#dialog", class_="over-page" if mood else "over-board")[
        backdrop,
        div(
            f"#{name}.card",
            role="dialog",
            aria_modal=mood and "true",
            aria_labelledby="dialog-title",
            tabindex=-1,
            data_autofocus=True,
        )[mood and mascot(mood), h2("#dialog-title")[title], content, shield],
    ]


def _prize(prop: Prop, amount: int) -> Element:
    return span(".prize")[picture(prop), b[f"+{amount}"]]


def _streak(continues: Continues) -> Element:
    _, needed, streak = continues
    return span(".streak", role="img", aria_label=f"要答对 {needed} 题，已答对 {streak} 题")[
        (
            span(class_={"done": n < streak})[icon("check" if n < streak else "speaker")]
            for n in range(needed)
        )
    ]


def _to_come(count: int) -> Element:
    return span(".streak", role="img", aria_label=f"后面还有 {count} 题")[
        (span[icon("speaker")] for _ in range(count))
    ]


def _option(number: int, kind: int, popup: Popup, word: Word) -> Element:
    answered, is_answer = popup.answer is not None, kind == popup.answer
    glows = kind == popup.glow and not answered
    states = {"glow": glows, "answer": is_answer, "faded": answered and not is_answer}
    states["pointed"] = is_answer and not popup.right
    # In a review, the colour of a word's tile would tell it from the decoys.
    backing = number if max(popup.options) >= numbers.WORDS else kind
    mark: Node = kbd(aria_hidden="true", data_key=number + 1)
    if is_answer:
        mark = span(".tick")[icon("check")] if popup.right else picture(Prop.FINGER, "finger")
    return button(
        id=f"option-{number}",
        class_=["option", f"tile kind-{backing}", states],
        data_tap=f"answer {number}",
        aria_keyshortcuts=number + 1,
        aria_label=word.meaning
        + ("，在发光" if glows else "")
        + ("，正确答案" if is_answer else ""),
    )[
        picture(word.picture),
        mark,
    ]


def draw_question(view: View, words: Sequence[Word], popup: Popup, utterance: int) -> Element:
    title, prop, amount = _STAKES[popup.purpose]
    if popup.purpose == "continue" and view.continues.needed > 1:
        title = f"连对 {view.continues.needed} 题就能接着玩"
    if max(popup.options) >= numbers.WORDS:
        title = _STAKES["review"][0]
    silent = popup.glow is not None
    right = popup.right
    if popup.picked is not None:
        prompt = "答对啦！" if right else "是这一个，再听一遍"
    else:
        prompt = "没有声音，请选发光的图" if silent else "听一听，是哪一个？"
    continues = view.continues._replace(streak=view.continues.streak + right)
    return dialog(
        "question",
        None,
        title,
        div(class_=["stakes", {"missed": popup.picked is not None and not right}])[
            popup.purpose == "continue" and _streak(continues),
            _prize(prop, amount) if amount else _to_come(popup.to_come),
            popup.purpose == "lock" and span[f"答错扣 {numbers.LOCK_PENALTY} 步"],
        ],
        button("#question-speaker.speaker", data_tap="listen", aria_label="再听一遍")[
            speaker(f"question-{utterance}", silent=silent)
        ],
        p(".prompt", role="status")[prompt],
        div(".options")[
            (_option(n, kind, popup, words[kind]) for n, kind in enumerate(popup.options))
        ],
        answered=popup.picked is not None,
    )


def draw_offer(continues: Continues) -> Element:
    task = "答对 1 题" if continues.needed == 1 else f"连对 {continues.needed} 题"
    return dialog(
        "offer",
        None,
        "步数用尽",
        div(".stakes.large")[
            _streak(continues), icon("arrow"), _prize(Prop.MOVES, numbers.CONTINUE_REWARD)
        ],
        p(".prompt")[f"{task}，再得 {numbers.CONTINUE_REWARD} 步"],
        p(".chances")[
            hearts(continues.chances),
            f"本关续步机会 {continues.chances} / {len(numbers.CONTINUE_QUESTIONS)}",
        ],
        button("#continue.go", data_tap="continue")[icon("play"), "去答题"],
        button("#give-up.quiet", data_tap="give-up")["先玩到这里"],
    )


def draw_pause(
    title: str,
    *,
    can_go_back: bool = False,
    can_meet: bool = False,
    has_lessons: bool = False,
    choices: Node = None,
) -> Element:
    """With `choices` of its own, the level cannot be restarted."""
    rules = (
        (icon("speaker"), f"听单词，把 3 张对应的图连成一排。完成 {numbers.ORDERS} 单就过关。"),
        (picture(Prop.MOVES), "拖一下，或点两张相邻的图来交换。消错了也要扣 1 步。"),
        (picture(Prop.LOCK), "连不成时，点锁箱答题。答对能炸开它，还多得 1 步。"),
        (picture(Prop.HAMMER), "先点锤子，再点一张图，就能敲掉它，不花步数。"),
    )
    keys = (("方向键", "移动"), ("空格", "选中"), ("S", "重听"), ("H", "锤子"), ("R", "重开"))
    usual = [
        captioned_button("home", "选关", "grid"),
        captioned_button("resume", "继续", "play", "primary"),
        captioned_button("restart", "重开", "retry"),
    ]
    return dialog(
        "paused",
        "kind",
        title,
        ul(".rules")[(li[symbol, span[text]] for symbol, text in rules)],
        p(".keys")[(span[kbd[key], meaning] for key, meaning in keys[: -1 if choices else None])],
        div(".choices")[choices or usual],
        p(".others")[
            can_go_back and button("#go-back.quiet", data_tap="go-back")["回到重开前那一局"],
            has_lessons and button("#to-lessons.quiet", data_tap="lessons")["看新玩法"],
            can_meet and button("#to-words.quiet", data_tap="meet")["听单词、换一关"],
        ],
    )
