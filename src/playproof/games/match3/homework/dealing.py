"""A homework's next level: its unasked words each in a pop-up, and then on the board."""

import pkgutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from random import Random

from playproof.games.match3.backings import backed
from playproof.games.match3.homework.offer import Lesson
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.rules.numbers import DECOYS, WORDS
from playproof.games.match3.ui.levels import PlayableLevel, told_apart
from playproof.games.match3.words import Word

HOMEWORK = "homework"
"""The level's id, and so the name of its stored round."""


@cache
def _homophones() -> list[list[str]]:
    text = pkgutil.get_data("playproof", "site/vendor/homophones.txt") or b""
    return [line.split() for line in text.decode().splitlines()]


def _decoys(
    lesson: Lesson, asked: Word, board: Sequence[Word], withheld: Collection[str], rng: Random
) -> Iterator[Word]:
    """Words that have not been named come first, since the others could be ruled out unheard."""
    options, is_written = lesson.options_for(lesson.words.index(asked)), meaning_on(asked.picture)
    options = sorted(
        rng.sample(options, len(options)),
        key=lambda each: (
            bool(not is_written and meaning_on(each.picture)),
            each in board,
            each.id not in withheld,
        ),
    )
    spelling = asked.word.casefold()
    twins = {spelling, *(word for group in _homophones() if spelling in group for word in group)}
    offered: Iterable[Word] = (
        each
        for each in chain(options, lesson.neighbours)
        if each.word.casefold() not in twins
        and each.meaning != asked.meaning
        # The game tells a round's words apart by their spelling alone.
        and all(each.word != other.word or each.id == other.id for other in board)
    )
    if is_written:  # One written tile among pictures would stand out.
        offered = (
            each._replace(picture=tile_for(each.meaning) or each.picture) for each in offered
        )
    return islice(told_apart(offered, lesson.books, chosen=[asked]), DECOYS)


def next_level(
    lesson: Lesson, unasked: Sequence[str], withheld: Collection[str], rng: Random
) -> PlayableLevel:
    """A board that is short is filled with words that the homework has no need to ask any more."""
    by_id = {each.id: each for each in lesson.words}
    wanted = [by_id[each] for each in unasked]
    if lesson.boards:  # A teacher's list was dealt with more knowledge than a page has.
        board = max(lesson.boards, key=lambda board: sum(each.id in unasked for each in board))
    else:
        board = ()
    if not any(each.id in unasked for each in board):
        spare = (e for e in chain(lesson.words, lesson.neighbours) if e.id not in withheld)
        board = tuple(
            islice(told_apart(chain(wanted, spare, lesson.neighbours), lesson.books), WORDS)
        )
    asks = [each for each in board if each.id in unasked]
    decoys = [each for asked in asks for each in _decoys(lesson, asked, board, withheld, rng)]
    words = backed(board, lambda each: each.picture)
    # The rules give each ask its decoys in the order of `asks`.
    return PlayableLevel(HOMEWORK, words, tuple(each.word for each in asks), tuple(decoys))
