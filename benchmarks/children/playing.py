"""A child's term at one game: a review on most days, and a level on some."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from itertools import count
from random import Random
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from benchmarks.children.minds import Guesser
from playproof.core.page import Fetched, Input, Page, SpeechFailed, Tap, Visit
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.words import vocabulary
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.storage.memory import MemoryStorage
from playproof.learning.storage.store import Store
from playproof.site.preview import Inert

_SKIPS, _SILENT, _RELOADS = 0.25, 0.1, 0.02
"""The chances of a day off, of a day without sound, and of a reload before a move."""
_A_LEVEL_EVERY, _MOST_REVIEWS, _THINK_MS = 4, 3, 3_000


class Device(Inert):
    games = ("match3", "poetry")

    def __init__(self, seed: int) -> None:
        self.storage, self.day = MemoryStorage(), 20_000
        self.new_seed = count(1_000 * seed).__next__

    def today(self) -> int:
        return self.day

    def address_of(self, path: str) -> str:
        return "https://school.example/"


class Review(NamedTuple):
    """One day's, in as many rounds as the child played."""

    due: set[str]
    announced: int
    asked: set[str]
    is_called_finished: bool


class Term:
    game: str

    def __init__(self, mind: type[Guesser], seed: int) -> None:
        self.rng, self.device = Random(seed), Device(seed)
        self.mind, self.is_silent = mind(self.rng), False
        self.right = self.wrong = self._ms = 0
        self.confusions: Counter[tuple[str, str]] = Counter()
        self.reviews: list[Review] = []
        self.review_ms: list[int] = []
        self.missed_on: dict[str, int] = {}
        """The items whose last answer was wrong."""
        self._asked: set[str] = set()
        self._peeked: set[str] = set()

    def journal(self) -> Journal:
        return Journal(Store(self.device.storage), FIRST_CHILD, self.game)

    def open(self, route: str) -> None:
        """As a reload does."""
        module = import_module(f"playproof.games.{self.game}.ui.page")
        self.page: Page = module.make_page(self.device, None)
        self.route = route
        self.page.handle(Visit(route))

    def send(self, event: Input) -> None:
        self.page.handle(event)

    def wait(self, ms: int) -> None:
        self._ms += ms
        self.page.elapse(ms)

    @property
    def html(self) -> str:
        return "".join(map(str, self.page.render().values()))

    @property
    def view(self) -> Any:
        """Of the round on the screen, if there is one."""
        game = getattr(vars(self.page)["_screen"], "_game", None)
        return game and game.view()

    def note(self, item: str, chosen: str | None, *, is_right: bool) -> None:
        self._asked.add(item)
        self.right, self.wrong = self.right + is_right, self.wrong + (not is_right)
        self.confusions.update([(item, chosen)] if chosen and not is_right else [])
        if is_right:
            self.missed_on.pop(item, None)
        else:
            self.missed_on[item] = self.device.day

    def announced(self) -> int:
        raise NotImplementedError

    def is_called_finished(self) -> bool:
        raise NotImplementedError

    def peek(self, level: int) -> None:
        raise NotImplementedError

    def play_a_round(self, route: str) -> None:
        raise NotImplementedError

    def route_of(self, level: int) -> str:
        raise NotImplementedError

    def _review(self) -> None:
        due, announced = set(self.journal().due(self.device.day)), self.announced()
        self._asked, self._ms = set(), 0
        for _ in range(_MOST_REVIEWS):
            if self.announced():
                self.play_a_round("review")
        self.reviews.append(Review(due, announced, self._asked, self.is_called_finished()))
        self.review_ms.append(self._ms)
        self._asked = set()

    def play(self, days: int) -> Self:
        for day in range(days):
            self.device.day += 1
            if day and self.rng.random() < _SKIPS:
                continue
            self.is_silent, self._peeked = bool(day) and self.rng.random() < _SILENT, set()
            if self.mind.peeks and self.rng.random() < 0.5:
                self.peek(day // _A_LEVEL_EVERY)
            self._review()
            if day % _A_LEVEL_EVERY == 0:
                self.play_a_round(self.route_of(day // _A_LEVEL_EVERY))
        return self


class WordsTerm(Term):
    game = "match3"

    def route_of(self, level: int) -> str:
        return list(vocabulary().levels)[level]

    def announced(self) -> int:
        self.open("")
        return int((re.findall(r"今日复习，(\d+)", self.html) or [0])[0])

    def is_called_finished(self) -> bool:
        self.open("")
        return "都复习完了" in self.html

    def _meet(self) -> None:
        for kind, picture in re.findall(r'data-tap="hear (.)".*?pictures/(.*?).svg', self.html):
            self.send(Tap("hear", kind))
            self._peeked |= {e.word for e in vocabulary().words.values() if e.picture == picture}

    def peek(self, level: int) -> None:
        for each in range(level + 1):
            self.open(self.route_of(each))
            self._meet()

    def _wanted(self, view: View, offered: tuple[int, ...]) -> int | None:
        word = view.heard or ""
        if word in self._peeked or self.mind.recalls(word, self.device.day):
            return view.words.index(word)
        other = self.mind.mistakes_for(word)
        return next((kind for kind in offered if view.words[kind] == other), None)

    def _answer(self, view: View) -> None:
        view = view._replace(words=view.words + view.decoys)
        assert view.popup
        options = view.popup.options
        if not (word := view.heard):
            self.send(Tap("answer", str(options.index(view.popup.glow or 0))))
            return
        unnamed = [kind for kind in options if view.words[kind] not in self._peeked]
        wanted = self._wanted(view, options)
        kind = self.rng.choice(unnamed) if wanted is None else wanted
        self.note(word, view.words[kind], is_right=view.words[kind] == word)
        self.send(Tap("answer", str(options.index(kind))))
        self.mind.sees(word, self.device.day)
        self._peeked |= {word} if self.mind.peeks else set()

    def _swap(self, view: View) -> None:
        board = view.board
        words = view.pair.heard if view.pair else (*filter(None, [view.heard]),)
        kinds = [self._wanted(view._replace(heard=word), tuple(range(6))) for word in words]
        if not words or (self.mind.peeks and {*kinds} == {None}):
            kinds = [view.glow]
        swaps = [swap for kind in kinds if kind is not None for swap in board.swaps(kind)]
        a, b = self.rng.choice(swaps or board.swaps())
        lined = [view.words[kind] for kind in board.swapped(a, b).lines()]
        for cell in sorted((a, b), key=board.specials().count):  # A first tap would set one off.
            self.send(Tap("cell", str(cell)))
        while self.view.phase in (Phase.SWAP, Phase.POP, Phase.FALL):
            self.wait(self.page.due_in() or 0)
        still_open = self.view.pair.heard if view.pair and self.view.pair else words
        is_scored = self.view.orders_done > view.orders_done
        filled = [word for word in words if is_scored or word not in still_open]
        is_miss = not filled and all(board.can_match(view.words.index(word)) for word in words)
        for word in words:
            if word in lined and not (words[1:] and {*words} <= {*lined}):
                self.note(word, None, is_right=True)
            elif is_miss:
                self.note(word, None if lined[1:] or words[1:] else lined[0], is_right=False)
        for word in filled:
            self.mind.sees(word, self.device.day)
            self._peeked |= {word} if self.mind.peeks else set()

    def play_a_round(self, route: str) -> None:
        self.open(route)
        if self.mind.peeks:
            self._meet()
        self.send(Tap("resume" if self.view else "start"))
        while 'id="learnt"' in self.html:
            self.send(Tap("learnt"))
        while not (view := self.view).phase.is_over:
            if view.phase not in (Phase.READY, Phase.QUESTION, Phase.OFFER):
                self.wait(self.page.due_in() or 0)
            elif self.rng.random() < _RELOADS:
                self.open(route)
                self.send(Tap("resume"))
            elif view.phase is Phase.OFFER:
                self.send(Tap("continue"))
            else:
                if self.is_silent and view.heard:
                    self.send(SpeechFailed(view.heard))
                self.wait(_THINK_MS)
                if self.is_silent and self.view.heard:  # The second of two words has come since.
                    self.send(SpeechFailed(self.view.heard))
                (self._answer if view.popup else self._swap)(self.view)
        self.send(Visit(""))


@cache
def _bank_text() -> str:
    return built_in_bank().dumps()


class PoemsTerm(Term):
    game = "poetry"

    def open(self, route: str) -> None:
        super().open(route)
        self.send(Fetched("bank.json", _bank_text()))

    def route_of(self, level: int) -> str:
        self.open("")
        return str(re.findall(r'<a [^>]*href="#(level-\d+)', self.html)[0])

    def announced(self) -> int:
        self.send(Visit("")) if hasattr(self, "page") else self.open("")
        return int((re.findall(r"今日复习<small>(\d+)", self.html) or [0])[0])

    def is_called_finished(self) -> bool:
        self.send(Visit("review"))
        return "没有要复习的了" in self.html

    def _look(self) -> None:
        if self.mind.peeks:
            self._peeked.add(re.sub(r"[^\w□]", "", Markup(self.html).striptags()))

    def _open_everything(self) -> None:
        for tool in ("tell", "unfold") if self.mind.peeks else ():
            for key in re.findall(f'data-tap="{tool} (.*?)"', self.html):
                self.send(Tap(tool, key))
        self._look()

    def peek(self, level: int) -> None:
        self.open("mistakes")
        self._open_everything()

    def _answer(self) -> None:
        question = built_in_bank().entries[self.view.verse.id].question
        self._look()
        if self.mind.peeks and not self.view.verse.mistakes and self.rng.random() < 0.5:
            self.send(Tap("panel", "poem"))
            self._look()
            self.send(Tap("panel", "poem"))
        line = re.sub(r"\W", "", "".join(question.lines))
        knows = self.mind.recalls(question.id, self.device.day)
        knows = knows or any(line in page for page in self._peeked)
        chosen: list[Any] = []
        for answer in question.answers:
            offered = self.view.verse.candidates
            free = [each.word for each in offered if each.state == "free"]
            wanted = answer if knows else self.mind.mistakes_for(question.id)
            chosen.append(word := wanted if wanted in free else self.rng.choice(free))
            self.send(Tap("choose", str([each.word for each in offered].index(word))))
        self.note(question.id, None, is_right=tuple(chosen) == question.answers)
        self.confusions.update((question.id, e) for e in chosen if e not in question.answers)
        if self.view.phase == "solved" or not self.view.lamps:
            self.mind.sees(question.id, self.device.day)
            self._look()

    def play_a_round(self, route: str) -> None:
        self.open(route)
        while not (view := self.view).is_over:
            self.wait(_THINK_MS if view.phase == "asking" else 800)
            if view.paused:
                self.send(Tap("resume"))
            elif view.phase == "asking" and self.rng.random() < _RELOADS:
                self.open(route)
            elif view.phase == "asking":
                self._answer()
        self.wait(800)
        self._open_everything()
        self.send(Visit(""))


PLAYERS: Mapping[str, type[Term]] = {"match3": WordsTerm, "poetry": PoemsTerm}
