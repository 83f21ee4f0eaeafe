"""Reading `content/sentences.toml` and holding it to its rules. No page has the texts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from playproof.core.codec import require
from playproof.core.errors import quote
from playproof.games.match3.packing import book_levels
from playproof.games.match3.sentences import sentence_clip, sentence_levels
from playproof.games.match3.textbooks.books import read_toml
from playproof.games.match3.textbooks.clashes import listed_pairs
from playproof.games.match3.textbooks.sounds import phonemes, sound_alike, words_in
from playproof.games.match3.words import CONTENT, Word, vocabulary

TEXTS = CONTENT / "sentences.toml"
FEWEST_WORDS, MOST_WORDS = 3, 8
MOST_ENDINGS = 4
"""Of a level's sentences, so many may end on their word. Else the last word is all that counts."""

Texts = Mapping[str, Mapping[str, str]]
"""By level, and then by the spelling that is spoken."""


def _parse(data: Mapping[str, Any]) -> Texts:
    tables = {level: require(data, level, dict) for level in data}
    return {key: {word: require(each, word, str) for word in each} for key, each in tables.items()}


@cache
def sentence_texts() -> Texts:
    return read_toml(TEXTS, _parse)


def places_of(word: str, sentence: str) -> list[tuple[int, int]]:
    """Where the word stands in the sentence, as it is or with a plural's ending."""
    found = re.finditer(rf"(?<![\w'-]){re.escape(word)}(?:e?s)?(?![\w'-])", sentence, re.IGNORECASE)
    return [each.span() for each in found]


def _board_of(level: str) -> Sequence[Word]:
    content = vocabulary()
    if level in content.levels:
        return [content.words[each] for each in content.levels[level].words]
    return book_levels().get(level, ())


def _misleads(said: str, other: Word) -> str:
    """How one word of a sentence could lead a child to another word's tile; or nothing."""
    pairs = {frozenset((each, other.id)) for each in (said, said.removesuffix("s"))}
    if sound_alike(said, other.word) or pairs & listed_pairs()["sound"]:
        return "sounds like"
    return "could mean" if pairs & listed_pairs()["mean"] else ""


def _sentence_faults(sentence: str, word: str, others: Sequence[Word]) -> Iterator[str]:
    if not re.fullmatch(r"[A-Z][A-Za-z' ,.!?-]*[.!?]", sentence):
        yield "must start with a capital, end with a mark, and spell its numbers out"
    if not FEWEST_WORDS <= len(sentence.split()) <= MOST_WORDS:
        yield f"must have {FEWEST_WORDS} to {MOST_WORDS} words"
    if len(places := places_of(word, sentence)) != 1:
        yield f"must have {word} once"
        return
    if unknown := sorted({*words_in(sentence)} - phonemes().keys()):
        yield f"has {unknown[0]}, which has no phonemes; run python -m tools.levels"
    rest = words_in(sentence[: places[0][0]] + sentence[places[0][1] :])
    for other in others:
        ways = {said: way for said in rest if (way := _misleads(said, other))}
        yield from (f"has {said}, which {way} {other.word}" for said, way in ways.items())
        if not ways and sound_alike(sentence, other.word):
            yield f"has words that together sound like {other.word}"


def _level_faults(level: str, sentences: Mapping[str, str]) -> Iterator[str]:
    if not (board := _board_of(level)):
        yield "is no level"
        return
    if level.endswith("-1"):
        yield "is a first level, whose orders are single words"
    if sentences.keys() != {each.word for each in board}:
        yield f"needs a sentence for each of {', '.join(each.word for each in board)}, and no other"
        return
    endings = 0
    for word, sentence in sentences.items():
        others = [each for each in board if each.word != word]
        yield from (f"{quote(sentence)} {e}" for e in _sentence_faults(sentence, word, others))
        endings += any(end == len(sentence) - 1 for _, end in places_of(word, sentence))
    if endings > MOST_ENDINGS:
        yield f"has {endings} sentences that end on their word; at most {MOST_ENDINGS} may"


def sentence_faults(texts: Texts) -> Iterator[str]:
    for level, sentences in texts.items():
        yield from (f"{level} {fault}" for fault in _level_faults(level, sentences))


def clip_faults(texts: Texts) -> Iterator[str]:
    for level, sentences in texts.items():
        for word in sentences:
            if not (CONTENT / sentence_clip(level, word)).is_file():
                yield f"{level} has no clip for {word}; run python -m tools.speech"
    for level in sorted(sentence_levels().keys() - texts.keys()):
        yield f"{level} has clips but no sentences; run python -m tools.speech --prune"
