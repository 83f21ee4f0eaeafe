"""Choosing a textbook by its edition, grade and term, and waiting for its pack."""

from itertools import groupby

from htpy import Element, a, b, button, div, h1, h2, header, li, p, section, span, ul

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Input, Key, Layers
from playproof.games.match3.book_pack import Title, titles
from playproof.games.match3.ui.parts import TOPICS, back_button, book_cover, mascot
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen


class BookChooser(Screen):
    def handle(self, event: Input) -> bool:
        if event == Key("escape"):
            self._device.go("")
        return event == Key("escape")

    def _book(self, title: Title) -> Element:
        is_chosen = title.id == self._progress.book
        return button(
            id=f"book-{title.id}",
            data_tap=f"book {title.id}",
            aria_label=f"{title.edition} 年版{title.name}",
            aria_current=is_chosen and "true",
        )[book_cover(title), b[title.term_name], is_chosen and span(".tick")[icon("check")]]

    def _edition(self, edition: int, *, is_newest: bool) -> Element:
        shown = [each for each in titles().values() if each.edition == edition]
        grades = groupby(shown, key=lambda each: each.grade_name)
        return div(".edition.card")[
            h2[b["新版" if is_newest else "旧版"], f"人教版 PEP · {edition} 年版"],
            ul[[li[p[grade], [*map(self._book, books)]] for grade, books in grades]],
        ]

    def render(self) -> Layers:
        editions = sorted({each.edition for each in titles().values()}, reverse=True)
        chooser = section("#chooser.menu")[
            header[back_button("", "返回"), h1(".logo")["选课本"], mascot("listen")],
            (self._edition(each, is_newest=each == editions[0]) for each in editions),
            button("#no-book.quiet", data_tap="book")["不用课本，只玩主题"]
            if self._progress.book
            else p(".notice")["只用选一次，以后随时能换。"],
        ]
        return layers({"chooser": chooser})


class AwaitedBook(Screen):
    """It stands in for a screen whose pack is on its way, or could not be fetched."""

    def __init__(self, device: Device, progress: Progress, name: str, *, has_failed: bool) -> None:
        super().__init__(device, progress)
        self._name, self._has_failed = name, has_failed

    def render(self) -> Layers:
        failure = [span["请连上网，再试一次。"], span["星星和学习记录都还在。"]]
        awaited = section("#awaited", class_=["card", {"failed": self._has_failed}])[
            mascot("kind" if self._has_failed else "listen"),
            h1[f"{self._name}没有下载好" if self._has_failed else f"正在打开{self._name}……"],
            p(role="status")[self._has_failed and failure],
            self._has_failed
            and button("#retry.go", data_tap="retry", data_autofocus=True)["再试一次"],
            p[
                a("#to-topics.quiet", href=f"#{TOPICS}")["先玩主题"],
                button("#to-chooser.quiet", data_tap="chooser")["换课本"],
            ],
        ]
        return layers({"awaited": awaited})
