"""Choosing a textbook by its edition, grade and term, and waiting for its pack."""

from itertools import groupby

from htpy import Element, a, b, button, div, h1, header, li, p, section, span, ul

from playproof.core.markup import flag, icon, layers
from playproof.core.page import Device, Input, Key, Layers, Tap
from playproof.games.match3.book_pack import Title, titles
from playproof.games.match3.ui.parts import TOPICS, back_button, book_cover, mascot
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen


class BookChooser(Screen):
    def __init__(self, device: Device, progress: Progress) -> None:
        super().__init__(device, progress)
        self._editions = sorted({each.edition for each in titles().values()}, reverse=True)
        chosen = titles().get(progress.book)
        self._edition = chosen.edition if chosen else self._editions[0]

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("edition", year):
                self._edition = int(year)
            case Key("escape"):
                self._device.go("")
            case _:
                return False
        return True

    def _tab(self, edition: int) -> Element:
        return button(
            id=f"edition-{edition}",
            data_tap=f"edition {edition}",
            aria_pressed=flag(edition == self._edition),
        )[b["新版" if edition == self._editions[0] else "旧版"], span[f"{edition} 年版"]]

    def _book(self, title: Title) -> Element:
        is_chosen = title.id == self._progress.book
        return button(
            id=f"book-{title.id}",
            data_tap=f"book {title.id}",
            aria_label=title.name,
            aria_current=is_chosen and "true",
        )[book_cover(title), b[title.term_name], is_chosen and span(".tick")[icon("check")]]

    def _shelves(self) -> list[Element]:
        shown = [each for each in titles().values() if each.edition == self._edition]
        grades = groupby(shown, key=lambda each: each.grade_name)
        return [li(".plate")[p[grade], map(self._book, books)] for grade, books in grades]

    def render(self) -> Layers:
        is_newest = self._edition == self._editions[0]
        chooser = section("#chooser.menu")[
            header[back_button("", "返回"), h1(".logo")["选课本"], mascot("listen")],
            div(".editions", role="group", aria_label="版本")[map(self._tab, self._editions)],
            ul[self._shelves()],
            p(".notice")[
                "人教版 PEP 英语。",
                "没有你的年级，请看看旧版。" if is_newest else "选好以后随时能换。",
            ],
            bool(self._progress.book)
            and button("#no-book.quiet", data_tap="book")["不用课本，只玩主题"],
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
