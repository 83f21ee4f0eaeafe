"""What is remembered of a child: results, unfinished levels, the two books, and the settings."""

from collections.abc import Callable
from itertools import count
from typing import Any, Literal, NamedTuple

from playproof.core.page import Storage
from playproof.core.saves import Data, Save
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.learning.profiles import FIRST_CHILD, Profile

FORMAT = 1

Book = Literal["mistakes", "favourites"]
Setting = Literal["pinyin", "muted"]


class Best(NamedTuple):
    stars: int
    score: int
    ms: int
    """Of the run that made the score."""


def _is_best(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and all(type(entry.get(key)) is int for key in Best._fields)
        and 1 <= entry["stars"] <= 3
    )


def _best_of(entry: Data | None) -> Best | None:
    return Best(*(entry[key] for key in Best._fields)) if entry else None


def _is_sound(data: Data) -> bool:
    tables = {
        "best": _is_best,
        "unfinished": lambda replay: isinstance(replay, dict),
        "unreadable": lambda replay: isinstance(replay, dict),
        "mistakes": lambda times: type(times) is int,
        "favourites": lambda kept: kept is True,
        "unanswered": lambda marked: marked is True,
    }
    return all(isinstance(data.get(key, False), bool) for key in ("pinyin", "muted")) and all(
        isinstance(table := data.get(key, {}), dict) and all(map(is_entry, table.values()))
        for key, is_entry in tables.items()
    )


class Progress:
    def __init__(self, storage: Storage, child: Profile = FIRST_CHILD) -> None:
        self._save = Save(storage, child.key("poetry"), FORMAT, _is_sound)

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def _table(self, name: str) -> dict[str, Any]:
        table: dict[str, Any] = self._save.data.get(name, {})
        return table

    def _revise(self, table: str, key: str, revised: Callable[[Any], object]) -> None:
        """One entry, from what is stored when it is written. `None` stands for no entry."""

        def change(data: Data) -> None:
            entries = data.setdefault(table, {})
            if (value := revised(entries.get(key))) is None:
                entries.pop(key, None)
            else:
                entries[key] = value

        self._save.update(change)

    def _put(self, table: str, key: str, value: object) -> None:
        self._revise(table, key, lambda _: value)

    def is_on(self, setting: Setting) -> bool:
        return bool(self._save.data.get(setting))

    def toggle(self, setting: Setting) -> None:
        wanted = not self.is_on(setting)
        self._save.update(lambda data: data.update({setting: wanted}))

    def best(self, level: int) -> Best | None:
        return _best_of(self._table("best").get(str(level)))

    def stars(self, level: int) -> int:
        return best.stars if (best := self.best(level)) else 0

    def is_open(self, level: int) -> bool:
        return level == 1 or bool(self.best(level - 1) or self.best(level))

    @property
    def frontier(self) -> int | None:
        """The first level that has not been passed."""
        return next((level for level in range(1, LEVELS + 1) if not self.best(level)), None)

    def record(self, level: int, result: Best) -> bool:
        """Keep the most stars and the highest score, and say whether a score was beaten."""

        def merged(entry: Data | None) -> Data:
            old = _best_of(entry) or result
            top = max(old, result, key=lambda best: (best.score, -best.ms))
            return top._replace(stars=max(old.stars, result.stars))._asdict()

        self.refresh()
        is_record = result.score > (self.best(level) or result).score
        self._revise("best", str(level), merged)
        return is_record

    def unfinished(self, level: int) -> Data | None:
        return self._table("unfinished").get(str(level))

    def keep_unfinished(self, level: int, replay: Data | None, *, over: Data | None) -> None:
        """Replace the run `over`. Any other has been played since, in another tab, and stays."""
        self._revise("unfinished", str(level), lambda old: replay if old in (None, over) else old)

    def set_aside(self, level: int, replay: Data) -> None:
        """Move a run that cannot be read to where no later run replaces it."""

        def change(data: Data) -> None:
            if data.get("unfinished", {}).get(str(level)) == replay:
                kept = data.setdefault("unreadable", {})
                keys = (f"{level}-{number}" for number in count(1))
                kept[next(k for k in keys if k not in kept)] = data["unfinished"].pop(str(level))

        self._save.update(change)

    def book(self, book: Book) -> dict[str, int]:
        """By question id, oldest first. The mistake book counts the misses."""
        return self._table(book)

    def note_mistake(self, question: str) -> None:
        self._revise("mistakes", question, lambda times: (times or 0) + 1)

    def forget_mistake(self, question: str) -> None:
        self._put("mistakes", question, None)

    def toggle_favourite(self, question: str, *, is_unanswered: bool = False) -> None:
        is_kept = question in self.book("favourites")
        if is_unanswered and not is_kept:
            self._put("unanswered", question, True)
        self._put("favourites", question, None if is_kept else True)

    def is_unanswered(self, question: str) -> bool:
        """It was made a favourite while it was being asked, and has had no answer since."""
        return question in self._table("unanswered")

    def note_answer(self, question: str) -> None:
        if self.is_unanswered(question):
            self._put("unanswered", question, None)
