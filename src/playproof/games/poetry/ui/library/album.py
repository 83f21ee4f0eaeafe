"""印谱: a place for each poem's seal, a grade to a page."""

from collections.abc import Sequence

from htpy import Element, Node, b, div, h1, h2, header, li, ol, p, section, small, span

from playproof.core.markup import flag, layers
from playproof.core.page import Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.library import SEAL_LENGTHS, Library
from playproof.games.poetry.ui.addresses import ALBUM, PoemAddress
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.library.seals import dated, empty_place, impression
from playproof.games.poetry.ui.library.shelves import Browsing, name_of
from playproof.games.poetry.ui.parts import back, button, in_chinese, link, notice

_OTHERS = 0
"""In place of a grade, for the poems that no textbook has."""
_OWN = "学习单里的诗"


class Album(StillScreen):
    def __init__(self, desk: Desk, library: Library, browsing: Browsing) -> None:
        """It opens at the poem that was just left, or the child's textbook, or the most seals."""
        self._desk, self._library, self._seals = desk, library, desk.progress.seals
        self._left_from, browsing.poem, browsing.route = browsing.poem, "", ALBUM
        self._leaves: dict[int, dict[str, list[str]]] = {}
        """For each grade, the poems under each heading."""
        listed: set[str] = set()
        for book in library.textbooks:
            keys = [*book.poems, *book.added]
            self._leaves.setdefault(book.grade, {})[name_of(book)] = keys
            listed.update(keys)
        own = [key for key in self._seals if self._is_own(key)]
        others = [key for key in library.pages if key not in listed]
        others.sort(key=lambda key: sum(map(len, desk.bank.poems[key].lines)))
        self._leaves[_OTHERS] = {_OWN: own, "课外和高中": others}
        chosen = desk.progress.textbook.partition("-")[0]
        earned = {n: len(self._seals.keys() & self._poems(n)) for n in self._leaves}
        grades = sorted(earned, key=lambda grade: (str(grade) != chosen, -earned[grade]))
        self._grade = next((n for n in grades if self._left_from in self._poems(n)), grades[0])

    def _is_own(self, key: str) -> bool:
        stamp = self._seals.get(key)
        return bool(stamp and len(stamp.words) in SEAL_LENGTHS)

    def _poems(self, grade: int) -> list[str]:
        return [key for keys in self._leaves[grade].values() for key in keys]

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("leaf", grade) if int(grade) in self._leaves:
                self._grade, self._left_from = int(grade), ""
            case Key("escape"):
                self._desk.device.go("")
            case _:
                return False
        return True

    def _tally(self, keys: Sequence[str]) -> str:
        return f"{len({*keys} & self._seals.keys())}/{len({*keys})}"

    def _place(self, key: str, *, is_next: bool) -> Element:
        stamp, poems = self._seals.get(key), self._desk.bank.poems
        if stamp and self._is_own(key):
            words, title = stamp.words, stamp.title
        else:
            words, title = self._library.pages[key].seal, poems[key].title
        inside: Node
        if key in self._seals:
            inside = impression(words), b[words], span(".title")[title], small[dated(stamp)]
        else:
            invitation = "接着背" if self._desk.progress.place_in(key) else is_next and "背这首"
            inside = (
                empty_place(words),
                invitation and span(".invitation")[invitation],
                span(".title")[title],
                small[poems[key].author],
            )
        place = link(str(PoemAddress(key))) if key in poems else div
        looks = {"earned": key in self._seals, "next": is_next}
        return li(id=f"seal-{key}", class_=looks, data_reveal=key == self._left_from)[place[inside]]

    def _section(self, heading: str, keys: Sequence[str]) -> Element:
        waiting = [key for key in keys if key not in self._seals]
        begun = [key for key in waiting if self._desk.progress.place_in(key)]
        following = next(iter(begun + waiting), None)
        tally = self._tally(keys) if waiting else f"{len(keys)} 方" if heading == _OWN else "集齐了"
        return section[
            h2[heading, small[tally]],
            ol[(self._place(key, is_next=key == following) for key in keys)],
        ]

    def render(self) -> Layers:
        grades = (
            button(f"leaf {grade}", aria_pressed=flag(grade == self._grade))[
                f"{in_chinese(grade)}年级" if grade else "课外",
                small[self._tally(self._poems(grade))],
            ]
            for grade in self._leaves
        )
        count = len(self._seals)
        page = div("#album")[
            header(id="top-album", data_reveal=not self._left_from)[back("", "八卷"), h1["印谱"]],
            p(".about")[
                f"已经集了 {count} 方印。印文从右往左读。"
                if count
                else "每首诗都有一方自己的印。背下一首，就盖上一方。"
            ],
            notice(self._desk.progress.notice),
            div(".grades", role="group", aria_label="年级")[grades],
            [self._section(name, keys) for name, keys in self._leaves[self._grade].items() if keys],
        ]
        return layers({"album": page})
