"""The poems' pages and the textbooks. Their JSON is fetched only when the library is opened."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry.bank import Bank

PACK = "library"
FILE = f"packs/{PACK}.json"
GRADES = range(1, 10)
TERMS = (1, 2)


class Textbook(NamedTuple):
    grade: int
    term: int
    poems: Sequence[str]
    """Their ids, in the book's order."""
    added: Sequence[str]
    """Those that the revision of 2024 brings into this book."""


class Commentary(NamedTuple):
    """What a poem's page has besides its text. Pinyin has a syllable for each character."""

    title_pinyin: str
    author_pinyin: str
    pinyin: str
    stanzas: Sequence[int]
    """The first line of each stanza but the first."""
    plain: Sequence[str]
    notes: Mapping[str, str]


class Library(NamedTuple):
    pages: Mapping[str, Commentary]
    """By poem id."""
    authors: Mapping[str, str]
    textbooks: Sequence[Textbook]

    def textbook_of(self, poem: str) -> Textbook | None:
        listing = [each for each in self.textbooks if poem in each.poems]
        return next(iter(listing or [each for each in self.textbooks if poem in each.added]), None)

    def dumps(self) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False, separators=(",", ":"))


def loads(text: str, bank: Bank) -> Library:
    """Half a download, or the pages of another release's bank, is an `InputError`."""
    try:
        data = json.loads(text)
        pages = {key: Commentary(*page) for key, page in data["pages"].items()}
        library = Library(pages, data["authors"], [Textbook(*each) for each in data["textbooks"]])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{FILE} is damaged: {error}") from error
    if not pages.keys() <= bank.poems.keys():
        raise InputError(f"{FILE} is of another bank")
    return library
