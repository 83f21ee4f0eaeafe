"""A poem's page: the verse with its pinyin, a plain rendering, notes and the author."""

from collections.abc import Iterator

from htpy import (
    Element,
    Node,
    article,
    b,
    dd,
    div,
    dl,
    dt,
    h1,
    h2,
    header,
    i,
    li,
    nav,
    ol,
    p,
    section,
    small,
    span,
)
from htpy import input as field
from markupsafe import Markup

from playproof.core.markup import flag, icon, layers
from playproof.core.page import Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.giveaways import given_away
from playproof.games.poetry.library import Library
from playproof.games.poetry.own import OWN
from playproof.games.poetry.practice import groups_of
from playproof.games.poetry.rules.clauses import bare, clauses
from playproof.games.poetry.ui.addresses import ALBUM, AUTHOR, PUZZLE, PoemAddress
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.library.seals import dated, empty_place, impression
from playproof.games.poetry.ui.library.setting import cell, measure, stop
from playproof.games.poetry.ui.library.shelves import name_of
from playproof.games.poetry.ui.parts import back, button, link, notice
from playproof.learning.evidence import Shown

_SHORT_POEM = 3
"""In lines. A longer one is set smaller, and on a wide screen has a couplet to a row."""
_SHORT_TITLE = 7
_WAYS_BACK = {ALBUM: "印谱", PUZZLE: "诗谜", "lists": "学习单"}


def _cells(text: str, syllables: Iterator[str]) -> list[Markup]:
    return [cell(each, next(syllables, "")) if each.isalnum() else stop(each) for each in text]


class PoemPage(StillScreen):
    def __init__(self, desk: Desk, library: Library, key: str, came_from: str) -> None:
        self._desk, self._library, self._key, self._came_from = desk, library, key, came_from
        self._poem, self._page = desk.bank.poems[key], library.pages[key]
        self._is_own = key.startswith(OWN)
        """Such a poem has only its text, and only this device has that."""
        if self._is_own and came_from != ALBUM:
            self._came_from = "lists"
        self._has_pinyin, self._is_sharing, self._is_copied = not self._is_own, False, False
        self._verse = Markup(self._draw_verse())
        self._commentary = None if self._is_own else Markup(self._draw_commentary())
        desk.learner.note(map(Shown, given_away(desk.bank, self._poem.lines)))

    def handle(self, event: Input) -> bool:
        match event:
            case Key("escape"):
                self._desk.device.go(self._came_from)
            case Tap("pinyin") | Key("y"):
                self._has_pinyin = not self._has_pinyin
            case Tap("share"):
                self._is_sharing = not self._is_sharing
            case Tap("copy") if self._is_sharing:
                self._desk.device.copy("address")
                self._is_copied = True
            case _:
                return False
        return True

    def _draw_verse(self) -> Element:
        poem, page = self._poem, self._page
        syllables = iter(page.pinyin.split())
        lines = [
            p(class_={"stanza": number in page.stanzas})[
                [span(".clause")[_cells(each, syllables)] for each in clauses(line)]
            ]
            for number, line in enumerate(poem.lines)
        ]
        return div(".verses", **measure(poem.lines))[lines]

    def _reading_of(self, word: str) -> str:
        """As it is read where it first stands, in the verse or else the title."""
        poem, page, word = self._poem, self._page, bare(word)
        for text, pinyin in (("".join(poem.lines), page.pinyin), (poem.title, page.title_pinyin)):
            if (at := bare(text).find(word)) >= 0:
                return " ".join(pinyin.split()[at : at + len(word)])
        return ""

    def _draw_commentary(self) -> Element:
        poem, page = self._poem, self._page
        renderings = (
            li[b[line], p[plain]] for line, plain in zip(poem.lines, page.plain, strict=True)
        )
        notes = (
            div[dt[word, i(lang="zh-Latn")[self._reading_of(word)]], dd[note]]
            for word, note in page.notes.items()
        )
        works = link(AUTHOR + self._key, "chip", id="to-author")["更多作品"]
        return div(".commentary")[
            section[h2["今译"], ol(".plainly")[renderings]],
            section[h2["注释"], dl[notes]],
            section[h2["作者"], p[self._library.authors.get(poem.author)], works],
        ]

    def _sharing(self) -> Node:
        address = self._desk.device.address_of(f"./#{PoemAddress(self._key)}")
        return div(".sharing")[
            field("#address", value=address, readonly=True, aria_label="这首诗的链接"),
            button("copy", "plain", aria_live="polite")["已复制" if self._is_copied else "复制"],
        ]

    def _byline(self) -> Node:
        """The seal stands beside the name, as on a piece of calligraphy."""
        seals, byline = self._desk.progress.seals, self._poem.byline
        if self._key not in seals:
            return p(".byline")[byline]
        return p(".byline.sealed")[
            span[byline, small[dated(seals[self._key])]],
            link(ALBUM, id="to-album")[impression(self._page.seal)],
        ]

    def render(self) -> Layers:
        key, poem, progress = self._key, self._poem, self._desk.progress
        book, groups = self._library.textbook_of(key), groups_of(self._desk.bank, key)
        title = _cells(poem.title, iter(self._page.title_pinyin.split()))
        chips = [
            button("pinyin", "chip", aria_pressed=flag(self._has_pinyin))[icon("pinyin"), "拼音"],
            button("share", "chip", aria_expanded=flag(self._is_sharing))[icon("link"), "链接"],
        ]
        page = div(
            "#poem", class_={"read": self._has_pinyin, "is-long": len(poem.lines) > _SHORT_POEM}
        )[
            header(id=f"top-{key}", data_reveal=True)[
                back(self._came_from, _WAYS_BACK.get(self._came_from, "诗库")),
                not self._is_own and chips,
                self._is_sharing and self._sharing(),
            ],
            notice(progress.notice),
            article[
                h1(aria_label=poem.title, class_={"lengthy": len(poem.title) > _SHORT_TITLE})[
                    title
                ],
                self._byline(),
                self._verse,
                not progress.knows_by_heart(key)
                and p(".promise")[empty_place(self._page.seal), "背下这首，就盖上它的印"],
                book and p(".colophon")[name_of(book)],
            ],
            self._commentary,
            nav(aria_label="练习")[
                bool(groups)
                and link(str(PoemAddress(key, "practice")), "plain", id="practise")[
                    "练这首", small[f"{sum(map(len, groups))} 题"]
                ],
                link(str(PoemAddress(key, "recite")), "main", id="recite")[
                    "背这首", small["接着背" if progress.place_in(key) else None]
                ],
            ],
        ]
        return layers({"poem": page})
