"""What a key calls up: today's quests, the log, the help and the debug panel."""

from collections.abc import Sequence

import htpy as h

from playproof.core.markup import remembered
from playproof.games.village.rules.debugging import CONTROLS
from playproof.games.village.rules.events import Spoke
from playproof.games.village.rules.numbers import DAYS
from playproof.games.village.rules.view import Errand, View
from playproof.games.village.ui import labels
from playproof.games.village.ui.parts import SUPPORT, Settings, button, switches

KEYS = "方向键/WASD 走动　E 交互　Q 任务　L 记录　按住 F 快进　Esc 暂停"
ENDING_NAMES = {"E1": "糖衣", "E2": "回收", "E3": "苏醒", "E4": "静默"}
_CONTROL_NAMES = {
    "happiness": "幸福",
    "awareness": "觉知",
    "day": "当前日",
    "time": "时段",
    "go": "传送",
    "clues": "线索",
    "ending": "结局",
}
_VALUE_NAMES = {
    "day": "白天",
    "dusk": "黄昏",
    "all": "置齐全部线索",
    **{key: f"{key} {name}" for key, name in ENDING_NAMES.items()},
}


def _panel(
    title: str,
    key: str,
    body: h.Node,
    *,
    takes_focus: bool = True,
    is_brief: bool = False,
    extra: h.Node = None,
) -> h.Element:
    """The box itself takes the focus, so that a key still being pressed changes nothing."""
    return h.section(
        "#panel",
        class_=["box", {"brief": is_brief}],
        role="dialog",
        aria_modal="true",
        aria_label=title,
        tabindex="-1",
        data_autofocus=takes_focus,
    )[h.header[h.h2[title], extra, button("close")[f"{key} 关闭"]], body]


def _next_thing(view: View) -> str | None:
    match view.time:
        case "morning":
            return "出门，去看看公告板。"
        case "dusk":
            return "去广场的舞台。" if view.day == DAYS else "钟响了。回小屋，到床边睡觉。"
        case "awake":
            return "回到七号床。"
        case "day":
            return None
    return "现在什么也不用做。"


def _errand(view: View, errand: Errand) -> h.Element:
    count, done, left = labels.progress(view, errand)
    next_up: h.Node = [h.s[done], f"　还有：{left}"] if left else errand.hint
    return h.li(class_={"done": errand.is_done})[
        errand.title,
        h.span(".count")[count] if count else None,
        not errand.is_done and h.p[next_up],
    ]


def errands(view: View, remark: str | None = None) -> h.Element:
    items = (_errand(view, each) for each in view.errands)
    aside = h.p(".remark")[remark] if remark else None
    return _panel("今日的幸福小事", "Q", [h.ul[items], h.p[_next_thing(view)], aside])


def log(lines: Sequence[Spoke]) -> h.Element:
    rows = (h.p[h.b[f"{each.speaker}："] if each.speaker else None, each.text] for each in lines)
    # The box lays its one child out from the bottom, so it opens on the latest line.
    scroller = h.div("#log", tabindex="0", data_autofocus=True)[h.div[rows]]
    return _panel("说过的话", "L", scroller, takes_focus=False)


def pause(settings: Settings, *, is_calm: bool) -> h.Element:
    body = [
        h.p(".keys")[(h.span[each] for each in KEYS.split("　"))],
        h.div(".switches")[switches(settings, is_calm=is_calm)],
        h.p(".soft")["没有提示的东西，也可以按 E 看看。", h.br, SUPPORT],
    ]
    return _panel("暂停", "Esc", body, extra=button("home")["返回首页"])


def leaving() -> h.Element:
    """Some phones' browsers never ask before they leave a page, so the game asks."""
    body = [
        h.p["这个故事没有存档。", h.br, "现在离开，下次就要从第一天开始。"],
        h.nav[h.a("#leave-now", href="../")["离开"], button("stay", "main")["留下"]],
    ]
    return _panel("要返回首页吗？", "Esc", body, is_brief=True)


@remembered
def debug(state: str) -> h.Element:
    rows = (
        h.p[
            h.b[_CONTROL_NAMES[control]],
            (
                button(f"debug {control} {value}")[_VALUE_NAMES.get(value, value)]
                for value in values
            ),
        ]
        for control, values in CONTROLS.items()
    )
    return h.aside("#debug")[h.p[state], rows]
