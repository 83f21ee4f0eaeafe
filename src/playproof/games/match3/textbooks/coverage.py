"""How much of each book can be played, heard and seen: what `playproof content words` reports."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.games.match3.clips import clip_of
from playproof.games.match3.textbooks.books import Book, Entry, true_picture
from playproof.games.match3.words import Vocabulary


class Coverage(NamedTuple):
    """Counts of entries. A word that stands twice in one sense counts once."""

    entries: int
    playable: int
    clips: int
    pictures: int


def coverage(entries: Iterable[Entry]) -> Coverage:
    distinct = set(entries)
    playable = [each for each in distinct if not each.unplayable]
    return Coverage(
        entries=len(distinct),
        playable=len(playable),
        clips=sum(bool(clip_of(each.spoken)) for each in distinct),
        pictures=sum(bool(true_picture(each)) for each in playable),
    )


class Item(NamedTuple):
    """One word in one sense, wherever it stands."""

    id: str
    word: str
    meaning: str
    sense: str
    picture: str | None
    tile: str
    """Either "picture" or "meaning"."""
    clip: bool
    unplayable: str | None
    category: str
    """The first of `places`."""
    places: list[str]
    """The ids of its category, its units and its Cambridge lists."""


def items(
    words: Vocabulary, books: Mapping[str, Book], lists: Mapping[str, Sequence[Entry]]
) -> list[Item]:
    def standings() -> Iterator[tuple[Entry, str, str]]:
        for word in words.words.values():
            yield Entry(word.word, word.meaning), word.picture, word.category
        units = {unit.id: unit.entries for book in books.values() for unit in book.units}
        for place, entries in {**units, **lists}.items():
            yield from ((e, "" if e.unplayable else true_picture(e), place) for e in entries)

    found: dict[str, Item] = {}
    for entry, picture, place in standings():
        item = Item(
            id=entry.id,
            word=entry.word,
            meaning=entry.meaning,
            sense=entry.sense,
            picture=picture or None,
            tile="picture" if picture else "meaning",
            clip=bool(clip_of(entry.spoken)),
            unplayable=entry.unplayable or None,
            category=place,
            places=[],
        )
        found.setdefault(entry.id, item).places.append(place)
    return list(found.values())
