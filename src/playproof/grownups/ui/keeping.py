"""Backing up and restoring."""

from htpy import Element, Node, b, div, h2, h3, img, li, p, section, span, ul

from playproof.core.errors import InputError
from playproof.core.page import Input, Key, Picked, Tap
from playproof.core.storage import MemoryStorage
from playproof.grownups import backup
from playproof.grownups.backup import Backup, Saves
from playproof.grownups.findings import date_of, day_name, record_of
from playproof.grownups.ui.parts import button, file_button, notice
from playproof.grownups.ui.screen import Desk, Section
from playproof.learning.profiles import Profiles
from playproof.learning.shelf import Shelf

_UNCHANGED = "现在的记录没有变。"
_BLOCKED = "这个浏览器不让网页读写保存的内容。请退出无痕模式，或允许这个网站保存数据。"


def _contents(saves: Saves) -> Element:
    storage = MemoryStorage(saves)
    children = [
        li[
            img(".avatar", src=child.picture, alt=""),
            b[child.label],
            span(".hint")[record_of(storage, child)],
        ]
        for child in Profiles(storage).all
    ]
    return ul(".contents")[children, li[f"学习单 {len(Shelf(storage).all())} 份"]]


def _read(name: str, size: int, data: bytes | None) -> Backup:
    try:
        if data is None:
            is_large = size > backup.MAX_BYTES
            raise InputError("文件太大，不会是备份。" if is_large else "文件读不出来。")
        return backup.loads(data)
    except InputError as error:
        raise InputError(f"没有恢复“{name}”。{error}{_UNCHANGED}") from error


class BackupSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._replaced: Backup | None = None
        """What the last restore replaced."""

    def enter(self, route: str) -> None:
        self._offered: Backup | None = None
        self._message: Node = None
        try:
            self._present: Node = _contents(backup.stored(self._desk.device.storage))
        except OSError:
            self._present = notice(_BLOCKED, is_problem=True)

    def handle(self, event: Input) -> bool:
        try:
            match event:
                case Tap("back-up"):
                    name = self._download(backup.stored(self._desk.device.storage))
                    self._message = notice(f"已下载“{name}”。把它存到别处，比如发给自己。")
                case Picked("backup", name, size, data):
                    self._offer(_read(name, size, data))
                case Tap("restore") if self._offered:
                    old = self._restore(self._offered.saves)
                    self._replaced = Backup(self._desk.device.today(), old)
                    self._message = notice("恢复好了。")
                case Tap("undo") if self._replaced:
                    self._offer(self._replaced)
                case Tap("cancel") | Key("escape") if self._offered:
                    self._offered = None
                case _:
                    return False
        except (InputError, OSError) as error:
            self._offered = None
            cause = _BLOCKED if isinstance(error, OSError) else str(error)
            self._message = notice(cause, is_problem=True)
        return True

    def _download(self, saves: Saves) -> str:
        today = self._desk.device.today()
        name = f"playproof-备份-{date_of(today)}.json"
        self._desk.device.download(name, backup.dumps(Backup(today, saves)))
        return name

    def _offer(self, offered: Backup) -> None:
        self.enter("")
        self._offered = offered
        self._offer_shown = _contents(self._offered.saves)
        self._desk.device.focus("cancel")

    def _restore(self, saves: Saves) -> Saves:
        storage = self._desk.device.storage
        old = backup.stored(storage)
        try:
            backup.replace(storage, old, saves)
        except backup.NotUndoneError as error:
            name = self._download(old)
            raise InputError(
                f"浏览器中途不让保存了。原来的记录已下载为“{name}”，重开浏览器后请用它恢复。"
            ) from error
        except OSError as error:
            raise InputError(f"浏览器存不下这份备份，没有恢复。{_UNCHANGED}") from error
        self._desk.profiles.refresh()
        self.enter("")
        return old

    def _confirmation(self, offered: Backup) -> Element:
        return section(
            "#confirmation.card", role="alertdialog", aria_labelledby="restore-question"
        )[
            h2("#restore-question")["用这份备份换掉现在的记录？"],
            div(".columns")[
                div[h3[f"备份里（{day_name(offered.day)}）"], self._offer_shown],
                div[h3["现在这台设备上"], self._present],
            ],
            div(".row")[
                button("restore", "danger")["换成备份里的"],
                button("cancel")["不恢复了"],
                button("back-up", "quiet")["先备份现在的"],
            ],
        ]

    def draw(self) -> Node:
        if self._offered:
            return [self._confirmation(self._offered), self._message]
        persists = self._desk.device.storage.persists
        return [
            self._message,
            div(".columns")[
                section(".card")[
                    h2["备份"],
                    p["所有孩子的成绩、复习记录和学习单，存成一个文件。"],
                    self._present,
                    div(".row")[button("back-up", "primary")["下载备份"]],
                ],
                section(".card")[
                    h2["恢复"],
                    p["换了设备，或者记录被清掉了，就选一份备份。先给你看里面有什么，再恢复。"],
                    div(".row")[
                        file_button("backup", "选择备份文件", backup.MAX_BYTES, ".json"),
                        self._replaced and button("undo")["撤销刚才的恢复"],
                    ],
                ],
            ],
            section("#persistence.card")[
                div(".row")[
                    h2["记录存在哪里"],
                    span(class_=["tag", "good" if persists else "warn"])[
                        "浏览器答应长期保存" if persists else "浏览器没有答应长期保存"
                    ],
                ],
                p["记录只存在这台设备的这个浏览器里，不会上传。清除浏览器数据时，它也会被清掉。"],
                not persists
                and p[
                    "空间不够或很久没打开时，浏览器也可能自己清掉它。"
                    "把网站添加到主屏幕会更保险；也请隔一阵备份一次。"
                ],
            ],
        ]
