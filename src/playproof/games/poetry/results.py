"""What is stored of a child in this game: results, the two books, seals, puzzles and settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self

from playproof.core.versions import Data
from playproof.games.poetry.rules.recitation import Place
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import between

PUZZLES_KEPT = 31


@dataclass(frozen=True)
class Best:
    stars: Annotated[int, between(1, 3)]
    score: int
    ms: int
    """Of the run that made the score."""


class Stamp(NamedTuple):
    """When a poem's seal was earned."""

    day: int
    words: str = ""
    title: str = ""
    """These two are stored for a poem of an own list, so that its seal outlasts the list."""


class Attempt(NamedTuple):
    """At one day's puzzle."""

    guesses: tuple[str, ...] = ()
    is_over: bool = False


@dataclass
class Results:
    pinyin: bool = False
    first_pinyin: bool = True
    """It takes the place of `pinyin` in practising and reciting one of the bank's first poems."""
    muted: bool = False
    best: dict[str, Best] = field(default_factory=dict)
    mistakes: dict[str, int] = field(default_factory=dict)
    """The misses of each question, oldest first."""
    favourites: dict[str, Literal[True]] = field(default_factory=dict)
    unanswered: dict[str, Literal[True]] = field(default_factory=dict)
    """The favourites that were chosen while they were being asked, and have had no answer since."""
    textbook: str = ""
    """The library's shelf that was chosen last, such as `4-1`."""
    reciting: dict[str, Place] = field(default_factory=dict)
    """By poem."""
    by_heart: dict[str, Literal[True]] = field(default_factory=dict)
    """Each of these poems has its seal."""
    stamps: dict[str, Stamp] = field(default_factory=dict)
    """By poem. One that was learnt before there were seals has none."""
    puzzles: dict[int, Attempt] = field(default_factory=dict)
    """By day, for the last `PUZZLES_KEPT` that were played."""

    def stamp(self, poem: str, stamp: Stamp) -> None:
        """Keep the earliest day."""
        self.stamps[poem] = min(self.stamps.get(poem, stamp), stamp)

    def attempt(self, day: int, attempt: Attempt) -> None:
        """Keep the one that has gone furthest, so that no guess can be taken back."""
        both = (self.puzzles.get(day, attempt), attempt)
        self.puzzles[day] = max(both, key=lambda each: (each.is_over, len(each.guesses), each))

    def record(self, level: str, result: Best) -> None:
        """Keep the most stars and the highest score."""
        old = self.best.get(level, result)
        top = max(old, result, key=lambda best: (best.score, -best.ms))
        self.best[level] = replace(top, stars=max(old.stars, result.stars))

    def merge(self, other: Self, *, is_past: bool) -> None:
        """A device that has been played on keeps its own settings."""
        if not self.best:
            self.pinyin, self.muted = self.pinyin or other.pinyin, self.muted or other.muted
            self.first_pinyin &= other.first_pinyin
        for level, result in other.best.items():
            self.record(level, result)
        is_new = self == type(self)()
        self.textbook = self.textbook or other.textbook
        self.by_heart |= other.by_heart
        for poem, stamp in other.stamps.items():
            self.stamp(poem, stamp)
        for day, attempt in other.puzzles.items():
            self.attempt(day, attempt)
        if is_past and not is_new:
            return
        for question, times in other.mistakes.items():
            self.mistakes[question] = max(self.mistakes.get(question, 0), times)
        self.unanswered |= {key: True for key in other.unanswered if key not in self.favourites}
        self.favourites |= other.favourites
        self.reciting = other.reciting | self.reciting

    def rename(self, ids: Mapping[str, str]) -> None:
        mistakes, self.mistakes = self.mistakes, {}
        for old, times in mistakes.items():
            self.mistakes[ids.get(old, old)] = self.mistakes.get(ids.get(old, old), 0) + times
        self.favourites = {ids.get(old, old): True for old in self.favourites}
        self.unanswered = {ids.get(old, old): True for old in self.unanswered}

    def in_words(self) -> str:
        counts = {"诗词过了 {} 关": len(self.best), "会背 {} 首诗": len(self.by_heart)}
        return "，".join(words.format(count) for words, count in counts.items() if count)


def rounds_in_format_1(data: Data) -> Mapping[str, Data]:
    return {f"level-{level}": replay for level, replay in data.get("unfinished", {}).items()}


def _without_rounds(data: Data) -> Data:
    """Each has a key of its own from format 2 on."""
    if not all(isinstance(each, dict) for each in rounds_in_format_1(data).values()):
        raise ValueError("有一局不完整")
    return {name: value for name, value in data.items() if name != "unfinished"}


FORMAT = Format(Results, [_without_rounds])
