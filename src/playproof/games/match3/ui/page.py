"""Which screen shows. The address names a level (`#fruit-1`), a land, a list or a menu."""

import json
from collections.abc import Sequence
from itertools import pairwise

from playproof.core.errors import InputError
from playproof.core.packs import glyph_layer
from playproof.core.page import (
    Device,
    Drag,
    Fetched,
    Input,
    Key,
    Layers,
    Page,
    Tap,
    Visibility,
    Visit,
)
from playproof.core.randomness import stream
from playproof.core.replay import Replay, parse_replay
from playproof.core.screens import StillScreen
from playproof.core.watch import Watch
from playproof.games.match3.book_pack import Textbook, Title, title_in, titles
from playproof.games.match3.own import WordList
from playproof.games.match3.spec import SPEC
from playproof.games.match3.subject import SUBJECT
from playproof.games.match3.ui import levels
from playproof.games.match3.ui.book_chooser import AwaitedBook, BookChooser
from playproof.games.match3.ui.bookcase import Bookcase
from playproof.games.match3.ui.lands import Land, book_lands, current_land, following, topic_lands
from playproof.games.match3.ui.levels import REPLAY, REVIEW, PlayableLevel
from playproof.games.match3.ui.meet import Meet
from playproof.games.match3.ui.parts import CHOOSER, STICKERS, TOPICS, files_for
from playproof.games.match3.ui.picker import Picker
from playproof.games.match3.ui.play import Play
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.road import Road
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.ui.stage import Stage
from playproof.games.match3.ui.sticker_book import StickerBook
from playproof.games.match3.ui.stickers import collect
from playproof.games.match3.words import vocabulary
from playproof.learning.evidence import Shown
from playproof.learning.rounds import SET_ASIDE, Round, replay_in
from playproof.learning.sharing import links
from playproof.learning.sharing.shelf import NO_SUCH_LIST
from playproof.learning.ui.choosing_a_child import ChildRouter

_TABS = 3
_NO_SUCH_UNIT = "没有找到这个单元。链接可能没有复制完整。"
_LACKS_A_BOOK = "有的课本没有下载好，里面的单词等连上网再复习。"
_WHOLE_FONT = '<link id="whole-font" rel="stylesheet" href="../fonts/wenkai.css">'
"""For the names of lists and children. It is large, and a newcomer has neither."""


class _Router(ChildRouter[StillScreen]):
    def __init__(self, device: Device, replay: Replay | None) -> None:
        self._replay = replay
        self._level: PlayableLevel | None = None
        self._following, self._resumes = "", True
        self._trouble: str | None = None
        self._received: str | None = None
        self._bookcase = Bookcase(device)
        self._visited = self._way_back = ""
        self._just_won, self._goes_on = "", False
        """The level whose result has just been left, and whether that was for the next one."""
        self._land_ahead = ""
        """Where the avatar stands once the open level is won. It is empty off the road."""
        self._last_menu = ""
        self._open_book: Textbook | None = None
        self._choosing: Title | None = None
        """The book that is chosen once its pack has come."""
        self._has_shown_names = False
        super().__init__(device, SUBJECT, asks=not replay)

    def _welcome(self) -> None:
        self._progress = self._learner.kept(Progress)
        self._screen = Screen(self._device, self._progress)

    @property
    def _books(self) -> list[Textbook]:
        return self._bookcase.among(self._progress.books)

    def render(self) -> Layers:
        screen = self._screen
        has_lists = isinstance(screen, Picker | StickerBook) and screen.has_lists
        self._has_shown_names |= self._is_asking or has_lists
        return {
            **({"whole-font": _WHOLE_FONT} if self._has_shown_names else {}),
            **glyph_layer([self._open_book.title.id] if self._open_book else []),
            **super().render(),
        }

    def _react(self, event: Input) -> bool:
        play = self._screen if isinstance(self._screen, Play) else None
        match event:
            case Visit(route) if route == self._received:
                self._received = None  # It is open already, and its level may have begun.
            case Visit(route):
                self._visit(route)
            case Fetched() if self._bookcase.take(event):
                self._use_new_book()
            case Tap("book", ""):
                self._progress.choose("")
                self._device.go("")
            case Tap("book", book) if book in titles():
                self._visit(self._route, choosing=titles()[book])
            case Tap("chooser") if self._route == CHOOSER:
                self._visit(CHOOSER)  # The address does not change while a choice is awaited.
            case Tap("chooser"):
                self._device.go(CHOOSER)
            case Tap("retry") if isinstance(self._screen, AwaitedBook):
                self._visit(self._route, choosing=self._choosing)
            case Tap("level", level):
                self._device.go(level, replace=True)
            case Tap("heard", spelling):
                self._learner.note([*map(Shown, levels.ids_spelt(spelling, self._learner))])
                self._screen.handle(event)
            case Key(" " | "enter") if play and play.is_over:
                self._react(Tap("next" if play.is_won else "restart"))
            case Key("escape") if play and play.is_over:
                self._react(Tap("home"))
            case Tap("home" | "next" as way) if play and play.is_won and self._land_ahead:
                self._goes_on = way == "next"
                self._device.go(self._land_ahead, replace=True)
            case Tap("home"):
                self._device.go(self._way_back)
            case Tap("next") if self._route == REVIEW:
                untried = {e.id for e in levels.due_words(self._learner, self._books)} - {
                    *self._learner.left_over()
                }
                if untried or not self._learner.left_over():
                    self._visit(REVIEW)
                else:
                    self._device.go("", replace=True)
            case Tap("next"):
                self._device.go(self._following, replace=True)
            case Tap() | Key() | Drag() | Visibility(False) if play and self._is_overtaken(play):
                self._take_up()
            case Tap("start") if self._take_up():
                self._screen.handle(Tap("resume"))
            # A stray key must not end a round that is going well.
            case Key("r") if play and play.has_progress and not play.is_stopped:
                play.handle(Tap("pause"))
            case Tap("start" | "restart"):
                self._start()
            case Key("r") if isinstance(self._screen, Play | Watch):
                self._start()
            case Tap("go-back") if play and play.abandoned:
                self._go_back(play)
            case Tap("meet") if play:
                self._visit(self._route, resumes=False)
            case Tap("mute") | Key("m"):
                self._progress.toggle_mute()
            case Tap("save-replay") if self._level and (text := self.replay()):
                self._device.download(f"match3-{self._level.id}.json", text)
            case _:
                return self._screen.handle(event)
        return True

    def _is_overtaken(self, play: Play) -> bool:
        return not play.is_over and play.bookmark.is_overtaken

    def _visit(self, route: str, *, resumes: bool = True, choosing: Title | None = None) -> None:
        self._just_won = ""
        if isinstance(left := self._screen, Play):
            left.leave()
            self._just_won = self._level.id if self._level and left.is_won else ""
        elif isinstance(left, Picker | Road):
            self._last_menu = self._visited
        self._resumes, self._received = resumes, None
        self._device.voice.hush()
        self._progress.refresh()
        self._learner.journal.refresh()
        collect(self._progress, self._learner)
        self._choosing, self._visited = choosing, route
        named = choosing or title_in(route)
        self._bookcase.fetch([named.id] if named and named.id in titles() else [])
        self._bookcase.fetch(self._progress.books)
        self._show(route)
        self._goes_on = False

    def _use_new_book(self) -> None:
        if chosen := self._bookcase.get(self._progress.book):
            self._bookcase.keep(chosen, chosen.units)
        if isinstance(self._screen, AwaitedBook):
            self._show(self._visited)
        elif isinstance(self._screen, Picker):
            self._screen.count_due(self._books)
        elif isinstance(self._screen, StickerBook):
            self._screen.bind()

    def _show(self, route: str) -> None:
        self._level, self._following, self._trouble = None, "", None
        self._way_back, self._land_ahead, self._open_book = "", "", None
        content = vocabulary()
        if self._choosing:
            self._choose_book(self._choosing)
        elif title := title_in(route):
            self._open_in_book(title, route)
        elif route == CHOOSER:
            self._screen = BookChooser(self._device, self._progress)
        elif route == STICKERS:
            self._open_stickers()
        elif route in content.categories:
            self._travel(topic_lands(), route, "主题乐园", TOPICS if self._progress.book else "")
        elif level := content.levels.get(route):
            self._meet_on_road(topic_lands(), level.category, levels.built_in(level))
        elif route == REPLAY and self._replay:
            self._meet(levels.of_replay(self._replay), {})
        elif route == REVIEW:
            self._review()
        elif route.startswith(links.PREFIX):
            self._receive(route)
        elif route.startswith("words-"):
            self._open_list(route)
        elif route == TOPICS or not self._progress.book:
            self._show_picker(None)
        elif self._book_or_wait(titles()[self._progress.book]):
            self._pick()

    def _pick(self, message: str | None = None) -> None:
        """The child's first screen. A message does not wait for the book's pack."""
        self._show_picker(self._bookcase.get(self._progress.book), message)

    def _show_picker(self, book: Textbook | None, message: str | None = None) -> None:
        device, progress, self._open_book = self._device, self._progress, book
        self._screen = Picker(device, progress, self._learner, self._books, book, message)
        if book and book.title.id == progress.book:
            self._bookcase.keep(book, book.units)

    def _book_or_wait(self, title: Title) -> Textbook | None:
        """If its pack has not come, the screen says so."""
        if not (book := self._bookcase.get(title.id)):
            failed = not self._bookcase.awaits([title.id])
            self._screen = AwaitedBook(self._device, self._progress, title.name, has_failed=failed)
        return book

    def _choose_book(self, title: Title) -> None:
        """The old book stays chosen until the new one has come."""
        if self._book_or_wait(title):
            self._choosing = None
            self._progress.choose(title.id)
            self._pick()
            self._device.go("", replace=True)

    def _open_in_book(self, title: Title, route: str) -> None:
        """A link may lead into any book. It does not change the one that is chosen."""
        if title.id not in titles():
            self._pick(_NO_SUCH_UNIT)
            return
        if not (book := self._book_or_wait(title)):
            return
        contents = "" if title.id == self._progress.book else title.id
        for unit in book.units:
            ids = [level.id for level in unit.levels]
            if route not in (unit.id, *ids):
                continue
            self._open_book = book
            self._bookcase.keep(book, [unit])
            if route == unit.id:
                self._travel(book_lands(book), route, title.name, contents)
            else:
                self._progress.note_opened(title.id)
                level = levels.of_unit(book, unit, unit.levels[ids.index(route)])
                self._meet_on_road(book_lands(book), unit.id, level)
            return
        self._show_picker(book, None if route == title.id else _NO_SUCH_UNIT)

    def _travel(self, lands: Sequence[Land], route: str, heading: str, way_back: str) -> None:
        land, child = next(each for each in lands if each.id == route), self._learner.profile
        road = Road(self._device, self._progress, child, lands, land, heading, way_back)
        if self._just_won:
            road.hop_on(self._just_won, opens_next=self._goes_on)
        self._screen = road

    def _meet_on_road(self, lands: Sequence[Land], land: str, level: PlayableLevel) -> None:
        onward = following(lands, level.id)
        self._way_back, self._following = land, onward.id if onward else land
        self._land_ahead = onward.category if onward else land
        self._meet(level, {})

    def _open_stickers(self) -> None:
        book = self._bookcase.get(self._progress.book)
        is_on_road = self._last_menu in vocabulary().categories or title_in(self._last_menu)
        lands = book_lands(book) if book and self._last_menu != TOPICS else topic_lands()
        land = self._last_menu if is_on_road else current_land(lands, self._progress).id
        way_back = self._last_menu if is_on_road or self._last_menu == TOPICS else ""
        self._screen = StickerBook(
            self._device, self._progress, self._learner, self._bookcase, way_back, land
        )

    def _meet(
        self, level: PlayableLevel, siblings: dict[int, PlayableLevel], warning: str | None = None
    ) -> None:
        self._level = level
        if self._resumes and self._take_up():
            return
        self._screen = Meet(
            self._device,
            self._progress,
            self._learner,
            level,
            siblings,
            warning or self._trouble,
            self._way_back,
        )

    def _review(self) -> None:
        if self._bookcase.awaits(self._progress.books):
            self._screen = AwaitedBook(self._device, self._progress, "今日复习", has_failed=False)
            return
        self._level, books = PlayableLevel(REVIEW, ()), self._books
        if self._take_up():
            return
        lack = _LACKS_A_BOOK if len(books) < len(self._progress.books) else None
        if level := levels.for_review(self._learner, books, stream(self._device.today(), "decoys")):
            self._meet(level, {}, lack)
            return
        has_played = self._learner.journal.memories()
        done = "今天的都复习完啦，去玩新的一关吧！" if has_played else "先玩一关，明天再来复习。"
        self._pick(lack or levels.left_over(self._learner, books) or done)

    def _receive(self, route: str) -> None:
        try:
            key = self._learner.receive(route)
        except InputError as error:
            self._pick(str(error))
        else:
            self._progress.refresh()  # What was done with it under format 1 has new ids now.
            self._open_list(key)
            self._received = key
            self._device.go(key, replace=True)

    def _is_open(self, level: PlayableLevel) -> bool:
        """A level that is won but whose result has not been seen is still the one to show."""
        is_under_way = self._learner.has_round(level.key)
        return is_under_way or not self._progress.has_won(level.key)

    def _open_list(self, route: str) -> None:
        """At the level that the route names, or else at the first that has not been won."""
        key = "-".join(route.split("-")[:2])
        if not isinstance(own := self._shelf.get(key), WordList):
            self._pick(NO_SUCH_LIST)
            return
        own_levels = levels.of_list(key, own)
        ids = [level.id for level in own_levels]
        unwon = next((each.id for each in own_levels if self._is_open(each)), ids[0])
        at = ids.index(route if route in ids else unwon)
        self._following = dict(pairwise(ids)).get(ids[at], "")
        first = max(0, min(at - 1, len(own_levels) - _TABS))
        tabs = dict(enumerate(own_levels[first : first + _TABS], first + 1))
        self._meet(own_levels[at], tabs, self._learner.warning(key))
        if route == key:
            self._device.prefetch(files_for(e for each in own_levels for e in each.words))

    def _take_up(self, stored: Round | None = None) -> bool:
        """Show the round that is under way at this level, if there is one."""
        if not self._level or self._level.id == REPLAY:
            return False
        bookmark = self._learner.bookmark(self._level.key)
        if not (stored := stored or bookmark.take_up(self._device.today())):
            return False
        try:
            replay = replay_in(stored.replay, SPEC)
            level = levels.of_round(
                self._level.id, replay, stored.notes, self._learner, self._books
            )
            # A list may have been corrected since.
            latest = {each.word: each for each in self._level.words if level.id != REVIEW}
            level = level._replace(words=tuple(latest.get(e.word, e) for e in level.words))
            play = Play(self._device, self._progress, self._learner, level, self._books, replay)
        except InputError:
            bookmark.set_aside()
            self._trouble = SET_ASIDE
            return False
        self._device.voice.preload(level.clips)
        self._level, self._screen, play.abandoned = level, play, stored.abandoned
        return True

    def _go_back(self, play: Play) -> None:
        """The two rounds change places."""
        ids = [each.id for each in self._level.kinds] if self._level else []
        other = json.loads(play.replay()) if play.has_progress else {}
        earlier = Round(play.abandoned, ids, abandoned=other)
        if self._take_up(earlier):
            play.bookmark.keep(earlier)

    def _start(self) -> None:
        self._device.voice.hush()
        if self._level and self._level.id == REPLAY and self._replay:
            seed, options = self._replay.seed, self._replay.options
            stage = Stage(self._device, self._progress, self._level, seed, options)
            self._screen = Watch(stage, self._replay.actions)
        elif self._level:
            old = self._screen
            play = Play(self._device, self._progress, self._learner, self._level, self._books)
            if isinstance(old, Play) and not old.is_over:
                play.abandoned = json.loads(old.replay()) if old.has_progress else old.abandoned
            self._screen = play
            play.keep()


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device, parse_replay(replay, lambda _: SPEC) if replay else None)
