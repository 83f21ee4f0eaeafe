"""Reading `content/books/*.toml` and `content/cambridge.toml`."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.games.match3.meaning_tiles import tile_for
from playproof.games.match3.picture_tables import picture_tables
from playproof.games.match3.words import CONTENT, Level, id_of, items_of, word_lists

BOOKS = CONTENT / "books"
CAMBRIDGE = CONTENT / "cambridge.toml"
_GRADES = "一二三四五六七八九"
_TERMS = "上下"
_Parsed = TypeVar("_Parsed")


class Entry(NamedTuple):
    """A word or a phrase, in the one sense that its unit teaches."""

    word: str
    meaning: str
    sense: str = ""
    """Of a word that shares its spelling with another."""
    say: str = ""
    """A word that sounds as this one does, where its own spelling would be read another way."""
    unplayable: str = ""
    """Why no tile can stand for it."""

    @property
    def id(self) -> str:
        return id_of(self.word, self.sense)

    @property
    def spoken(self) -> str:
        """The spelling that its clip is filed under."""
        return self.say or self.word


@cache
def true_picture(entry: Entry) -> str:
    """Its name, or nothing if no picture shows this sense of the word."""
    return picture_tables().picture_for(entry.word, entry.meaning) or ""


def picture_of(entry: Entry) -> str:
    """The name of what its tile shows: a true picture, or else its meaning."""
    return true_picture(entry) or tile_for(entry.meaning)


@dataclass(frozen=True)
class Unit:
    id: str
    number: int
    name: str
    entries: tuple[Entry, ...]
    levels: tuple[Level, ...]
    """Each has the unit's id as its category, and may borrow from the book's other units."""

    @property
    def playable(self) -> tuple[Entry, ...]:
        return tuple(each for each in self.entries if not each.unplayable)


@dataclass(frozen=True)
class Book:
    id: str
    edition: int
    grade: int
    term: int
    units: tuple[Unit, ...]

    @property
    def name(self) -> str:
        return f"{_GRADES[self.grade - 1]}年级{_TERMS[self.term - 1]}册"

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """By id. A word that two units teach is here once."""
        return {entry.id: entry for unit in self.units for entry in unit.entries}


def _entry(table: Mapping[str, Any]) -> Entry:
    try:
        if odd := table.keys() - set(Entry._fields):
            raise InputError(f"it has the unknown key {quote(min(odd))}")
        return Entry(
            *(require({**Entry._field_defaults, **table}, key, str) for key in Entry._fields)
        )
    except InputError as error:
        raise InputError(f"{quote(table)}: {error}") from error


def _entries(table: Mapping[str, Any], key: str) -> tuple[Entry, ...]:
    return tuple(map(_entry, items_of(require(table, key, list), dict, key)))


def _unit(book: str, number: int, table: Mapping[str, Any]) -> Unit:
    key = f"{book}-{number}"
    try:
        if require(table, "number", int) != number:
            raise InputError("units must be numbered in order, from 1")
        boards = word_lists({"levels": [], **table}, "levels")
        levels = tuple(Level(f"{key}-{n}", key, words) for n, words in enumerate(boards, 1))
        return Unit(key, number, require(table, "name", str), _entries(table, "words"), levels)
    except InputError as error:
        raise InputError(f"unit {number}: {error}") from error


def parse_book(data: Mapping[str, Any]) -> Book:
    edition, grade, term = (require(data, key, int) for key in ("edition", "grade", "term"))
    if not (1 <= grade <= len(_GRADES) and 1 <= term <= len(_TERMS)):
        raise InputError(f"its grade must be from 1 to {len(_GRADES)}, and its term 1 or 2")
    key = f"pep{edition}-{grade}{'ab'[term - 1]}"
    if not (tables := items_of(require(data, "unit", list), dict, "unit")):
        raise InputError("it has no unit")
    units = tuple(_unit(key, number, table) for number, table in enumerate(tables, 1))
    return Book(key, edition, grade, term, units)


def read_toml(path: Path, parse: Callable[[Mapping[str, Any]], _Parsed]) -> _Parsed:
    """Whatever is wrong with the file is reported with its path."""
    try:
        return parse(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: save it as UTF-8") from error
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from error


def read_book(path: Path) -> Book:
    book = read_toml(path, parse_book)
    if path.stem != book.id:
        raise InputError(f"{path}: by its edition, grade and term it must be called {book.id}.toml")
    return book


@cache
def books() -> Mapping[str, Book]:
    """By id, in the order of edition, grade and term."""
    return {path.stem: read_book(path) for path in sorted(BOOKS.glob("*.toml"))}


@cache
def cambridge() -> Mapping[str, tuple[Entry, ...]]:
    """The lists "starters" and "movers". Their words have clips, but no levels."""
    return read_toml(CAMBRIDGE, lambda data: {name: _entries(data, name) for name in data})
