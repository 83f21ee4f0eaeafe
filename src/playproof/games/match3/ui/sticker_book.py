"""The sticker book: a place for each word, which fills with colour as the word becomes known."""

from htpy import Element, Node, a, b, button, div, h1, h2, header, i, li, nav, p, section, span, ul

from playproof.core.markup import icon, layers
from playproof.core.packs import glyph_layer
from playproof.core.page import Device, Input, Key, Layers, SpeechFailed, Tap
from playproof.games.match3.book_pack import titles
from playproof.games.match3.ui import effects
from playproof.games.match3.ui.bookcase import Bookcase
from playproof.games.match3.ui.levels import REVIEW, due_words, word_lists
from playproof.games.match3.ui.parts import Prop, back_button, mascot, picture
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import NO_SOUND, Screen
from playproof.games.match3.ui.stickers import StickerPage, sticker_pages
from playproof.games.match3.words import Word
from playproof.learning.evidence import Shown
from playproof.learning.learner import Learner
from playproof.learning.record.schedule import KNOWN_FROM_RECALLS

_TURNS = {"arrowleft": -1, "arrowright": 1}
_HOW = "一个单词在不同的日子里听对四次，隔了一周还记得，就是记牢了，贴纸就一直是你的。"


class StickerBook(Screen):
    def __init__(
        self,
        device: Device,
        progress: Progress,
        learner: Learner,
        bookcase: Bookcase,
        way_back: str,
        land: str,
    ) -> None:
        """It opens at a new sticker, or else at the page of the `land`."""
        super().__init__(device, progress)
        self._learner, self._bookcase, self._way_back = learner, bookcase, way_back
        self.has_lists = bool(word_lists(learner))
        self._new = set(progress.new_stickers)
        self._memories = learner.journal.memories()
        self._said: list[Word] = []
        self._silent = self._has_turned = False
        self._land = land
        self.bind()

    def bind(self) -> None:
        """Gather the pages, at first and whenever a pack has come or failed to."""
        books = self._bookcase.among(self._progress.books)
        pages = sticker_pages(self._progress, self._learner, {e.title.id: e for e in books})
        self._due = {each.id for each in due_words(self._learner, books)}
        if self._has_turned and self._page in pages:
            self._pages, self._at = pages, pages.index(self._page)
            return
        self._pages = pages
        self._open(max(range(len(pages)), key=lambda n: self._appeal(pages[n])))
        if len(books) == len(self._progress.books):  # A homework's word may be on no page.
            self._progress.see(self._new - {word.id for page in pages for word in page.words})

    def _appeal(self, page: StickerPage) -> tuple[bool, bool]:
        is_its_book = bool(page.book and not page.words) and self._land.startswith(page.book)
        return self._has_new(page), page.route == self._land or is_its_book

    @property
    def _page(self) -> StickerPage:
        return self._pages[self._at]

    def _has_new(self, page: StickerPage) -> bool:
        return any(each.id in self._new for each in page.words)

    def _open(self, at: int) -> None:
        self._at, self._said = at, []
        self._arriving = self._new & {each.id for each in self._page.words}
        self._new -= self._arriving
        if self._arriving:
            self._progress.see(self._arriving)
            self._sound(effects.STICKER)
            self._has_turned = True

    def _turn(self, at: int) -> None:
        self._has_turned = True
        self._open(at % len(self._pages))

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("page", at):
                self._turn(int(at))
            case Key(key) if key in _TURNS:
                self._turn(self._at + _TURNS[key])
            case Tap("sticker", place) if int(place) < len(self._page.words):
                word, self._silent = self._page.words[int(place)], False
                self._said.append(word)
                self._device.voice.say(word.word, word.clip, restart=False)
                self._learner.note([Shown(word.id)])
            case Tap("retry"):
                self._land = self._page.book
                self._bookcase.fetch(self._progress.books)
            case SpeechFailed():
                self._silent = True
            case Key("escape"):
                self._device.go(self._way_back)
            case _:
                return False
        return True

    def _earned(self, page: StickerPage) -> int:
        return sum(each.id in self._progress.stickers for each in page.words)

    def _tab(self, at: int, page: StickerPage) -> Element:
        earned, is_open = self._earned(page), at == self._at
        return button(
            id=f"page-{at}",
            class_=[page.scene, {"fresh": self._has_new(page)}],
            data_tap=f"page {at}",
            aria_label=f"{page.name}，{earned} 张贴纸" if page.words else page.name,
            aria_current=is_open and "true",
            data_reveal=is_open,
        )[picture(page.picture), bool(earned) and b[earned]]

    def _place(self, place: int, word: Word) -> Element:
        """A word on its way that is due leads to the review: hearing it here would spoil that."""
        memory = self._memories.get(word.id)
        face: Node
        if word.id in self._progress.stickers:
            kind, state, face = "earned", "贴纸", picture(word.picture)
        elif memory:
            steps = min(memory.streak, KNOWN_FROM_RECALLS - 1)
            kind, state = "growing", f"正在学，听对了 {memory.streak} 天"
            face = [
                picture(word.picture, "shadow"),
                span(".colour", style=f"--steps:{steps}")[picture(word.picture)],
                span(".steps")[(i(class_={"on": n < steps}) for n in range(KNOWN_FROM_RECALLS))],
            ]
        else:
            kind, state, face = "vacant", "还没学", picture(word.picture, "shadow")
        key = f"sticker-{self._at}-{place}"
        if kind == "growing" and word.id in self._due:
            label = f"{word.meaning}：该复习了"
            return a(id=key, class_="sticker growing", href=f"#{REVIEW}", aria_label=label)[
                face, picture(Prop.REVIEW, "due")
            ]
        speaking = self._said[-1:] == [word] and f"speaking-{len(self._said) % 2}"
        is_arriving = word.id in self._arriving
        return button(
            id=key,
            class_=["sticker", kind, speaking, {"arriving": is_arriving and not self._said}],
            data_tap=f"sticker {place}",
            aria_label=f"听一听：{word.meaning}（{state}）",
        )[face, is_arriving and picture(Prop.SPARKLES, "sparkles")]

    def _lack(self) -> Element:
        if self._bookcase.awaits([self._page.book]):
            return div(".lack", role="status")[mascot("listen"), "正在打开……"]
        return div(".lack", role="status")[
            mascot("kind"),
            "这本课本没有下载好。贴纸都还在，连上网就能看到。",
            button("#retry.go", data_tap="retry")["再试一次"],
        ]

    def _sheet(self) -> Element:
        page, earned = self._page, self._earned(self._page)
        return div(id=f"sheet-{self._at}", class_=["sheet card", page.scene])[
            h2[
                span[bool(page.book and page.words) and i[titles()[page.book].name], page.name],
                bool(page.words) and b[f"{earned}/{len(page.words)}"],
                0 < earned == len(page.words) and picture(Prop.CROWN, "crown"),
            ],
            ul[(li[self._place(*each)] for each in enumerate(page.words))]
            if page.words
            else self._lack(),
        ]

    def _footnote(self) -> str:
        if self._silent:
            return NO_SOUND
        return self._progress.notice or (self._said[-1].meaning if self._said else _HOW)

    def render(self) -> Layers:
        page, count = self._page, len(self._progress.stickers)
        book = section("#stickers")[
            header[
                back_button(self._way_back, "返回"),
                h1(".logo")["贴纸本"],
                span(".total.plate", role="img", aria_label=f"一共 {count} 张贴纸")[
                    picture(Prop.STICKERS), count
                ],
            ],
            nav(aria_label="翻页")[(self._tab(*each) for each in enumerate(self._pages))],
            self._sheet(),
            div(".turns")[
                button("#earlier.round.back", data_tap=f"page {self._at - 1}", aria_label="上一页")[
                    icon("arrow")
                ],
                bool(page.route) and a("#to-land.go", href=f"#{page.route}")[icon("play"), "去玩"],
                button("#later.round", data_tap=f"page {self._at + 1}", aria_label="下一页")[
                    icon("arrow")
                ],
            ],
            p(class_=["notice", {"meaning": bool(self._said)}], role="status")[self._footnote()],
        ]
        return {**glyph_layer([page.book] if page.book else []), **layers({"stickers": book})}
