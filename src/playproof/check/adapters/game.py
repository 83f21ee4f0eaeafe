"""An engine's game behind the game protocol."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from playproof.check.adapters.link import BATCH, Link
from playproof.check.selectors import Glimpse
from playproof.core.errors import InputError
from playproof.core.game import GameSpec, Outcome
from playproof.core.messages import Action, Event, Press, Release, Scored, Wait
from playproof.core.ticking import TickGame


class LinkedGame(TickGame[Glimpse]):
    """Games share their link's one process: one that finds it elsewhere plays back to its place."""

    def __init__(self, link: Link, seed: int, options: Mapping[str, object]) -> None:
        if options and options != link.options:
            raise InputError("an engine's options are fixed when it is loaded")
        super().__init__(seed, link.options)
        vars(self).update(buttons=link.hello.buttons, tick_ms=link.hello.tick_ms)
        self._link, self._seed = link, seed
        self._token = object()
        self._played: list[int] = []
        self._foreseen: Sequence[int] = ()
        self._ahead: deque[tuple[int, list[Event], Glimpse]] = deque()
        self._is_truncated = False
        self._view = link.reset(seed)
        link.owner = self._token

    def foresee(self, inputs: Sequence[int]) -> None:
        """The likely input of each step from the first, so that they can be sent in batches."""
        self._foreseen = inputs

    def act(self, action: Action) -> Sequence[Event]:
        self._steps_asked = action.ms // self.tick_ms if isinstance(action, Wait) else 0
        return super().act(action)

    def _fetch(self, held: int) -> None:
        link, done = self._link, len(self._played)
        if link.owner is not self._token or self._ahead:
            link.reset(self._seed)
            link.play(self._played)
            link.owner = self._token
        inputs = self._foreseen[done : done + BATCH]
        if not inputs or inputs[0] != held:
            self._foreseen, inputs = (), [held] * min(max(self._steps_asked, 1), BATCH)
        self._batch = batch = link.play(inputs, views=True)
        events = defaultdict(list)
        for step, event in batch.events:
            events[step - 1].append(event)
        self._ahead = deque((inputs[n], events[n], view) for n, view in enumerate(batch.views))

    def tick(self) -> None:
        held = sum(1 << self.buttons.index(button) for button in self.held)
        if not self._ahead or self._ahead[0][0] != held:
            self._fetch(held)
        _, events, self._view = self._ahead.popleft()
        self._played.append(held)
        self._steps_asked -= 1
        for event in events:
            if isinstance(event, Scored):
                self.award(event.points, event.opportunity)
            else:
                self.emit(event)
        if self._batch.over and not self._ahead:
            self._is_truncated = self._batch.truncated
            self.end(won=self._batch.won)

    def view(self) -> Glimpse:
        return self._view

    def outcome(self) -> Outcome:
        return replace(super().outcome(), stats={"truncated": 1} if self._is_truncated else {})


class _Maker:
    def __init__(self, link: Link) -> None:
        self.link = link

    def __call__(self, seed: int, options: Mapping[str, object]) -> LinkedGame:
        return LinkedGame(self.link, seed, options)


def linked_spec(name: str, link: Link) -> GameSpec[Glimpse]:
    hello = link.hello
    return GameSpec(name, 1, _Maker(link), (Press, Release), {}, hello.buttons, hello.tick_ms)


def link_of(spec: GameSpec[Any]) -> Link | None:
    return spec.new.link if isinstance(spec.new, _Maker) else None


def inputs_of(spec: GameSpec[Any], actions: Iterable[Action], most: int) -> list[int]:
    """The buttons held at each step of a recording."""
    inputs: list[int] = []
    held = now = 0
    for action in actions:
        if isinstance(action, Wait):
            now += max(action.ms, 0)
            inputs += [held] * (min(now // spec.step_ms, most) - len(inputs))
        elif isinstance(action, Press | Release) and action.button in spec.buttons:
            bit = 1 << spec.buttons.index(action.button)
            held = held | bit if isinstance(action, Press) else held & ~bit
    return inputs
