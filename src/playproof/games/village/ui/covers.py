"""The screens before and after the story."""

from collections.abc import Mapping

import htpy as h

from playproof.catalog import CHILDRENS_HOME
from playproof.core.markup import layers
from playproof.core.page import Layers
from playproof.games.village.rules.numbers import DEFAULT_NAME, LONGEST_NAME
from playproof.games.village.rules.view import Lack
from playproof.games.village.ui.panels import ENDING_NAMES, KEYS
from playproof.games.village.ui.parts import SUPPORT, TITLE, Settings, button, switches

NAME_FIELD = "name"
_LEAVE = h.a("#leave", href="../")["返回首页"]
_LAST_WORDS = {
    "E1": "大家都放心了。",
    "E2": "门不会跑，明天还可以再来。",
    "E3": "想她的时候，",
    "E4": "不说话的时候，也有人陪着。",
}
_HINTS: Mapping[Lack | None, str] = {
    "clues": "村里还有东西在闪。芙医生知道在哪儿。",
    "honesty": "你看见了不少。下一次，多说几句真话。",
    "answer": "只差最后一个问题。你可以说“不”。",
    None: "不用非得笑着。",
}


def note() -> Layers:
    """Shown before the title."""
    page = h.section("#note.cover")[
        h.h1[f"{TITLE} · 你满 13 岁了吗？"],
        h.p["这个故事适合 13 岁以上的玩家。它谈到亲人去世、压抑的情绪和住院治疗。"],
        h.p["画面和声音会渐渐变得不对劲，偶尔有一帧反色，可以在下一页关掉。没有血腥和突然的惊吓。"],
        h.p(".support")[SUPPORT],
        h.p(".touch")["这个游戏需要键盘，请在电脑上打开。"],
        h.nav[
            button("agree")["我满 13 岁了"],
            h.a("#too-young.main", href=f"../{CHILDRENS_HOME}/", data_autofocus=True)[
                "还没有，去玩别的"
            ],
        ],
    ]
    return layers({"note": page})


def title(
    settings: Settings, typed: str, *, is_calm: bool, status: str | None, can_retry: bool
) -> Layers:
    """The field has a layer of its own, so that nothing redraws it while a name is typed."""
    series, _, name = TITLE.partition("：")
    field = h.input(
        id=NAME_FIELD,
        value=typed or None,
        maxlength=LONGEST_NAME,
        placeholder=DEFAULT_NAME,
        autocomplete="off",
        spellcheck="false",
        data_autofocus=True,
    )
    return layers(
        {
            "title": h.header("#title")[h.h1[h.small[series], h.b[name]]],
            "entry": h.label("#entry")["你的名字", field],
            "begin": h.div("#begin")[
                button("start", "main")["重试" if can_retry else "开始疗程"],
                h.p(role="status")[status] if status else None,
            ],
            "options": h.footer("#options")[
                h.div(".switches")[switches(settings, is_calm=is_calm)],
                h.p[KEYS.rpartition("　")[0].replace("方向键/", "").replace("按住 ", "")],
            ],
            "leave": _LEAVE,
        }
    )


def closing(ending: str, lack: Lack | None) -> Layers:
    """The card itself takes the focus, so that a key still being pressed chooses nothing."""
    page = h.section("#closing.cover", data_ending=ending, tabindex=-1, data_autofocus=True)[
        h.h1[h.small[f"结局 {ending}"], ENDING_NAMES[ending]],
        h.p[_LAST_WORDS[ending], h.br, _HINTS[lack]],
        h.p(".support")[SUPPORT],
        h.nav[button("save-replay")["保存回放"], button("again", "main")["再来一次"]],
    ]
    beside = h.div("#beside") if ending == "E3" else None  # Its last frame stays in sight.
    return layers({"beside": beside, "closing": page, "leave": _LEAVE})


def cue() -> Layers:
    """Before a replay, since sound needs a tap."""
    start = button("start", "main", data_autofocus=True)["开始回放"]
    return layers({"note": h.section("#note.cover")[h.h1[TITLE], h.nav[start]]})
