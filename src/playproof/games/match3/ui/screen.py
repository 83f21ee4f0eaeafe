"""What the screens share."""

from collections.abc import Sequence

from playproof.core.page import Device, Input, Layers, Tone
from playproof.games.match3.ui.progress import Progress


class Screen:
    """A `Page` on which, unless it says otherwise, nothing happens."""

    def __init__(self, device: Device, progress: Progress) -> None:
        self._device = device
        self._progress = progress

    def handle(self, event: Input) -> bool:
        return False

    def elapse(self, ms: int) -> None:
        pass

    def due_in(self) -> int | None:
        return None

    def render(self) -> Layers:
        raise NotImplementedError

    def replay(self) -> str | None:
        return None

    def _sound(self, tones: Sequence[Tone]) -> None:
        if tones and not self._progress.muted:
            self._device.play(tones)
