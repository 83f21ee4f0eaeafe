"""The bank of poems, questions and levels, and the JSON that carries it to the page."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.games.poetry.rules.question import Question, parse_question

FILE = "bank.json"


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


class Textbook(NamedTuple):
    grade: int
    term: int
    poems: Sequence[str]
    """Their ids, in the book's order."""
    added: Sequence[str]
    """Those that the revision of 2024 brings into this book."""


def poem_id(key: str) -> str:
    """The start of a built-in poem's key, which is the name of its file."""
    return key.partition("-")[0]


class Bank(NamedTuple):
    chapters: Sequence[Chapter]
    levels: Sequence[Sequence[str]]
    poems: Mapping[str, Poem]
    entries: Mapping[str, Entry]

    def level(self, number: int) -> list[Question]:
        return [self.entries[key].question for key in self.levels[number - 1]]

    def dumps(self) -> str:
        entries = [(each.question.to_data(), *each[1:]) for each in self.entries.values()]
        data = {**self._asdict(), "entries": entries}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Bank:
    """A Wi-Fi sign-in page or half a download may come in its place: that is an `InputError`."""
    try:
        data = json.loads(text)
        entries = (Entry(parse_question(each[0]), *each[1:]) for each in data["entries"])
        bank = Bank(
            [Chapter(*chapter) for chapter in data["chapters"]],
            data["levels"],
            {key: Poem(*poem) for key, poem in data["poems"].items()},
            {entry.question.id: entry for entry in entries},
        )
        if all(bank.level(number + 1) for number in range(LEVELS)):
            return bank
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{FILE} is damaged: {error}") from error
    raise InputError(f"{FILE} has an empty level")
