"""A replay on screen, for `playproof replay --watch`."""

from htpy import div, h1, p

from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers, Tap, Visibility
from playproof.core.playback import Playback
from playproof.core.replay import Replay
from playproof.games.poetry.ui.parts import TITLE, button
from playproof.games.poetry.ui.screen import Desk, Screen
from playproof.games.poetry.ui.stage import Stage


class Cue(Screen):
    """Sound needs a tap before it may start."""

    def render(self) -> Layers:
        start = button("start", "main", data_autofocus=True)["开始回放"]
        return layers({"loading": div("#loading")[h1(".logo")[TITLE], p["一局回放"], start]})


class Watch(Stage):
    def __init__(self, desk: Desk, replay: Replay) -> None:
        super().__init__(desk, replay.seed, replay.options)
        self._playback = Playback(replay.actions)
        self._is_stopped = False

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("pause" | "resume") | Key("escape" | "p"):
                self._is_stopped = not self._is_stopped
            case Visibility(hidden=True):
                self._is_stopped = True
            case _:
                return self._couplets.handle(event)
        return True

    def _is_covered(self) -> bool:
        return self._is_stopped

    def _note(self) -> str:
        return "回放结束" if self._playback.due_in() is None else "正在回放"

    def elapse(self, ms: int) -> None:
        if not self._is_stopped:
            self._playback.feed(ms, self._act, lambda: self._game.view().paused)

    def due_in(self) -> int | None:
        if self._is_stopped or (next_action := self._playback.due_in()) is None:
            return None
        return min(next_action, super().due_in() or next_action)
