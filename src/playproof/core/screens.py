"""A page made of screens, one at a time."""

from typing import Generic, TypeVar

from playproof.core.page import Input, Layers


class StillScreen:
    """A `Page` on which, unless it says otherwise, nothing happens."""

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


_Screen = TypeVar("_Screen", bound=StillScreen)


class Router(Generic[_Screen]):
    """With a `handle` that changes `_screen`, it is a `Page`."""

    _screen: _Screen

    def elapse(self, ms: int) -> None:
        self._screen.elapse(ms)

    def due_in(self) -> int | None:
        return self._screen.due_in()

    def render(self) -> Layers:
        return self._screen.render()

    def replay(self) -> str | None:
        return self._screen.replay()
