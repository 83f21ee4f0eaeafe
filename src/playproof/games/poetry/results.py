"""What is stored of a child in this game: the best results, the two books, and the settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from playproof.core.versions import Data
from playproof.games.poetry.rules.recitation import Place
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import between


@dataclass(frozen=True)
class Best:
    stars: Annotated[int, between(1, 3)]
    score: int
    ms: int
    """Of the run that made the score."""


@dataclass
class Results:
    pinyin: bool = False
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

    def record(self, level: str, result: Best) -> None:
        """Keep the most stars and the highest score."""
        old = self.best.get(level, result)
        top = max(old, result, key=lambda best: (best.score, -best.ms))
        self.best[level] = replace(top, stars=max(old.stars, result.stars))

    def merge(self, other: Self, *, is_past: bool) -> None:
        """A device that has been played on keeps its own settings."""
        if not self.best:
            self.pinyin, self.muted = self.pinyin or other.pinyin, self.muted or other.muted
        for level, result in other.best.items():
            self.record(level, result)
        is_new = self == type(self)()
        self.textbook = self.textbook or other.textbook
        self.by_heart |= other.by_heart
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
