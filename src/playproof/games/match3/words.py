"""The vocabulary: reading `content/words.toml` and holding it to its rules."""

import pkgutil
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.games.match3.clips import clip_of
from playproof.games.match3.heteronyms import spoken_as
from playproof.games.match3.rules.numbers import WORDS

CONTENT = Path(__file__).parent / "content"


def id_of(word: str, sense: str) -> str:
    return f"{word}~{sense}" if sense else word


class Word(NamedTuple):
    word: str
    meaning: str
    picture: str
    category: str
    sense: str = ""
    """Of a word that shares its spelling with another."""
    known_as: str = ""
    """The id of a word that is said like another spelling: the past of "read" is the word "red"."""

    @property
    def id(self) -> str:
        return self.known_as or id_of(self.word, self.sense)

    @property
    def clip(self) -> str:
        return clip_of(spoken_as(self.word, self.meaning))


@dataclass(frozen=True)
class Level:
    id: str
    category: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Category:
    id: str
    name: str
    picture: str
    levels: tuple[Level, ...]


@dataclass(frozen=True)
class Vocabulary:
    categories: Mapping[str, Category]
    levels: Mapping[str, Level]
    words: Mapping[str, Word]
    alike: Mapping[str, Sequence[Sequence[str]]]
    """Groups of words that never share a board, under "look" and "sound"."""

    def board_faults(self, words: Sequence[str]) -> Iterator[str]:
        """Why these words cannot make a board; nothing if they can."""
        if len(words) != WORDS or len(set(words)) != WORDS:
            yield f"needs exactly {WORDS} different words, not {quote(list(words))}"
        for word in words:
            if word not in self.words:
                yield f"has the unknown word {quote(word)}"
        for sense, groups in self.alike.items():
            for group in groups:
                if len(pair := [word for word in words if word in group]) > 1:
                    yield f"has {' and '.join(pair)}, which {sense} alike"

    def faults(self) -> Iterator[str]:
        for level in self.levels.values():
            for fault in self.board_faults(level.words):
                yield f"level {level.id} {fault}"
            for name in level.words:
                if name in self.words and self.words[name].category != level.category:
                    yield f"level {level.id} has {name}, which is in another category"
        played = {name for level in self.levels.values() for name in level.words}
        pictured: dict[str, str] = {}
        for name, word in self.words.items():
            if name not in played:
                yield f"{name} is in no level"
            if pictured.setdefault(word.picture, name) != name:
                yield f"{name} has the same picture as {pictured[word.picture]}"
        for sense, groups in self.alike.items():
            for name in sorted({name for group in groups for name in group} - set(self.words)):
                yield f"{sense}s_alike has the unknown word {quote(name)}"


def items_of(values: object, kind: type, what: str) -> list[Any]:
    if not isinstance(values, list) or not all(isinstance(value, kind) for value in values):
        raise InputError(f"{what} has the wrong shape: {quote(values)}")
    return values


def word_lists(table: Mapping[str, Any], key: str) -> list[tuple[str, ...]]:
    lists = items_of(require(table, key, list), list, key)
    return [tuple(items_of(names, str, key)) for names in lists]


def _read_category(table: Mapping[str, Any], words: dict[str, Word]) -> Category:
    key = require(table, "id", str)
    if not re.fullmatch("[a-z]+", key):
        raise InputError("its id must be lower-case letters")
    for entry in items_of(require(table, "words", list), dict, "words"):
        try:
            name, meaning, picture = (
                require(entry, k, str) for k in ("word", "meaning", "picture")
            )
        except InputError as error:
            raise InputError(f"{quote(entry)}: {error}") from error
        if name in words:
            raise InputError(f"{name} is listed twice")
        words[name] = Word(name, meaning, picture, key)
    boards = word_lists(table, "levels")
    if not boards:
        raise InputError("it has no level")
    levels = tuple(Level(f"{key}-{n}", key, names) for n, names in enumerate(boards, 1))
    return Category(key, require(table, "name", str), require(table, "picture", str), levels)


def parse_vocabulary(text: str) -> Vocabulary:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(str(error)) from error
    categories: dict[str, Category] = {}
    words: dict[str, Word] = {}
    for number, table in enumerate(items_of(require(data, "category", list), dict, "category"), 1):
        try:
            category = _read_category(table, words)
            if categories.setdefault(category.id, category) is not category:
                raise InputError("its id is used twice")
        except InputError as error:
            raise InputError(f"category {quote(table.get('id', number))}: {error}") from error
    levels = {level.id: level for category in categories.values() for level in category.levels}
    alike = {sense: word_lists(data, f"{sense}s_alike") for sense in ("look", "sound")}
    return Vocabulary(categories, levels, words, alike)


@cache
def vocabulary() -> Vocabulary:
    path = CONTENT / "words.toml"
    data = pkgutil.get_data(__name__, "content/words.toml")  # In the browser it is inside a zip.
    try:
        return parse_vocabulary((data or b"").decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: save it as UTF-8") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
