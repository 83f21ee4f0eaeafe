"""The mistake book and the favourites."""

from random import Random

from htpy import div, h1, header, p, small

from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.giveaways import apart
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.couplets import Couplets
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import back, button, link, notice, painting
from playproof.games.poetry.ui.progress import Book

NAMES: dict[Book, str] = {"mistakes": "错题本", "favourites": "收藏"}
_ABOUT = {
    "mistakes": "温习时不用提示、一次答对，这道题就会划掉。先翻了答案的，要等到明天。",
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
    """The most missed first."""
    questions, misses = questions_in(desk, book), desk.progress.book(book)
    rng.shuffle(questions)
    return apart(sorted(questions, key=lambda each: -misses[each.id]), QUESTIONS_PER_LEVEL)


class BookPage(StillScreen):
    def __init__(self, desk: Desk, book: Book) -> None:
        self._desk = desk
        self._book = book
        self._couplets = Couplets(desk)
        # A favourite that is dropped stays listed until the page is left, so a slip can be undone.
        self._listed = questions_in(desk, book)[::-1]
        self._shown = 0
        self._show_more()

    def _show_more(self) -> None:
        """The mistake book is about to ask its questions, so it keeps their answers back."""
        more, self._shown = self._listed[self._shown : self._shown + _PAGE], self._shown + _PAGE
        for question in more:
            is_unanswered = self._desk.progress.is_unanswered(question.id)
            if is_unanswered or self._book == "mistakes":
                self._couplets.mask(question, may_tell=not is_unanswered)
        self._couplets.note_listed(more)

    def _remark(self, question: Question) -> str:
        if not (misses := self._desk.progress.book("mistakes").get(question.id)):
            return ""
        is_told = self._book == "mistakes" and self._desk.learner.has_been_told(question.id)
        return f"答错 {misses} 次" + ("；今天见过答案，明天答对才划掉" if is_told else "")

    def _size_of_review(self) -> str | None:
        questions = questions_in(self._desk, self._book)
        if len(apart(questions, QUESTIONS_PER_LEVEL)) < min(len(questions), QUESTIONS_PER_LEVEL):
            return "出自同一联的题会互相露出答案，所以一次只问其中一道。"
        return f"一次温习 {QUESTIONS_PER_LEVEL} 题。" if questions[QUESTIONS_PER_LEVEL:] else None

    def handle(self, event: Input) -> bool:
        match event:
            case Key("escape"):
                self._desk.device.go("")
            case Tap("more"):
                self._show_more()
            case _:
                return self._couplets.handle(event)
        return True

    def render(self) -> Layers:
        book, progress = self._book, self._desk.progress
        count = len(questions_in(self._desk, book))
        rows = ((question, self._remark(question)) for question in self._listed[: self._shown])
        review = link(f"review-{book}", "main", id="review", data_autofocus=True)["开始温习"]
        page = div("#book.pages")[
            header[back("", "八卷")],
            div(".summary")[
                h1[NAMES[book], small[f"{count} 题"]],
                p[_ABOUT[book] if self._listed else _EMPTY[book], self._size_of_review()],
                review if count else None,
                notice(progress.notice),
            ],
            self._couplets.draw(rows) if self._listed else painting(1, "vacant"),
            button("more", "plain")["再看一些"] if len(self._listed) > self._shown else None,
        ]
        return layers({"book": page})
