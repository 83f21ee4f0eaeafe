"""Which picture shows which word: reading `content/pictures/*.toml` and holding it to its rules.

A picture is chosen by the word and its meaning together. What the tables do not list has none.
"""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.games.match3.glosses import senses_in
from playproof.games.match3.words import CONTENT

DRAWN = CONTENT / "drawn"
_DRAWN_PREFIX = "drawn-"


class Entry(NamedTuple):
    """One sense that a picture shows. A picture may have several entries."""

    name: str
    words: tuple[str, ...]
    meanings: tuple[str, ...]
    """The first is the one to show."""
    usual: bool = False
    """Of its words' several entries, this is the one that is meant when no meaning is given."""


def is_drawn(name: str) -> bool:
    """Our own picture is `DRAWN / NAME.svg`. Any other is in Fluent Emoji Flat."""
    return name.startswith(_DRAWN_PREFIX)


def spelling_key(word: str) -> str:
    """What is left of a word when case, spaces, hyphens and stops do not count."""
    return re.sub(r"[\s\-_.,!?…]", "", word.casefold().replace("’", "'"))


def forms_of(word: str) -> Iterator[str]:
    """Its key, and then those that it would have without an article or a regular plural."""
    yield spelling_key(word)
    yield (key := spelling_key(re.sub(r"(?i)^(an?|the) ", "", word)))
    if re.search("[a-z]{2}[^s']s$", key):
        yield key[:-1]
        if key.endswith("ies"):
            yield key[:-3] + "y"
        elif key.endswith(("ses", "xes", "ches", "shes", "oes")):
            yield key[:-2]


@cache
def _keys(entry: Entry) -> set[str]:
    return {key for each in entry.meanings for sense in senses_in(each) for key in sense[:2]}


class PictureTables:
    def __init__(
        self,
        entries: Iterable[Entry],
        looks_alike: Iterable[Iterable[str]] = (),
        needs_meaning: Iterable[str] = (),
    ) -> None:
        self.entries = tuple(entries)
        self.looks_alike = tuple(map(tuple, looks_alike))
        """Groups of pictures that never share a board."""
        self.needs_meaning = frozenset(map(spelling_key, needs_meaning))
        self._by_word: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for key in dict.fromkeys(map(spelling_key, entry.words)):
                self._by_word.setdefault(key, []).append(entry)

    def entries_of(self, word: str) -> list[Entry]:
        """Every sense of it that has a picture."""
        return next((self._by_word[e] for e in forms_of(word) if e in self._by_word), [])

    def has_several_senses(self, word: str) -> bool:
        """Whether only a meaning can tell what is meant by it."""
        if word.istitle() and any(word in each.words for each in self.entries_of(word)):
            return len({each.name for each in self.entries_of(word)}) > 1  # May is not may.
        for form in forms_of(word):
            if form in self.needs_meaning:
                return True
            if entries := self._by_word.get(form):
                return len({e.name for e in entries}) > 1 and not any(e.usual for e in entries)
        return False

    def entry_for(self, word: str, meaning: str = "") -> Entry | None:
        is_unsure = self.has_several_senses(word)
        if not meaning.strip():
            entries = [] if is_unsure else self.entries_of(word)
            return max(entries, key=lambda each: each.usual, default=None)
        entries = [e for form in dict.fromkeys(forms_of(word)) for e in self._by_word.get(form, ())]
        # A second sense is usually the first in other words, unless the word is known for several.
        senses = senses_in(meaning)[: 1 if is_unsure else 2] if entries else []
        keys = (key for sense in senses for key in sense)
        return next((entry for key in keys for entry in entries if key in _keys(entry)), None)

    def picture_for(self, word: str, meaning: str = "") -> str | None:
        """The name of the picture that shows this sense of the word, if that is sure."""
        return entry.name if (entry := self.entry_for(word, meaning)) else None

    def look_alike(self, one: str, other: str) -> bool:
        """Whether two pictures may not share a board."""
        return one == other or any(one in each and other in each for each in self.looks_alike)

    def faults(self, is_emoji: Callable[[str], bool]) -> Iterator[str]:
        names = {each.name for each in self.entries}
        for name in sorted(names.union(*self.looks_alike)):
            if not ((DRAWN / f"{name}.svg").is_file() if is_drawn(name) else is_emoji(name)):
                yield f"there is no picture called {quote(name)}"
        for entry in self.entries:
            for meaning in entry.meanings:
                if not senses_in(meaning):
                    yield f"{entry.name} has the meaning {quote(meaning)}, which is not Chinese"
        for word, entries in self._by_word.items():
            shown: dict[str, str] = {}
            for entry in entries if len(entries) > 1 else ():
                for key in sorted(_keys(entry)):
                    if shown.setdefault(key, entry.name) != entry.name:
                        yield f"{word} ({key}) has two pictures: {shown[key]} and {entry.name}"
                        break
            if len({each.name for each in entries if each.usual}) > 1:
                yield f"{word} has two usual pictures"


def _texts(values: object, what: str) -> tuple[str, ...]:
    if not (isinstance(values, list) and values and all(isinstance(e, str) and e for e in values)):
        raise InputError(f"{what} must be a list of texts, not {quote(values)}")
    return tuple(values)


def _entry(table: Any) -> Entry:
    if not isinstance(table, dict) or not table.keys() <= set(Entry._fields):
        raise InputError(f"a picture has a name, words and meanings, unlike {quote(table)}")
    name = require(table, "name", str)
    words, meanings = (_texts(table.get(key), f"{name}'s {key}") for key in ("words", "meanings"))
    return Entry(name, words, meanings, require({"usual": False, **table}, "usual", bool))


def parse_tables(texts: Mapping[str, str]) -> PictureTables:
    """From each table's text, by the name of its file."""
    entries, groups, unsure = list[Entry](), list[tuple[str, ...]](), list[str]()
    for file, text in texts.items():
        try:
            data = {"pictures": [], "looks_alike": [], **tomllib.loads(text)}
            if odd := data.keys() - {"pictures", "looks_alike", "needs_meaning"}:
                raise InputError(f"it has the unknown key {quote(min(odd))}")
            entries += map(_entry, require(data, "pictures", list))
            groups += (_texts(e, "a look-alike group") for e in require(data, "looks_alike", list))
            if "needs_meaning" in data:
                unsure += _texts(data["needs_meaning"], "needs_meaning")
        except (tomllib.TOMLDecodeError, InputError) as error:
            raise InputError(f"{file}: {error}") from error
    return PictureTables(entries, groups, unsure)


@cache
def picture_tables() -> PictureTables:
    """It reads the content folder, which no page has. A page is sent what it needs of them."""
    paths = sorted((CONTENT / "pictures").glob("*.toml"))
    return parse_tables({str(path): path.read_text(encoding="utf-8-sig") for path in paths})
