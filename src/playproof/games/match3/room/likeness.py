"""Whether two words of any book, category or list may stand in one question."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.core.nesting import shallow_json
from playproof.games.match3.glosses import senses_in
from playproof.games.match3.sound_rules import Sound, are_alike, sound_of, words_in
from playproof.games.match3.words import Word

FILE = "alike.json"


class _Traits(NamedTuple):
    marks: set[object]
    """Two words that share one look alike, mean the same or are listed as sounding alike."""
    sound: Sound | None
    """It is known only for the books' words."""
    letters: Sound


def _by_member(groups: Iterable[Iterable[str]], kind: str) -> dict[str, set[object]]:
    marks: dict[str, set[object]] = {}
    for number, group in enumerate(groups):
        for member in group:
            marks.setdefault(member.partition("~")[0].casefold(), set()).add((kind, number))
    return marks


class Likeness:
    """It goes by spellings rather than senses, since a teacher's list has senses of its own."""

    def __init__(self, text: str) -> None:
        try:
            tables = shallow_json(text)
            self._words = _by_member(tables["words"], "word")
            self._pictures = _by_member(tables["pictures"], "picture")
            self._phonemes: Mapping[str, str] = tables["phonemes"]
        except (ValueError, KeyError, TypeError):
            raise InputError("单词表没有下载完整。请检查网络，再试一次。") from None
        self._known: dict[Word, _Traits] = {}

    def _traits(self, word: Word) -> _Traits:
        if word not in self._known:
            spellings = {word.word.casefold(), word.id.partition("~")[0].casefold()}
            marks: set[object] = {(word.picture,), *self._pictures.get(word.picture, ())}
            marks.update(*senses_in(word.meaning), *(self._words.get(e, ()) for e in spellings))
            is_known = all(each in self._phonemes for each in words_in(word.word))
            sound = sound_of(word.word, self._phonemes) if is_known else None
            self._known[word] = _Traits(marks, sound, sound_of(word.word, {}))
        return self._known[word]

    def clash(self, one: Word, other: Word) -> bool:
        first, second = self._traits(one), self._traits(other)
        if not first.marks.isdisjoint(second.marks):
            return True
        if first.sound and second.sound:
            return are_alike(first.sound, second.sound)
        # A rhyme is most often spelt the same.
        ends_alike = first.letters.phonemes[-3:] == second.letters.phonemes[-3:]
        return ends_alike or are_alike(first.letters, second.letters)


likeness_in = lru_cache(maxsize=1)(Likeness)
