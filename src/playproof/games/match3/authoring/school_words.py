"""What is known of school words: their pictures, and the meanings that the books give them.

The page gets it as one file, made when the site is built, and only once a list is to be read.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from playproof.games.match3.glosses import senses_in
from playproof.games.match3.picture_tables import (
    Entry,
    PictureTables,
    forms_of,
    picture_tables,
    spelling_key,
)
from playproof.games.match3.words import vocabulary

FILE = "school-words.json"


class Taught(NamedTuple):
    word: str
    meaning: str
    sense: str | None = None
    """Only a word that the game plays has one: a Cambridge word has no id to share."""


def file_text() -> str:
    # No page has the textbooks' package, so this module cannot import it at its top.
    from playproof.games.match3.textbooks import books, clashes

    taught: dict[tuple[str, ...], tuple[str, ...]] = {
        each[:2]: each[:3] for book in books.books().values() for each in book.entries.values()
    }
    for each in (each for entries in books.cambridge().values() for each in entries):
        taught.setdefault(each[:2], each[:2])
    alike: dict[str, set[str]] = {}
    for pair in set[frozenset[str]]().union(*clashes.listed_pairs().values()):
        alike.setdefault(min(pair), set()).add(max(pair))
    tables = picture_tables()
    data = {
        "pictures": [
            [each.name, "|".join(each.words), "|".join(each.meanings), *[1] * each.usual]
            for each in tables.entries
        ],
        "looks_alike": [" ".join(group) for group in tables.looks_alike],
        "needs_meaning": sorted(tables.needs_meaning),
        "taught": ["|".join(each) for each in taught.values()],
        "alike": {key: "|".join(sorted(alike[key])) for key in sorted(alike)},
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _first_keys(meaning: str) -> set[str]:
    return {key for sense in senses_in(meaning)[:1] for key in sense}


class SchoolWords:
    def __init__(self, text: str) -> None:
        """`text` is that of `FILE`. It raises `ValueError` if it is no JSON."""
        data = json.loads(text)
        entries = (
            Entry(name, tuple(words.split("|")), tuple(meanings.split("|")), bool(usual))
            for name, words, meanings, *usual in data["pictures"]
        )
        groups = map(str.split, data["looks_alike"])
        self.tables = PictureTables(entries, groups, data["needs_meaning"])
        self.alike: list[tuple[str, str]] = [
            (one, other) for one, others in data["alike"].items() for other in others.split("|")
        ]
        """The ids of the books' words that never share a board, in pairs."""
        self._taught: dict[str, list[Taught]] = {}
        built_in = (Taught(each.word, each.meaning, "") for each in vocabulary().words.values())
        for each in (*built_in, *(Taught(*row.split("|")) for row in data["taught"])):
            self._taught.setdefault(spelling_key(each.word), []).append(each)

    def _taught_as(self, word: str) -> Iterable[Taught]:
        return next((self._taught[e] for e in forms_of(word) if e in self._taught), ())

    def meanings_of(self, word: str) -> list[str]:
        """One for each sense that is known, the first taught first."""
        known = [each.meaning for each in self._taught_as(word)]
        known += [each.meanings[0] for each in self.tables.entries_of(word)]
        senses: dict[str, str] = {}
        for meaning in known:
            senses.setdefault(self.tables.picture_for(word, meaning) or meaning, meaning)
        return list(senses.values())

    def is_taught(self, word: str, meaning: str) -> bool:
        return any(_first_keys(meaning) & _first_keys(e.meaning) for e in self._taught_as(word))

    def has_plain_id(self, word: str) -> bool:
        """Whether a book or a category teaches one sense of it under its bare spelling."""
        taught = self._taught.get(spelling_key(word), ())
        return any((each.word, each.sense) == (word, "") for each in taught)

    def sense_of(self, word: str, meaning: str) -> str | None:
        """Its sense in a book that teaches it, so that a child learns it once for both."""
        picture, keys = self.tables.picture_for(word, meaning), _first_keys(meaning)
        for each in self._taught.get(spelling_key(word), ()):
            is_pictured_alike = picture and picture == self.tables.picture_for(word, each.meaning)
            is_alike = is_pictured_alike or keys & _first_keys(each.meaning)
            if each.word == word and each.sense is not None and is_alike:
                return each.sense
        return None
