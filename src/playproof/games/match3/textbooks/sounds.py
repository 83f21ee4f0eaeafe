"""How the books' words sound. The rules are in `sound_rules.py`, since a review needs them too."""

from collections.abc import Mapping
from functools import cache

from playproof.core.codec import require
from playproof.games.match3.sound_rules import Sound, are_alike, sound_of
from playproof.games.match3.sound_rules import words_in as words_in
from playproof.games.match3.textbooks.books import read_toml
from playproof.games.match3.words import CONTENT

PHONEMES = CONTENT / "alike" / "phonemes.toml"


@cache
def phonemes() -> Mapping[str, str]:
    """Of each word in the books, in ARPAbet with stress."""
    return read_toml(PHONEMES, lambda data: {word: require(data, word, str) for word in data})


@cache
def _sound_of(spelling: str) -> Sound:
    return sound_of(spelling, phonemes())


def sound_alike(one: str, other: str) -> bool:
    return are_alike(_sound_of(one), _sound_of(other))
