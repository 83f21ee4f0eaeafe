"""Making each textbook into the pack that its page fetches."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from playproof.core.errors import InputError
from playproof.core.packs import Pack
from playproof.games.match3 import clips, sentences
from playproof.games.match3.backings import backed
from playproof.games.match3.book_pack import (
    LABELS,
    TITLES,
    Textbook,
    file_of,
    list_of_titles,
    titles,
    unit_of,
)
from playproof.games.match3.glosses import senses_in
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.picture_tables import is_drawn, picture_tables
from playproof.games.match3.sound_rules import words_in
from playproof.games.match3.textbooks.books import Book, Entry, books, picture_of
from playproof.games.match3.textbooks.clashes import listed_pairs
from playproof.games.match3.textbooks.sounds import phonemes
from playproof.games.match3.words import Word, vocabulary


def _word(entry: Entry, unit: str) -> Word:
    picture = "" if entry.unplayable else picture_of(entry)
    known_as = entry.id if entry.say else ""
    return Word(entry.spoken, entry.meaning, picture, unit, entry.sense, known_as)


@cache
def _words(book: str) -> Mapping[str, Word]:
    """Each belongs to the first unit that teaches it."""
    words: dict[str, Word] = {}
    for unit in books()[book].units:
        for entry in unit.playable:
            words.setdefault(entry.id, _word(entry, unit.id))
    return words


@cache
def alike_groups() -> list[list[str]]:
    """The ids, in all books and categories, that mean or look alike or are listed as alike.

    With the rules of sound, which the page applies itself, they give what `clash` does. Asking
    that of every pair would add many seconds to a build.
    """
    words = [*vocabulary().words.values(), *(e for key in books() for e in _words(key).values())]
    by_meaning, by_picture = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for word in dict.fromkeys(each._replace(category="") for each in words):
        by_picture[word.picture].add(word.id)
        for key in (key for sense in senses_in(word.meaning) for key in sense):
            by_meaning[key].add(word.id)
    groups = {pair for pairs in listed_pairs().values() for pair in pairs}
    groups.update(map(frozenset, (*by_meaning.values(), *by_picture.values())))
    for names in picture_tables().looks_alike:
        groups.add(frozenset(key for name in names for key in by_picture[name]))
    return sorted(sorted(group) for group in groups if len(group) > 1)


def _boards(book: Book) -> dict[str, tuple[str, ...]]:
    words = _words(book.id)
    levels = [level for unit in book.units for level in unit.levels]
    for level in levels:
        if strangers := sorted({*level.words} - words.keys()):
            raise InputError(f"level {level.id} has {strangers[0]}, which its book cannot play")
    return {level.id: backed(level.words, lambda key: words[key].picture) for level in levels}


def textbook(book: Book) -> Textbook:
    words, boards = _words(book.id), _boards(book)
    units = tuple(
        unit_of(
            book.id,
            unit.number,
            unit.name,
            (boards[level.id] for level in unit.levels),
            (_word(entry, unit.id) for entry in unit.entries if entry.unplayable),
            dict.fromkeys(entry.id for entry in unit.playable),
        )
        for unit in book.units
    )
    names = {name for word in words.values() for name in (word.id, word.word)}
    alike = [group for group in alike_groups() if not names.isdisjoint(group)]
    spellings = (each.word for each in (*words.values(), *vocabulary().words.values()))
    parts = sorted({part for spelling in spellings for part in words_in(spelling)})
    sounds = {part: phonemes()[part] for part in parts if part in phonemes()}
    return Textbook(titles()[book.id], units, words, alike, sounds)


@cache
def book_levels() -> Mapping[str, tuple[Word, ...]]:
    """The six words of each level of every book, in the order of their tiles' colours."""
    return {
        level: tuple(_words(book.id)[key] for key in board)
        for book in books().values()
        for level, board in _boards(book).items()
    }


def labels() -> bytes:
    """What the grown-ups' report needs of every book: each id's spelling, meaning and picture."""
    entries = (entry for book in books().values() for entry in book.entries.values())
    table = {e.id: (e.word, e.meaning, picture_of(e)) for e in entries if not e.unplayable}
    return json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode()


def indexes(*, has_labels: bool) -> dict[str, bytes]:
    """The files that a page's zip has in place of the content folder."""
    files = {
        clips.INDEX: clips.index(),
        sentences.INDEX: sentences.index(),
        TITLES: list_of_titles(),
    }
    return files | {LABELS: labels()} if has_labels else files


def _pack(book: Book) -> Pack:
    """Its clips and drawn pictures are on the site already, since a teacher's list may use any."""
    pictures = {word.picture for word in _words(book.id).values()}
    shown = [*(unit.name for unit in book.units), *(e.meaning for e in book.entries.values())]
    files: dict[str, Path | bytes] = {file_of(book.id): textbook(book).dumps().encode()}
    emoji = {name for name in pictures if not (is_drawn(name) or meaning_on(name))}
    return Pack(files, "".join(shown), emoji)


@cache
def packs() -> Mapping[str, Pack]:
    return {key: _pack(book) for key, book in books().items()}
