"""Which screen shows. The address names it: `#chapter-2`, `#level-13`, `#mistakes` and so on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from playproof.core.errors import InputError
from playproof.core.page import Device, Fetched, Input, Key, Page, Tap, Visibility, Visit
from playproof.core.randomness import stream
from playproof.core.replay import Replay, parse_replay
from playproof.core.screens import StillScreen
from playproof.core.watch import Watch
from playproof.games.poetry import bank
from playproof.games.poetry.own import rounds_of, with_lists
from playproof.games.poetry.practice import groups_of
from playproof.games.poetry.rules.numbers import CHAPTERS, LEVELS, LEVELS_PER_CHAPTER, chapter_of
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.spec import SPEC
from playproof.games.poetry.subject import SUBJECT
from playproof.games.poetry.ui.addresses import PoemAddress, is_in_library, poem_at
from playproof.games.poetry.ui.books import NAMES, BookPage, for_review
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.loading import Cue, Loading
from playproof.games.poetry.ui.own_lists import ListsPage, round_at
from playproof.games.poetry.ui.play import Play
from playproof.games.poetry.ui.progress import Book, Progress
from playproof.games.poetry.ui.review import TODAY, due_lines, for_today, nothing_due
from playproof.games.poetry.ui.scrolls import Map, Unrolled
from playproof.games.poetry.ui.stage import Stage
from playproof.learning.rounds import SET_ASIDE
from playproof.learning.sharing import links
from playproof.learning.ui.choosing_a_child import ChildRouter

if TYPE_CHECKING:
    from playproof.games.poetry.ui.library.routing import LibraryRouter

_CHAPTERS = {f"chapter-{number}": number for number in range(1, CHAPTERS + 1)}
_LEVELS = {f"level-{number}": number for number in range(1, LEVELS + 1)}
_BOOKS: dict[str, Book] = {book: book for book in NAMES}
_REVIEWS: dict[str, Book] = {f"review-{book}": book for book in NAMES}


def _practice(desk: Desk, route: str) -> list[Question]:
    """The questions that a route of 练这首 asks."""
    if not (address := poem_at(route)) or address.task != "practice":
        return []
    return next(iter(groups_of(desk.bank, address.poem)[address.group - 1 :]), [])


def _as_written(questions: Iterable[Question]) -> list[Question]:
    """As the teacher wrote them. An insight comes from the bank, and may change with a release."""
    return [each._replace(insight="") for each in questions]


class _Router(ChildRouter[StillScreen]):
    def __init__(self, device: Device, replay: Replay | None) -> None:
        self._replay = replay
        self._loading = Loading(device, bank.FILE, "题库")
        self._screen: StillScreen = self._loading
        self._bank: bank.Bank | None = None
        self._desk: Desk | None = None
        self._library: LibraryRouter | None = None
        super().__init__(device, SUBJECT, asks=not replay)

    def _welcome(self) -> None:
        self._progress = self._learner.kept(Progress)

    def _react(self, event: Input) -> bool:
        desk, level, poem = self._desk, _LEVELS.get(self._route), poem_at(self._route)
        play = self._screen if isinstance(self._screen, Play) else None
        match event:
            case Fetched(bank.FILE, text):
                self._receive(text)
            case Fetched(_, text) if desk and self._library:
                self._library.receive(desk, text)
                if is_in_library(self._route) and not play:
                    self._visit()
            case Visit():
                if play:
                    play.leave()
                self._visit()
            case _ if play and play.ignores(event):
                return False
            case _ if desk and play and play.is_overtaken(event):
                self._show(self._screen_at(desk))
            case Visibility(hidden=False):
                self._progress.refresh()
                self._screen.handle(event)
            case Tap("start" | "restart") if desk:
                self._show(self._new_run(desk, play))
            case Tap("review-on") if desk and play:
                play.leave()
                self._show(self._new_run(desk))
            case Tap("onward") if level:
                ends_chapter = not level % LEVELS_PER_CHAPTER
                following = (
                    f"chapter-{chapter_of(level + 1)}" if ends_chapter else f"level-{level + 1}"
                )
                self._device.go(following, replace=True)
            case Tap("onward") if poem:
                self._device.go(str(poem._replace(group=poem.group + 1)), replace=True)
            case Tap("leave" | "finish") if poem:
                self._device.go(str(PoemAddress(poem.poem)), replace=True)
            case Tap("leave") if level:
                self._device.go(f"chapter-{chapter_of(level)}", replace=True)
            case Tap("leave" | "finish"):
                own_list, _ = round_at(self._route)
                self._device.go(own_list or _REVIEWS.get(self._route, ""), replace=True)
            case Tap("mute") | Key("m") if play or poem or not is_in_library(self._route):
                self._progress.toggle("muted")
            case Tap("save-replay") if text := self.replay():
                self._device.download(f"poetry-{self._route}.json", text)
            case _:
                return self._screen.handle(event)
        return True

    def _show(self, screen: StillScreen) -> None:
        self._screen = screen
        if self._is_hidden:
            screen.handle(Visibility(hidden=True))

    def _receive(self, text: str | None) -> None:
        try:
            self._bank = bank.loads(text or "")
        except InputError:
            self._loading.has_failed = True
        else:
            self._visit()

    def _visit(self) -> None:
        if not self._bank or self._is_asking:
            return
        shelved = self._shelf.all("poems")
        whole = with_lists(self._bank, shelved.values(), shelved.get(round_at(self._route)[0]))
        self._desk = Desk(self._device, self._progress, whole, self._learner)
        if (address := poem_at(self._route)) and address.poem in whole.first_poems:
            self._desk = self._desk._replace(pinyin="first_pinyin")
        self._show(self._screen_at(self._desk))

    def _screen_at(self, desk: Desk) -> StillScreen:
        route = self._route
        self._progress.refresh()
        self._learner.journal.refresh()
        if self._library and not is_in_library(route):
            self._library.browsing.leave()
        if route.startswith(links.PREFIX):
            try:
                self._device.go(self._learner.receive(route), replace=True)
            except InputError as error:
                return Map(desk, str(error))
        if route == "lists" or route.startswith("poems-"):
            return self._taken_up(desk) if round_at(route)[0] else ListsPage(desk, route)
        if _practice(desk, route):
            return self._taken_up(desk)
        if is_in_library(route):
            return self._in_library(desk, route)
        if route in _CHAPTERS:
            return Unrolled(desk, _CHAPTERS[route])
        if route in _BOOKS:
            return BookPage(desk, _BOOKS[route])
        if level := _LEVELS.get(route):
            if not self._progress.is_open(level):
                return Unrolled(desk, chapter_of(level))
            return self._taken_up(desk)
        if route in _REVIEWS or route == TODAY:
            return self._taken_up(desk)
        return Cue() if route == "replay" and self._replay else Map(desk)

    def _in_library(self, desk: Desk, route: str) -> StillScreen:
        from playproof.games.poetry.ui.library.routing import LibraryRouter  # Not at start-up.

        self._library = self._library or LibraryRouter(self._device)
        return self._library.screen_at(desk, route)

    def _titled(self, play: Play) -> Play:
        own_list, number = round_at(self._route)
        if poem_at(self._route):
            play.title = "练这首"
        play.title = (
            "今日复习" if self._route == TODAY else f"第 {number} 组" if own_list else play.title
        )
        return play

    def _is_current(self, desk: Desk, play: Play) -> bool:
        """A round of a list that has been corrected since must not ask the old questions."""
        own_list, number = round_at(self._route)
        rounds = rounds_of(desk.bank, self._shelf.get(own_list)) if own_list else []
        latest = next(iter(rounds[number - 1 :]), [])
        return not rounds or _as_written(latest) == _as_written(play.questions)

    def _taken_up(self, desk: Desk) -> StillScreen:
        bookmark = self._learner.bookmark(self._route)
        if not (stored := bookmark.take_up(self._device.today())):
            return self._new_run(desk)
        try:
            play = Play.resumed(desk, self._route, stored)
            if self._is_current(desk, play):
                return self._titled(play)
            bookmark.drop()
            return self._new_run(desk)
        except InputError:
            bookmark.set_aside()
        if isinstance(screen := self._new_run(desk), Play):
            screen.foreword = SET_ASIDE
        return screen

    def _new_run(self, desk: Desk, earlier: Play | None = None) -> StillScreen:
        seed = self._device.new_seed()
        level, book = _LEVELS.get(self._route), _REVIEWS.get(self._route)
        own_list, number = round_at(self._route)
        if earlier:
            earlier.leave()
        if level:
            questions = desk.bank.level(level)
        elif book:
            if not (questions := for_review(desk, book, stream(seed, "review"))):
                return BookPage(desk, book)
        elif self._route == TODAY:
            # 再来一次 comes after the answers have put these questions off to a later day.
            if not (questions := earlier.questions if earlier else for_today(desk)):
                if lines := due_lines(desk):
                    self._device.go(route := str(PoemAddress(lines[0][0], "review")), replace=True)
                    return self._in_library(desk, route)
                return Map(desk, nothing_due(desk))
        elif own_list:
            rounds = rounds_of(desk.bank, self._shelf.get(own_list))
            if number > len(rounds):
                return ListsPage(desk, own_list)
            questions = rounds[number - 1]
        elif practice := _practice(desk, self._route):
            questions = practice
        elif replay := self._replay:
            return Watch(Stage(desk, replay.seed, replay.options), replay.actions)
        else:
            return Map(desk)
        options = {"level": level or "review", "questions": [each.to_data() for each in questions]}
        if earlier:
            return self._titled(earlier.restarted(desk, self._route, seed, options))
        return self._titled(Play(desk, self._route, seed, options))


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device, parse_replay(replay, lambda _: SPEC) if replay else None)
