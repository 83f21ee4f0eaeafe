"""The mistake book and the favourites."""

from random import Random

from htpy import div, h1, header, p, small

from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.couplets import Couplets
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import back, button, link, notice, painting
from playproof.games.poetry.ui.progress import Book

NAMES: dict[Book, str] = {"mistakes": "错题本", "favourites": "收藏"}
_ABOUT = {
    "mistakes": "温习时不看提示、一次答对，这道题就会划掉。",
    "favourites": "喜欢的句子都在这里，随时可以再答一遍。",
}
_EMPTY = {
    "mistakes": "错题本是空的。答错的句子会记在这里，等你回来温习。",
    "favourites": "还没有收藏。遇到喜欢的句子，点一下“收藏”。",
}
_PAGE = 30


def questions_in(desk: Desk, book: Book) -> list[Question]:
    entries = desk.bank.entries
    return [entries[key].question for key in desk.progress.book(book) if key in entries]


def for_review(desk: Desk, book: Book, rng: Random) -> list[Question]:
    """The most missed first, and one from each poem, so that none gives away another."""
    questions, misses = questions_in(desk, book), desk.progress.book(book)
    rng.shuffle(questions)
    by_poem: dict[str, Question] = {}
    for question in sorted(questions, key=lambda question: -misses[question.id]):
        by_poem.setdefault(desk.bank.entries[question.id].poem, question)
    return list(by_poem.values())[:QUESTIONS_PER_LEVEL]


class BookPage(StillScreen):
    def __init__(self, desk: Desk, book: Book) -> None:
        self._desk = desk
        self._book = book
        self._couplets = Couplets(desk, masks_unanswered=True)
        # A favourite that is dropped stays listed until the page is left, so a slip can be undone.
        self._listed = questions_in(desk, book)[::-1]
        self._shown = _PAGE

    def handle(self, event: Input) -> bool:
        match event:
            case Key("escape"):
                self._desk.device.go("")
            case Tap("more"):
                self._shown += _PAGE
            case _:
                return self._couplets.handle(event)
        return True

    def render(self) -> Layers:
        book, progress = self._book, self._desk.progress
        count, misses = len(questions_in(self._desk, book)), progress.book("mistakes")
        rows = (
            (question, f"错过 {misses[question.id]} 次" if question.id in misses else "")
            for question in self._listed[: self._shown]
        )
        review = link(f"review-{book}", "main", id="review", data_autofocus=True)["开始温习"]
        page = div("#book.pages")[
            header[back("", "八卷")],
            div(".summary")[
                h1[NAMES[book], small[f"{count} 题"]],
                p[_ABOUT[book] if self._listed else _EMPTY[book]],
                review if count else None,
                notice(progress.notice),
            ],
            self._couplets.draw(rows) if self._listed else painting(1, "vacant"),
            button("more", "plain")["再看一些"] if len(self._listed) > self._shown else None,
        ]
        return layers({"book": page})
