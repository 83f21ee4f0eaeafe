"""The first screen: the categories, which a child picks by picture alone, or a book's units."""

from collections.abc import Sequence

from htpy import Element, Node, a, b, button, div, h1, h2, header, i, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Layers
from playproof.games.match3.book_pack import Textbook
from playproof.games.match3.own import WordList
from playproof.games.match3.stars import MOST_STARS
from playproof.games.match3.ui.lands import (
    Land,
    book_lands,
    current_land,
    faces_of,
    is_done,
    topic_lands,
)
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
    sticker_button,
    traveller,
)
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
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
        self._lists = word_lists(learner)
        self.has_lists = bool(self._lists)
        self._lands = book_lands(shown) if shown else topic_lands()
        self._current = current_land(self._lands, progress).id
        self.count_due(books)

    def count_due(self, books: Sequence[Textbook]) -> None:
        self._due = len(due_words(self._learner, books))
        self._left_over = left_over(self._learner, books)
        self._lacks_books = len(books) < len(self._progress.books)

    def _review(self) -> Element:
        is_open = self._due or self._left_over or self._lacks_books
        is_over = not is_open and bool(self._learner.journal.memories())
        state = f"，{self._due} 个单词" if self._due else "，都复习完了" if is_over else ""
        return a(
            "#review",
            class_=["extra plate", {"due": bool(self._due)}],
            href=f"#{REVIEW}",
            aria_label=f"今日复习{state}",
        )[
            picture(Prop.REVIEW),
            b["今日复习"],
            bool(self._due) and span(".count")[self._due],
            is_over and span(".count.done")[icon("check")],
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

    def _stars(self, land: Land) -> int:
        return sum(self._progress.stars(level.id) for level in land.levels)

    def _card(self, key: str, looks: str, place: int, land: Land, *content: Node) -> Element:
        won = sum(self._progress.has_won(level.id) for level in land.levels)
        state = f"已通过 {won} / {len(land.levels)} 关，{self._stars(land)} 颗星"
        is_here = land.id == self._current
        return a(
            id=key,
            class_=[looks, f"kind-{_BACKINGS[place % len(_BACKINGS)]}", {"here": is_here}],
            href=f"#{land.id}",
            aria_label=f"{land.title}，{state}{'，从这里接着玩' * is_here}",
            draggable="false",
        )[
            content,
            is_done(land, self._progress) and picture(Prop.CROWN, "crown"),
            is_here and [traveller(self._learner.profile), picture(Prop.FINGER, "finger")],
        ]

    def _unit(self, place: int, book: Textbook, land: Land) -> Element:
        beads = (i(class_={"won": self._progress.has_won(each.id)}) for each in land.levels)
        score = f"{self._stars(land)}/{len(land.levels) * MOST_STARS}"
        return self._card(
            *(f"unit-{land.number}", "unit plate", place, land),
            span(f".scene.{land.scene}")[map(picture, faces_of(book, book.units[place])[:3])],
            span(".name")[b[f"Unit {land.number}"], land.name],
            span(".way")[span(".beads")[beads], span(".score", data_n=score)[picture(Prop.STAR)]],
        )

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
                (self._unit(n, book, land) for n, land in enumerate(self._lands))
            ],
        ]

    def _category(self, place: int, land: Land) -> Element:
        stars = self._stars(land)
        return self._card(
            *(f"category-{land.id}", "category tile", place, land),
            picture(land.picture),
            span(".name")[land.name],
            bool(stars) and span(".score", data_n=stars)[picture(Prop.STAR)],
        )

    def render(self) -> Layers:
        notice = self._message or self._progress.notice or self._left_over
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
                sticker_button(self._progress.new_stickers),
                self._other_menu(),
                (self._own(*each) for each in self._lists.items()),
            ],
            notice and p(".notice", role="status")[notice],
            self._units(self._shown)
            if self._shown
            else nav(aria_label="选一个主题")[
                (self._category(*each) for each in enumerate(self._lands))
            ],
            offline_sign(),
        ]
        return layers({"picker": picker})
