"""What is stored of a child in this game: the best result on each level, the book and the mute."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from playproof.games.match3.rules.numbers import ORDERS
from playproof.learning.storage.formats import Format


@dataclass(frozen=True)
class Best:
    orders: int
    moves: int

    def beats(self, other: "Best") -> bool:
        return (self.orders, -self.moves) > (other.orders, -other.moves)


@dataclass
class Results:
    muted: bool = False
    best: dict[str, Best] = field(default_factory=dict)
    book: str = ""
    """The textbook that the game opens on."""
    opened: list[str] = field(default_factory=list)
    """Every textbook whose words the child has met, since a review needs their packs."""

    def note_opened(self, book: str) -> None:
        if book not in self.opened:
            self.opened.append(book)

    def record(self, level: str, result: Best) -> None:
        if level not in self.best or result.beats(self.best[level]):
            self.best[level] = result

    def merge(self, other: Self, *, is_past: bool) -> None:
        """A device that has been played on keeps its own mute, and one with a book keeps that."""
        self.book = self.book or ("" if is_past else other.book)
        for book in other.opened:
            self.note_opened(book)
        self.muted = self.muted if self.best else self.muted or other.muted
        for level, result in other.best.items():
            self.record(level, result)

    def rename(self, ids: Mapping[str, str]) -> None:
        for level in ids.keys() & self.best.keys():
            self.record(ids[level], self.best.pop(level))

    def in_words(self) -> str:
        won = sum(each.orders == ORDERS for each in self.best.values())
        return f"三消过了 {won} 关" if won else ""


FORMAT = Format(Results)
