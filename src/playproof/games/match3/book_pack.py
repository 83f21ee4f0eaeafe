"""A textbook as its pack brings it to the page, and the addresses of its units and levels."""

import json
import pkgutil
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.core.nesting import shallow_json
from playproof.games.match3.words import CONTENT, Level, Word

BOOKS = CONTENT / "books"
TITLES = "content/books.json"
"""A page cannot list the folder, so its zip has this file in the folder's place."""
LABELS = "content/labels.json"
"""And the grown-ups' page has this, to name the books' words in its report."""

_ROUTE = re.compile(r"([a-z]+([0-9]{4})-([1-9])([ab]))(-[0-9]+){0,2}")


class Title(NamedTuple):
    id: str
    edition: int
    grade: int
    term: int

    @property
    def grade_name(self) -> str:
        return f"{'一二三四五六七八九'[self.grade - 1]}年级"

    @property
    def term_name(self) -> str:
        return "上册" if self.term == 1 else "下册"

    @property
    def name(self) -> str:
        return self.grade_name + self.term_name


class Unit(NamedTuple):
    id: str
    number: int
    name: str
    levels: tuple[Level, ...]
    unplayed: tuple[Word, ...]
    """Its words that are in no level. They can only be heard."""
    taught: tuple[str, ...]
    """The ids of the others, in the book's order. A level may also borrow from other units."""


class Textbook(NamedTuple):
    title: Title
    units: tuple[Unit, ...]
    words: Mapping[str, Word]
    """Those that its levels have, by id. The category of each is its unit."""
    alike: Sequence[Sequence[str]]
    """Groups of ids, of any book or category, that never share a board."""
    phonemes: Mapping[str, str]
    """Of its words and the categories', by which a review keeps sound-alikes apart."""

    def words_of(self, unit: Unit) -> list[Word]:
        ids = dict.fromkeys(name for level in unit.levels for name in level.words)
        return [self.words[name] for name in ids]

    def dumps(self) -> str:
        units = [
            (unit.number, unit.name, [level.words for level in unit.levels], *unit[-2:])
            for unit in self.units
        ]
        data = {"units": units, "words": [*self.words.values()], "alike": self.alike}
        data |= {"phonemes": self.phonemes}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def title_in(route: str) -> Title | None:
    """Of the book that an address names, whether or not there is such a book."""
    found = _ROUTE.fullmatch(route)
    return (
        Title(found[1], int(found[2]), int(found[3]), "ab".index(found[4]) + 1) if found else None
    )


def list_of_titles() -> bytes:
    return json.dumps(sorted(path.stem for path in BOOKS.glob("*.toml"))).encode()


@cache
def titles() -> Mapping[str, Title]:
    data = list_of_titles() if BOOKS.is_dir() else pkgutil.get_data(__name__, TITLES)
    return {each.id: each for each in filter(None, map(title_in, json.loads(data or "")))}


def file_of(book: str) -> str:
    """Its path beside the page."""
    return f"packs/{book}.json"


def unit_of(
    book: str,
    number: int,
    name: str,
    boards: Iterable[Iterable[str]],
    unplayed: Iterable[Word],
    taught: Iterable[str],
) -> Unit:
    key = f"{book}-{number}"
    levels = tuple(Level(f"{key}-{n}", key, tuple(ids)) for n, ids in enumerate(boards, 1))
    return Unit(key, number, name, levels, tuple(unplayed), tuple(taught))


def loads(title: Title, text: str) -> Textbook:
    """A Wi-Fi sign-in page or half a download may come in its place: that is an `InputError`."""
    try:
        data = shallow_json(text)
        units = tuple(
            unit_of(title.id, number, name, boards, map(Word._make, unplayed), taught)
            for number, name, boards, unplayed, taught in data["units"]
        )
        words = {each.id: each for each in map(Word._make, data["words"])}
        return Textbook(title, units, words, data["alike"], data["phonemes"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{file_of(title.id)} is not a textbook") from error
