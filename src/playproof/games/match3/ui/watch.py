"""A replay on screen, for `playproof replay --watch`."""

from playproof.core.page import Device, Input, Key, Tap, Visibility
from playproof.core.playback import Playback
from playproof.core.replay import Replay
from playproof.games.match3.ui.levels import PlayableLevel
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.stage import Stage


class Watch(Stage):
    def __init__(
        self, device: Device, progress: Progress, level: PlayableLevel, replay: Replay
    ) -> None:
        super().__init__(device, progress, level, replay.seed, replay.options)
        self._playback = Playback(replay.actions)
        self._hidden = False
        self._note = "正在回放"

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("pause" | "resume") | Key("escape"):
                self._in_menu = not self._in_menu
            case Visibility(hidden):
                self._hidden = hidden
            case _:
                return False
        return True

    def _is_running(self) -> bool:
        return not (self._hidden or self._in_menu or self._playback.due_in() is None)

    def elapse(self, ms: int) -> None:
        if not self._is_running():
            return
        self._playback.feed(ms, self._act, lambda: self._game.view().paused)
        if self._playback.due_in() is None:
            self._note = "回放结束"

    def due_in(self) -> int | None:
        if not self._is_running():
            return None
        return min(due for due in (super().due_in(), self._playback.due_in()) if due is not None)
