"""A save that never stops play, and never overwrites what it cannot read."""

from collections.abc import Callable
from itertools import count
from typing import Generic, Literal, TypeVar

from playproof.core.page import Storage
from playproof.core.versions import NewerError
from playproof.learning.storage.formats import Format

Trouble = Literal["blocked", "newer", "damaged"]
_T = TypeVar("_T")

_NOTICES = {
    "blocked": "这个浏览器现在不能保存，关掉页面后，新成绩不会留下。",
    "newer": "存档来自更新的版本，已原样保留；这次的成绩不会保存。",
    "damaged": "原来的存档读不出来，已另存一份，成绩从头记起。",
}


def set_aside(storage: Storage, key: str, text: str) -> None:
    """Keep a text that cannot be read where nothing replaces it, and only once."""
    spares = (f"{key}.damaged-{number}" for number in count(1))
    storage.write(next(each for each in spares if storage.read(each) in (None, text)), text)


class Save(Generic[_T]):
    """Every field of its shape has a default. While they all have theirs, it takes no key."""

    def __init__(self, storage: Storage, key: str, form: Format[_T]) -> None:
        self._storage, self._key, self._format = storage, key, form
        self._pending: list[Callable[[_T], object]] = []
        """The changes that `data` has and storage does not yet."""
        self._text: str | None = None
        """What storage held when it was last read or written."""
        self._is_blocked = self._is_newer = self._was_damaged = False
        self.data = form.shape()
        self.refresh()

    @property
    def trouble(self) -> Trouble | None:
        if self._is_newer:
            return "newer"
        return "blocked" if self._is_blocked else "damaged" if self._was_damaged else None

    @property
    def notice(self) -> str | None:
        """The trouble, in words for the player."""
        return _NOTICES[self.trouble] if self.trouble else None

    def refresh(self) -> None:
        """Take up whatever another tab has saved, and write what is pending over it."""
        if self._is_newer:
            return
        try:
            text = self._storage.read(self._key)
            if text != self._text:
                self._load(text)
            if self._pending:
                self._write()
        except NewerError:
            self._is_newer = True
        except OSError:
            self._is_blocked = True
        else:
            self._is_blocked = False

    def update(self, change: Callable[[_T], object]) -> None:
        """Until it is written, `change` is made again on each fresh reading of the save."""
        change(self.data)
        if not self._is_newer:
            self._pending.append(change)
            self.refresh()

    def _write(self) -> None:
        try:
            text = self._format.dumps(self.data)
        except ValueError as error:  # One unsound change must not hold back those that follow.
            self._pending.pop()
            self._load(self._text)
            raise OSError(error) from error
        if vars(self.data) == vars(self._format.shape()):
            self._storage.remove(self._key)
            self._text = None
        else:
            self._storage.write(self._key, text)
            self._text = text
        self._pending.clear()

    def _load(self, text: str | None) -> None:
        try:
            data = self._format.shape() if text is None else self._format.loads(text)
        except NewerError:
            raise
        except ValueError:
            set_aside(self._storage, self._key, text or "")
            self._was_damaged = True
            self._write()
        else:
            self.data, self._text = data, text
            for change in self._pending:
                change(data)
