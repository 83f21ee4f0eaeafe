"""The question on screen: its sheet, its candidates and the tools."""

from collections.abc import Mapping
from functools import partial

from htpy import Element, Node, div, h2, i, kbd, nav, p, section, small, span

from playproof.core.markup import flag, icon, remembered
from playproof.games.poetry.own import OWN
from playproof.games.poetry.rules.view import Candidate, Verse, View
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import button
from playproof.games.poetry.ui.verse import draw_couplet, draw_poem

_PRAISE = {"clean": "对了", "hinted": "借提示答对", "retried": "改对了"}
_ONE_ROW = 4
"""A longer candidate may wrap."""
_STATES = {"placed": "已填入", "tried": "试过了", "eliminated": "已排除"}


def prompt(view: View, verse: Verse, *, shielded: bool) -> str:
    """`shielded` says that the last mistake cost a shield."""
    if view.phase == "solved" and view.last_award:
        charm = "，得到一枚护灯" if not view.toward_shield else ""
        return f"{_PRAISE[view.grades[-1]]}，加 {sum(view.last_award)} 分{charm}"
    if not view.lamps:
        return "诗灯都熄了"
    if verse.mistakes and (view.phase == "wrong" or not any(verse.slots)):
        return f"不对，{'护灯替你挡了一次' if shielded else '熄了一盏灯'}。再想一想"
    if len(verse.slots) == 1:
        return f"选一个词填上 · {verse.category}"
    return f"两个空都填好才判对错 · {verse.category}"


def _panel(desk: Desk, view: View, verse: Verse) -> Node:
    entry, is_solved = desk.bank.entries.get(verse.id), view.phase == "solved"
    if verse.panel == "insight":
        title, body = "诗意", p(".insight")[verse.insight]
    elif verse.panel and entry:
        poem = desk.bank.poems[entry.poem]
        title, body = (
            "全诗",
            div[draw_poem(poem, entry.question, masked=not is_solved, reveal=True)],
        )
    else:
        return None
    return section(id=f"shown-{verse.panel}", class_="panel", aria_label=title)[
        h2(".seal")[title], div(".reading", tabindex="0", aria_live="polite")[body]
    ]


def draw_sheet(desk: Desk, view: View, verse: Verse) -> Element:
    entry = desk.bank.entries.get(verse.id)
    # A replay's question may since have been reworded, and the pinyin would not fit it.
    is_current = entry and (entry.question.line1, entry.question.line2) == verse.lines
    pinyin = (
        tuple(entry.pinyin) if entry and is_current and desk.progress.is_on(desk.pinyin) else None
    )
    byline, bracket, title = verse.source.partition("《")
    return div("#sheet", data_phase=view.phase, data_panel=verse.panel)[
        p(".source")[span[bracket + title], small[byline]],
        div(".frame", data_measure="frame")[draw_couplet(verse, view.phase, pinyin)],
        _panel(desk, view, verse),
    ]


@remembered
def _candidate(index: int, candidate: Candidate, pinyin: str | None) -> Element:
    word, state = candidate
    shown = f"{pinyin} {word}" if pinyin else word
    return button(
        f"choose {index}",
        f"candidate {state}" + (" long" if len(word) > _ONE_ROW else ""),
        aria_disabled=flag(state != "free"),
        aria_label=f"{shown}，{_STATES[state]}" if state in _STATES else shown,
        aria_keyshortcuts=index + 1,
        data_measure=index == 0 and "candidate",
        style=f"--length:{len(word)}",
    )[
        kbd(aria_hidden="true", data_key=index + 1),
        pinyin and [i(lang="zh-Latn", style=f"--letters:{len(pinyin)}")[pinyin], " "],
        span[word],
    ]


def draw_choices(view: View, verse: Verse, message: str, pinyin: Mapping[str, str]) -> Element:
    is_held = view.phase == "solved" and verse.panel
    is_last = len(view.grades) == view.questions
    can_move = view.phase == "asking" and any(verse.slots)
    onward = button("next", "main", data_autofocus=True)["看结果" if is_last else "下一题"]
    return div("#choices", data_phase=view.phase)[
        div(".prompt")[
            p("#prompt", role="status")[message],
            button("move", "chip")[icon("swap"), "换位"] if can_move else None,
        ],
        div(class_=["candidates", f"of-{len(verse.candidates)}"], inert=bool(is_held))[
            (_candidate(n, each, pinyin.get(each.word)) for n, each in enumerate(verse.candidates))
        ],
        onward if is_held else None,
    ]


@remembered
def _tool(tap: str, symbol: str, label: str, key: str, **state: str) -> Element:
    return button(tap, "tool", aria_keyshortcuts=key, **state)[
        icon(symbol), span[label], kbd(aria_hidden="true", data_key=key)
    ]


def has_insight(desk: Desk, verse: Verse) -> bool:
    """A teacher's own question has none."""
    entry = desk.bank.entries.get(verse.id)
    return bool(entry.question.insight) if entry else not verse.id.startswith(OWN)


def draw_tools(desk: Desk, view: View, verse: Verse, *, are_resting: bool) -> Element:
    """Resting, those that act on the question take no tap."""
    is_kept = verse.id in desk.progress.book("favourites")
    left, is_spent = f"排除×{view.eliminations}", not verse.can_eliminate
    entry = desk.bank.entries.get(verse.id)
    tool = partial(_tool, aria_disabled=flag(are_resting))
    return nav("#tools", aria_label="帮助")[
        _tool("eliminate", "brush", left, "E", aria_disabled=flag(are_resting or is_spent)),
        has_insight(desk, verse)
        and tool(
            "panel insight", "moon", "诗意", "I", aria_expanded=flag(verse.panel == "insight")
        ),
        tool("panel poem", "scroll", "全诗", "W", aria_expanded=flag(verse.panel == "poem")),
        bool(not entry or entry.pinyin)
        and _tool(
            "pinyin", "pinyin", "拼音", "Y", aria_pressed=flag(desk.progress.is_on(desk.pinyin))
        ),
        tool("favourite", "bookmark", "收藏", "F", aria_pressed=flag(is_kept)),
    ]


def draw_pause(desk: Desk, heading: str, *, can_restart: bool = True) -> Element:
    is_muted = desk.progress.is_on("muted")
    return section("#paused", role="dialog", aria_label="暂停")[
        h2[heading],
        p["诗句先收起来了，时间也停着。"],
        button("resume", "main", data_autofocus=True)["继续"],
        div(".others")[
            can_restart and button("restart", "plain")["重新开始"],
            button("leave", "plain")["离开"],
            button("mute", "plain")["打开音效" if is_muted else "关掉音效"],
        ],
        p(".rules")[
            "答错熄一盏灯，三盏都熄就要重来。连对五题得一枚护灯，能挡一次错。"
            "每题都不看提示、一次答对，得三颗星；看拼音不算提示。"
        ],
    ]
