"""Which screen shows. The address names a level (`#fruit-1`), a list or `#review`."""

import json
from itertools import pairwise

from playproof.core.errors import InputError
from playproof.core.page import Device, Drag, Input, Key, Page, Tap, Visibility, Visit
from playproof.core.randomness import stream
from playproof.core.replay import Replay, parse_replay
from playproof.core.screens import StillScreen
from playproof.core.watch import Watch
from playproof.games.match3.own import WordList
from playproof.games.match3.spec import SPEC
from playproof.games.match3.subject import SUBJECT
from playproof.games.match3.ui import levels
from playproof.games.match3.ui.levels import REPLAY, REVIEW, PlayableLevel
from playproof.games.match3.ui.meet import Meet
from playproof.games.match3.ui.parts import files_of
from playproof.games.match3.ui.picker import Picker
from playproof.games.match3.ui.play import Play
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.ui.stage import Stage
from playproof.games.match3.words import vocabulary
from playproof.learning.evidence import Shown
from playproof.learning.rounds import SET_ASIDE, Round, replay_in
from playproof.learning.sharing import links
from playproof.learning.sharing.shelf import NO_SUCH_LIST
from playproof.learning.ui.choosing_a_child import ChildRouter

_TABS = 3


class _Router(ChildRouter[StillScreen]):
    def __init__(self, device: Device, replay: Replay | None) -> None:
        self._replay = replay
        self._level: PlayableLevel | None = None
        self._following, self._resumes = "", True
        self._trouble: str | None = None
        self._received: str | None = None
        super().__init__(device, SUBJECT, asks=not replay)

    def _welcome(self) -> None:
        self._progress = self._learner.kept(Progress)
        self._screen = Screen(self._device, self._progress)

    def _react(self, event: Input) -> bool:
        play = self._screen if isinstance(self._screen, Play) else None
        match event:
            case Visit(route) if route == self._received:
                self._received = None  # It is open already, and its level may have begun.
            case Visit(route):
                self._visit(route)
            case Tap("level", level):
                self._device.go(level, replace=True)
            case Tap("heard", spelling):
                self._learner.note([*map(Shown, levels.ids_spelt(spelling, self._learner))])
                self._screen.handle(event)
            case Key(" " | "enter") if play and play.is_over:
                self._react(Tap("next" if play.is_won else "restart"))
            case Key("escape") if play and play.is_over:
                self._device.go("")
            case Tap("home"):
                self._device.go("")
            case Tap("next") if self._route == REVIEW:
                untried = {e.id for e in levels.due_words(self._learner)} - {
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

    def _visit(self, route: str, *, resumes: bool = True) -> None:
        if isinstance(left := self._screen, Play):
            left.leave()
        self._resumes, self._received = resumes, None
        self._device.voice.hush()
        self._progress.refresh()
        self._learner.journal.refresh()
        self._level, self._following, self._trouble = None, "", None
        content = vocabulary()
        if level := content.levels.get(route):
            self._following = dict(pairwise(content.levels)).get(route, "")
            siblings = map(levels.built_in, content.categories[level.category].levels)
            self._meet(levels.built_in(level), dict(enumerate(siblings, 1)))
        elif route == REPLAY and self._replay:
            self._meet(levels.of_replay(self._replay), {})
        elif route == REVIEW:
            self._review()
        elif route.startswith(links.PREFIX):
            self._receive(route)
        elif route.startswith("words-"):
            self._open_list(route)
        else:
            self._pick()

    def _pick(self, message: str | None = None) -> None:
        self._screen = Picker(self._device, self._progress, self._learner, message)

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
        )

    def _review(self) -> None:
        self._level = PlayableLevel(REVIEW, ())
        if self._take_up():
            return
        if level := levels.for_review(self._learner, stream(self._device.today(), "decoys")):
            self._meet(level, {})
            return
        has_played = self._learner.journal.memories()
        done = "今天的都复习完啦，去玩新的一关吧！" if has_played else "先玩一关，明天再来复习。"
        self._pick(levels.left_over(self._learner) or done)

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
            self._device.prefetch(files_of(each.picture for each in own.words))

    def _take_up(self, stored: Round | None = None) -> bool:
        """Show the round that is under way at this level, if there is one."""
        if not self._level or self._level.id == REPLAY:
            return False
        bookmark = self._learner.bookmark(self._level.key)
        if not (stored := stored or bookmark.take_up(self._device.today())):
            return False
        try:
            replay = replay_in(stored.replay, SPEC)
            level = levels.of_round(self._level.id, replay, stored.notes, self._learner)
            # A list may have been corrected since.
            latest = {each.word: each for each in self._level.words if level.id != REVIEW}
            level = level._replace(words=tuple(latest.get(e.word, e) for e in level.words))
            play = Play(self._device, self._progress, self._learner, level, replay)
        except InputError:
            bookmark.set_aside()
            self._trouble = SET_ASIDE
            return False
        self._device.voice.preload([word.clip for word in level.words])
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
            old, play = self._screen, Play(self._device, self._progress, self._learner, self._level)
            if isinstance(old, Play) and not old.is_over:
                play.abandoned = json.loads(old.replay()) if old.has_progress else old.abandoned
            self._screen = play
            play.keep()


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device, parse_replay(replay, lambda _: SPEC) if replay else None)
