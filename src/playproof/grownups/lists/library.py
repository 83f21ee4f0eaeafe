"""What lists are made with, and the reader's steps in their order."""

from collections.abc import Callable, Iterable
from functools import partial

from playproof.core.errors import InputError
from playproof.grownups.files import formats, remarks, roles
from playproof.grownups.files.values import Document, Knowledge
from playproof.grownups.lists import script
from playproof.grownups.lists.authoring import authoring_of


def materials_for(kinds: Iterable[str]) -> list[str]:
    return [script.FILE, *(path for kind in kinds for path in authoring_of(kind).materials)]


def built_materials(kinds: Iterable[str]) -> dict[str, Callable[[], str]]:
    return {path: make for kind in kinds for path, make in authoring_of(kind).built}


class Library:
    def __init__(self, kinds: Iterable[str], text_of: Callable[[str], str]) -> None:
        """It raises `ValueError` or `InputError` if a material is damaged."""
        characters = script.Script(text_of(script.FILE))
        self.makers = {
            kind: authoring_of(kind).maker(characters, *map(text_of, authoring_of(kind).materials))
            for kind in kinds
        }
        evidence = {k: set(v) for each in self.makers.values() for k, v in each.evidence.items()}
        self.known = Knowledge(characters.simplified, characters.rhyme, **evidence)

    def open(self, source: str | bytes) -> Document:
        """Pasted text, or a file."""
        if isinstance(source, str):
            document = formats.read_text(source)
        else:
            document = formats.read_file(source, partial(roles.familiarity, known=self.known))
        if not document.lines:
            raise InputError(next((e.with_its_row for e in document.remarks), remarks.EMPTY))
        return document
