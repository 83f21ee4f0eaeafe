"""One homework's results: who has handed in, what was missed, and each pupil's row."""

import htpy as h
from htpy import Node, a, div, h3, li, option, p, section, small, span, td, th, tr, ul
from markupsafe import Markup

from playproof.core.errors import InputError
from playproof.core.page import Edit, Input, Key, Tap
from playproof.grownups.classes import roster, tables
from playproof.grownups.classes.classroom import NOBODY, Classroom, Pupil
from playproof.grownups.classes.results import Results, Score, Trouble, duration
from playproof.grownups.classes.setting import rows_to_retry, work_of_mistakes
from playproof.grownups.classes.ui import view
from playproof.grownups.classes.ui.collecting import Collecting
from playproof.grownups.classes.ui.view import Fetcher, View, meter, score_tag, tile
from playproof.grownups.classes.work import Try, Work
from playproof.grownups.report.findings import date_of, day_name
from playproof.grownups.ui.parts import button, export_button, item, named, print_button
from playproof.grownups.ui.screen import Desk
from playproof.homework.sheet import Row, parts_with
from playproof.learning.subject import Label, Labeller, subject_of

_SHOWN = 8
_NEWCOMER = "new"
_NO_PROOF = "回执只是孩子的设备记下的，证明不了是孩子自己做的，也防不了作弊。"


class Marking(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom, work: Work) -> None:
        super().__init__(desk, fetcher, room)
        self._collecting = Collecting(desk, fetcher, self.refresh, work.id)
        self._limit, self._is_asking, self._is_copied, self._is_moving = _SHOWN, False, False, False
        self._labellers: dict[str, Labeller] = {}
        self._show(work)

    def _show(self, work: Work) -> None:
        self._work, self._results = work, Results(self._room, work)
        self._troubles = self._results.most_missed()
        parts = parts_with(work.homework, rows_to_retry(self._results))
        self._mistakes_in_room = view.room_links("mistakes", "错题讲评", parts)
        self._in_room = view.room_links("work", work.title, work.homework.parts)
        self._table = Markup(self._pupils())

    def refresh(self) -> None:
        super().refresh()
        self._show(self._register.work(self._room, self._work.id) or self._work)

    def _give(self, serial: int, choice: str) -> None:
        self.refresh()
        room, signed = self._room, self._work.tries[serial].signed
        if choice == _NEWCOMER:
            if len(room.listed) >= roster.MOST_PUPILS:
                raise InputError(f"一个班最多 {roster.MOST_PUPILS} 人。")
            read = roster.read(signed).entries
            room = room.joined_by(read[0] if len(read) == 1 else roster.Entry(signed))
        pupil = room.pupils[-1].id if choice == _NEWCOMER else int(choice)
        try:
            self._register.put(room if pupil == NOBODY else room.knowing(signed, pupil))
            self._work.give(serial, pupil)
            self._register.put_work(room, self._work)
        finally:
            self.refresh()

    def handle(self, event: Input) -> bool:
        name = f"{date_of(self._work.day)}-{self._work.title}"
        match event:
            case Edit("whose", serial, choice) if choice:
                self._give(int(serial), choice)
            case Tap("move"):
                self._is_moving = not self._is_moving
                self.refresh()
            case Tap("retry") if self._troubles:
                today = self._device.today()
                key = self._register.next_id(self._room, today)
                work = work_of_mistakes(key, self._results, self._device.boxes, today)
                self._register.put_work(self._room, work)
                self._device.go(self._route("send", work.id))
            case Tap("copy-reminder"):
                self._device.copy("reminder")
                self._is_copied = True
            case Tap("more-items"):
                self._limit = len(self._work.sheet.rows)
            case Tap("print"):
                self._limit = len(self._work.sheet.rows)
                self._device.print()
            case Tap("export", "pupils"):
                self._export(f"{name}-每个学生", tables.pupils(self._results))
            case Tap("export", "items"):
                self._export(f"{name}-每道题", tables.items(self._results))
            case Tap("remove"):
                self._is_asking = True
                self._device.focus("keep")
            case Tap("keep") | Key("escape") if self._is_asking:
                self._is_asking = False
                self._device.focus("remove")
            case Tap("really-remove") if self._is_asking:
                self._register.remove_work(self._room, self._work)
                self._device.go(self._route(), replace=True)
            case _:
                return self._collecting.handle(event)
        return True

    def _whose(self, each: Try, now: int = 0) -> Node:
        """The likeliest come first: those of that name, then those who have not handed in."""
        likely = [*self._room.candidates(each.signed), *self._results.missing, *self._room.listed]
        choices: dict[object, str] = {} if now else {"": "是谁的？"}
        choices |= {pupil.id: pupil.label for pupil in likely}
        choices |= {_NEWCOMER: "新同学，加进名单", NOBODY: "不是学生，不计入"}
        return h.select(
            ".on-screen",
            id=f"whose-{each.serial}",
            data_edit=f"whose {each.serial}",
            aria_label=f"署名“{each.signed}”的回执是谁的",
        )[(option(value=str(key), selected=key == now)[name] for key, name in choices.items())]

    def _unowned(self, each: Try, now: int = 0) -> Node:
        facts = f"{day_name(each.day, self._device.today())} · 正确率 {Score.of([each])}"
        return li[named(None, each.signed, facts), self._whose(each, now)]

    def _strays(self) -> Node:
        return section("#strays.card.urgent")[
            h3[f"{len(self._results.strays)} 份回执对不上名单"],
            p(".hint")["认领以后才计入成绩。小名认过一次就会记住；重名的，请让孩子写学号。"],
            ul(".contents")[map(self._unowned, self._results.strays)],
        ]

    def _missing(self) -> Node:
        missing = [each.label for each in self._results.missing]
        reminder = f"“{self._work.title}”还没有收到这些同学的回执：{'、'.join(missing)}"
        return section("#missing.card")[
            div(".row")[
                h3[f"还没交的 {len(missing)} 人"],
                button("copy-reminder", "end")["已复制" if self._is_copied else "复制催交名单"],
            ],
            ul(".names")[(li[each] for each in missing)],
            h.input(
                "#reminder.unseen",
                value=reminder,
                readonly=True,
                tabindex=-1,
                aria_label="催交名单",
            ),
        ]

    def _picture_of(self, row: Row) -> str:
        """A game whose labels need a download has none."""
        if (card := subject_of(row.game).report).source:
            return ""
        if row.game not in self._labellers:
            own = (e.own_list() for e in self._work.homework.parts if e.own and e.game == row.game)
            self._labellers[row.game] = card.labeller("", own)
        return label.picture if (label := self._labellers[row.game](row.id)) else ""

    def _trouble(self, each: Trouble) -> Node:
        missed = len(each.missed)
        chosen = "、".join(f"{name}（{times} 人）" for name, times in each.mistaken)
        return li[
            item(Label(each.row.name, each.row.note, self._picture_of(each.row))),
            span(".progress")[
                small[f"{missed} 人错", each.helped > 0 and f"，{each.helped} 人用了提示"],
                meter(missed, each.asked, "bad"),
            ],
            span(".mistaken")[chosen and [small["错成了 "], chosen]],
        ]

    def _missed(self) -> Node:
        troubles = self._troubles
        return section("#missed.card")[
            div(".row")[
                h3["错得最多的"],
                export_button("items", "每道题"),
            ],
            not troubles and p(".lead")["交上来的作业里没有错题。"],
            h.ol(".troubles")[map(self._trouble, troubles[: self._limit])],
            len(troubles) > self._limit
            and button("more-items", "quiet")[f"看全部 {len(troubles)} 道"],
            div(".row")[
                bool(troubles)
                and button("retry", "primary")[
                    f"把 {len(rows_to_retry(self._results))} 道错题布置成新作业"
                ],
                self._mistakes_in_room,
            ],
        ]

    def _row(self, pupil: Pupil, number: int, each: Try, *, is_first: bool) -> Node:
        answers = view.answers(self._work.sheet.rows, each.marks)
        score = Score.of([each])
        return tr(class_={"again": not is_first})[
            th(scope="row")[
                a(href=f"#{self._route('pupil', pupil.id)}")[pupil.label],
                number > 1 and span(".tag")[f"第 {number} 次"],
                each.day > self._work.day
                and is_first
                and small[f"{view.short_day(each.day)} 做的"],
            ],
            td(".score")[score_tag(score), small[f"{score.right}/{score.asked}"]],
            td(".time")[duration(each.seconds)],
            td(".answers")[self._whose(each, pupil.id) if self._is_moving else answers],
        ]

    def _pupils(self) -> h.Element:
        results = self._results
        rows = (
            self._row(pupil, number, each, is_first=each is first)
            for pupil, first in results.firsts.items()
            for number, each in results.numbered(pupil)
        )
        names = ("学生", "正确率", "用时", "没答对的")
        ignored = [self._unowned(each, NOBODY) for each in results.ignored if self._is_moving]
        return section("#pupils.card")[
            div(".row")[
                h3["每个学生"],
                button("move", "quiet end")["改好了" if self._is_moving else "认错人了"],
                export_button("pupils", "每个学生", ""),
            ],
            h.table(".pupils")[h.thead[tr[(th(scope="col")[e] for e in names)]], h.tbody[rows]],
            bool(ignored) and ul(".contents")[ignored],
            p(".hint")[
                f"全班的数字只算每人第一次做的；没听到声音的词不算错。“先听后对”是做题前先点着听过的新词，算对。{_NO_PROOF}"
            ],
        ]

    def _totals(self) -> Node:
        results = self._results
        times = sorted(each.seconds for each in results.firsts.values())
        minutes = f"{max(1, round(times[len(times) // 2] / 60))} 分钟" if times else "—"
        return div(".totals.class-totals")[
            tile("total-done", f"{len(results.firsts)}/{len(results.tries)}", "已交"),
            tile(
                "total-missing",
                str(len(results.missing)),
                "未交",
                "warn" if results.missing else "good",
            ),
            tile("total-score", str(results.score), "全班正确率", view.tone_of(results.score)),
            tile("total-time", minutes, "一般用时"),
        ]

    def draw(self) -> Node:
        work, results = self._work, self._results
        if self._is_asking:
            warning = f"它的 {len(work.tries)} 份回执也会删掉。只有备份能找回它们。"
            return view.confirmation(f"删除“{work.title}”？", warning, "删除作业")
        note = f"{self._room.name} · {day_name(work.day)} · 共 {len(work.sheet.rows)} 题"
        tools = self._link("to-send", "send", work.id)["链接和二维码"], print_button()
        return [
            self._heading(work.title, note, *tools),
            self._totals(),
            self._collecting.draw(),
            bool(results.strays or results.missing)
            and div(".columns")[
                bool(results.strays) and self._strays(), bool(results.missing) and self._missing()
            ],
            bool(results.firsts) and self._missed(),
            bool(results.firsts or results.ignored) and self._table,
            div(".row.on-screen")[
                span(".hint")["整份作业："],
                self._in_room,
                button("remove", "quiet end")["删除这份作业"],
            ],
        ]
