"""What this device remembers: results, unfinished levels, the two books, and the settings."""

from typing import Any, Literal, NamedTuple

from playproof.core.page import Storage
from playproof.core.saves import Data, Save
from playproof.games.poetry.rules.numbers import LEVELS

KEY = "playproof.poetry"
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


def _is_sound(data: Data) -> bool:
    tables = {
        "best": _is_best,
        "unfinished": lambda replay: isinstance(replay, dict),
        "mistakes": lambda times: type(times) is int,
        "favourites": lambda kept: kept is True,
    }
    return all(isinstance(data.get(key, False), bool) for key in ("pinyin", "muted")) and all(
        isinstance(table := data.get(key, {}), dict) and all(map(is_entry, table.values()))
        for key, is_entry in tables.items()
    )


class Progress:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, KEY, FORMAT, _is_sound)

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def _table(self, name: str) -> dict[str, Any]:
        table: dict[str, Any] = self._save.data.get(name, {})
        return table

    def _put(self, table: str, key: str, value: object) -> None:
        """One entry at a time, over whatever another tab has saved. `None` removes it."""

        def change(data: Data) -> None:
            entries = data.setdefault(table, {})
            if value is None:
                entries.pop(key, None)
            else:
                entries[key] = value

        self._save.update(change)

    def is_on(self, setting: Setting) -> bool:
        return bool(self._save.data.get(setting))

    def toggle(self, setting: Setting) -> None:
        wanted = not self.is_on(setting)
        self._save.update(lambda data: data.update({setting: wanted}))

    def best(self, level: int) -> Best | None:
        entry = self._table("best").get(str(level))
        return Best(*(entry[key] for key in Best._fields)) if entry else None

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
        self.refresh()
        old = self.best(level) or result
        top = max(old, result, key=lambda best: (best.score, -best.ms))
        self._put("best", str(level), top._replace(stars=max(old.stars, result.stars))._asdict())
        return result.score > old.score

    def unfinished(self, level: int) -> Data | None:
        return self._table("unfinished").get(str(level))

    def keep_unfinished(self, level: int, replay: Data | None) -> None:
        self._put("unfinished", str(level), replay)

    def book(self, book: Book) -> dict[str, int]:
        """By question id, oldest first. The mistake book counts the misses."""
        return self._table(book)

    def note_mistake(self, question: str) -> None:
        self.refresh()
        self._put("mistakes", question, self.book("mistakes").get(question, 0) + 1)

    def forget_mistake(self, question: str) -> None:
        self._put("mistakes", question, None)

    def toggle_favourite(self, question: str) -> None:
        self._put("favourites", question, None if question in self.book("favourites") else True)
