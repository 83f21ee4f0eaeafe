"""One child's results and books, kept up to date in storage."""

import re
from collections.abc import Mapping
from typing import Literal

from playproof.core.page import Storage
from playproof.games.poetry.results import FORMAT, PUZZLES_KEPT, Attempt, Best, Results, Stamp
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.games.poetry.rules.recitation import Place
from playproof.learning.record.profiles import FIRST_CHILD, Profile
from playproof.learning.storage.saves import Save

Book = Literal["mistakes", "favourites"]
Setting = Literal["pinyin", "first_pinyin", "muted"]
_ENGLISH_BOOK = re.compile(r'"book": ?"\w+-(\d)([ab])"')
"""In the match-3's save, whose code this page does not have."""


class Progress:
    def __init__(self, storage: Storage, child: Profile = FIRST_CHILD) -> None:
        self._save = Save(storage, child.key("poetry"), FORMAT)
        self._storage, self._child = storage, child

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def is_on(self, setting: Setting) -> bool:
        return bool(getattr(self._save.data, setting))

    def toggle(self, setting: Setting) -> None:
        wanted = not self.is_on(setting)
        self._save.update(lambda data: setattr(data, setting, wanted))

    @property
    def textbook(self) -> str:
        """Until one is chosen here, it is the grade and term of the child's English book."""
        if chosen := self._save.data.textbook:
            return chosen
        try:
            book = _ENGLISH_BOOK.search(self._storage.read(self._child.key("match3")) or "")
        except OSError:
            return ""
        return f"{book[1]}-{'ab'.index(book[2]) + 1}" if book else ""

    def choose_textbook(self, name: str) -> None:
        self._save.update(lambda data: setattr(data, "textbook", name))

    def place_in(self, poem: str) -> Place | None:
        return self._save.data.reciting.get(poem)

    def keep_place(self, poem: str, place: Place) -> None:
        self._save.update(lambda data: data.reciting.update({poem: place}))

    def knows_by_heart(self, poem: str) -> bool:
        return poem in self._save.data.by_heart

    @property
    def seals(self) -> dict[str, Stamp | None]:
        """By poem."""
        return {poem: self._save.data.stamps.get(poem) for poem in self._save.data.by_heart}

    def note_by_heart(self, poem: str, stamp: Stamp) -> None:
        """The next recitation of it starts afresh."""

        def change(data: Results) -> None:
            data.by_heart[poem] = True
            data.stamp(poem, stamp)
            data.reciting.pop(poem, None)

        self._save.update(change)

    def attempt_on(self, day: int) -> Attempt:
        return self._save.data.puzzles.get(day, Attempt())

    def keep_attempt(self, day: int, attempt: Attempt) -> None:
        def change(data: Results) -> None:
            data.attempt(day, attempt)
            for old in sorted(data.puzzles, key=lambda each: abs(each - day))[PUZZLES_KEPT:]:
                del data.puzzles[old]

        self._save.update(change)

    def best(self, level: int) -> Best | None:
        return self._save.data.best.get(str(level))

    def stars(self, level: int) -> int:
        return best.stars if (best := self.best(level)) else 0

    def is_open(self, level: int) -> bool:
        return level == 1 or bool(self.best(level - 1) or self.best(level))

    @property
    def frontier(self) -> int | None:
        """The first level that has not been passed."""
        return next((level for level in range(1, LEVELS + 1) if not self.best(level)), None)

    def record(self, level: int, result: Best) -> bool:
        """Say whether a score was beaten."""
        self.refresh()
        is_record = result.score > (self.best(level) or result).score
        self._save.update(lambda data: data.record(str(level), result))
        return is_record

    def book(self, book: Book) -> Mapping[str, int]:
        """By question id, oldest first. The mistake book counts the misses."""
        return self._save.data.mistakes if book == "mistakes" else self._save.data.favourites

    def note_mistake(self, question: str) -> None:
        def change(data: Results) -> None:
            data.mistakes[question] = data.mistakes.get(question, 0) + 1

        self._save.update(change)

    def forget_mistake(self, question: str) -> None:
        self._save.update(lambda data: data.mistakes.pop(question, None))

    def toggle_favourite(self, question: str, *, is_unanswered: bool = False) -> None:
        if question in self.book("favourites"):
            self._save.update(lambda data: data.favourites.pop(question, None))
            return
        if is_unanswered:
            self._save.update(lambda data: data.unanswered.setdefault(question, True))
        self._save.update(lambda data: data.favourites.setdefault(question, True))

    def is_unanswered(self, question: str) -> bool:
        return question in self._save.data.unanswered

    def note_answer(self, question: str) -> None:
        if self.is_unanswered(question):
            self._save.update(lambda data: data.unanswered.pop(question, None))
