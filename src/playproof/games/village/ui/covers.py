"""The screens before and after the story."""

from collections.abc import Mapping

import htpy as h

from playproof.core.markup import layers
from playproof.core.page import Layers
from playproof.games.village.rules.numbers import DEFAULT_NAME, LONGEST_NAME
from playproof.games.village.ui.panels import ENDING_NAMES, KEYS
from playproof.games.village.ui.parts import SUPPORT, TITLE, Settings, button, switches

NAME_FIELD = "name"
_LAST_WORDS = {
    "E1": ("大家都放心了。", "村里有些东西会闪一下。有些问题，可以不答“挺好的”。"),
    "E2": ("你已经看见了，只是还没说出来。", "多看几处，多说几句真话，最后再答一次。"),
    "E3": ("想她的时候，", "不用非得笑着。"),
    "E4": ("不说话的时候，也有人陪着。", "黄昏和白天，村里都藏着线索。芙医生知道在哪儿。"),
}


def note() -> Layers:
    """Shown before the title."""
    page = h.section("#note.cover")[
        h.h1["开始之前"],
        h.p["这个故事适合 13 岁以上的玩家。它谈到亲人去世、压抑的情绪和住院治疗。"],
        h.p["画面和声音会渐渐变得不对劲，偶尔有一帧反色，可以在下一页关掉。没有血腥和突然的惊吓。"],
        h.p(".support")[SUPPORT],
        h.p(".touch")["这个游戏需要键盘，请在电脑上打开。"],
        h.nav[
            h.a(href="../")["返回首页"], button("agree", "main", data_autofocus=True)["我知道了"]
        ],
    ]
    return layers({"note": page})


def title(settings: Settings, *, is_calm: bool, status: str | None, can_retry: bool) -> Layers:
    """The field has a layer of its own, so that nothing redraws it while a name is typed."""
    series, _, name = TITLE.partition("：")
    field = h.input(
        id=NAME_FIELD,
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
        }
    )


def closing(stats: Mapping[str, int | str]) -> Layers:
    """After E3, the last frame stays in sight."""
    ending = str(stats["ending"])
    first, second = _LAST_WORDS[ending]
    page = h.section("#closing.cover", data_ending=ending)[
        h.h1[h.small[f"结局 {ending}"], ENDING_NAMES[ending]],
        h.p[first, h.br, second],
        h.p(".support")[SUPPORT],
        h.nav[button("save-replay")["保存回放"], button("again", "main")["再来一次"]],
    ]
    return layers({"closing": page})


def cue() -> Layers:
    """Before a replay, since sound needs a tap."""
    start = button("start", "main", data_autofocus=True)["开始回放"]
    return layers({"note": h.section("#note.cover")[h.h1[TITLE], h.nav[start]]})
