"""Classes in storage. Each homework has a key to itself, so a screen reads only what it shows."""

import re
from contextlib import suppress

from playproof.core.errors import InputError
from playproof.core.versions import NewerError
from playproof.grownups.classes import classroom
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.work import Work
from playproof.learning.items import new_id
from playproof.learning.storage.saves import set_aside
from playproof.learning.storage.store import SPARE, Saves, Store

MOST_WORKS = 200
"""Of one class."""
NO_ROOM = (
    "浏览器的存储空间满了，或者不让网页保存。原来的记录没有变。"
    "请先下载备份，再删掉一些旧作业或学习单；如果开着无痕模式，请先退出。"
)

_PREFIX = "class."
_KEY = re.compile(r"class\.(?P<room>[0-9a-f]{12})(\.(?P<day>[0-9]{6})-(?P<work>[0-9a-f]{12}))?")
_ONLY_COPY = f"{SPARE}only-copy."
"""Marks a class whose key is in no backup yet. Being spare, the mark goes into none."""


class Register:
    """Whatever writes raises `InputError`, in words for the page, and then has changed nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def _keys(self, prefix: str = _PREFIX) -> list[re.Match[str]]:
        with suppress(OSError):
            return [found for key in self._store.keys(prefix) if (found := _KEY.fullmatch(key))]
        return []

    def classroom(self, room_id: str) -> Classroom | None:
        """`None` also for one that cannot be read, which stays in storage as it is."""
        with suppress(OSError, ValueError):
            return classroom.FORMAT.loads(self._store.read(_PREFIX + room_id) or "")
        return None

    def room_ids(self) -> list[str]:
        return [each["room"] for each in self._keys() if not each["work"]]

    def classrooms(self) -> list[Classroom]:
        found = filter(None, map(self.classroom, self.room_ids()))
        return sorted(found, key=lambda each: each.name)

    def days(self, room: Classroom) -> dict[str, int]:
        """The day of each homework by its id, the earliest first. It reads none of them."""
        return {each["work"]: int(each["day"]) for each in self._keys(f"{_PREFIX}{room.id}.")}

    def next_id(self, room: Classroom, day: int) -> str:
        """A day's homeworks stand in the order of their ids, so an id's first byte counts them."""
        taken = (int(key[:2], 16) for key, each in self.days(room).items() if each == day)
        return f"{min(max(taken, default=-1) + 1, 0xFF):02x}{new_id()[2:]}"

    @staticmethod
    def _place(room: Classroom, work_id: str, day: int) -> str:
        return f"{_PREFIX}{room.id}.{day:06}-{work_id}"

    def glance(self, room: Classroom, work_id: str, day: int) -> Work | None:
        """Only its title and its tries may be used."""
        with suppress(OSError, ValueError):
            return Work.loads(self._store.read(self._place(room, work_id, day)) or "")
        return None

    def work(self, room: Classroom, work_id: str) -> Work | None:
        with suppress(KeyError, ValueError, InputError):
            work = self.glance(room, work_id, self.days(room)[work_id])
            return work and work.verified()
        return None

    def _write(self, key: str, text: str) -> None:
        try:
            self._store.write_bulky(key, text)
        except OSError as error:
            raise InputError(NO_ROOM) from error

    def put(self, room: Classroom) -> None:
        is_new = room.id not in self.room_ids()
        self._write(_PREFIX + room.id, classroom.FORMAT.dumps(room))
        if is_new:
            with suppress(OSError):
                self._store.write(_ONLY_COPY + room.id, "")

    def put_work(self, room: Classroom, work: Work) -> None:
        days = self.days(room)
        if work.id not in days and len(days) >= MOST_WORKS:
            raise InputError(
                f"一个班最多存 {MOST_WORKS} 份作业，这个班已经满了。"
                "请先下载备份，再删掉一些旧作业；或者为新学期另建一个班。"
            )
        self._write(self._place(room, work.id, work.day), work.dumps())

    def remove_work(self, room: Classroom, work: Work) -> None:
        self._store.remove(self._place(room, work.id, work.day))

    def remove(self, room: Classroom) -> None:
        """Its key goes last, so that a removal that is cut short leaves nothing unreadable."""
        for key in reversed(self._store.keys(_PREFIX + room.id)):
            self._store.remove(key)
        self._store.remove(_ONLY_COPY + room.id)

    def is_only_copy(self, room: Classroom) -> bool:
        return self._store.read(_ONLY_COPY + room.id) is not None

    def note_backup(self) -> None:
        for key in self._store.keys(_ONLY_COPY):
            self._store.remove(key)


def is_of_a_class(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def _read(key: str, text: str) -> Classroom | Work | None:
    try:
        return Work.loads(text).verified() if "-" in key else classroom.FORMAT.loads(text)
    except NewerError:
        raise
    except (ValueError, InputError):
        return None


def with_classes(ours: Saves, theirs: Saves) -> Saves:
    """Our saves with their classes merged in. It raises `NewerError` for a later release's."""
    store = Store.of(ours)
    for key in filter(is_of_a_class, theirs):
        if (text := theirs[key]) == ours.get(key):
            continue
        their, our = _read(key, text), _read(key, ours.get(key, ""))
        if isinstance(our, Classroom) and isinstance(their, Classroom):
            text = classroom.FORMAT.dumps(our.merged(their))
        elif isinstance(our, Work) and isinstance(their, Work):
            our.merge(their)
            text = our.dumps()
        elif key in ours:
            text, damaged = (text, ours[key]) if their else (ours[key], text)
            set_aside(store, key, damaged)
        store.write(key, text)
    return store.saves()
