"""Taps that come so soon after the screen has changed that they were meant for the one before."""

from playproof.core.page import Input, Tap
from playproof.games.poetry.rules.numbers import DOUBLE_TAP_MS, LATE_TAP_MS

_TOOLS = ("eliminate", "panel", "favourite")
_STEPS = ("choose", "restart", "onward", "finish")


class Guard:
    """It runs on the page's time, which a pause does not stop."""

    def __init__(self) -> None:
        self._steps_ms = self._tools_ms = DOUBLE_TAP_MS

    def start(self, *, is_automatic: bool) -> None:
        """When the screen changes by itself, a hand may be on its way to a tool."""
        self._steps_ms = DOUBLE_TAP_MS
        self._tools_ms = max(self._tools_ms, LATE_TAP_MS if is_automatic else DOUBLE_TAP_MS)

    def lift(self) -> None:
        self._steps_ms = self._tools_ms = 0

    def elapse(self, ms: int) -> None:
        self._steps_ms = max(0, self._steps_ms - ms)
        self._tools_ms = max(0, self._tools_ms - ms)

    def due_in(self) -> int | None:
        """Until the tools wake, which is all of it that shows."""
        return self._tools_ms or None

    def stops(self, tap: Input) -> bool:
        match tap:
            case Tap(command) if command in _STEPS:
                return self._steps_ms > 0
            case Tap(command) if command in _TOOLS:
                return self._tools_ms > 0
        return False
