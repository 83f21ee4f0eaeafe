"""One run, played by a person under the rules that the checker's players are held to."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from playproof.core.game import GameSpec
from playproof.core.messages import Press, Refused, Release, Wait
from playproof.core.replay import Recorder

_MOST_WAITING_CHANGES = 3


class Session:
    """A button changes at most once a tick, and a refused press is tried again while it is held."""

    def __init__(self, spec: GameSpec[Any], seed: int, options: Mapping[str, object]) -> None:
        self.recorder = Recorder(spec, seed, options)
        self.game, self._step_ms = self.recorder.game, spec.step_ms
        self._changes = {button: deque[bool]() for button in spec.buttons}
        self._wanted: set[str] = set()
        self._held: set[str] = set()
        self._used: set[str] = set()
        """The buttons that have had their turn in this tick."""
        self._spare_ms = 0.0

    def want(self, button: str, is_down: bool) -> None:
        """A tap that is shorter than a tick still lasts for one."""
        changes = self._changes[button]
        if is_down == (changes[-1] if changes else button in self._wanted):
            return
        if len(changes) < _MOST_WAITING_CHANGES:
            changes.append(is_down)
        else:  # Taps that outrun the ticks are dropped, so that they do not pile up.
            changes.pop()

    def elapse(self, ms: float) -> None:
        """A new press is felt at once, even where ticks are slow."""
        self._spare_ms += ms
        self._work({button for button, changes in self._changes.items() if changes})
        while self._spare_ms >= self._step_ms and not self.game.outcome().over:
            self._spare_ms -= self._step_ms
            self._work(set(self._changes))
            if not self.game.outcome().over:
                self.recorder.act(Wait(self._step_ms))
            self._used.clear()

    def _work(self, buttons: set[str]) -> None:
        buttons = buttons - self._used
        self._used |= {button for button in buttons if self._changes[button]}
        for button in buttons & self._used:
            (self._wanted.add if self._changes[button].popleft() else self._wanted.discard)(button)
        # Releases come first, as they do for the checker's players.
        for button in (*sorted(self._held - self._wanted), *sorted(self._wanted - self._held)):
            if button not in buttons or self.game.outcome().over:
                continue
            if button in self._held:
                self._held.remove(button)
                self.recorder.act(Release(button))
            elif not any(isinstance(each, Refused) for each in self.recorder.act(Press(button))):
                self._held.add(button)
