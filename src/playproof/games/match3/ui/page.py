"""Which screen shows. `#fruit-1` in the address names a level; anything else is the picker."""

from itertools import pairwise

from playproof.core.page import Device, Input, Key, Page, Tap, Visit
from playproof.core.replay import Replay, parse_replay
from playproof.core.screens import Router
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui.meet import Meet
from playproof.games.match3.ui.picker import Picker
from playproof.games.match3.ui.play import Play
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.ui.stage import Stage
from playproof.games.match3.ui.watch import Watch
from playproof.games.match3.words import Level, vocabulary

_REPLAY_ROUTE = "replay"


class _Router(Router[Screen]):
    def __init__(self, device: Device, replay: Replay | None) -> None:
        self._device = device
        self._replay = replay
        self._progress = Progress(device.storage)
        self._level: Level | None = None
        self._screen: Screen = Picker(device, self._progress)

    def handle(self, event: Input) -> bool:
        match event:
            case Visit(route):
                self._visit(route)
            case Tap("level", level):
                self._device.go(level, replace=True)
            case Tap("home"):
                self._device.go("")
            case Tap("next"):
                self._device.go(self._next_level(), replace=True)
            case Tap("start" | "restart"):
                self._start()
            case Key("r") if isinstance(self._screen, Stage):
                self._start()
            case Tap("mute") | Key("m"):
                self._progress.toggle_mute()
            case Tap("save-replay") if self._level and (text := self.replay()):
                self._device.download(f"match3-{self._level.id}.json", text)
            case _:
                return self._screen.handle(event)
        return True

    def _visit(self, route: str) -> None:
        self._device.voice.hush()
        self._progress.refresh()
        content = vocabulary()
        self._level = level = content.levels.get(route)
        if level:
            siblings = content.categories[level.category].levels
            self._screen = Meet(self._device, self._progress, level, siblings)
        elif route == _REPLAY_ROUTE and self._replay:
            words = SPEC.new(self._replay.seed, self._replay.options).view().words
            self._level = Level(_REPLAY_ROUTE, "", words)
            self._screen = Meet(self._device, self._progress, self._level, ())
        else:
            self._screen = Picker(self._device, self._progress)

    def _start(self) -> None:
        self._device.voice.hush()
        if self._level and self._level.id == _REPLAY_ROUTE and self._replay:
            self._screen = Watch(self._device, self._progress, self._replay)
        elif self._level:
            self._screen = Play(self._device, self._progress, self._level)

    def _next_level(self) -> str:
        """The level after this one; after the last, the picker."""
        following = dict(pairwise(vocabulary().levels))
        return following.get(self._level.id, "") if self._level else ""


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device, parse_replay(replay, lambda _: SPEC) if replay else None)
