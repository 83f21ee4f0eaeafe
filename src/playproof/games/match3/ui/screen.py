"""What the screens share."""

from collections.abc import Sequence

from playproof.core.page import Device, Tone
from playproof.core.screens import StillScreen
from playproof.games.match3.ui.progress import Progress

NO_SOUND = "这台设备没有发出声音。"


class Screen(StillScreen):
    def __init__(self, device: Device, progress: Progress) -> None:
        self._device = device
        self._progress = progress

    def _sound(self, tones: Sequence[Tone]) -> None:
        if tones and not self._progress.muted:
            self._device.play(tones)
