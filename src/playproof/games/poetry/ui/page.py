"""Which screen shows. The address names it: `#chapter-2`, `#level-13`, `#mistakes` and so on."""

from playproof.core.errors import InputError
from playproof.core.page import Device, Fetched, Input, Key, Page, Tap, Visibility, Visit
from playproof.core.randomness import stream
from playproof.core.replay import Replay, parse_replay
from playproof.core.screens import StillScreen
from playproof.core.watch import Watch
from playproof.games.poetry import bank
from playproof.games.poetry.own import rounds_of, with_lists
from playproof.games.poetry.rules.numbers import CHAPTERS, LEVELS, LEVELS_PER_CHAPTER, chapter_of
from playproof.games.poetry.spec import SPEC
from playproof.games.poetry.ui.books import NAMES, BookPage, for_review
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.loading import Cue, Loading
from playproof.games.poetry.ui.own_lists import ListsPage, round_at
from playproof.games.poetry.ui.play import Play
from playproof.games.poetry.ui.progress import Book, Progress
from playproof.games.poetry.ui.review import TODAY, for_today, nothing_due
from playproof.games.poetry.ui.scrolls import Map, Unrolled
from playproof.games.poetry.ui.stage import Stage
from playproof.learning import links
from playproof.learning.choosing_a_child import ChildRouter

_CHAPTERS = {f"chapter-{number}": number for number in range(1, CHAPTERS + 1)}
_LEVELS = {f"level-{number}": number for number in range(1, LEVELS + 1)}
_BOOKS: dict[str, Book] = {book: book for book in NAMES}
_REVIEWS: dict[str, Book] = {f"review-{book}": book for book in NAMES}
_SET_ASIDE = "上次没答完的那一局读不出来，已另存一份，这一关从头开始。"


class _Router(ChildRouter[StillScreen]):
    def __init__(self, device: Device, replay: Replay | None) -> None:
        self._replay = replay
        self._loading = Loading(device)
        self._screen: StillScreen = self._loading
        self._bank: bank.Bank | None = None
        self._desk: Desk | None = None
        super().__init__(device, SPEC.name, asks=not replay)

    def _welcome(self) -> None:
        self._progress = self._learner.kept(Progress)

    def _react(self, event: Input) -> bool:
        desk, level = self._desk, _LEVELS.get(self._route)
        play = self._screen if isinstance(self._screen, Play) else None
        match event:
            case Fetched(_, text):
                self._receive(text)
            case Visit():
                self._visit()
            case _ if play and play.ignores(event):
                return False
            case _ if desk and play and play.is_overtaken(event):
                self._show(self._screen_at(desk))
            case Visibility(hidden=False):
                self._progress.refresh()
                self._screen.handle(event)
            case Tap("start" | "restart") if desk:
                if level:
                    self._progress.keep_unfinished(
                        level, None, over=self._progress.unfinished(level)
                    )
                self._show(self._new_run(desk, is_again=True))
            case Tap("onward") if level:
                ends_chapter = not level % LEVELS_PER_CHAPTER
                following = (
                    f"chapter-{chapter_of(level + 1)}" if ends_chapter else f"level-{level + 1}"
                )
                self._device.go(following, replace=True)
            case Tap("leave") if level:
                self._device.go(f"chapter-{chapter_of(level)}", replace=True)
            case Tap("leave" | "finish"):
                own_list, _ = round_at(self._route)
                self._device.go(own_list or _REVIEWS.get(self._route, ""), replace=True)
            case Tap("mute") | Key("m"):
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
        whole = with_lists(self._bank, self._shelf.all("poems").values())
        self._desk = Desk(self._device, self._progress, whole, self._learner)
        self._show(self._screen_at(self._desk))

    def _screen_at(self, desk: Desk) -> StillScreen:
        route = self._route
        self._progress.refresh()
        self._learner.journal.refresh()
        if route.startswith(links.PREFIX):
            try:
                self._device.go(self._learner.receive(route), replace=True)
            except InputError as error:
                return Map(desk, str(error))
        if route == "lists" or route.startswith("poems-"):
            return self._new_run(desk) if round_at(route)[0] else ListsPage(desk, route)
        if route in _CHAPTERS:
            return Unrolled(desk, _CHAPTERS[route])
        if route in _BOOKS:
            return BookPage(desk, _BOOKS[route])
        if level := _LEVELS.get(route):
            if not self._progress.is_open(level):
                return Unrolled(desk, chapter_of(level))
            return self._taken_up(desk, level)
        if route in _REVIEWS or route == TODAY:
            return self._new_run(desk)
        return Cue() if route == "replay" and self._replay else Map(desk)

    def _taken_up(self, desk: Desk, level: int) -> StillScreen:
        if (stored := self._progress.unfinished(level)) is None:
            return self._new_run(desk)
        try:
            return Play.resumed(desk, level, stored)
        except InputError:
            self._progress.set_aside(level, stored)
            return self._new_run(desk, _SET_ASIDE)

    def _new_run(
        self, desk: Desk, foreword: str | None = None, *, is_again: bool = False
    ) -> StillScreen:
        seed = self._device.new_seed()
        level, book = _LEVELS.get(self._route), _REVIEWS.get(self._route)
        own_list, number = round_at(self._route)
        title = None
        if level:
            questions = desk.bank.level(level)
        elif book:
            if not (questions := for_review(desk, book, stream(seed, "review"))):
                return BookPage(desk, book)
        elif self._route == TODAY:
            # 再来一次 comes after the answers have put these questions off to a later day.
            again = self._screen.questions if is_again and isinstance(self._screen, Play) else None
            if not (questions := again or for_today(desk)):
                return Map(desk, nothing_due(desk))
            title = "今日复习"
        elif own_list:
            rounds = rounds_of(self._shelf.get(own_list))
            if number > len(rounds):
                return ListsPage(desk, own_list)
            questions, title = rounds[number - 1], f"第 {number} 组"
        elif replay := self._replay:
            return Watch(Stage(desk, replay.seed, replay.options), replay.actions)
        else:
            return Map(desk)
        options = {"level": level or "review", "questions": [each.to_data() for each in questions]}
        play = Play(desk, seed, options, foreword)
        play.title = title or play.title
        return play


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device, parse_replay(replay, lambda _: SPEC) if replay else None)
