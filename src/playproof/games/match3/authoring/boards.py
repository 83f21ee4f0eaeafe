"""Dealing a teacher's words onto boards of six."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, islice

from playproof.games.match3.own import OwnWord
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.words import Category, Word, vocabulary

_OPEN_BOARDS = 8
"""How many unfinished boards a word tries, which keeps a long list quick."""
_SMALLEST_GROUP = 3
"""Smaller categories share boards, or most of each board would be filling."""


@cache
def _alike() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for group in chain.from_iterable(vocabulary().alike.values()):
        for word in group:
            found.setdefault(word, set()).update(group)
    return found


def _fits(new: OwnWord | Word, others: Iterable[OwnWord | Word], *, strictly: bool = True) -> bool:
    alike = _alike().get(new.word, ()) if strictly else ()
    return not any(new.picture == each.picture or each.word in alike for each in others)


def category_called(text: str) -> Category | None:
    """By its id or its Chinese name; `fruits` and `动物` will do."""
    wanted = text.casefold()
    wanted = {"animal": "zoo", "food": "meals", "食物": "meals"}.get(wanted.rstrip("s"), wanted)
    for each in vocabulary().categories.values():
        is_part = len(wanted) > 1 and (wanted in each.name or each.name in wanted)
        if is_part or wanted.rstrip("s") == each.id.rstrip("s"):
            return each
    return None


def top_up(words: Sequence[OwnWord], categories: Sequence[str]) -> list[Word]:
    """Built-in words that bring the list up to six pictures: of its own category, if it has one."""
    missing = WORDS - len({word.picture for word in words})
    if missing <= 0 or not words:
        return []
    built_in = list(vocabulary().words.values())
    given = Counter(found.id for text in categories if (found := category_called(text)))
    taken, shown = {word.word for word in words}, {word.picture for word in words}
    inferred = Counter(w.category for w in built_in if w.word in taken or w.picture in shown)
    built_in.sort(key=lambda word: (-given[word.category], -inferred[word.category]))
    added: list[Word] = []
    for word in built_in:
        if len(added) < missing and word.word not in taken and _fits(word, chain(words, added)):
            added.append(word)
    return added


def deal(words: Sequence[OwnWord], categories: Sequence[str]) -> tuple[tuple[int, ...], ...]:
    """Every word is on some board. The words must have six different pictures between them."""

    def fits(place: int, board: list[int], *, strictly: bool = True) -> bool:
        return _fits(words[place], (words[other] for other in board), strictly=strictly)

    def one_of_each_picture(places: Iterable[int]) -> list[int]:
        return list(islice({words[place].picture: place for place in places}.values(), 4 * WORDS))

    sizes = Counter(categories)
    groups: dict[str, list[int]] = {}
    for place, category in enumerate(categories):
        groups.setdefault(category if sizes[category] >= _SMALLEST_GROUP else "", []).append(place)
    spare = one_of_each_picture(range(len(words)))
    boards: list[list[int]] = []
    for places in groups.values():
        unfinished: list[list[int]] = []
        for place in places:
            board = next((each for each in unfinished[-_OPEN_BOARDS:] if fits(place, each)), None)
            if board is None:
                boards.append(board := [])
                unfinished.append(board)
            board.append(place)
            if len(board) == WORDS:
                unfinished.remove(board)
        filling = one_of_each_picture(places) + spare
        for board in unfinished:
            for strictly in (True, False):
                for place in filling:
                    if len(board) < WORDS and fits(place, board, strictly=strictly):
                        board.append(place)
    return tuple({frozenset(board): tuple(board) for board in boards}.values())
