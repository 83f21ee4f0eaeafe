"""The first screen: the categories, which a child picks by picture alone, or a book's units."""

from collections.abc import Sequence

from htpy import Element, Node, a, b, button, div, h1, h2, header, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Layers
from playproof.games.match3.book_pack import Textbook, Unit
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.own import WordList
from playproof.games.match3.ui.levels import REVIEW, due_words, left_over, word_lists
from playproof.games.match3.ui.parts import (
    CHOOSER,
    TITLE,
    TOPICS,
    Prop,
    book_cover,
    mascot,
    mute_button,
    picture,
)
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.words import Category, vocabulary
from playproof.learning.learner import Learner
from playproof.learning.ui.choosing_a_child import who_button
from playproof.learning.ui.signs import HOME, offline_sign

# Backings, by kind of tile, in an order in which no two neighbours match in rows of 4 or 8.
_BACKINGS = (2, 4, 0, 3, 5, 1)


class Picker(Screen):
    def __init__(
        self,
        device: Device,
        progress: Progress,
        learner: Learner,
        books: Sequence[Textbook],
        shown: Textbook | None = None,
        message: str | None = None,
    ) -> None:
        """`books` have the words that may be due. With none `shown`, the categories are."""
        super().__init__(device, progress)
        self._learner = learner
        self._message = message
        self._shown = shown
        self.lists = word_lists(learner)
        self.count_due(books)

    def count_due(self, books: Sequence[Textbook]) -> None:
        self._due = len(due_words(self._learner, books))
        self._left_over = left_over(self._learner, books)
        self._lacks_books = len(books) < len(self._progress.books)

    def _review(self) -> Element:
        is_open = self._due or self._left_over or self._lacks_books
        is_done = not is_open and bool(self._learner.journal.memories())
        state = f"，{self._due} 个单词" if self._due else "，都复习完了" if is_done else ""
        return a(
            "#review",
            class_=["extra plate", {"due": bool(self._due)}],
            href=f"#{REVIEW}",
            aria_label=f"今日复习{state}",
        )[
            picture(Prop.REVIEW),
            b["今日复习"],
            span(".count")[self._due] if self._due else is_done and icon("check"),
        ]

    def _own(self, key: str, own: WordList) -> Element:
        return a(".extra.own.plate", id=key, href=f"#{key}")[
            (picture(word.picture) for word in own.words[:2]), b[own.name]
        ]

    def _other_menu(self) -> Element:
        if self._shown:
            route, prop, name = TOPICS, Prop.TOPICS, "主题"
        else:
            route, prop, name = "" if self._progress.book else CHOOSER, Prop.BOOKS, "课本"
        return a("#other-menu.extra.plate", href=f"#{route}")[picture(prop), b[name]]

    def _unit(self, place: int, book: Textbook, unit: Unit) -> Element:
        won = [self._progress.has_won(level.id) for level in unit.levels]
        # Its own words come before those that its levels borrow, and pictures before meanings.
        words = sorted(
            book.words_of(unit), key=lambda e: (bool(meaning_on(e.picture)), e.category != unit.id)
        )
        faces = [*dict.fromkeys(each.picture for each in words)]
        return a(
            id=f"unit-{unit.number}",
            class_=f"unit plate kind-{_BACKINGS[place % len(_BACKINGS)]}",
            href=f"#{unit.id}",
            aria_label=f"Unit {unit.number} {unit.name}，已通过 {sum(won)} / {len(won)} 关",
            draggable="false",
        )[
            span(".scene")[map(picture, faces[:3])],
            span(".name")[b[f"Unit {unit.number}"], unit.name],
            span(".won")[(picture(Prop.STAR, "" if done else "empty") for done in won)],
            bool(won) and all(won) and picture(Prop.CROWN, "crown"),
        ]

    def _units(self, book: Textbook) -> Node:
        title = book.title
        return [
            div("#shelf")[
                book_cover(title),
                h2[title.name],
                span(".caption")[f"{title.edition} 年版"],
                a("#to-chooser.quiet", href=f"#{CHOOSER}")["换课本"]
                if title.id == self._progress.book
                else button("#adopt.quiet", data_tap=f"book {title.id}")["就用这本"],
            ],
            nav(aria_label="选一个单元")[
                (self._unit(n, book, unit) for n, unit in enumerate(book.units))
            ],
        ]

    def _category(self, number: int, category: Category) -> Element:
        won = [self._progress.has_won(level.id) for level in category.levels]
        level = category.levels[0 if all(won) else won.index(False)]
        return a(
            id=f"category-{category.id}",
            class_=f"category tile kind-{_BACKINGS[number % len(_BACKINGS)]}",
            href=f"#{level.id}",
            aria_label=f"{category.name}，已通过 {sum(won)} / {len(won)} 关",
            draggable="false",
        )[
            picture(category.picture),
            span(".won")[(picture(Prop.STAR, "" if done else "empty") for done in won)],
            all(won) and picture(Prop.CROWN, "crown"),
        ]

    def render(self) -> Layers:
        notice = self._message or self._progress.notice or self._left_over
        categories = vocabulary().categories.values()
        picker = section("#picker", class_={"units": bool(self._shown)})[
            header[
                a(".round", href=HOME, aria_label="回到首页")[icon("home")],
                mascot("listen"),
                h1(".logo")[TITLE],
                mute_button(self._progress.muted),
            ],
            div(".extras")[
                who_button(self._learner.profile),
                self._review(),
                self._other_menu(),
                (self._own(*each) for each in self.lists.items()),
            ],
            notice and p(".notice", role="status")[notice],
            self._units(self._shown)
            if self._shown
            else nav(aria_label="选一个主题")[
                (self._category(*each) for each in enumerate(categories))
            ],
            offline_sign(),
        ]
        return layers({"picker": picker})
