"""The poems' pages, the textbooks and the puzzles. Their JSON is fetched only when it is wanted."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.rules.puzzle import Calendar, Line

PACK = "library"
FILE = f"packs/{PACK}.json"
GRADES = range(1, 10)
TERMS = (1, 2)
PINYIN_GRADES = (1, 2)
"""Their textbooks print pinyin over every poem."""
SEAL_LENGTHS = range(2, 5)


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
    seal: str
    """The characters that are cut into its seal."""


class Library(NamedTuple):
    pages: Mapping[str, Commentary]
    """By poem id."""
    authors: Mapping[str, str]
    textbooks: Sequence[Textbook]
    calendar: Calendar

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
        textbooks = [Textbook(*each) for each in data["textbooks"]]
        calendar = [[Line(*each) for each in month] for month in data["calendar"]]
        library = Library(pages, data["authors"], textbooks, calendar)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{FILE} is damaged: {error}") from error
    if not pages.keys() <= bank.poems.keys():
        raise InputError(f"{FILE} is of another bank")
    return library
