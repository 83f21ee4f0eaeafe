"""Pinyin for words that stand outside the verse: wrong candidates, titles and authors."""

import json
import pkgutil
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple


@cache
def _dictionary() -> dict[str, str]:
    table = json.loads(pkgutil.get_data("playproof", "site/vendor/characters.json") or b"")
    return {each: syllable for syllable, group in table["readings"].items() for each in group}


class Rulings(NamedTuple):
    """The contents of `readings.toml`."""

    doubtful: str
    """Characters with several readings, of which the poems happen to use only one, or none."""
    words: Mapping[str, str]
    """A key is a character, a word, or a question's id and a word."""


class Reader:
    """A character is read as the dictionary and the poems agree. Any other needs a ruling."""

    def __init__(self, rulings: Rulings, verse: Iterable[tuple[str, Sequence[str]]]) -> None:
        self._words, dictionary = rulings.words, _dictionary()
        seen = defaultdict(set)
        for clause, syllables in verse:
            for character, syllable in zip(clause, syllables, strict=False):
                seen[character].add(syllable)
        self._sure = {
            character: syllable
            for character, syllable in dictionary.items()
            if character not in rulings.doubtful and seen.get(character, {syllable}) == {syllable}
        }

    def read(self, text: str, question: str = "") -> list[str]:
        """A syllable for each character; an empty one where a ruling is needed."""
        if ruled := self._words.get(f"{question} {text}"):
            return ruled.split()
        syllables: list[str] = []
        while rest := text[len(syllables) :]:
            starts = (rest[:length] for length in range(len(rest), 0, -1))
            word = next((each for each in starts if each in self._words), None)
            syllables += self._words[word].split() if word else [self._sure.get(rest[0], "")]
        return syllables
