"""A replay on screen, for `playproof replay --watch`."""

from playproof.core.page import Device, Input, Key, Visibility
from playproof.core.playback import Playback
from playproof.core.replay import Replay
from playproof.games.village.ui.parts import Settings
from playproof.games.village.ui.stage import Stage


class Watch(Stage):
    def __init__(self, device: Device, settings: Settings, replay: Replay) -> None:
        super().__init__(device, settings, replay.seed, replay.options)
        self._playback = Playback(replay.actions)
        self._follow()

    def handle(self, event: Input) -> bool:
        match event:
            case Key("escape"):
                self._is_stopped = not self._is_stopped
            case Visibility(hidden):
                self._is_stopped = hidden
            case _:
                return False
        self._follow()
        return True

    def elapse(self, ms: int) -> None:
        if not self._is_stopped:
            super().elapse(ms)
            self._playback.feed(ms, self._act, lambda: False)
