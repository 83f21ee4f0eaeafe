"""The child who is playing, as a game sees them."""

from collections.abc import Callable
from typing import TypeVar, cast

from playproof.core.errors import InputError
from playproof.core.page import Device, Storage
from playproof.learning import links, lists
from playproof.learning.journal import Journal
from playproof.learning.profiles import Profile
from playproof.learning.schedule import Result, scheduler
from playproof.learning.shelf import Shelf

AWAY_AFTER_MS = 60_000
_WRITE_EVERY_MS = 15_000
_T = TypeVar("_T")


class Learner:
    def __init__(self, device: Device, profile: Profile, game: str, shelf: Shelf) -> None:
        self._device = device
        self._game = game
        self.profile = profile
        self.shelf = shelf
        self.journal = Journal(device.storage, profile, game)
        self._ms = self._quiz_ms = self._idle_ms = 0
        self._kept: dict[object, object] = {}

    def kept(self, make: Callable[[Storage, Profile], _T]) -> _T:
        """One for as long as the page lasts, since it may hold what storage has refused."""
        if make not in self._kept:
            self._kept[make] = make(self._device.storage, self.profile)
        return cast("_T", self._kept[make])

    def due(self) -> list[str]:
        return self.journal.due(self._device.today())

    def upcoming(self) -> list[str]:
        return self.journal.upcoming(self._device.today())

    def begin(self) -> None:
        """A level starts. Loading the scheduler now keeps the first answer from stalling."""
        self._device.soon(scheduler)
        self._device.storage.ask_to_persist()

    def answer(self, item: str, result: Result) -> None:
        self.journal.answer(self._device.today(), item, result)

    def note_unheard(self) -> None:
        self.journal.note_unheard(self._device.today())

    def stir(self) -> None:
        self._idle_ms = 0
        if self.journal.notice:
            self.journal.refresh()

    def spend(self, ms: int, quiz_ms: int) -> None:
        """Time in a level. It stops counting once the child seems to have walked away."""
        counted = max(0, min(ms, AWAY_AFTER_MS - self._idle_ms))
        self._idle_ms += ms
        self._ms += counted
        self._quiz_ms += min(quiz_ms, counted)
        if self._ms >= _WRITE_EVERY_MS:
            self.write_time()

    def write_time(self) -> None:
        if self._ms:
            self.journal.spend(self._device.today(), self._ms, self._quiz_ms)
            self._ms = self._quiz_ms = 0

    def warning(self, list_key: str) -> str | None:
        if self.shelf.is_saved(list_key):
            return None
        return "这个浏览器现在不能保存这份学习单，下次请再从链接打开。"

    def receive(self, route: str) -> str:
        """Shelve the list in a link, and give its key; or raise `InputError`."""
        own = links.from_route(route)
        if lists.game_of(lists.kind_of(own)) != self._game:
            raise InputError("这份学习单是给另一个游戏的。请老师重新复制一次链接。")
        return self.shelf.add(own)
