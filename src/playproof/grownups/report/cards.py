"""The parts of the report."""

from collections.abc import Mapping, Sequence

from htpy import (
    Element,
    Node,
    b,
    div,
    h3,
    img,
    li,
    p,
    section,
    small,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from htpy import button as html_button

from playproof.core.markup import flag, icon
from playproof.grownups.report.charts import by_day
from playproof.grownups.report.findings import (
    STANDINGS,
    Findings,
    Item,
    Mixup,
    day_name,
    minutes_of,
    quiz_percent,
)
from playproof.grownups.ui.parts import button, export_button, item, notice
from playproof.learning.record.journal import Day
from playproof.learning.record.schedule import KNOWN_FROM_RECALLS

CHART_DAYS = 14
_CONFUSIONS = 12
_PICTURES = 4
_NO_VOICE = "学习单里没有录音的单词要用设备自带的英语语音，请在系统设置里装上。"
_PROMPTED = "答对的里面，有 {} 次是当天见过答案或有提示的，不算作记住，也不算作不会。"
_GROUPS = {
    "known": (STANDINGS["known"], "good", f"一周以上，连着 {KNOWN_FROM_RECALLS} 回自己答对"),
    "fresh": (STANDINGS["fresh"], "", "自己答对过，还要再巩固"),
    "untested": (STANDINGS["untested"], "plain", "只在刚见过答案时答过"),
    "shaky": (STANDINGS["shaky"], "warn", "最近答错过，或用了提示"),
    "due": ("今天该复习", "bad", "自己答对，才算复习完"),
}


def among(items: Sequence[Item], group: str) -> list[Item]:
    """All of them, if no group is named."""
    if group == "due":
        return [each for each in items if each.is_due]
    return [each for each in items if group in ("", each.memory.standing)]


def _some_of(items: Sequence[Item]) -> Node:
    pictures = [each.label.picture for each in items if each.label.picture][:_PICTURES]
    return bool(pictures) and span(".some")[(img(src=each, alt="") for each in pictures)]


def totals(found: Findings, chosen: str) -> Element:
    groups = {group: among(found.items, group) for group in _GROUPS}
    return div(".totals.of-a-child")[
        (
            html_button(
                id=f"group-{group}",
                class_=["total", tone if groups[group] else "plain"],
                data_tap=f"group {group}",
                aria_pressed=flag(group == chosen),
            )[b[len(groups[group])], span[name], small[meaning], _some_of(groups[group])]
            for group, (name, tone, meaning) in _GROUPS.items()
        )
    ]


def _card(key: str, title: str, *contents: Node) -> Element:
    return section(".card", id=f"card-{key}")[
        div(".row")[h3[title], export_button(key, title)], *contents
    ]


def days_card(days: Mapping[int, Day], last: int, today: int, quiz_meaning: str) -> Element:
    shown = {number: days.get(number, Day()) for number in range(last - CHART_DAYS + 1, last + 1)}
    first, total = min(shown), Day(*map(sum, zip(*shown.values(), strict=True)))
    summary = (
        f"玩了 {sum(bool(day.ms) for day in shown.values())} 天，共 {minutes_of(total):g} 分钟；"
        f"答对 {total.recalled + total.prompted} 次，答错 {total.lapsed} 次，"
        f"用了提示 {total.hinted} 次。"
        + (_PROMPTED.format(total.prompted) if total.prompted else "")
    )
    return _card(
        "days",
        "每天",
        div(".row.period")[
            button(
                "earlier", "quiet", aria_label="前两周", disabled=min(days, default=first) >= first
            )[icon("back")],
            b[f"{day_name(first, today)} – {day_name(last, today)}"],
            button("later", "quiet", aria_label="后两周", disabled=last >= today)[icon("back")],
        ],
        p[summary if any(total) else "这两周没有玩。"],
        total.unheard > 0 and notice(f"另有 {total.unheard} 次没有发出声音，不计对错。{_NO_VOICE}"),
        div(".columns")[
            by_day("minutes", "玩了几分钟", shown, minutes_of, "分钟", today, least_top=10),
            by_day("quiz", "答题时间占百分之几", shown, quiz_percent, "%", today, least_top=100),
        ],
        p(".hint")[f"只算关卡里的时间，暂停和走开不算。答题时间是{quiz_meaning}。"],
    )


def confusions_card(confusions: Sequence[Mixup]) -> Element:
    rows = [
        li[item(asked), span(".mistook")["选成了", b[f"{times} 次"]], item(chosen)]
        for asked, chosen, times in confusions[:_CONFUSIONS]
    ]
    more = len(confusions) - len(rows)
    return _card(
        "confusions",
        "容易混淆",
        ul(".confusions")[rows] if rows else p(".lead")["还没有弄混过。"],
        more > 0 and p(".hint")[f"另有 {more} 对，导出的表格里都有。"],
    )


def _when(day: int, today: int) -> str:
    """No review is over a year away, so the year goes without saying."""
    return "明天" if day == today + 1 else day_name(day, day)


def _row(learnt: Item, today: int) -> Element:
    label, memory, is_due = learnt
    name, tone, _ = _GROUPS[memory.standing]
    return tr[
        th(scope="row")[item(label)],
        td(".standing")[span(class_="seal" if memory.standing == "known" else ["tag", tone])[name]],
        td[f"对 {memory.recalls} · 错 {memory.lapses}"],
        td(".due")[b["今天"] if is_due else _when(memory.due, today)],
    ]


def items_card(found: Findings, group: str, limit: int, today: int, whose: str) -> Element:
    """The headings, with `whose`, are printed again on every sheet."""
    items = among(found.items, group)
    heads = tr[(th(scope="col")[name] for name in (whose, "情况", "对 / 错的天数", "下次复习"))]
    more = len(items) - limit
    return _card(
        "items",
        f"{_GROUPS[group][0] if group else '学过的全部'}（{len(items)}）",
        table(".items")[thead[heads], tbody[(_row(each, today) for each in items[:limit])]]
        if items
        else p(".lead")["现在没有。"],
        div(".row")[
            more > 0 and [p[f"还有 {more} 个。"], button("more")["再看一些"]],
            group and button(f"group {group}", "quiet", id="all-items")["看全部"],
        ],
        p(".hint")[
            "“对”和“错”数的是天数。当天先见过答案再答对的，不算在“对”里。",
            found.unlisted > 0 and f"另有 {found.unlisted} 个来自已删除的学习单，没有列出。",
        ],
    )
