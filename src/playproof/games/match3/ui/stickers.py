"""Which stickers a child has earned, and the pages of the book that they go into."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.games.match3.book_pack import Textbook, title_in, titles
from playproof.games.match3.results import Sticker
from playproof.games.match3.ui.lands import Land, book_lands, topic_lands
from playproof.games.match3.ui.levels import word_lists
from playproof.games.match3.ui.parts import Prop, look_up
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.words import Word, vocabulary
from playproof.learning.learner import Learner

_ON_A_PAGE = 48
"""Of a teacher's list, which may have thousands of words."""


class StickerPage(NamedTuple):
    name: str
    picture: str
    words: Sequence[Word]
    """There are none on the page of a book whose pack is not at hand."""
    route: str = ""
    """Where they are played."""
    scene: str = "candy"
    book: str = ""


def _listed(learner: Learner) -> Iterator[tuple[str, str, list[Word]]]:
    for key, own in word_lists(learner).items():
        yield key, own.name, [look_up(*each[:4]) for each in own.words]


def _sticker(word: Word | None) -> Sticker:
    """A list can be deleted, so the sticker of one of its words holds the word."""
    if word and word.id not in vocabulary().words and not title_in(word.category):
        return Sticker(False, word.word, word.picture, word.meaning)
    return Sticker()


def collect(progress: Progress, learner: Learner) -> None:
    """Award a sticker for each word that has become known, wherever it was answered."""
    known = (key for key, each in learner.journal.memories().items() if each.standing == "known")
    if new := [key for key in known if key not in progress.stickers]:
        words = {each.id: each for *_, listed in _listed(learner) for each in listed}
        progress.award({key: _sticker(words.get(key)) for key in new})


def collect_among(words: Iterable[Word], progress: Progress, learner: Learner) -> list[Word]:
    """The same for a level's few words, which is quick enough for each answer. Give the new."""
    lacking = (each for each in words if each.id not in progress.stickers)
    if new := [each for each in lacking if learner.journal.is_known(each.id)]:
        progress.award({each.id: _sticker(each) for each in new})
    return new


def _of_land(land: Land, book: str = "") -> StickerPage:
    words = [land.words[key] for key in land.taught if key in land.words]
    return StickerPage(land.title, land.picture, words, land.id, land.scene, book)


def _of_list(name: str, words: Sequence[Word], route: str = "") -> Iterator[StickerPage]:
    for first in range(0, len(words), _ON_A_PAGE):
        yield StickerPage(name, words[first].picture, words[first : first + _ON_A_PAGE], route)


def sticker_pages(
    progress: Progress, learner: Learner, books: Mapping[str, Textbook]
) -> list[StickerPage]:
    """The child's textbooks, the lists, the categories, and then what is left of deleted lists."""
    pages: list[StickerPage] = []
    for key in progress.books:
        if key in books:
            pages += (_of_land(each, key) for each in book_lands(books[key]))
        else:
            pages.append(StickerPage(titles()[key].name, Prop.BOOKS, (), book=key))
    for key, name, words in _listed(learner):
        pages += _of_list(name, words, key)
    pages += map(_of_land, topic_lands())
    placed = {word.id for page in pages for word in page.words}
    left = [
        Word(each.word, each.meaning, each.picture, "", known_as=key)
        for key, each in progress.stickers.items()
        if each.picture and key not in placed
    ]
    return [*pages, *_of_list("更多贴纸", left)]
