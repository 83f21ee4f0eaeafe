"""A couplet for the projector. One press answers it, so an option fills all of its blanks."""

from collections.abc import Sequence
from itertools import product
from random import Random

from htpy import Element, Node, b, div, p, small, span

from playproof.games.poetry.homework.offer import lesson_of
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled
from playproof.homework.offer import Texts
from playproof.room.material import LETTERS, Card, Chosen, Option

_WIDTH, _LARGEST, _SMALLEST = 560, 54, 12
"""Of the verse's space and of its characters, in tenths of a rem."""
_HEIGHTS = {"wide": 105, "tall": 135}
"""Of that space, by the shape of the screen."""


def _fillings(question: Question, random: Random) -> list[tuple[str, ...]]:
    """With two blanks, every word is in two options of the four, so none stands out."""
    wrong = random.sample(question.distractors, len(question.distractors))

    def fittest(answer: str) -> list[str]:
        return sorted(wrong, key=lambda each: len(each) != len(answer))

    first, *second = question.answers
    if not second:
        return [(each,) for each in (first, *fittest(first))[: len(LETTERS)]]
    rival = fittest(first)[0]
    other = next((each for each in fittest(second[0]) if each != rival), rival)
    return list(product((first, rival), (second[0], other)))


def _size(lines: Sequence[str], height: int) -> int:
    """The largest at which they fit, when a line that is too long goes on in a row of its own."""

    def fits(size: int) -> bool:
        rows = sum(-(-len(line) // (_WIDTH * 10 // (size * 11))) for line in lines)
        return rows * size * 5 <= height * 4

    return next(filter(fits, range(_LARGEST, _SMALLEST, -1)), _SMALLEST)


def _verse(question: Question, *, is_answered: bool) -> Element:
    def piece(place: int, text: str) -> Node:
        if place % 2 == 0:
            return text
        answer = question.answers[int(text)]
        cells = [b[each if is_answered else ""] for each in answer]
        return span(".gap", role="img", aria_label=answer if is_answered else "待填")[cells]

    lines = [
        p[[piece(*each) for each in enumerate(PLACEHOLDER.split(line))]]
        for line in (question.line1, question.line2)
        if line
    ]
    is_told = not is_answered and any(each in question.source for each in question.answers)
    sizes = (f"--{shape}:{_size(question.lines, each) / 10}rem" for shape, each in _HEIGHTS.items())
    return div(".couplet")[
        div(style=";".join(sizes))[lines],
        small["" if is_told else question.source],
    ]


def _card(question: Question, random: Random) -> Card:
    fillings = _fillings(question, random)
    random.shuffle(fillings)
    longest = max(len(word) for each in fillings for word in each)
    face = span(".filling", style=f"--longest:{longest};--words:{len(question.answers)}")
    blanked = (e for e in (question.line1, question.line2) if PLACEHOLDER.search(e))
    return Card(
        filled("".join(blanked), question.answers).rstrip("，。、；："),
        _verse(question, is_answered=False),
        _verse(question, is_answered=True),
        [Option(face[[span[word] for word in each]], "、".join(each)) for each in fillings],
        fillings.index(question.answers),
    )


def cards_of(chosen: Sequence[Chosen], texts: Texts, random: Random) -> list[Card]:
    asked = {
        e.id: e for part, ids in chosen for e in lesson_of(part, texts).questions if e.id in ids
    }
    return [_card(each, random) for each in asked.values()]
