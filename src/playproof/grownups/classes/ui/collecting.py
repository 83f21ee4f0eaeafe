"""The card that takes in a chat log or pictures, and says what became of each receipt."""

from collections.abc import Callable

from htpy import Node, a, b, div, h3, input, label, li, p, section, textarea, ul

from playproof.core.errors import InputError
from playproof.core.page import Edit, Fetched, Input, Picked, Scanned, Tap
from playproof.grownups.classes import inbox
from playproof.grownups.classes.inbox import Inbox, Log, Note, UnfetchedError
from playproof.grownups.classes.register import Register
from playproof.grownups.classes.ui.view import TAB, Fetcher
from playproof.grownups.ui.parts import button, file_button, notice
from playproof.grownups.ui.screen import Desk

_SHOWN = 20


class Collecting:
    def __init__(
        self, desk: Desk, fetcher: Fetcher, on_read: Callable[[], None], work_id: str = ""
    ) -> None:
        self._desk, self._fetcher, self._on_read, self._work_id = desk, fetcher, on_read, work_id
        self._text = self._progress = self._failure = ""
        self._pictures, self._waiting, self._notes = list[Log](), list[Log](), list[Note]()
        self._elsewhere: dict[str, tuple[str, str]] = {}
        """The name and the address of each other homework that got receipts."""
        self._limit, self._readings = _SHOWN, 0

    def _begin(self, logs: list[Log]) -> None:
        self._waiting += logs
        self._notes, self._elsewhere, self._failure = [], {}, ""
        self._fetcher.forget_failures()
        self._read()

    def _read(self) -> None:
        reader = Inbox(Register(self._desk.store), self._desk.device.boxes, self._fetcher.texts)
        try:
            self._notes = reader.read(self._waiting)
        except UnfetchedError as lacking:
            self._progress = "正在下载作业的题目……"
            self._fetcher.has(lacking.paths)
            return
        was_pasted = any(not each.name for each in self._waiting)
        # The report names lines, so the log stays for as long as one of them needs looking at.
        if was_pasted and not any(each.is_problem for each in self._notes):
            self._text, self._readings = "", self._readings + 1
        self._waiting, self._progress, self._limit = [], "", _SHOWN
        self._elsewhere = {
            key: (f"{room.name}的“{work.title}”", f"#{TAB}/{room.id}/work/{key}")
            for key, (room, work) in reader.works.items()
            if key != self._work_id
        }
        self._on_read()

    def _scanned(self, event: Scanned) -> None:
        if event.texts is not None:
            self._pictures.append(Log(event.name, "\n".join(event.texts), is_picture=True))
        self._progress = f"正在读图片，还剩 {event.left} 张……" if event.left else ""
        if not event.left:
            pictures, self._pictures = self._pictures, []
            self._begin(pictures)
            if event.texts is None:
                self._failure = "读二维码的程序没有下载下来。请检查网络，再选一次图片。"

    def handle(self, event: Input) -> bool:
        match event:
            case Edit("log", _, text):
                self._text = text
            case Tap("read-log") if self._text.strip():
                self._begin([Log("", self._text)])
            case Tap("read-log"):
                self._failure = "请先把群里的聊天记录粘贴到框里。"
            case Picked("log", name, _, None):
                self._failure = f"“{name}”读不出来，或者超过了 {inbox.MAX_BYTES // 10**6} MB。"
            case Picked("log", name, _, bytes(data)):
                try:
                    self._begin([inbox.log_in(name, data)])
                except InputError as error:
                    self._failure = f"没有读“{name}”。{error}"
            case Scanned():
                self._scanned(event)
            case Fetched() if self._waiting:
                self._read()
            case Tap("more-notes"):
                self._limit = len(self._notes)
            case _:
                return False
        return True

    def _line(self, note: Note) -> Node:
        name, address = self._elsewhere.get(note.work, ("", ""))
        there = (
            name and (note.is_problem or self._work_id) and ["已记到", a(href=address)[name], "。"]
        )
        return li(data_fate=note.fate)[note.place and b[note.place], note.text, there]

    def _report(self) -> Node:
        listed = [
            each
            for each in self._notes
            if each.is_problem
            or (self._work_id and each.work in self._elsewhere and each.fate != "repeat")
        ]
        listed.sort(key=lambda each: not each.is_problem)
        return div("#reading.stack")[
            notice(inbox.summary(self._notes)),
            bool(listed) and ul("#notes")[map(self._line, listed[: self._limit])],
            len(listed) > self._limit and button("more-notes")[f"显示全部 {len(listed)} 条"],
            not self._work_id
            and div(".row")[
                (
                    a(".button", id=f"see-{key}", href=address)[f"看{name}"]
                    for key, (name, address) in self._elsewhere.items()
                )
            ],
        ]

    def draw(self) -> Node:
        return section("#collecting.card.on-screen")[
            h3["收作业"],
            # A new id makes a new field, since one that has the focus keeps what was typed in it.
            textarea(
                ".log",
                id=f"log-{self._readings}",
                data_edit="log",
                rows=3,
                aria_label="聊天记录",
                placeholder="把班级群的聊天记录整段粘贴到这里，夹着闲聊、重复都没关系",
            )[self._text],
            div(".row")[
                button("read-log", "primary")["读取回执"],
                label(".button.file")[
                    input(
                        "#pictures", type="file", accept="image/*", multiple=True, data_scan=True
                    ),
                    "选择图片",
                ],
                file_button("log", "打开导出的记录", inbox.MAX_BYTES, ".txt,.csv,.log", "quiet"),
            ],
            p(".hint")["回执图片可以一次选很多张；在电脑上，也可以直接拖到这一页。"],
            notice(self._progress),
            notice(self._failure, is_problem=True),
            bool(self._notes) and self._report(),
        ]
