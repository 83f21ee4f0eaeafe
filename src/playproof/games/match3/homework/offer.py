"""What a teacher can set: a textbook's unit, a category, or a list of words."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.games.match3 import book_pack
from playproof.games.match3.book_pack import Textbook, file_of, title_in, titles
from playproof.games.match3.own import WordList
from playproof.games.match3.ui.parts import TOPICS, look_up
from playproof.games.match3.words import Word, vocabulary
from playproof.homework.assignment import NEWER, Part
from playproof.homework.offer import Choice, Contents, Item, Offer, Texts, Volume

_GAME = "match3"
_FEWEST_OPTIONS = 18
"""A short unit borrows up to this many, so that not every wrong picture has been named already."""
_GROUP = 40
"""A longer list takes its wrong pictures from groups of this many, since a mark has few values."""


class Lesson(NamedTuple):
    name: str
    words: Sequence[Word]
    books: Sequence[Textbook] = ()
    """Its own, if it is a unit."""
    boards: Sequence[Sequence[Word]] = ()
    """Of a teacher's list."""

    @property
    def neighbours(self) -> list[Word]:
        """Words from outside it, the nearest first."""
        own = {each.word for each in self.words}
        others = chain(*(each.words.values() for each in self.books), vocabulary().words.values())
        return [each for each in others if each.word not in own]

    def options_for(self, place: int) -> list[Word]:
        """The words whose pictures may be offered when the one at this place is asked."""
        group = self.words[place - place % _GROUP :][:_GROUP]
        if len(group) >= _FEWEST_OPTIONS:
            return list(group)
        others = chain(self.words[: place - place % _GROUP], self.neighbours)
        return [*group, *islice(others, _FEWEST_OPTIONS - len(group))]


def spelling_of(word_id: str) -> str:
    return word_id.partition("~")[0]


def _address(book: str) -> str:
    return f"../{_GAME}/{file_of(book)}"


@lru_cache(maxsize=4)
def _book(book: str, text: str) -> Textbook:
    try:
        return book_pack.loads(titles()[book], text)
    except InputError:
        raise InputError("课本没有下载完整。请检查网络，再试一次。") from None


def _needs(part: Part) -> list[str]:
    title = title_in(part.ref)
    return [_address(title.id)] if title and title.id in titles() else []


def lesson_of(part: Part, texts: Texts) -> Lesson:
    if part.own and isinstance(own := part.own_list(), WordList):
        words = [look_up(*each[:4]) for each in own.words]
        return Lesson(own.name, words, boards=[[words[n] for n in each] for each in own.boards])
    if category := vocabulary().categories.get(part.ref):
        words = [each for each in vocabulary().words.values() if each.category == category.id]
        return Lesson(category.name, words)
    if (title := title_in(part.ref)) and title.id in titles():
        book = _book(title.id, texts[_address(title.id)])
        for unit in book.units:
            if unit.id == part.ref:
                name = f"{title.name} Unit {unit.number} {unit.name}"
                return Lesson(name, [book.words[each] for each in unit.taught], [book])
    raise InputError(NEWER)


def _contents(part: Part, texts: Texts) -> Contents:
    lesson, items = lesson_of(part, texts), list[Item]()
    for start in range(0, len(lesson.words), _GROUP):
        options = tuple(dict.fromkeys(spelling_of(e.id) for e in lesson.options_for(start)))
        items += (
            Item(
                each.id, spelling_of(each.id) if each.known_as else each.word, each.meaning, options
            )
            for each in lesson.words[start : start + _GROUP]
        )
    return Contents(lesson.name, items)


def _volumes() -> list[Volume]:
    books = (
        Volume(e.id, f"{e.name}（{e.edition} 版）", [_address(e.id)]) for e in titles().values()
    )
    return [*books, Volume(TOPICS, "按主题", [])]


def _choices(volume: str, texts: Texts) -> list[Choice]:
    if volume == TOPICS:
        names = {each.id: each.name for each in vocabulary().categories.values()}
    else:
        units = _book(volume, texts[_address(volume)]).units
        names = {each.id: f"Unit {each.number} {each.name}" for each in units if each.taught}
    parts = {Part(_GAME, ref): name for ref, name in names.items()}
    return [Choice(part, name, len(lesson_of(part, texts).words)) for part, name in parts.items()]


def _on_disk(address: str) -> str:
    from playproof.games.match3.packing import textbook  # No page has these modules.
    from playproof.games.match3.textbooks.books import books

    return next(textbook(each).dumps() for key, each in books().items() if _address(key) == address)


OFFER = Offer("英语单词", "个单词", _volumes, _choices, _needs, _contents, _on_disk)
