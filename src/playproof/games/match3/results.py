"""What is stored of a child in this game: results, stars, stickers, the book and the mute."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

from playproof.games.match3.own import is_picture_name
from playproof.games.match3.rules.numbers import ORDERS
from playproof.games.match3.stars import MOST_STARS
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import Rule, between


@dataclass(frozen=True)
class Best:
    orders: int
    moves: int

    def beats(self, other: "Best") -> bool:
        return (self.orders, -self.moves) > (other.orders, -other.moves)


class Sticker(NamedTuple):
    is_seen: bool = False
    """Whether the child has opened its page."""
    word: str = ""
    """This and the rest are kept only for a word of a teacher's list, which may be deleted."""
    picture: Annotated[str, Rule(lambda e: not e or is_picture_name(e), "不是图片的名字")] = ""
    meaning: str = ""


@dataclass
class Results:
    muted: bool = False
    best: dict[str, Best] = field(default_factory=dict)
    book: str = ""
    """The textbook that the game opens on."""
    opened: list[str] = field(default_factory=list)
    """Every textbook whose words the child has met, since a review needs their packs."""
    stars: dict[str, Annotated[int, between(1, MOST_STARS)]] = field(default_factory=dict)
    """The most on each level. One that was won before stars were counted has one."""
    stickers: dict[str, Sticker] = field(default_factory=dict)
    """By the word's id. None is taken back, even if its word is forgotten."""
    taught: list[str] = field(default_factory=list)
    """The ideas whose demonstration the child has seen."""

    def note_taught(self, idea: str) -> None:
        if idea not in self.taught:
            self.taught.append(idea)

    def note_opened(self, book: str) -> None:
        if book not in self.opened:
            self.opened.append(book)

    def record(self, level: str, result: Best) -> None:
        if level not in self.best or result.beats(self.best[level]):
            self.best[level] = result

    def add_stars(self, level: str, stars: int) -> None:
        if stars > self.stars.get(level, 0):
            self.stars[level] = stars

    def add_stickers(self, stickers: Mapping[str, Sticker]) -> None:
        for key, new in stickers.items():
            old = self.stickers.get(key, new)
            whole = old if old.picture else new
            self.stickers[key] = whole._replace(is_seen=old.is_seen or new.is_seen)

    def merge(self, other: Self, *, is_past: bool) -> None:
        """A device that has been played on keeps its own mute, and one with a book keeps that."""
        self.book = self.book or ("" if is_past else other.book)
        for book in other.opened:
            self.note_opened(book)
        for idea in other.taught:
            self.note_taught(idea)
        self.muted = self.muted if self.best else self.muted or other.muted
        for level, result in other.best.items():
            self.record(level, result)
        for level, stars in other.stars.items():
            self.add_stars(level, stars)
        self.add_stickers(other.stickers)

    def rename(self, ids: Mapping[str, str]) -> None:
        for level in ids.keys() & self.best.keys():
            self.record(ids[level], self.best.pop(level))
        for level in ids.keys() & self.stars.keys():
            self.add_stars(ids[level], self.stars.pop(level))
        self.add_stickers({ids[e]: self.stickers.pop(e) for e in ids.keys() & self.stickers.keys()})

    def in_words(self) -> str:
        won = sum(each.orders == ORDERS for each in self.best.values())
        return f"三消过了 {won} 关" if won else ""


FORMAT = Format(Results)
