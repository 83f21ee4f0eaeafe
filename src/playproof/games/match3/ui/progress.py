"""One child's results, kept up to date in storage."""

from collections.abc import Collection, Mapping, Sequence

from playproof.core.page import Storage
from playproof.games.match3.book_pack import titles
from playproof.games.match3.results import FORMAT, Best, Sticker
from playproof.games.match3.rules.numbers import ORDERS
from playproof.learning.record.profiles import FIRST_CHILD, Profile
from playproof.learning.storage.saves import Save


class Progress:
    def __init__(self, storage: Storage, child: Profile = FIRST_CHILD) -> None:
        self._save = Save(storage, child.key("match3"), FORMAT)

    @property
    def muted(self) -> bool:
        return self._save.data.muted

    @property
    def notice(self) -> str | None:
        return self._save.notice

    @property
    def book(self) -> str:
        """A backup from a later release may name one that this site lacks."""
        return book if (book := self._save.data.book) in titles() else ""

    @property
    def books(self) -> list[str]:
        """The chosen one, and then the others whose words the child has met."""
        ids = dict.fromkeys([self.book, *reversed(self._save.data.opened)])
        return [book for book in ids if book in titles()]

    def choose(self, book: str) -> None:
        self._save.update(lambda data: setattr(data, "book", book))

    def note_opened(self, book: str) -> None:
        if book not in self._save.data.opened:
            self._save.update(lambda data: data.note_opened(book))

    def was_taught(self, idea: str) -> bool:
        return idea in self._save.data.taught

    def note_taught(self, idea: str) -> None:
        if not self.was_taught(idea):
            self._save.update(lambda data: data.note_taught(str(idea)))

    def refresh(self) -> None:
        self._save.refresh()

    def toggle_mute(self) -> None:
        muted = not self.muted
        self._save.update(lambda data: setattr(data, "muted", muted))

    def best(self, level: str) -> Best | None:
        return self._save.data.best.get(level)

    def has_won(self, level: str) -> bool:
        best = self.best(level)
        return best is not None and best.orders == ORDERS

    @property
    def played(self) -> Sequence[str]:
        """The levels, in the order in which each was first played to its end."""
        return list(self._save.data.best)

    def stars(self, level: str) -> int:
        return self._save.data.stars.get(level, int(self.has_won(level)))

    def add_stars(self, level: str, stars: int) -> None:
        if stars > self.stars(level):
            self._save.update(lambda data: data.add_stars(level, stars))

    @property
    def stickers(self) -> Mapping[str, Sticker]:
        return self._save.data.stickers

    @property
    def new_stickers(self) -> list[str]:
        return [key for key, each in self.stickers.items() if not each.is_seen]

    def award(self, stickers: Mapping[str, Sticker]) -> None:
        self._save.update(lambda data: data.add_stickers(stickers))

    def see(self, keys: Collection[str]) -> None:
        if keys:
            self.award(dict.fromkeys(keys, Sticker(is_seen=True)))

    def record(self, level: str, result: Best) -> bool:
        """Keep `result` if it is the best so far, and say whether it beat an earlier one."""
        self.refresh()
        best = self.best(level)
        if best and not result.beats(best):
            return False
        self._save.update(lambda data: data.record(level, result))
        return best is not None
