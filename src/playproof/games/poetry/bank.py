"""The bank of poems, questions and levels, and the JSON that carries it to the page."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled

FILE = "bank.json"
_LINE = "-line-"


class Poem(NamedTuple):
    title: str
    author: str
    dynasty: str
    lines: Sequence[str]

    @property
    def byline(self) -> str:
        return " · ".join(filter(None, (self.dynasty, self.author)))

    @property
    def source(self) -> str:
        return f"{self.byline}《{self.title}》"


class Entry(NamedTuple):
    question: Question
    poem: str
    pinyin: Sequence[str]
    """For each line, one syllable a character, separated by spaces."""


class Chapter(NamedTuple):
    name: str
    theme: str


def line_id(poem: str, line: int) -> str:
    """The id under which a recited line is remembered."""
    return f"{poem}{_LINE}{line + 1}"


class Bank(NamedTuple):
    chapters: Sequence[Chapter]
    levels: Sequence[Sequence[str]]
    poems: Mapping[str, Poem]
    """By id."""
    entries: Mapping[str, Entry]
    readings: Mapping[str, str]
    """The pinyin of wrong candidates: by question and word, or else word, or else character."""

    def level(self, number: int) -> list[Question]:
        return [self.entries[key].question for key in self.levels[number - 1]]

    def of_levels(self) -> "Bank":
        """Without the poems that only the library has. A teacher's list shares ids with these."""
        entries = {key: each for key, each in self.entries.items() if each.question.chapter}
        asked = {each.poem for each in entries.values()}
        poems = {key: poem for key, poem in self.poems.items() if key in asked}
        return self._replace(poems=poems, entries=entries)

    def line(self, key: str) -> tuple[str, int] | None:
        """The poem and the line that a `line_id` names."""
        poem, _, number = key.partition(_LINE)
        count = len(self.poems[poem].lines) if poem in self.poems else 0
        return (poem, int(number) - 1) if number.isdecimal() and 0 < int(number) <= count else None

    def candidate_pinyin(self, question: Question) -> dict[str, str]:
        """For all or for none, since a candidate that differed would stand out."""
        entry, pinyin = self.entries.get(question.id), dict[str, str]()
        if not entry or not entry.pinyin or entry.question.lines != question.lines:
            return {}
        syllables, verse = " ".join(entry.pinyin).split(), question.line1 + question.line2
        for blank in PLACEHOLDER.finditer(verse):
            start = len(bare(filled(verse[: blank.start()], question.answers)))
            answer = question.answers[int(blank[1])]
            pinyin[answer] = " ".join(syllables[start : start + len(answer)])
        for word in question.distractors:
            whole = self.readings.get(f"{question.id} {word}") or self.readings.get(word)
            pinyin[word] = whole or " ".join(self.readings.get(each, "") for each in word)
        is_whole = all(len(each.split()) == len(word) for word, each in pinyin.items())
        return pinyin if is_whole else {}

    def dumps(self) -> str:
        """Every first visit downloads it, so it leaves out what can be worked out again."""
        entries = [
            (*question[:-2], question.insight, *rest) for question, *rest in self.entries.values()
        ]
        by_reading: dict[str, list[str]] = {}
        for word, pinyin in sorted(self.readings.items(), key=lambda each: each[1]):
            by_reading.setdefault(pinyin, []).append(word)
        readings = {pinyin: ",".join(words) for pinyin, words in by_reading.items()}
        data = {**self._asdict(), "entries": entries, "readings": readings}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _entry(row: Sequence[Any], poems: Mapping[str, Poem]) -> Entry:
    key, chapter, category, line1, line2, answers, distractors, insight, poem, pinyin = row
    words, source = (tuple(answers), tuple(distractors)), poems[poem].source
    return Entry(
        Question(key, chapter, category, line1, line2, *words, source, insight), poem, pinyin
    )


def loads(text: str) -> Bank:
    """A Wi-Fi sign-in page or half a download may come in its place: that is an `InputError`."""
    try:
        data = json.loads(text)
        poems = {key: Poem(*poem) for key, poem in data["poems"].items()}
        bank = Bank(
            [Chapter(*chapter) for chapter in data["chapters"]],
            data["levels"],
            poems,
            {row[0]: _entry(row, poems) for row in data["entries"]},
            {
                word: pinyin
                for pinyin, words in data["readings"].items()
                for word in words.split(",")
            },
        )
        if all(bank.level(number + 1) for number in range(LEVELS)):
            return bank
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{FILE} is damaged: {error}") from error
    raise InputError(f"{FILE} has an empty level")
