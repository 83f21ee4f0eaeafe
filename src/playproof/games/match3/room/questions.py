"""A word, and the pictures that it is to be found among."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from playproof.games.match3.homework.offer import lesson_of
from playproof.games.match3.room.likeness import FILE, Likeness, likeness_in
from playproof.games.match3.words import Word
from playproof.homework.offer import Texts
from playproof.room.material import LETTERS, Chosen

LIKENESS = f"match3/{FILE}"


class Question(NamedTuple):
    options: Sequence[Word]
    answer: int

    @property
    def word(self) -> Word:
        return self.options[self.answer]


def _wrong_ones(word: Word, candidates: Iterable[Word], likeness: Likeness) -> list[Word]:
    """No two of them are alike either, or a child could rule both out unheard."""
    found = [word]
    for candidate in candidates:
        if not any(likeness.clash(candidate, each) for each in found):
            found.append(candidate)
            if len(found) == len(LETTERS):
                break
    return found[1:]


def questions_of(chosen: Sequence[Chosen], texts: Texts, random: Random) -> list[Question]:
    """Shuffled. The wrong pictures come from the word's own unit, as far as it has enough."""
    likeness, asked = likeness_in(texts[LIKENESS]), list[tuple[Word, list[Word]]]()
    for part, ids in chosen:
        lesson = lesson_of(part, texts)
        neighbours = lesson.neighbours
        for word in {each.id: each for each in lesson.words if each.id in ids}.values():
            own = random.sample(lesson.words, len(lesson.words))
            asked.append((word, _wrong_ones(word, chain(own, neighbours), likeness)))
    random.shuffle(asked)
    # Each letter is right as often as the others, so that circling one column earns little.
    places = [n % len(LETTERS) for n in range(len(asked) + -len(asked) % len(LETTERS))]
    random.shuffle(places)
    return [
        Question([*wrong[:place], word, *wrong[place:]], min(place, len(wrong)))
        for (word, wrong), place in zip(asked, places, strict=False)
    ]
