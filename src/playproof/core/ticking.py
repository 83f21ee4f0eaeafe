"""A base for real-time games, which keeps the protocol for them."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic

from playproof.core.game import Bot, GameSpec, Outcome, View
from playproof.core.messages import Action, Ended, Event, Press, Refused, Release, Scored, Wait
from playproof.core.randomness import stream

ALREADY_DOWN = "it is already down"


class TickGame(Generic[View]):
    """A game of buttons and fixed ticks. Write `tick` and `view`, and `press` if it needs one."""

    buttons: ClassVar[Sequence[str]] = ("button",)
    tick_ms: ClassVar[int] = 20

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        self.options = dict(options)
        self.rng = stream(seed, "game")
        self.held: tuple[str, ...] = ()
        self.score = 0
        self.now_ms = 0
        self.__won: bool | None = None
        self.__events: list[Event] = []

    @classmethod
    def spec(
        cls, name: str, bots: Mapping[str, Callable[[Random], Bot[View]]] | None = None
    ) -> GameSpec[View]:
        return GameSpec(name, 1, cls, (Press, Release), bots or {}, cls.buttons, cls.tick_ms)

    # What a game writes

    def tick(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a tick() method")

    def view(self) -> View:
        raise NotImplementedError(f"{type(self).__name__} needs a view() method")

    def press(self, button: str) -> None:
        """`button` has just gone down. It is in `held` until it is released."""

    def release(self, button: str) -> None:
        """`button` has just come up."""

    def objection(self, button: str) -> str | None:
        """Why a press of `button` is refused now, if it is."""
        return None

    # What a game calls

    def emit(self, event: Event) -> None:
        self.__events.append(event)

    def award(self, points: int, opportunity: str) -> None:
        self.score += points
        self.emit(Scored(points, opportunity))

    def end(self, won: bool = False) -> None:
        self.__won = won

    # The protocol

    def act(self, action: Action) -> Sequence[Event]:
        if reason := self.__refusal(action):
            return [Refused(reason)]
        match action:
            case Wait(ms):
                self.__wait(ms)
            case Press(button):
                self.held += (button,)
                self.press(button)
            case Release(button):
                self.held = tuple(other for other in self.held if other != button)
                self.release(button)
        if self.__won is not None:
            self.emit(Ended(self.__won))
        events, self.__events = self.__events, []
        return events

    def __refusal(self, action: Action) -> str | None:
        if self.__won is not None:
            return "the game is over"
        match action:
            case Wait(ms):
                return None if type(ms) is int and ms >= 0 else "a wait is 0 or more whole ms"
            case Press(button) if button in self.buttons:
                return ALREADY_DOWN if button in self.held else self.objection(button)
            case Release(button):
                return None if button in self.held else "it is not down"
        return "this game has no such action"

    def __wait(self, ms: int) -> None:
        while self.__won is None and ms >= (due := self.tick_ms - self.now_ms % self.tick_ms):
            ms -= due
            self.now_ms += due
            self.tick()
        if self.__won is None:
            self.now_ms += ms

    def legal_actions(self) -> Sequence[Action]:
        actions = [kind(button) for button in self.buttons for kind in (Press, Release)]
        return [action for action in actions if not self.__refusal(action)]

    def due_in(self) -> int | None:
        return self.tick_ms - self.now_ms % self.tick_ms if self.__won is None else None

    def outcome(self) -> Outcome:
        return Outcome(self.__won is not None, bool(self.__won), self.score, self.now_ms, {})
