"""The library's lists: a textbook's poems, an author's, and what a search finds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from htpy import Element, Node, b, div, h1, h2, header, li, nav, ol, p, small, span
from htpy import button as html_button
from htpy import input as field

from playproof.core.markup import flag, icon
from playproof.core.page import Edit, Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.giveaways import given_away
from playproof.games.poetry.library import TERMS, Library, Textbook
from playproof.games.poetry.rules.clauses import clauses
from playproof.games.poetry.search import Hit, Index
from playproof.games.poetry.ui.addresses import ALBUM, AUTHOR, AUTHORS, LIBRARY, PUZZLE, PoemAddress
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import back, in_chinese, link, notice
from playproof.learning.evidence import Shown

_OTHERS = "others"
"""The shelf of the poems that no textbook has."""
_MOST_HITS = 30
_ERAS = "先秦 汉 三国魏 东晋 南朝宋 北朝 唐 五代 宋 元 明 清"


@dataclass
class Browsing:
    """Where the child was, so that coming back from a poem finds it again."""

    route: str = LIBRARY
    query: str = ""
    poem: str = ""
    index: Index | None = None

    def leave(self) -> None:
        self.query = ""
        if self.route in (ALBUM, PUZZLE):
            self.route, self.poem = LIBRARY, ""


def name_of(book: Textbook) -> str:
    return f"{in_chinese(book.grade)}年级{'上下'[book.term - 1]}册"


def _era(dynasty: str) -> int:
    """An unknown one comes last."""
    return [*_ERAS.split(), dynasty].index(dynasty)


def _choice(key: str, shelf: str, *, is_chosen: bool) -> Element:
    return html_button(id=key, data_tap=f"shelf {shelf}", aria_pressed=flag(is_chosen))


class Shelves(StillScreen):
    def __init__(
        self, desk: Desk, library: Library, browsing: Browsing, route: str, message: str | None
    ) -> None:
        self._desk, self._library, self._browsing = desk, library, browsing
        self._route, self._message = route, message
        self._poems = {key: desk.bank.poems[key] for key in library.pages}
        self._books = {f"{each.grade}-{each.term}": each for each in library.textbooks}
        self._titles = Counter(poem.title.partition("（")[0] for poem in self._poems.values())
        if browsing.route != route:
            browsing.route, browsing.query, browsing.poem = route, "", ""
        self._left_from, browsing.poem = browsing.poem, ""
        # The field is drawn only once. Redrawing it would break off an input method's word.
        self._head = str(self._draw_head())
        self._body = self._draw_body()

    def handle(self, event: Input) -> bool:
        match event:
            case Edit("search", _, query):
                self._browsing.query = query
            case Tap("shelf", name) if name == _OTHERS or name in self._books:
                self._desk.progress.choose_textbook(name)
            case Key("escape") if not self._browsing.query:
                self._desk.device.go("")
            case _:
                return False
        self._message = None
        self._body = self._draw_body()
        return True

    def _draw_head(self) -> Element:
        return header("#finder")[
            back("", "八卷"),
            h1(id=f"top-{self._route}", data_reveal=not self._left_from)["诗库"],
            div(".field", role="search")[
                icon("search"),
                field(
                    "#search",
                    type="search",
                    value=self._browsing.query,
                    placeholder="诗名、作者、诗句或拼音",
                    aria_label="找诗",
                    autocomplete="off",
                    autocapitalize="off",
                    spellcheck="false",
                    enterkeyhint="search",
                    data_edit="search",
                    data_live=True,
                ),
            ],
        ]

    def _verse(self, hit: Hit) -> str:
        """Verse gives answers away, so it shows only where it was sought, or tells poems apart."""
        poem = self._poems[hit.poem]
        if hit.line is not None:
            return poem.lines[hit.line]
        is_shared = self._titles[poem.title.partition("（")[0]] > 1
        return clauses(poem.lines[0])[0][:-1] if is_shared and poem.title[-1] != "）" else ""

    def _row(self, hit: Hit, mark: str) -> Element:
        key, poem, progress = hit.poem, self._poems[hit.poem], self._desk.progress
        state = "会背" if progress.knows_by_heart(key) else "在背" if progress.place_in(key) else ""
        is_revealed = key == self._left_from
        return li[
            link(str(PoemAddress(key)), id=f"to-{key}", data_reveal=is_revealed)[
                b[poem.title],
                small[poem.byline, mark and span(".mark")[mark]],
                (verse := self._verse(hit)) and span(".verse")[verse],
                state and span(class_=["state", {"seal": state == "会背"}])[state],
            ]
        ]

    def _list(self, hits: Sequence[Hit], marks: Iterable[str] | None = None) -> Element:
        if verses := [each for each in map(self._verse, hits) if each]:
            self._desk.learner.note(map(Shown, given_away(self._desk.bank, verses)))
        marks = marks or (self._book_name(hit.poem) for hit in hits)
        return ol(".titles")[list(map(self._row, hits, marks))]

    def _book_name(self, poem: str) -> str:
        return name_of(book) if (book := self._library.textbook_of(poem)) else ""

    def _found(self, query: str) -> Node:
        self._browsing.index = self._browsing.index or Index(self._desk.bank, self._library)
        if not (hits := self._browsing.index.find(query)):
            return p(".tally", role="status")["没有找到。少写几个字，或者写拼音试试。"]
        more = f"，先列出 {_MOST_HITS} 首" if hits[_MOST_HITS:] else ""
        return p(".tally", role="status")[f"找到 {len(hits)} 首{more}"], self._list(
            hits[:_MOST_HITS]
        )

    def _textbook(self) -> Node:
        chosen = self._desk.progress.textbook
        if chosen not in (*self._books, _OTHERS):
            chosen = next(iter(self._books), _OTHERS)
        book = self._books.get(chosen)
        grade, term = book[:2] if book else (0, TERMS[0])

        grades = [
            _choice(f"grade-{n}", f"{n}-{term}", is_chosen=n == grade)[in_chinese(n), small["年级"]]
            for n in sorted({each.grade for each in self._books.values()})
        ]
        grades.append(_choice("grade-others", _OTHERS, is_chosen=not book)["课外", small["和高中"]])
        if not book:
            keys = [key for key in self._poems if not self._library.textbook_of(key)]
            heading: Node = h2["课外和高中"]
        else:
            keys = [*book.poems, *book.added]
            terms = (
                _choice(f"term-{n}", f"{grade}-{n}", is_chosen=n == term)[f"{name}册"]
                for n, name in zip(TERMS, "上下", strict=True)
            )
            heading = h2[name_of(book)], div(".terms")[terms]
        marks = ["新版课本" if book and key in book.added else "" for key in keys]
        return [
            div(".grades", role="group", aria_label="年级")[grades],
            div(".heading")[heading],
            self._list([Hit(key, None) for key in keys], marks),
        ]

    def _authors(self) -> Node:
        works: dict[tuple[str, str], list[str]] = {}
        for key, poem in self._poems.items():
            works.setdefault((poem.dynasty, poem.author), []).append(key)
        by_dynasty: dict[str, list[Element]] = {}
        for (dynasty, author), keys in sorted(works.items(), key=lambda each: -len(each[1])):
            name = link(AUTHOR + keys[0])[author, small[f"{len(keys)} 首"]]
            by_dynasty.setdefault(dynasty, []).append(li[name])
        return [
            div(".dynasty")[h2[dynasty], ol[by_dynasty[dynasty]]]
            for dynasty in sorted(by_dynasty, key=_era)
        ]

    def _works(self, key: str) -> Node:
        one = self._poems[key]
        hits = [Hit(each, None) for each, poem in self._poems.items() if poem.byline == one.byline]
        return [
            div(".heading")[h2[one.author, small[one.dynasty]]],
            p(".about")[self._library.authors.get(one.author)],
            self._list(hits),
        ]

    def _draw_body(self) -> str:
        query, route = self._browsing.query.strip(), self._route
        if query:
            return str(div("#shelves")[self._found(query)])
        key = route.removeprefix(AUTHOR)
        tabs = nav(".tabs")[
            link(LIBRARY, id="by-grade", aria_current=route == LIBRARY and "page")["按年级"],
            link(AUTHORS, id="by-author", aria_current=route != LIBRARY and "page")["按作者"],
        ]
        if route == LIBRARY:
            shelf = self._textbook()
        else:
            shelf = self._works(key) if key in self._poems else self._authors()
        return str(
            div("#shelves")[notice(self._message or self._desk.progress.notice), tabs, shelf]
        )

    def render(self) -> Layers:
        return {"finder": self._head, "shelves": self._body}
