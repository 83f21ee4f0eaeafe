"""Gives every playable entry of every book a level, and stores the levels in the book's file."""

import argparse
import json
import re
import sys
from collections.abc import Sequence

from playproof.core.errors import InputError, unknown
from playproof.games.match3.sentence_texts import sentence_texts
from playproof.games.match3.textbooks.books import BOOKS, Book, books
from playproof.games.match3.textbooks.sounds import PHONEMES, phonemes, words_in
from tools.levels.dealing import deal
from vendoring import MODULES

_DICTIONARY = MODULES / "cmu-pronouncing-dictionary" / "index.js"
_HEADING = """\
# How the words of the books and the sentences sound, in ARPAbet, for keeping sound-alikes apart.
# `python -m tools.levels` adds new ones from the CMU Pronouncing Dictionary, and keeps these.
"""
_LEVELS = re.compile(r"^levels = \[(?:\]|\n.*?^\])\n?", re.MULTILINE | re.DOTALL)


def store_phonemes() -> None:
    entries = (entry for book in books().values() for entry in book.entries.values())
    sentences = (text for level in sentence_texts().values() for text in level.values())
    spoken = (*(entry.spoken for entry in entries), *sentences)
    wanted = sorted({word for each in spoken for word in words_in(each)})
    known = dict(phonemes())
    if not known.keys() >= set(wanted):
        if not _DICTIONARY.is_file():
            raise InputError("new words need the CMU dictionary; run python -m vendoring first")
        source = _DICTIONARY.read_text(encoding="utf-8")
        known = dict(re.findall(r'"([^"]+)": "([^"#]*[^"# ])', source)) | known
    lines = (f'"{word}" = "{known[word]}"\n' for word in wanted if word in known)
    PHONEMES.write_text(_HEADING + "".join(lines), encoding="utf-8")
    phonemes.cache_clear()
    if missing := [word for word in wanted if word not in known]:
        raise InputError(f"add the phonemes of these words to {PHONEMES}: {', '.join(missing)}")


def with_levels(text: str, levels: Sequence[Sequence[Sequence[str]]]) -> str:
    """A book's text, with each unit's levels written after its words."""
    head, *units = re.split(r"^(?=\[\[unit\]\])", text, flags=re.MULTILINE)
    written = []
    for unit, boards in zip(units, levels, strict=True):
        rows = "".join(f"  {json.dumps(board, ensure_ascii=False)},\n" for board in boards)
        written.append(f"{_LEVELS.sub('', unit).rstrip()}\nlevels = [\n{rows}]\n")
    return head + "\n".join(written)


def store_levels(book: Book, afresh: bool) -> None:
    stored = [[list(level.words) for level in unit.levels] for unit in book.units]
    dealt = [
        deal(book, unit, () if afresh else old)
        for unit, old in zip(book.units, stored, strict=True)
    ]
    if dealt != stored:
        path = BOOKS / f"{book.id}.toml"
        path.write_text(with_levels(path.read_text(encoding="utf-8-sig"), dealt), encoding="utf-8")
    print(f"{book.id}: {sum(map(len, dealt))} levels{', as before' if dealt == stored else ''}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.levels", description=__doc__)
    parser.add_argument("books", nargs="*", metavar="BOOK", help="such as pep2012-4b; default: all")
    parser.add_argument(
        "--afresh",
        action="store_true",
        help="discard the stored levels; only for a book that has never been released",
    )
    given = parser.parse_args()
    try:
        for name in given.books:
            if name not in books():
                raise unknown("book", name, books())
        store_phonemes()
        for name in given.books or books():
            store_levels(books()[name], given.afresh)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
