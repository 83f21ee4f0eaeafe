"""Setting a homework: what is in it, its title and its day.

With a class that has no pupils, it picks only for the projector and for paper.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from htpy import Node, a, b, div, h3, label, li, option, p, section, select, small, span, ul

from playproof.catalog import LEARNING
from playproof.core.errors import InputError
from playproof.core.markup import flag, phrased
from playproof.core.page import Edit, Fetched, Input, Tap
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.setting import new_work
from playproof.grownups.classes.ui.view import Fetcher, View, room_links
from playproof.grownups.files.values import one_line
from playproof.grownups.report.findings import date_of
from playproof.grownups.ui.parts import button, field, notice
from playproof.grownups.ui.screen import Desk
from playproof.homework.assignment import Part
from playproof.homework.offer import Choice, offer_of
from playproof.homework.sheet import MOST_ITEMS, needs_of, sheet_of
from playproof.learning.sharing.lists import MAX_NAME

_OWN = "own"
_LAST_VOLUME = "spare.volume."
_DAYS_AROUND = 366


class Picking(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom) -> None:
        super().__init__(desk, fetcher, room)
        self._games = [game for game in LEARNING if game in desk.device.games]
        self._picked: dict[Part, str] = {}
        self._title, self._date = "", date_of(desk.device.today()).isoformat()
        self._wants_to_set = False
        self._open(self._games[0])

    @property
    def _volume_key(self) -> str:
        return f"{_LAST_VOLUME}{self._room.id if self._room.pupils else ''}.{self._source}"

    def _open(self, source: str, volume: str = "") -> None:
        """A class goes on in the book that it was last set."""
        self._source = source
        self._volumes = {} if source == _OWN else {e.id: e for e in offer_of(source).volumes()}
        with suppress(OSError):
            if volume:
                self._desk.store.write(self._volume_key, volume)
            volume = self._desk.store.read(self._volume_key) or ""
        self._volume = volume if volume in self._volumes else next(iter(self._volumes), "")
        self._fetcher.forget_failures()
        self._list()

    def _list(self) -> None:
        self._choices: Sequence[tuple[Part, str, str]] | None = None
        self._failure = ""
        if self._source == _OWN:
            lists = (
                e for game in self._games for e in self._desk.shelf.all(LEARNING[game]).values()
            )
            self._choices = [(Part.of_list(each), each.name, each.summary) for each in lists]
        elif self._fetcher.has(self._volumes[self._volume].needs):
            offer = offer_of(self._source)
            try:
                found: Sequence[Choice] = offer.choices(self._volume, self._fetcher.texts)
            except InputError as error:
                self._failure = str(error)
                self._fetcher.texts.update(dict.fromkeys(self._volumes[self._volume].needs, ""))
            else:
                self._choices = [(e.part, e.name, f"{e.count} {offer.counted_as}") for e in found]

    @property
    def _proposed_title(self) -> str:
        names = list(self._picked.values())
        while len(title := "、".join(names)) > MAX_NAME - 1 and names[1:]:
            names.pop()
        return (title + "等" * (len(names) < len(self._picked)))[:MAX_NAME]

    def _day(self) -> int:
        with suppress(ValueError):
            day = (date.fromisoformat(self._date) - date_of(0)).days
            if day >= 0 and abs(day - self._device.today()) <= _DAYS_AROUND:
                return day
        raise InputError("请选一个前后一年以内的日期。")

    def _set(self) -> None:
        self._wants_to_set = False
        if not (parts := list(self._picked)):
            raise InputError("还没有选内容。请先点一个单元、一首诗或一份学习单。")
        day, title = self._day(), one_line(self._title) or self._proposed_title
        if not self._fetcher.has(needs_of(parts)):
            self._wants_to_set = True
            return
        sheet = sheet_of(parts, self._fetcher.texts)
        key = self._register.next_id(self._room, day)
        work = new_work(key, self._room, self._device.boxes, title, day, parts, sheet)
        self._register.put_work(self._room, work)
        self._picked = {}
        self._device.go(self._route("send", work.id), replace=True)

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("source", source):
                self._open(source)
            case Edit("volume", _, volume):
                self._open(self._source, volume)
            case Fetched():
                self._list()
                if self._wants_to_set:
                    self._set()
            case Tap("pick", place) if self._choices:
                part, name, _ = self._choices[int(place)]
                if self._picked.pop(part, None) is None:
                    self._picked[part] = name
            case Tap("unpick", place) if int(place) < len(self._picked):
                del self._picked[list(self._picked)[int(place)]]
            case Edit("title", _, title):
                self._title = title
            case Edit("day", _, day):
                self._date = day
            case Tap("set"):
                self._fetcher.forget_failures()
                self._set()
            case _:
                return False
        return True

    def _shelf(self) -> Node:
        if self._failure:
            again = button(f"source {self._source}", "quiet", id="again")["再试一次"]
            return notice([self._failure, again], is_problem=True)
        if self._choices is None:
            return notice("正在下载……")
        choices = (
            button(f"pick {n}", "choice", aria_pressed=flag(part in self._picked))[
                span[phrased(name)], small[count]
            ]
            for n, (part, name, count) in enumerate(self._choices)
        )
        making = a(".button.quiet", href="#lists/new")["新建学习单"]
        return [
            div(".choices")[choices],
            self._source == _OWN and p(".hint")["自己的单词或诗词，先做成学习单。", making],
        ]

    def draw(self) -> Node:
        sources = {game: offer_of(game).title for game in self._games} | {_OWN: "学习单"}
        volumes = (
            option(value=k, selected=k == self._volume)[e.name] for k, e in self._volumes.items()
        )
        what = section(".card")[
            h3["选内容，可以多选"],
            div(".switch", role="group", aria_label="内容的种类")[
                (
                    button(f"source {key}", aria_pressed=flag(key == self._source))[name]
                    for key, name in sources.items()
                )
            ],
            bool(self._volumes)
            and select(id=f"volume-{self._source}", data_edit="volume", aria_label="课本")[volumes],
            self._shelf(),
        ]
        picked = (
            li[
                span[phrased(name)],
                button(f"unpick {n}", "quiet", aria_label=f"去掉{name}")["去掉"],
            ]
            for n, name in enumerate(self._picked.values())
        )
        title = field(
            "title",
            self._title,
            "作业名称",
            data_live=True,
            placeholder=self._proposed_title,
            maxlength=MAX_NAME,
        )
        has_class, name = bool(self._room.pupils), one_line(self._title) or self._proposed_title
        for_class = [
            label(".stacked")[b["哪天的作业"], field("day", self._date, "哪天的作业", type="date")],
            button("set", "primary")["正在准备……" if self._wants_to_set else "生成链接和二维码"],
            p(".hint")[f"每个单词、每首诗都会问到。一份作业最多 {MOST_ITEMS} 题。"],
        ]
        how = section(".card")[
            h3["这份作业" if has_class else "选好的内容"],
            ul("#picked")[picked] if self._picked else p(".hint")["还没有选内容。"],
            label(".stacked")[b["名称"], title],
            has_class and for_class,
            div(".row")[room_links("picked", name[:MAX_NAME], list(self._picked))],
        ]
        heading = self._heading("布置作业" if has_class else "上大屏，或打印练习纸")
        return [heading, div(".columns.picking")[what, how]]
