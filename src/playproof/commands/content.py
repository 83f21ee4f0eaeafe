"""`playproof content`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from playproof.commands.output import AsJson, print_json, results
from playproof.core.errors import InputError, quote, unknown
from playproof.games.match3.clips import slug_of
from playproof.games.match3.picture_tables import picture_tables
from playproof.games.match3.sentence_texts import (
    TEXTS,
    clip_faults,
    sentence_faults,
    sentence_texts,
)
from playproof.games.match3.textbooks.books import BOOKS, Entry, Unit, books, cambridge
from playproof.games.match3.textbooks.coverage import coverage, items
from playproof.games.match3.textbooks.proofreading import faults as textbook_faults
from playproof.games.match3.words import CONTENT, Category, Vocabulary, vocabulary
from playproof.games.poetry import manuscript, proofreading
from playproof.games.poetry.bank import Bank, Poem
from playproof.games.poetry.library import Library
from playproof.games.poetry.rules.numbers import levels_of
from playproof.games.village.library import built_in_story
from playproof.games.village.proofreading import script_faults, texts
from playproof.site.vendored import glyphs_of, has_picture


def missing_files(words: Vocabulary) -> Iterator[str]:
    for category in words.categories.values():
        if not has_picture(category.picture):
            yield f"category {category.id} has the unknown picture {quote(category.picture)}"
    for word in words.words.values():
        if not has_picture(word.picture):
            yield f"{word.word} has the unknown picture {quote(word.picture)}"
        if not word.clip:
            yield f"{word.word} has no clip at speech/{slug_of(word.word)}.mp3"


def _coverage_row(name: str, entries: Iterable[Entry], levels: int) -> list[str]:
    total, *counts = coverage(entries)
    return [name, str(total), *(f"{n} ({n / (total or 1):.0%})" for n in counts), str(levels)]


def _coverage_table() -> Table:
    table = Table("book", "entries", "playable", "clip", "picture", "levels", box=box.SIMPLE_HEAD)
    levels = {key: sum(len(unit.levels) for unit in book.units) for key, book in books().items()}
    for key, book in books().items():
        table.add_row(*_coverage_row(key, book.entries.values(), levels[key]))
    every = (entry for book in books().values() for entry in book.entries.values())
    table.add_row(*_coverage_row("all books", every, sum(levels.values())))
    for name, entries in cambridge().items():
        table.add_row(*_coverage_row(name, entries, 0))
    return table


def _words(as_json: bool) -> None:
    words = vocabulary()
    faults_by_place = {
        CONTENT / "words.toml": chain(words.faults(), missing_files(words)),
        CONTENT / "pictures": picture_tables().faults(has_picture),
        BOOKS: textbook_faults(books(), cambridge()),
        TEXTS: chain(sentence_faults(sentence_texts()), clip_faults(sentence_texts())),
    }
    for place, found in faults_by_place.items():
        if faults := list(found):
            raise InputError("\n  ".join([f"{place}:", *faults]))
    every = items(words, books(), cambridge())
    units = [unit for book in books().values() for unit in book.units]
    groups: list[Category | Unit] = [*words.categories.values(), *units]
    levels = [(group.name, level) for group in groups for level in group.levels]
    if as_json:
        shelf = [
            {"id": book.id, "edition": book.edition, "grade": book.grade, "term": book.term}
            | {"units": [unit.id for unit in book.units]}
            | coverage(book.entries.values())._asdict()
            for book in books().values()
        ]
        print_json(
            {
                "items": [item._asdict() for item in every],
                "levels": [vars(level) for _, level in levels],
                "books": shelf,
            }
        )
        return
    table = Table("level", "category or unit", "words", box=box.SIMPLE_HEAD)
    for name, level in levels:
        table.add_row(level.id, name, ", ".join(level.words))
    results.print(table)
    results.print(_coverage_table())
    results.print(
        f"{len(every)} words in {len(words.categories)} categories, {len(books())} books "
        f"and {len(cambridge())} lists, with {len(levels)} levels; no faults."
    )


def _poem_facts(key: str, poem: Poem, library: Library) -> dict[str, object]:
    """The grade and term are null for a poem that no textbook has."""
    grade, term = book[:2] if (book := library.textbook_of(key)) else (None, None)
    return {"id": key, "title": poem.title, "author": poem.author, "grade": grade, "term": term}


def _textbooks(bank: Bank, library: Library) -> Table:
    table = Table("grade", "term", "poems", "added in 2024", "questions", box=box.SIMPLE_HEAD)
    for grade, term, poems, added in library.textbooks:
        questions = sum(entry.poem in (*poems, *added) for entry in bank.entries.values())
        table.add_row(*map(str, (grade, term, len(poems), len(added), questions)))
    return table


def _poetry(as_json: bool) -> None:
    book = manuscript.read(manuscript.FOLDER)
    proofreading.refuse(
        [
            *proofreading.faults(book),
            *proofreading.unread_words(book),
            *proofreading.missing_glyphs(book, glyphs_of("verse-source")),
        ]
    )
    bank, library = book.bank(), book.library()
    if as_json:
        levels = [
            {"number": number, "questions": [each.to_data() for each in bank.level(number)]}
            for number in range(1, len(bank.levels) + 1)
        ]
        poems = [_poem_facts(key, poem, library) for key, poem in bank.poems.items()]
        others = [
            each.question.to_data() for each in bank.entries.values() if not each.question.chapter
        ]
        print_json({"levels": levels, "poems": poems, "library_questions": others})
        return
    lists = {poem_file.id: poem_file.path.parent.name for poem_file in book.poem_files}
    table = Table("chapter", "poems", "two blanks", *manuscript.LISTS, box=box.SIMPLE_HEAD)
    for number, chapter in enumerate(bank.chapters, 1):
        entries = [bank.entries[key] for n in levels_of(number) for key in bank.levels[n - 1]]
        figures = (
            len({entry.poem for entry in entries}),
            sum(len(entry.question.answers) == 2 for entry in entries),
            *(sum(lists[entry.poem] == name for entry in entries) for name in manuscript.LISTS),
        )
        table.add_row(f"{number} {chapter.name}", *map(str, figures))
    results.print(table)
    results.print(_textbooks(bank, library))
    results.print(
        f"{len(bank.entries)} questions on {len(bank.poems)} poems, "
        f"{sum(map(len, bank.levels))} of them in {len(bank.levels)} levels; no faults."
    )


def _village(as_json: bool) -> None:
    story = built_in_story()
    if found := list(script_faults(story)):
        raise InputError("\n  ".join(["Honey Village's script has faults:", *found]))
    counts: dict[str, object] = {
        "scenes": len(story.scenes),
        "characters": sum(len(text) for _, text in texts(story)),
        "quests": len(story.quests),
        "clues": len(story.clues),
        "maps": len(story.maps),
    }
    if as_json:
        print_json(counts)
    else:
        results.print(", ".join(f"{n:,} {what}" for what, n in counts.items()) + "; no faults.")


_KINDS = {"words": _words, "poetry": _poetry, "village": _village}


def content(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(_KINDS)}.")],
    as_json: AsJson = False,
) -> None:
    """Validate and list the built-in content."""
    if kind not in _KINDS:
        raise unknown("content", kind, _KINDS)
    _KINDS[kind](as_json)
