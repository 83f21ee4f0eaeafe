"""Which screen shows: `#classes/new`, `#classes/room`, or `#classes/CLASS` and then `/roster`,
`/set`, `/term`, `/send/HOMEWORK`, `/work/HOMEWORK` or `/pupil/PUPIL`.
"""

from htpy import Node, div

from playproof.core.errors import InputError
from playproof.core.page import Fetched, Input, Key, KeyUp, Stored, Visibility
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.register import NO_ROOM, Register
from playproof.grownups.classes.ui.enrolling import Enrolling
from playproof.grownups.classes.ui.marking import Marking
from playproof.grownups.classes.ui.overview import Overview
from playproof.grownups.classes.ui.picking import Picking
from playproof.grownups.classes.ui.sending import Sending
from playproof.grownups.classes.ui.trends import ClassTrend, PupilTrend
from playproof.grownups.classes.ui.view import HEADING, Fetcher, View
from playproof.grownups.ui.parts import notice
from playproof.grownups.ui.screen import Desk, Section

_ELSEWHERE = "这台设备上没有这个班级或这份作业。如果是在别的设备上建的，请先恢复那边的备份。"
_UNREADABLE = "有班级的记录读不出来，已原样保留。请联网刷新这一页，或者恢复备份。"


class ClassesSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._register, self._fetcher = Register(desk.store), Fetcher(desk.device)
        self._last, self._failure, self._failures = "", "", 0

    def enter(self, route: str) -> None:
        self._failure = ""
        self._view = self._view_at(*[*route.split("/"), "", ""][:3])
        if route:
            self._desk.device.focus(HEADING)

    def _view_at(self, room_id: str, screen: str, key: str) -> View:
        if room_id == "room":
            return Picking(self._desk, self._fetcher, Classroom.new())
        rooms = {each.id: each for each in self._register.classrooms()}
        if len(rooms) < len(self._register.room_ids()):
            self._failure = _UNREADABLE
        elif room_id not in ("", "new", *rooms):
            self._failure = _ELSEWHERE
        if room_id == "new" or not rooms:
            return Enrolling(self._desk, self._fetcher, Classroom.new())
        room = rooms.get(room_id) or rooms.get(self._last) or next(iter(rooms.values()))
        self._last, given = room.id, (self._desk, self._fetcher, room)
        match screen if room_id in rooms else "":
            case "roster":
                return Enrolling(*given)
            case "set":
                return Picking(*given)
            case "term":
                return ClassTrend(*given)
            case "pupil" if found := [each for each in room.pupils if str(each.id) == key]:
                return PupilTrend(*given, found[0])
            case "send" | "work" if work := self._register.work(room, key):
                return (Sending if screen == "send" else Marking)(*given, work)
            case "send" | "work":
                self._failure = _UNREADABLE if key in self._register.days(room) else _ELSEWHERE
        return Overview(*given)

    def handle(self, event: Input) -> bool:
        try:
            match event:
                case Stored() | Visibility(hidden=False):
                    self._view.refresh()
                case Fetched():
                    return self._fetcher.take(event) and self._view.handle(event)
                case Visibility() | Key() | KeyUp():
                    return self._view.handle(event)
                case _:
                    self._failure = ""
                    return self._view.handle(event)
        except (InputError, OSError) as error:
            self._failure = str(error) if isinstance(error, InputError) else NO_ROOM
            self._failures += 1
        return True

    def draw(self) -> Node:
        failure = div(id=f"class-failure-{self._failures}", data_reveal=True)
        return [
            self._failure and failure[notice(self._failure, is_problem=True)],
            self._view.draw(),
        ]
