"""Cutting verse at its punctuation."""

import re
from collections.abc import Iterator

_CLAUSE = re.compile("[^，。？！；：、]+[，。？！；：、]*")


def bare(verse: str) -> str:
    return re.sub(r"\W", "", verse)


def clauses(verse: str) -> list[str]:
    """Each with its closing mark."""
    return _CLAUSE.findall(verse)


def by_clause(verse: str, pinyin: str) -> Iterator[tuple[str, list[str]]]:
    """Each bare clause, with its share of the syllables."""
    syllables = pinyin.split()
    for clause in map(bare, clauses(verse)):
        yield clause, syllables[: len(clause)]
        syllables = syllables[len(clause) :]
