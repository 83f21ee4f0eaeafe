"""Named countdowns, driven by `Wait`."""

from collections.abc import Iterator


class Timers:
    def __init__(self) -> None:
        self._running: dict[str, int] = {}
        self._held: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, ms: int) -> None:
        """Start `name`, replacing any timer of that name, so that a stale one never fires."""
        self.cancel(name)
        self._running[name] = ms

    def cancel(self, name: str) -> None:
        self._running.pop(name, None)
        self._held.pop(name, None)

    def hold(self, name: str) -> None:
        if name in self._running:
            self._held[name] = self._running.pop(name)

    def release(self, name: str) -> None:
        if name in self._held:
            self._running[name] = self._held.pop(name)

    def left(self, name: str) -> int:
        """It is 0 for a timer that is not running."""
        return self._running.get(name, 0)

    def due_in(self) -> int | None:
        return min(self._running.values(), default=None)

    def advance(self, ms: int) -> Iterator[tuple[int, str | None]]:
        """Pass `ms` in stretches, yielding each one's length and the timer that ends it, if any.

        The caller may start timers between stretches, and they fire within the same `ms`. Of two
        that fall due together, the one started first fires first.
        """
        while True:
            running = self._running
            name = min(running, key=running.__getitem__, default=None)
            if name is not None and running[name] > ms:
                name = None
            stretch = ms if name is None else running.pop(name)
            for other in running:
                running[other] -= stretch
            ms -= stretch
            yield stretch, name
            if name is None:
                return
