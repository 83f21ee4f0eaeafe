"""Holding the books, their levels and the Cambridge lists to their rules."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from playproof.core.errors import quote
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.textbooks.books import Book, Entry, Unit, true_picture
from playproof.games.match3.textbooks.clashes import GROUPS, clash, listed_pairs
from playproof.games.match3.textbooks.sounds import phonemes, words_in
from playproof.games.match3.words import vocabulary

LEAST_PLAYABLE = 0.9
"""The share of a book's entries."""


def board_faults(book: Book, words: Sequence[str]) -> Iterator[str]:
    """Why these ids cannot make a board of the book; nothing if they can."""
    if len(words) != WORDS or len(set(words)) != WORDS:
        yield f"needs exactly {WORDS} different words, not {quote(list(words))}"
    entries = []
    for word in dict.fromkeys(words):
        if word not in book.entries:
            yield f"has {quote(word)}, which is not in its book"
        elif book.entries[word].unplayable:
            yield f"has {word}, which is unplayable"
        else:
            entries.append(book.entries[word])
    for one, other in combinations(entries, 2):
        if way := clash(one, other):
            yield f"has {one.id} and {other.id}, which {way} alike"


def _unit_faults(book: Book, unit: Unit) -> Iterator[str]:
    counts = Counter(entry.id for entry in unit.entries)
    yield from (f"unit {unit.id} lists {word} twice" for word, n in counts.items() if n > 1)
    for level in unit.levels:
        yield from (f"level {level.id} {fault}" for fault in board_faults(book, level.words))
        if counts.keys().isdisjoint(level.words):
            yield f"level {level.id} has no word of its own unit"
    played = {word for level in unit.levels for word in level.words}
    for entry in unit.playable:
        if entry.id not in played:
            yield f"unit {unit.id} has {entry.id} in no level; run python -m tools.levels"


def book_faults(book: Book) -> Iterator[str]:
    for unit in book.units:
        yield from _unit_faults(book, unit)
    entries = book.entries.values()
    if sum(not each.unplayable for each in entries) < LEAST_PLAYABLE * len(entries):
        yield f"{book.id} has less than {LEAST_PLAYABLE:.0%} of its entries playable"
    spoken = {word for each in entries for word in words_in(each.spoken)}
    for word in sorted(spoken - phonemes().keys()):
        yield f"{book.id} has {word}, which has no phonemes; run python -m tools.levels"


def entry_faults(entries: Iterable[Entry]) -> Iterator[str]:
    """A child's record is kept by id, so an id must be one word in one sense wherever it stands."""
    known = {key: Entry(each.word, each.meaning) for key, each in vocabulary().words.items()}
    for entry in dict.fromkeys(entries):
        if not re.fullmatch(r"[A-Za-z][A-Za-zé' .-]*", entry.word):
            yield f"{quote(entry.word)} is not an English word or phrase"
        if not re.fullmatch("[a-z]*", entry.sense):
            yield f"the sense of {entry.word} must be lower-case letters"
        # Only a word with a true picture has room for a note in brackets, as in 放（风筝）.
        meaning = re.sub("（.+）$", "", entry.meaning) if true_picture(entry) else entry.meaning
        if not meaning or meaning_on(tile_for(meaning)) != meaning:
            yield f"{entry.id} needs one short Chinese meaning, not {quote(entry.meaning)}"
        if (first := known.setdefault(entry.id, entry)).meaning != entry.meaning:
            yield f"{entry.id} means both {first.meaning} and {entry.meaning}; give one a sense"
        elif first != entry:
            yield f"{entry.id} must have the same keys wherever it stands"


def faults(books: Mapping[str, Book], lists: Mapping[str, Sequence[Entry]]) -> Iterator[str]:
    entries = [entry for book in books.values() for unit in book.units for entry in unit.entries]
    entries += (entry for each in lists.values() for entry in each)
    yield from entry_faults(entries)
    for book in books.values():
        yield from book_faults(book)
    listed = {word for pairs in listed_pairs().values() for pair in pairs for word in pair}
    for word in sorted(listed - {each.id for each in entries} - vocabulary().words.keys()):
        yield f"{GROUPS.name} has the unknown word {quote(word)}"
