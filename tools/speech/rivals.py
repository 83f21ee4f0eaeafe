"""Finds the words that a clip could most easily be taken for."""

from collections import defaultdict
from collections.abc import Mapping

RIVALS = 6

# Swapping a sound for another of its kind is half as far as any other change.
_KINDS = ["pbtdkɡɾʔ", "fvθðszʃʒʧʤh", "mnŋ", "lɹwj", "iɪ", "Aɛæ", "ɑɔʌəɜ", "Ouʊ", "IWY"]
_KIND = {sound: kind for kind in _KINDS for sound in kind}


class Neighbours:
    def __init__(self, sounds: Mapping[str, str]) -> None:
        """`sounds` has the phonemes of every word, without stress."""
        self._sounds = sounds
        self._words: dict[str, list[str]] = defaultdict(list)
        for word, each in sounds.items():
            self._words[each].append(word)

    def homophones(self, word: str) -> list[str]:
        """The word and those that sound the same, which no listener could tell from it."""
        return self._words[self._sounds[word]] if word in self._sounds else [word]

    def candidates(self, word: str) -> list[str]:
        """The word and its nearest rivals, one for each distinct sound."""
        own = self._sounds[word]
        others = sorted(set(self._words) - {own}, key=lambda each: (_distance(own, each), each))
        return sorted([word, *(self._words[each][0] for each in others[:RIVALS])])


def _distance(first: str, second: str) -> int:
    """The edit distance, in halves."""
    row = list(range(0, 2 * len(second) + 1, 2))
    for one in first:
        above, row = row, [row[0] + 2]
        for index, other in enumerate(second):
            swap = 0 if one == other else 1 if other in _KIND.get(one, "") else 2
            row.append(min(above[index] + swap, above[index + 1] + 2, row[-1] + 2))
    return row[-1]
