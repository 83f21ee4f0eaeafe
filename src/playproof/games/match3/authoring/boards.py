"""Dealing a teacher's words onto boards of six."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from playproof.games.match3.authoring.school_words import SchoolWords
from playproof.games.match3.glosses import senses_in
from playproof.games.match3.own import OwnWord
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.words import Category, vocabulary

HOMOPHONES = "homophones.txt"
_OPEN_BOARDS = 8
"""How many unfinished boards a word tries, which keeps a long list quick."""
_SMALLEST_GROUP = 3
"""Smaller categories share boards, or most of each board would be filling."""
TOPICS = {"animal": "zoo", "food": "meals", "食物": "meals"}


def category_called(text: str) -> Category | None:
    """By its id or its Chinese name; `fruits` and `动物` will do."""
    wanted = TOPICS.get(text.casefold().rstrip("s"), text.casefold())
    for each in vocabulary().categories.values():
        is_part = len(wanted) > 1 and (wanted in each.name or each.name in wanted)
        if is_part or wanted.rstrip("s") == each.id.rstrip("s"):
            return each
    return None


class Dealer:
    def __init__(self, homophones: str, school: SchoolWords) -> None:
        """`homophones` is the text of `HOMOPHONES`, which has a group on each line."""
        if not re.fullmatch("[a-z' \n]+", homophones):
            raise ValueError("it is no list of words")
        self._groups: dict[str, set[object]] = {}
        alike = chain.from_iterable(vocabulary().alike.values())
        for n, group in enumerate(
            chain(alike, school.alike, map(str.split, homophones.splitlines()))
        ):
            for word in group:
                self._groups.setdefault(word.casefold(), set()).add(n)
        self._looks: dict[str, set[object]] = {}
        for group in school.tables.looks_alike:
            for picture in group:
                self._looks.setdefault(picture, set()).add(group)

    def _marks(self, word: OwnWord) -> set[object]:
        """Two words that share a mark look alike, sound alike or mean the same."""
        spelling = word.word.casefold()
        return {
            re.sub(r"\W", "", spelling),
            (word.picture,),
            *chain.from_iterable(senses_in(word.meaning)),
            *self._looks.get(word.picture, ()),
            *self._groups.get(word.id.casefold(), ()),
            *self._groups.get(spelling, ()),
        }

    def _built_in(self, words: Sequence[OwnWord]) -> Iterable[OwnWord]:
        """Those of the list's own category first, if it has one."""
        every, taken = list(vocabulary().words.values()), {each.word for each in words}
        given = Counter(
            found.id for e in words[:100] if e.category and (found := category_called(e.category))
        )
        shown = {each.picture for each in words}
        inferred = Counter(e.category for e in every if e.word in taken or e.picture in shown)
        every.sort(key=lambda each: (-given[each.category], -inferred[each.category]))
        return (OwnWord(e.word, e.picture, e.meaning) for e in every if e.word not in taken)

    def deal(self, own: Sequence[OwnWord]) -> tuple[list[OwnWord], list[list[int]]]:
        """Every word is on some board. Built-in words fill any board that is short."""
        words, marks = list(own), list(map(self._marks, own))
        sizes, groups = Counter(e.category.casefold() for e in own), dict[str, list[int]]()
        for place, word in enumerate(own):
            category = word.category.casefold()
            groups.setdefault(category if sizes[category] >= _SMALLEST_GROUP else "", []).append(
                place
            )

        def fits(new: set[object], board: Sequence[int]) -> bool:
            return len(board) < WORDS and all(new.isdisjoint(marks[each]) for each in board)

        boards: list[list[int]] = []
        spare = list(islice({e.picture: n for n, e in enumerate(own)}.values(), 8 * WORDS))
        for places in groups.values():
            unfinished: list[list[int]] = []
            for place in places:
                board = next((e for e in unfinished[-_OPEN_BOARDS:] if fits(marks[place], e)), None)
                if board is None:
                    boards.append(board := [])
                    unfinished.append(board)
                board.append(place)
                if len(board) == WORDS:
                    unfinished.remove(board)
            for board in unfinished:
                for place in (*places[: 4 * WORDS], *spare, *range(len(own), len(words))):
                    board += [place] if fits(marks[place], board) else []
                for word in self._built_in(words) if len(board) < WORDS else ():
                    if fits(new := self._marks(word), board):
                        board.append(len(words))
                        words.append(word)
                        marks.append(new)
        return words, list({frozenset(board): board for board in boards}.values())
