"""A class's own screen: its latest homeworks, and where receipts go in."""

from htpy import Node, a, b, div, h2, h3, li, nav, p, section, small, span, ul

from playproof.core.markup import phrased
from playproof.core.page import Input, Tap
from playproof.grownups.backup.file import download
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.register import MOST_WORKS
from playproof.grownups.classes.results import Results
from playproof.grownups.classes.ui.collecting import Collecting
from playproof.grownups.classes.ui.view import HEADING, TAB, Fetcher, View, meter, score_tag
from playproof.grownups.report.findings import day_name
from playproof.grownups.ui.parts import button, notice, vacant
from playproof.grownups.ui.screen import Desk

_SHOWN, _MORE = 8, 30
_KEY = (
    "回执是加密的，只有这个班的钥匙能打开。钥匙只存在这个浏览器和您下载的备份里，"
    "丢了钥匙，回执就再也读不出来，谁也找不回。"
)


class Overview(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom) -> None:
        super().__init__(desk, fetcher, room)
        self._collecting = Collecting(desk, fetcher, self.refresh)
        self._limit, self._backup = _SHOWN, ""
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._rooms, days = self._register.classrooms(), self._register.days(self._room)
        self._count, self._is_only_copy = len(days), self._register.is_only_copy(self._room)
        latest = list(days.items())[::-1][: self._limit]
        works = [self._register.glance(self._room, *each) for each in latest]
        self._unreadable = works.count(None)
        self._latest = [Results(self._room, work) for work in works if work]

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("more-works"):
                self._limit += _MORE
            case Tap("back-up"):
                self._backup = download(self._device, self._desk.store.saves())
                self._register.note_backup()
            case _:
                return self._collecting.handle(event)
        self.refresh()
        return True

    def _entry(self, results: Results) -> Node:
        work, done, total = results.work, len(results.firsts), len(results.tries)
        strays = len(results.strays)
        month, day = day_name(work.day, self._device.today()).removesuffix("日").split("月")
        return li[
            a(id=f"work-{work.id}", href=f"#{self._route('work', work.id)}")[
                span(".date")[small[month, "月"], b[day], span(".unseen")["日"]],
                span(".what")[phrased(work.title)],
                span(".progress")[
                    small[f"已交 {done}/{total}"],
                    meter(done, total),
                    strays > 0 and span(".tag.warn")[f"{strays} 份待认领"],
                ],
                span(".rate")[small["正确率"], score_tag(results.score)],
            ]
        ]

    def _works(self) -> Node:
        unreadable = f"有 {self._unreadable} 份作业读不出来，已原样保留。请刷新这一页，或恢复备份。"
        return section("#works.card")[
            div(".row")[
                h3["作业"], span(".hint.end")[f"共 {self._count} 份，最多存 {MOST_WORKS} 份"]
            ],
            notice(self._unreadable > 0 and unreadable, is_problem=True),
            not self._count and vacant("books", "还没有作业", "点“布置作业”，选一个单元或一首诗。"),
            ul(".works")[map(self._entry, self._latest)],
            self._count > self._limit and button("more-works")["更早的作业"],
        ]

    def _key(self) -> Node:
        is_urgent = self._is_only_copy
        return section(id="key", class_=["card", {"urgent": is_urgent}])[
            h3["请先备份这个班的钥匙" if is_urgent else "钥匙和备份"],
            p[_KEY],
            div(".row")[
                button("back-up", "primary" if is_urgent else "")["下载备份"],
                span(".hint")["备份里有钥匙和全班的成绩，只发给自己，不要发到群里。"],
            ],
            notice(self._backup and f"已下载“{self._backup}”。把它存到别处，比如发给自己。"),
        ]

    def draw(self) -> Node:
        room = self._room
        others = (
            a(".button", href=f"#{TAB}/{each.id}")[each.name]
            for each in self._rooms
            if each.id != room.id
        )
        return [
            div(".row.heading")[
                div[
                    h2(id=HEADING, tabindex=-1)[room.name], p(".hint")[f"{len(room.listed)} 名学生"]
                ],
                div(".row.end")[
                    self._link("to-roster", "roster")["名单"],
                    self._count > 0 and self._link("to-term", "term")["学期总表"],
                    self._link("to-set", "set", class_="primary")["布置作业"],
                ],
            ],
            self._is_only_copy and self._key(),
            div(".columns.running")[self._collecting.draw(), self._works()]
            if self._count
            else [self._works(), self._collecting.draw()],
            not self._is_only_copy and self._key(),
            nav(".row", aria_label="更多")[
                a("#to-room.button", href=f"#{TAB}/room")["上大屏，或打印练习纸"],
                others,
                a("#new-class.button.quiet", href=f"#{TAB}/new")["再建一个班"],
            ],
        ]
