"""`playproof content`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from playproof.commands.output import AsJson, print_json, results
from playproof.core.errors import InputError, quote, unknown
from playproof.games.match3.words import CONTENT, Vocabulary, vocabulary
from playproof.site.vendored import has_picture


def missing_files(words: Vocabulary) -> Iterator[str]:
    for category in words.categories.values():
        if not has_picture(category.picture):
            yield f"category {category.id} has the unknown picture {quote(category.picture)}"
    for word in words.words.values():
        if not has_picture(word.picture):
            yield f"{word.word} has the unknown picture {quote(word.picture)}"
        if not (CONTENT / word.clip).is_file():
            yield f"{word.word} has no clip at {word.clip}"


def _words(as_json: bool) -> None:
    words = vocabulary()
    if faults := [*words.faults(), *missing_files(words)]:
        raise InputError("\n  ".join([f"{CONTENT / 'words.toml'}:", *faults]))
    if as_json:
        print_json(
            {
                "items": [vars(word) for word in words.words.values()],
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


_KINDS = {"words": _words}


def content(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(_KINDS)}.")],
    as_json: AsJson = False,
) -> None:
    """Validate and list the built-in content."""
    if kind not in _KINDS:
        raise unknown("content", kind, _KINDS)
    _KINDS[kind](as_json)
