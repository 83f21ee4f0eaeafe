"""默写: a poem with a 田字格 for each character that the pupil is to write."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from htpy import Element, Node, b, div, h3, i, p, small, span, u

from playproof.games.poetry.bank import Poem
from playproof.games.poetry.homework.offer import bank_in, lesson_of
from playproof.games.poetry.own import PoemList
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled
from playproof.homework.offer import Texts
from playproof.room.material import Chosen, Exercise

STYLES = {"clauses": "默写半句", "words": "只填字词", "whole": "默写全文"}
_INSTRUCTIONS = {
    "clauses": "在田字格里写出空着的诗句。",
    "words": "在田字格里写出空着的字。",
    "whole": "在田字格里默写，一格一个字。",
}
_CLAUSE = re.compile(r"\W*\w[^，。？！；：]*[，。？！；：]*[”’》）]*")
_ENDS_A_SENTENCE = re.compile("[。？！；][”’》）]*$")
_KEPT_WHOLE = 120
"""A poem with more characters may go over a page, between two of its sentences."""


class _Character(NamedTuple):
    text: str
    place: int | None
    """Among the poem's characters. Punctuation has none."""


_Clause = list[_Character]
_Sentence = list[_Clause]


class _Passage(NamedTuple):
    poem: Poem
    sentences: Sequence[_Sentence]
    blanks: Collection[int]


def _sentences(poem: Poem) -> list[_Sentence]:
    sentences, place = [_Sentence()], 0
    for line in poem.lines:
        for text in _CLAUSE.findall("".join(line.split())):
            sentences[-1].append(clause := _Clause())
            for character in text:
                clause.append(_Character(character, place if bare(character) else None))
                place += bool(bare(character))
            # A short question or cry shares its row with the clause that answers it.
            if _ENDS_A_SENTENCE.search(text) and (len(sentences[-1]) > 1 or "。" in text):
                sentences.append([])
        if sentences[-1] and sentences[-1][-1][-1].place is not None:
            sentences.append([])  # A teacher's poem may have no punctuation.
    return [each for each in sentences if each]


def _places(clause: _Clause) -> set[int]:
    return {each.place for each in clause if each.place is not None}


def _asked_places(poem: Poem, question: Question) -> Iterator[int]:
    start = bare("".join(poem.lines)).find(bare("".join(question.lines)))
    verse = question.line1 + question.line2
    for blank in PLACEHOLDER.finditer(verse) if start >= 0 else ():
        first = start + len(bare(filled(verse[: blank.start()], question.answers)))
        yield from range(first, first + len(bare(question.answers[int(blank[1])])))


def _passage(poem: Poem, asked: set[int], style: str, version: int, *, is_part: bool) -> _Passage:
    """Of a class's mistakes, only the sentences that have them are set, and those are blanked."""
    sentences = everything = _sentences(poem)
    if is_part:
        sentences = [e for e in sentences if any(_places(clause) & asked for clause in e)]
    clauses = [_places(clause) for sentence in sentences for clause in sentence]
    if style == "words":
        return _Passage(poem, sentences, asked)
    if style != "whole" and is_part:
        clauses = [each for each in clauses if each & asked]
    elif style != "whole":
        clauses = clauses[1 - version % 2 :: 2] or clauses
    blanks = set[int]().union(*clauses)
    # Nothing says which sentence a wholly blank one is, unless the one before it is there too.
    uncued = [e for e in sentences if all(_places(clause) <= blanks for clause in e)]
    cues = [before for before, each in pairwise(everything) if each in uncued]
    return _Passage(poem, [e for e in everything if e in sentences or e in cues], blanks)


def _passages(chosen: Sequence[Chosen], texts: Texts, version: int, style: str) -> list[_Passage]:
    passages = []
    for part, ids in chosen:
        if part.own and isinstance(own := part.own_list(), PoemList):
            poems = [Poem(each.title, each.author, "", each.lines) for each in own.poems]
        else:
            poems = [bank_in(texts).poems[part.ref]]
        questions = [each for each in lesson_of(part, texts).questions if each.id in ids]
        for poem in poems:
            if asked := {place for each in questions for place in _asked_places(poem, each)}:
                passages.append(_passage(poem, asked, style, version, is_part=bool(part.only)))
    return passages


def _heading(number: int, poem: Poem) -> Element:
    return h3[f"{number}. 《{poem.title}》", small[poem.byline]]


def _to_write(number: int, passage: _Passage) -> Node:
    def cell(character: _Character) -> Node:
        if character.place in passage.blanks:
            return i(".tian")
        return (span if character.place is None else b)[character.text]

    first, *rest = (
        p[(span(".clause")[map(cell, clause)] for clause in sentence)]
        for sentence in passage.sentences
    )
    is_short = sum(len(clause) for each in passage.sentences for clause in each) <= _KEPT_WHOLE
    opening = div(".whole")[_heading(number, passage.poem), first]
    return div(class_=["dictation", {"whole": is_short}])[opening, rest]


def _written(number: int, passage: _Passage) -> Node:
    characters = (each for sentence in passage.sentences for clause in sentence for each in clause)
    text = (u[each.text] if each.place in passage.blanks else each.text for each in characters)
    return div(".dictated")[_heading(number, passage.poem), p[text]]


def exercise_of(chosen: Sequence[Chosen], texts: Texts, version: int, style: str) -> Exercise:
    passages = list(enumerate(_passages(chosen, texts, version, style), 1))
    count = sum(len(each.blanks) for _, each in passages)
    return Exercise(
        "默写",
        f"{_INSTRUCTIONS[style]}共 {count} 个字。",
        [_to_write(*each) for each in passages],
        [p(".advice")["画线的是要写的字。"], [_written(*each) for each in passages]],
    )
