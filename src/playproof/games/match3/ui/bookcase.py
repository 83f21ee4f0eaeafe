"""The textbooks that this page has fetched."""

from collections.abc import Iterable
from contextlib import suppress

from playproof.core.errors import InputError
from playproof.core.packs import font_of
from playproof.core.page import Device, Fetched
from playproof.games.match3 import book_pack
from playproof.games.match3.book_pack import Textbook, Unit, file_of, titles
from playproof.games.match3.sentences import sentence_clips
from playproof.games.match3.ui.parts import files_for


class Bookcase:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._books: dict[str, Textbook] = {}
        self._coming: dict[str, str] = {}
        """Their ids, by the path that was asked for."""
        self._kept: set[str] = set()

    def fetch(self, ids: Iterable[str]) -> None:
        """One that failed before is tried again."""
        for book in ids:
            if book not in self._books and file_of(book) not in self._coming:
                self._coming[file_of(book)] = book
                self._device.fetch(file_of(book))

    def take(self, fetched: Fetched) -> bool:
        """Say whether it was the answer for a book."""
        if book := self._coming.pop(fetched.path, None):
            with suppress(InputError):
                self._books[book] = book_pack.loads(titles()[book], fetched.text or "")
        return book is not None

    def awaits(self, ids: Iterable[str]) -> bool:
        return any(file_of(book) in self._coming for book in ids)

    def get(self, book: str) -> Textbook | None:
        return self._books.get(book)

    def among(self, ids: Iterable[str]) -> list[Textbook]:
        return [self._books[book] for book in ids if book in self._books]

    def keep(self, book: Textbook, units: Iterable[Unit]) -> None:
        """Add these units to the offline copy."""
        if new := [unit for unit in units if unit.id not in self._kept]:
            self._kept.update(unit.id for unit in new)
            words = (word for unit in new for word in (*book.words_of(unit), *unit.unplayed))
            key = book.title.id
            paths = [file_of(key), font_of(key), *files_for(words)]
            for level in (level for unit in new for level in unit.levels):
                paths += sentence_clips(level.id, (book.words[each] for each in level.words))
            self._device.prefetch(paths)
