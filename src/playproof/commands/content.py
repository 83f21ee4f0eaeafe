"""`playproof content`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from playproof.commands.output import AsJson, print_json, results
from playproof.core.errors import InputError, quote, unknown
from playproof.games.match3.clips import slug_of
from playproof.games.match3.words import CONTENT, Vocabulary, vocabulary
from playproof.games.poetry import manuscript, proofreading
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


def _words(as_json: bool) -> None:
    words = vocabulary()
    if faults := [*words.faults(), *missing_files(words)]:
        raise InputError("\n  ".join([f"{CONTENT / 'words.toml'}:", *faults]))
    if as_json:
        print_json(
            {
                "items": [word._asdict() for word in words.words.values()],
                "levels": [vars(level) for level in words.levels.values()],
            }
        )
        return
    table = Table("level", "category", "words", box=box.SIMPLE_HEAD)
    for level in words.levels.values():
        table.add_row(level.id, words.categories[level.category].name, ", ".join(level.words))
    results.print(table)
    results.print(
        f"{len(words.words)} words in {len(words.categories)} categories "
        f"and {len(words.levels)} levels; no faults."
    )


def _poetry(as_json: bool) -> None:
    book = manuscript.read(manuscript.FOLDER)
    proofreading.refuse(
        [*proofreading.faults(book), *proofreading.missing_glyphs(book, glyphs_of("verse-source"))]
    )
    bank = book.bank()
    if as_json:
        levels = [
            {"number": number, "questions": [each.to_data() for each in bank.level(number)]}
            for number in range(1, len(bank.levels) + 1)
        ]
        print_json({"levels": levels})
        return
    lists = {poem_file.path.stem: poem_file.path.parent.name for poem_file in book.poem_files}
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
    results.print(
        f"{len(bank.entries)} questions on {len(bank.poems)} poems "
        f"in {len(bank.levels)} levels; no faults."
    )
    unwritten = [each.id for each in book.poem_files if proofreading.lacks_a_page(each)]
    strangers = sorted({each.poem.author for each in book.poem_files} - set(book.authors))
    results.print(f"{len(unwritten)} poems lack a page: {' '.join(unwritten)}")
    results.print(f"{len(strangers)} authors lack a line: {' '.join(strangers)}")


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
