"""Feeding a replay's actions to a game at the pace at which they were played."""

from collections import deque
from collections.abc import Callable, Iterable

from playproof.core.messages import Action, Wait


class Playback:
    def __init__(self, actions: Iterable[Action]) -> None:
        self._actions = deque(actions)

    def due_in(self) -> int | None:
        """Milliseconds until the next action, or `None` once there are no more."""
        if not self._actions:
            return None
        return self._actions[0].ms if isinstance(self._actions[0], Wait) else 0

    def feed(self, ms: int, act: Callable[[Action], object], is_paused: Callable[[], bool]) -> None:
        """Play the next `ms`, with the last wait cut to fit. The player's breaks take no time."""
        while (due := self.due_in()) is not None:
            if due and not is_paused():
                if due > ms:
                    self._actions[0] = Wait(due - ms)
                    act(Wait(ms))
                    return
                ms -= due
            act(self._actions.popleft())
