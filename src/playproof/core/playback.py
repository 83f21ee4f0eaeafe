"""Feeding a replay's actions to a game at the pace at which they were played."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from playproof.core.messages import Action, Wait


class Playback:
    def __init__(self, actions: Iterable[Action]) -> None:
        self._actions = deque(actions)

    def due_in(self) -> int | None:
        """Milliseconds until the next action, or `None` once there are no more."""
        if not self._actions:
            return None
        return self._actions[0].ms if isinstance(self._actions[0], Wait) else 0

    def advance(self, ms: int) -> Iterator[Action]:
        """The actions of the next `ms`, with the last wait cut to fit."""
        while (due := self.due_in()) is not None:
            if due > ms:
                self._actions[0] = Wait(due - ms)
                yield Wait(ms)
                return
            ms -= due
            yield self._actions.popleft()

    def feed(self, ms: int, act: Callable[[Action], object], is_paused: Callable[[], bool]) -> None:
        """Play the next `ms`, and skip any break that the player then took."""
        for action in self.advance(ms):
            act(action)
        while is_paused() and (due := self.due_in()) is not None:
            for action in self.advance(due):
                act(action)
