"""Whether two words or phrases sound too alike to share a board, judged by their phonemes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_MERGED = {"AO": "AA", "ZH": "SH"}
"""The voice hardly tells these apart."""
_SHORTEST_INSIDE = 3
"""Fewer phonemes than this are heard inside a longer word only at its start or its end."""
_LONG = 6
"""Words of this many phonemes are still alike when two of them differ."""


class Sound(NamedTuple):
    words: frozenset[str]
    phonemes: tuple[str, ...]
    rhyme: tuple[str, ...]
    """From its stressed vowel on. A phrase has none."""
    syllables: int
    ends_stressed: bool


def words_in(spelling: str) -> list[str]:
    return re.findall(r"[\w']+(?:\.\w\.)?", spelling.lower())


def sound_of(spelling: str, phonemes: Mapping[str, str]) -> Sound:
    """`phonemes` has each word in ARPAbet, with stress."""
    words = words_in(spelling)
    # The validator reports a word that has no phonemes. Until then its letters stand in.
    marked = " ".join(phonemes.get(word, " ".join(word)) for word in words).split()
    plain = tuple(_MERGED.get(bare := each.rstrip("012"), bare) for each in marked)
    vowels = [place for place, each in enumerate(marked) if each[-1].isdigit()]
    stress = max((place for place in vowels if marked[place].endswith("1")), default=0)
    rhyme = plain[stress:] if len(words) == 1 else ()
    return Sound(frozenset(words), plain, rhyme, len(vowels), vowels[-1:] == [stress])


def _within(edits: int, one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether so many phonemes, changed, added or dropped, make one into the other."""
    if abs(len(one) - len(other)) > edits:
        return False
    if not one or not other or one == other:
        return True
    if one[0] == other[0]:
        return _within(edits, one[1:], other[1:])
    rests = ((one[1:], other[1:]), (one[1:], other), (one, other[1:]))
    return edits > 0 and any(_within(edits - 1, *rest) for rest in rests)


def _is_inside(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    # An American t is often said as a d, so that "thirty" is heard inside "thirteen".
    short, long = (tuple("D" if e == "T" else e for e in each) for each in (short, long))
    last = len(long) - len(short)
    starts = range(last + 1) if len(short) >= _SHORTEST_INSIDE else (0, last)
    return len(short) > 1 and any(long[start : start + len(short)] == short for start in starts)


def _rhyme(one: Sound, other: Sound) -> bool:
    """Long words that share only a last syllable, as all the teens do, differ enough before it."""
    is_mostly_rhyme = min(one.syllables, other.syllables) == 1 or not one.ends_stressed
    return bool(one.rhyme) and one.rhyme == other.rhyme and is_mostly_rhyme


def are_alike(one: Sound, other: Sound) -> bool:
    """Homophones, minimal pairs, rhymes, and one inside the other."""
    short, long = sorted((one, other), key=lambda each: len(each.phonemes))
    return (
        one.words <= other.words
        or other.words <= one.words
        or _within(2 if len(short.phonemes) >= _LONG else 1, short.phonemes, long.phonemes)
        or _is_inside(short.phonemes, long.phonemes)
        or _rhyme(short, long)
    )
