"""The child who is playing, as a game sees them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar, cast

from playproof.core.page import Device, Storage
from playproof.learning import format_1, rounds
from playproof.learning.evidence import Answer, Hint, Shown, Sign, result_of
from playproof.learning.record.journal import Journal, Tried
from playproof.learning.record.profiles import Profile
from playproof.learning.record.schedule import scheduler
from playproof.learning.sharing import links
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.store import Store
from playproof.learning.subject import Subject

AWAY_AFTER_MS = 60_000
_WRITE_EVERY_MS = 15_000
_T = TypeVar("_T")


class Learner:
    def __init__(
        self, device: Device, store: Store, profile: Profile, subject: Subject, shelf: Shelf
    ) -> None:
        self._device, self._store, self._subject = device, store, subject
        self.profile = profile
        self.shelf = shelf
        self.journal = Journal(store, profile, subject.game)
        self._bookmarks: dict[str, rounds.Bookmark] = {}
        self._ms = self._quiz_ms = self._idle_ms = 0
        self._kept: dict[object, object] = {}

    def kept(self, make: Callable[[Storage, Profile], _T]) -> _T:
        """One for as long as the page lasts, since it may hold what storage has refused."""
        if make not in self._kept:
            self._kept[make] = make(self._store, self.profile)
        return cast("_T", self._kept[make])

    def bookmark(self, name: str) -> rounds.Bookmark:
        """Of the round at one level, review or part of a list."""
        if name not in self._bookmarks:
            key = rounds.key_of(self.profile, self._subject.game, name)
            self._bookmarks[name] = rounds.Bookmark(self._store, key)
        return self._bookmarks[name]

    def has_round(self, name: str) -> bool:
        return self.bookmark(name).is_under_way(self._device.today())

    def due(self) -> list[str]:
        """What today's review has yet to ask. An item that could not be heard comes last."""
        left = self.left_over()
        due = (key for key in self.journal.due(self._device.today()) if left.get(key) != "prompted")
        return sorted(due, key=left.__contains__)

    def left_over(self) -> dict[str, Tried]:
        """What is still due although today's review has asked it, and why."""
        tried = self.journal.on(today := self._device.today()).tried
        return {key: tried[key] for key in self.journal.due(today) if key in tried} if tried else {}

    def was_shown(self, item: str) -> bool:
        return self.journal.was_shown(self._device.today(), item)

    def has_been_told(self, item: str) -> bool:
        """Whether its answer was given away today, other than by answering it."""
        return item in self.journal.on(self._device.today()).shown

    def upcoming(self) -> list[str]:
        return self.journal.upcoming(self._device.today())

    def begin(self) -> None:
        """A level starts. Loading the scheduler now keeps the first answer from stalling."""
        self._device.soon(scheduler)
        self._device.storage.ask_to_persist()

    def note(self, signs: Iterable[Sign], *, in_review: bool = False) -> None:
        today, shown = self._device.today(), []
        for sign in signs:
            match sign:
                case Shown(item):
                    shown.append(item)
                case Hint(item):
                    self.journal.answer(today, item, "hinted")
                case Answer():
                    self._note_answer(today, sign, in_review=in_review)
        self.journal.show(today, shown)

    def _note_answer(self, today: int, answer: Answer, *, in_review: bool) -> None:
        journal, item = self.journal, answer.item
        journal.refresh()  # Another tab may have shown the answer.
        result = result_of(answer, was_shown_today=journal.was_shown(today, item))
        if result is None:
            journal.show(today, [item])
        elif result == "unheard":
            journal.note_unheard(today)
        else:
            journal.answer(today, item, result)
        for chosen in answer.chosen if result == "lapsed" else ():
            journal.confuse(item, chosen)
        if in_review and (result == "prompted" or result == "unheard"):
            journal.note_tried(today, item, result)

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
        own = links.from_route(route, self._subject.game)
        with suppress(OSError):
            format_1.rename_for(self._store, own, self._subject, self._device.today())
        return self.shelf.add(own)
