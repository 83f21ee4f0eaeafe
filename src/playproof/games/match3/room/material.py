"""The words on the projector, and on paper as listen and circle."""

import re
from collections.abc import Sequence
from math import ceil, sqrt
from random import Random

from htpy import Element, Node, b, div, img, li, ol, p, small, span

from playproof.core.randomness import stream
from playproof.games.match3.homework.offer import spelling_of
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.own import picture_address
from playproof.games.match3.room.questions import LIKENESS, Question, questions_of
from playproof.games.match3.words import Word
from playproof.homework.offer import Texts
from playproof.room.material import LETTERS, Card, Chosen, Exercise, Material, Option, Spoken

_COLOUR = re.compile("[红橙橘黄绿蓝紫粉棕褐黑灰白金银青]+色的?|咖啡色的?|[红黄绿蓝紫粉棕黑灰白]的?")
_LONGEST_CAPTION = 6


def _spelt(word: Word) -> str:
    return spelling_of(word.id) if word.known_as else word.word


def _in_chinese(word: Word) -> str:
    """Its first sense, without any English that a gloss may have."""
    return meaning_on(word.picture) or meaning_on(tile_for(word.meaning))


def _spoken(word: Word) -> Spoken:
    return Spoken(word.word, word.clip and f"../match3/{word.clip}", word.meaning)


def _written(text: str) -> Element:
    across = len(text) if len(text) <= 3 else ceil(sqrt(len(text)))
    return span(".word-face.written", style=f"--across:{max(across, 2)}")[span[text]]


def _face(word: Word) -> Node:
    if text := meaning_on(word.picture):
        return _written(text)
    return img(".word-face", src=picture_address(word.picture), alt="", draggable="false")


def _card(question: Question) -> Card:
    word, options = question.word, question.options
    answered = div(".spelt", style=f"--letters:{len(_spelt(word))}")[
        b(lang="en")[_spelt(word)], p[word.meaning]
    ]
    return Card(
        f"{_spelt(word)} {_in_chinese(word)}",
        None,
        answered,
        [Option(_face(each), _in_chinese(each)) for each in options],
        question.answer,
        _spoken(word),
        [picture_address(each.picture) for each in options if not meaning_on(each.picture)],
    )


def _cards(chosen: Sequence[Chosen], texts: Texts, random: Random) -> list[Card]:
    return list(map(_card, questions_of(chosen, texts, random)))


def _printed(letter: str, word: Word) -> Node:
    """In grey a colour is nothing, and an orange is a peach. So each picture is named too."""
    text = _in_chinese(word)
    if meaning_on(word.picture) or _COLOUR.fullmatch(text):
        return div[_written(text), small[b[letter]]]
    caption = text if len(text) <= _LONGEST_CAPTION else text[: _LONGEST_CAPTION - 1] + "…"
    return div[_face(word), small[b[letter], caption]]


def _exercise(chosen: Sequence[Chosen], texts: Texts, version: int, style: str) -> Exercise:
    questions = questions_of(chosen, texts, stream(version, "sheet"))
    rows = (
        li[span(".count")[n], map(_printed, LETTERS, each.options)]
        for n, each in enumerate(questions, 1)
    )
    script = (
        li[
            span(".count")[n],
            b[LETTERS[each.answer]],
            span[span(lang="en")[_spelt(each.word)], small[each.word.meaning]],
        ]
        for n, each in enumerate(questions, 1)
    )
    key = [
        p(".advice")["先报题号，每个词读两遍。也可以在练习纸的网页上点“按顺序放单词”。"],
        ol(".script")[script],
    ]
    return Exercise(
        "听音圈图",
        f"听一听，圈出你听到的那一个。共 {len(questions)} 题。",
        ol(".circling")[rows],
        key,
        [_spoken(each.word) for each in questions],
    )


MATERIAL = Material(_cards, _exercise, needs=[LIKENESS])
