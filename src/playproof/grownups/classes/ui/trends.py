"""A term: the whole class's table, and one pupil's record."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node, a, div, h3, p, section, small, span, td, th, tr
from markupsafe import Markup

from playproof.core.markup import flag, icon, phrased
from playproof.core.page import Input, Tap
from playproof.grownups.classes import tables
from playproof.grownups.classes.classroom import Classroom, Pupil
from playproof.grownups.classes.results import Results, Score, Term, duration, term_of
from playproof.grownups.classes.ui import view
from playproof.grownups.classes.ui.view import Fetcher, View, bars, score_tag, short_day, tile
from playproof.grownups.classes.work import Try
from playproof.grownups.report.findings import date_of
from playproof.grownups.ui.parts import button, notice, print_button
from playproof.grownups.ui.screen import Desk

_COLUMNS = 10
_STEADY = 5
"""A change of fewer points is shown as none."""


@lru_cache(maxsize=512)
def _cell(score: Score | None) -> str:
    if not score:
        return str(td(".absent")["未交"])
    return str(td(class_=view.tone_of(score))["—" if score.percent is None else score.percent])


def _score(each: Try | None) -> Score | None:
    return Score.of([each]) if each else None


def _change(points: int | None) -> str:
    if points is None or abs(points) < _STEADY:
        return "—" if points is None else "持平"
    return f"{'升' if points > 0 else '降'} {abs(points)}"


class _OverATerm(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom) -> None:
        super().__init__(desk, fetcher, room)
        self._name, self._back, self._shows_all = "", 0, False
        self.refresh()

    def refresh(self) -> None:
        """A homework whose day has not come is missing from nobody, so it waits for a receipt."""
        super().refresh()
        days, today = self._register.days(self._room), self._device.today()
        self._names = list(dict.fromkeys(map(term_of, days.values()))) or [term_of(today)]
        if self._name not in self._names:
            self._name = term_of(today) if term_of(today) in self._names else self._names[-1]
        wanted = (each for each in days.items() if term_of(each[1]) == self._name)
        works = [self._register.glance(self._room, *each) for each in wanted]
        self._unreadable = works.count(None)
        self._term = Term(self._room, (e for e in works if e and (e.tries or e.day <= today)))

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("term", place):
                self._name, self._back = self._names[int(place)], 0
                self.refresh()
            case Tap("earlier" | "later" as way):
                self._back += 1 if way == "earlier" else -1
                self._shows_all = False
            case Tap("print"):
                self._shows_all = True
                self._device.print()
            case _:
                return False
        return True

    def _pages(self) -> list[slice]:
        """A screen has the latest ten homeworks, and a printout has them all, ten at a time."""
        ends = range(len(self._term.works), 0, -_COLUMNS)
        pages = [slice(max(end - _COLUMNS, 0), end) for end in ends]
        return pages[::-1] if self._shows_all else pages[self._back :][:1]

    def _pager(self) -> Node:
        count = len(self._term.works)
        return (
            count > _COLUMNS
            and div(".row.end")[
                button("earlier", disabled=(self._back + 1) * _COLUMNS >= count)["‹ 更早"],
                button("later", disabled=not self._back)["更近 ›"],
            ]
        )

    def _terms(self) -> Node:
        choices = (
            button(f"term {n}", aria_pressed=flag(name == self._name))[name]
            for n, name in enumerate(self._names)
        )
        unreadable = self._unreadable > 0 and f"有 {self._unreadable} 份作业读不出来，没有算在内。"
        return [
            len(self._names) > 1
            and div(".row.on-screen", role="group", aria_label="学期")[choices],
            notice(unreadable, is_problem=True),
            not self._term.works and notice("这个学期还没有到期的作业。"),
        ]

    def _chart(self, name: str, scores: Sequence[Score | None]) -> Node:
        days = [each.work.day for each in self._term.works]
        points = list(zip(days, scores, strict=True))
        return section("#trend.card")[
            div(".row")[h3[name], self._pager()],
            [bars(name, points[page], "未交") for page in self._pages()],
        ]

    def _work_link(self, results: Results) -> h.Element:
        return a(href=f"#{self._route('work', results.work.id)}")


class ClassTrend(_OverATerm):
    def handle(self, event: Input) -> bool:
        if event == Tap("export", "term"):
            self._export(self._name, tables.term(self._term))
            return True
        return super().handle(event)

    def _table(self, page: slice) -> Node:
        term = self._term
        head = tr[
            (th(scope="col")[each] for each in ("学生", "已交", "正确率", "进退")),
            (
                th(".work", scope="col", title=e.work.title)[
                    self._work_link(e)[short_day(e.work.day), small[e.work.title]],
                    span(".day")[small[f"{date_of(e.work.day).month}月"], date_of(e.work.day).day],
                ]
                for e in term.works[page]
            ),
        ]
        rows = (
            tr[
                th(scope="row")[a(href=f"#{self._route('pupil', pupil.id)}")[pupil.label]],
                td[f"{term.handed_in(pupil)}/{len(term.works)}"],
                td[score_tag(term.score(pupil))],
                td[_change(term.change(pupil))],
                Markup("".join(_cell(_score(each)) for each in term.firsts[pupil][page])),
            ]
            for pupil in term.pupils
        )
        name = f"每个学生的成绩，从第 {page.start + 1} 份作业起"
        return view.scrolling(name, h.table(".term")[h.thead[head], h.tbody[rows]])

    def draw(self) -> Node:
        works = self._term.works
        tools = button("export term")[icon("download"), "导出 CSV"], print_button()
        firsts = [first for each in works for first in each.firsts.values()]
        score, due = Score.of(firsts), sum(len(each.tries) for each in works)
        return [
            self._heading("学期总表", f"{self._room.name} · {self._name}", *tools),
            self._terms(),
            bool(works)
            and [
                div(".totals.class-totals")[
                    tile("total-works", str(len(works)), "份作业"),
                    tile("total-done", str(Score(len(firsts), due)), "上交率"),
                    tile("total-score", str(score), "全班正确率", view.tone_of(score)),
                ],
                self._chart("全班正确率（%）", [e.score if e.firsts else None for e in works]),
                section("#term.card")[
                    h3["每个学生"],
                    p(".hint")[
                        "每格是第一次做的正确率，"
                        f"不到 {view.GOOD} 的标黄，不到 {view.FAIR} 的标红。"
                        "“进退”是后一半作业比前一半高或低几个百分点，交满 4 份才算。"
                    ],
                    map(self._table, self._pages()),
                ],
            ],
        ]


class PupilTrend(_OverATerm):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom, pupil: Pupil) -> None:
        self._id = pupil.id
        super().__init__(desk, fetcher, room)

    def _rows(self, pupil: Pupil, results: Results) -> Node:
        work = self._register.work(self._room, results.work.id)
        title = self._work_link(results)[
            small[short_day(results.work.day)], " ", span[phrased(results.work.title)]
        ]
        if not (tries := results.numbered(pupil)):
            return tr[th(scope="row")[title], td(colspan=3)[span(".tag.bad")["未交"]]]

        return [
            tr(class_={"again": each is not tries[0][1]})[
                th(scope="row")[title, number > 1 and span(".tag")[f"第 {number} 次"]],
                td(".score")[score_tag(Score.of([each]))],
                td(".time")[duration(each.seconds)],
                td(".answers")[view.answers(work.sheet.rows, each.marks) if work else None],
            ]
            for number, each in tries
        ]

    def draw(self) -> Node:
        term = self._term
        pupil = next(each for each in self._room.pupils if each.id == self._id)
        score, names = term.score(pupil), ("作业", "正确率", "用时", "没答对的")
        shown = [each for page in self._pages() for each in term.works[page]]
        return [
            self._heading(pupil.label, f"{self._room.name} · {self._name}", print_button()),
            self._terms(),
            bool(shown)
            and [
                div(".totals.class-totals")[
                    tile("total-done", f"{term.handed_in(pupil)}/{len(term.works)}", "已交"),
                    tile("total-score", str(score), "正确率", view.tone_of(score)),
                    tile("total-change", _change(term.change(pupil)), "进退（百分点）"),
                ],
                self._chart("正确率（%）", list(map(_score, term.firsts[pupil]))),
                section("#record.card")[
                    h.table(".pupils")[
                        h.thead[tr[(th(scope="col")[each] for each in names)]],
                        h.tbody[(self._rows(pupil, each) for each in reversed(shown))],
                    ]
                ],
            ],
        ]
