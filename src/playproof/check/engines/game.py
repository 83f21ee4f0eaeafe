"""An engine's game behind the game protocol, so that it takes actions as a Python game does."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from playproof.check.engines.link import BATCH, Link
from playproof.check.play.steps import PartialView
from playproof.core.errors import InputError
from playproof.core.game import Outcome
from playproof.core.messages import Action, Event, Scored, Wait
from playproof.core.ticking import TickGame


class EngineGame(TickGame[PartialView]):
    """Games share their link's one process. One that finds it elsewhere replays to its place."""

    def __init__(self, link: Link, seed: int, options: Mapping[str, object]) -> None:
        if options and options != link.options:
            raise InputError("an engine's options are fixed when it is loaded")
        super().__init__(seed, link.options)
        vars(self).update(buttons=link.hello.buttons, tick_ms=link.hello.tick_ms)
        self._link, self._seed = link, seed
        self._token = object()
        self.played: list[int] = []
        self._foreseen: Sequence[int] = ()
        self._ahead: deque[tuple[int, list[Event], PartialView]] = deque()
        self._is_truncated = False
        self._view = link.reset(seed)
        link.user = self._token

    def foresee(self, inputs: Sequence[int]) -> None:
        """Tell it the likely input of each step from the first, so that they go in batches."""
        self._foreseen = inputs

    def act(self, action: Action) -> Sequence[Event]:
        self._steps_asked = action.ms // self.tick_ms if isinstance(action, Wait) else 0
        return super().act(action)

    def _fetch(self, held: int) -> None:
        link, done = self._link, len(self.played)
        if link.user is not self._token or self._ahead:
            link.reset(self._seed)
            link.play(self.played)
            link.user = self._token
        inputs = self._foreseen[done : done + BATCH]
        if not inputs or inputs[0] != held:
            self._foreseen, inputs = (), [held] * min(max(self._steps_asked, 1), BATCH)
        self._stretch = stretch = link.play(inputs, views=True)
        events = defaultdict(list)
        for step, event in stretch.events:
            events[step - done - 1].append(event)
        self._ahead = deque((inputs[n], events[n], view) for n, view in enumerate(stretch.views))

    def tick(self) -> None:
        held = sum(1 << self.buttons.index(button) for button in self.held)
        if not self._ahead or self._ahead[0][0] != held:
            self._fetch(held)
        _, events, self._view = self._ahead.popleft()
        self.played.append(held)
        self._steps_asked -= 1
        for event in events:
            if isinstance(event, Scored):
                self.award(event.points, event.opportunity)
            else:
                self.emit(event)
        if self._stretch.over and not self._ahead:
            self._is_truncated = self._stretch.truncated
            self.end(won=self._stretch.won)

    def view(self) -> PartialView:
        return self._view

    def outcome(self) -> Outcome:
        return replace(super().outcome(), stats={"truncated": 1} if self._is_truncated else {})


@dataclass(frozen=True)
class NewEngineGame:
    """The `new` of an engine's `GameSpec`, by which such a spec is known."""

    link: Link

    def __call__(self, seed: int, options: Mapping[str, object]) -> EngineGame:
        return EngineGame(self.link, seed, options)
