"""Backing up and restoring."""

from htpy import Element, Node, div, h2, h3, li, option, p, section, select, span, ul

from playproof.core.errors import InputError
from playproof.core.markup import icon
from playproof.core.page import Edit, Input, Key, Picked, Tap
from playproof.core.versions import NewerError
from playproof.grownups.backup import file as backup
from playproof.grownups.backup import restoring
from playproof.grownups.backup.file import Backup
from playproof.grownups.children.records import record_of
from playproof.grownups.classes.register import Register
from playproof.grownups.report.findings import day_name
from playproof.grownups.ui.parts import avatar, button, file_button, named, notice
from playproof.grownups.ui.screen import Section
from playproof.learning.merging import likely_pairing
from playproof.learning.record.profiles import AVATARS, Profile, Profiles
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.store import NotUndoneError, Saves, Store
from playproof.learning.subject import every_subject

_UNCHANGED = "现在的记录没有变。"
_BLOCKED = "这个浏览器不让网页读写保存的内容。请退出无痕模式，或允许这个网站保存数据。"


_ON_AN_IPHONE = (
    "iPhone、iPad 和 Mac 上的 Safari：有 7 天用了 Safari 却没有打开本站，它就会清掉这里的记录，"
    "放一个长假就可能丢掉。在 Safari 里点“分享”，再点“添加到主屏幕”，以后都从主屏幕打开，"
    "就不受这个限制。主屏幕上的记录是另存的，所以请先在这里下载备份，再到那里恢复。"
)


def _child(store: Store, child: Profile, *more: Node) -> Element:
    return li[named(avatar(child), child.label, record_of(store, child)), more]


def _classes(store: Store) -> list[Element]:
    register = Register(store)
    return [
        li[
            named(
                icon("classes"),
                room.name,
                f"{len(room.listed)} 名学生，{len(register.days(room))} 份作业，和钥匙",
            )
        ]
        for room in register.classrooms()
    ]


def _contents(saves: Saves) -> Element:
    store = Store.of(saves)
    children = [_child(store, child) for child in Profiles(store).all]
    lists = li[named(icon("lists"), "学习单", f"{len(Shelf(store).all())} 份")]
    return ul(".contents")[children, lists, _classes(store)]


def _news_of_lists(old: Saves, new: Saves) -> str:
    before, after = (Shelf(Store.of(each)).all() for each in (old, new))
    added = [own.name for key, own in after.items() if key not in before]
    updated = [own.name for key, own in after.items() if before.get(key, own) != own]
    news = [
        f"{verb}“{'”“'.join(names[:5])}”{f'等 {len(names)} 份' if names[5:] else ''}"
        for verb, names in (("会加上", added), ("会换成新版的有", updated))
        if names
    ]
    return f"{'；'.join(news) or '没有新的'}。"


def _read(name: str, size: int, data: bytes | None) -> Backup:
    try:
        if data is None:
            is_large = size > backup.MAX_BYTES
            raise InputError("文件太大，不会是备份。" if is_large else "文件读不出来。")
        return backup.loads(data)
    except InputError as error:
        raise InputError(f"没有恢复“{name}”。{error}{_UNCHANGED}") from error


class BackupSection(Section):
    def enter(self, route: str) -> None:
        self._offered: Backup | None = None
        self._message: Node = None
        self._can_undo = restoring.can_undo(self._desk.store)
        try:
            self._present: Node = _contents(self._desk.store.saves())
        except OSError:
            self._present = notice(_BLOCKED, is_problem=True)

    def handle(self, event: Input) -> bool:
        try:
            match event:
                case Tap("back-up"):
                    name = backup.download(self._desk.device, self._desk.store.saves())
                    Register(self._desk.store).note_backup()
                    self._message = notice(f"已下载“{name}”。把它存到别处，比如发给自己。")
                case Picked("backup", name, size, data):
                    self._offer(_read(name, size, data))
                case Edit("pair", theirs, ours) if self._offered:
                    self._pairing[int(theirs)] = int(ours) or None
                case Tap("restore") if self._offered:
                    self._restore(self._offered.saves)
                case Tap("undo"):
                    self._undo()
                case Tap("cancel") | Key("escape") if self._offered:
                    self._offered = None
                case _:
                    return False
        except (InputError, NewerError, OSError) as error:
            self._offered = None
            cause = (
                _BLOCKED if isinstance(error, OSError) else str(error) or backup.NEWER + _UNCHANGED
            )
            self._message = notice(cause, is_problem=True)
        return True

    def _offer(self, offered: Backup) -> None:
        self.enter("")
        ours, subjects, today = self._desk.store.saves(), every_subject(), self._desk.device.today()
        self._pairing = dict(likely_pairing(ours, offered.saves, subjects))
        result = restoring.combined(ours, offered.saves, self._pairing, today)
        self._offered, self._lists = offered, _news_of_lists(ours, result)
        self._theirs = Store.of(offered.saves)
        self._desk.device.focus("cancel")

    def _restore(self, saves: Saves) -> None:
        store, old = self._desk.store, self._desk.store.saves()
        before = {each.number: each.avatar for each in Profiles(store).all}
        try:
            is_news = restoring.restore(store, saves, self._pairing, self._desk.device.today())
        except NotUndoneError as error:
            name = backup.download(self._desk.device, old)
            raise InputError(
                f"浏览器中途不让保存了。原来的记录已下载为“{name}”，重开浏览器后请用它恢复。"
            ) from error
        except OSError as error:
            raise InputError(f"浏览器存不下这份备份，没有恢复。{_UNCHANGED}") from error
        now, theirs = Profiles(store), Profiles(self._theirs)
        moved = [
            f"备份里的{their.label}和别人头像一样，现在用的是{AVATARS[our.avatar]}，请告诉孩子。"
            for their in theirs.all
            for our in now.all
            if our.number not in before
            and our.avatar != their.avatar
            and our.name == their.name
            and their.avatar in before.values()
            and not self._pairing.get(their.number)
        ]
        told = "恢复好了，两边的记录都在。" if is_news else "备份里的内容，这里都已经有了。"
        self._tell(told + "".join(moved[:3]))

    def _undo(self) -> None:
        if can_undo := restoring.can_undo(self._desk.store):
            restoring.undo(self._desk.store)
        self._tell("已撤销。" if can_undo else "恢复之后又有了新的记录，所以不能撤销了。")

    def _tell(self, message: str) -> None:
        self._desk.profiles.refresh()
        self.enter("")
        self._message = notice(message)

    def _where_to(self, child: Profile) -> Element:
        profiles, chosen = self._desk.profiles, self._pairing[child.number] or 0
        choices = {0: "作为另一个孩子加进来"} | {
            each.number: f"和这里的{each.label}是同一个孩子"
            for each in profiles.all + [e for e in profiles.removed if e.number == chosen]
        }
        if profiles.is_vacant:
            choices = {chosen: choices[0]}
        return select(
            id=f"pair-{child.number}",
            data_edit=f"pair {child.number}",
            aria_label=f"备份里的{child.label}",
        )[(option(value=n, selected=n == chosen)[words] for n, words in choices.items())]

    def _confirmation(self, offered: Backup) -> Element:
        children = (child for child in Profiles(self._theirs).all if child.number in self._pairing)
        return section(
            "#confirmation.card", role="alertdialog", aria_labelledby="restore-question"
        )[
            h2("#restore-question")[f"合并{day_name(offered.day)}的备份？"],
            p[
                "这台设备上的孩子、成绩、学习单和班级都会留着。同一个孩子的记录会合在一起，不会重复。"
            ],
            ul(".contents")[
                (_child(self._theirs, child, self._where_to(child)) for child in children),
                li[named(icon("lists"), "学习单", self._lists)],
                _classes(self._theirs),
            ],
            div(".row")[button("restore", "primary")["合并"], button("cancel")["不恢复了"]],
        ]

    def draw(self) -> Node:
        if self._offered:
            return [self._confirmation(self._offered), self._message]
        persists = self._desk.store.persists
        backing_up = section(".card")[
            h3["备份"],
            p["所有孩子的成绩、复习记录、学习单和班级，存成一个文件。"],
            self._present,
            div(".row")[button("back-up", "primary")["下载备份"]],
        ]
        bringing_back = section(".card")[
            h3["恢复"],
            p["换了设备，或者记录被清掉了，就选一份备份。它会和这里的记录合并，什么都不会删掉。"],
            div(".row")[
                file_button("backup", "选择备份文件", backup.MAX_BYTES, ".json"),
                self._can_undo and button("undo")["撤销上次的恢复"],
            ],
        ]
        persistence = section("#persistence.card")[
            div(".row")[
                h3["记录存在哪里"],
                span(class_=["tag", "good" if persists else "warn"])[
                    "浏览器答应长期保存" if persists else "浏览器没有答应长期保存"
                ],
            ],
            p[
                "记录只存在这台设备的这个浏览器里，不会上传。清除浏览器数据时，它也会被清掉。",
                not persists and "空间不够时，浏览器也可能自己清掉它，请隔一阵备份一次。",
            ],
            p[_ON_AN_IPHONE],
        ]
        return [
            h2["备份和恢复"],
            self._message,
            div(".columns.keeping-safe")[backing_up, div(".stack")[bringing_back, persistence]],
        ]
