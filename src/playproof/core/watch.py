"""A replay on screen, for `playproof replay --watch`."""

from collections.abc import Iterable
from typing import Any, Protocol

from playproof.core.messages import Action
from playproof.core.page import Input, Key, Layers, Page, Tap, Visibility
from playproof.core.playback import Playback
from playproof.core.replay import Recorder
from playproof.core.screens import StillScreen
from playproof.core.theatre import NEXT_FRAME


class Stage(Page, Protocol):
    """A run on screen that moves only through `act`. It handles any inputs of its own."""

    recorder: Recorder[Any]
    is_stopped: bool
    """Whether the viewer has paused it."""
    replay_note: str | None
    """What to tell the viewer, if the game has a place for it."""

    def act(self, action: Action) -> object: ...


class Watch(StillScreen):
    def __init__(self, stage: Stage, actions: Iterable[Action]) -> None:
        self._stage = stage
        self._game = stage.recorder.game
        self._playback = Playback(actions)
        self._is_hidden = False
        stage.replay_note = "正在回放"

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("pause" | "resume") | Key("escape"):
                self._stage.is_stopped = not self._stage.is_stopped
            case Visibility(hidden):
                self._is_hidden = hidden
                self._stage.handle(event)
            case _:
                return self._stage.handle(event)
        return True

    def _is_running(self) -> bool:
        return not (self._is_hidden or self._stage.is_stopped)

    def _is_on_a_break(self) -> bool:
        """Whether the player had paused here. Not every game's rules have a pause."""
        return getattr(self._game.view(), "paused", False)

    def elapse(self, ms: int) -> None:
        if not self._is_running():
            return
        self._stage.elapse(ms)
        self._playback.feed(ms, self._stage.act, self._is_on_a_break)
        if self._playback.due_in() is None:
            self._stage.replay_note = "回放结束"

    def due_in(self) -> int | None:
        if not self._is_running():
            return None
        redraw, next_action = self._stage.due_in(), self._playback.due_in()
        if next_action is None:
            # The game's timers stop with the last action, but a canvas goes on moving.
            return NEXT_FRAME if redraw == NEXT_FRAME else None
        return next_action if redraw is None else min(redraw, next_action)

    def render(self) -> Layers:
        return self._stage.render()

    def replay(self) -> str | None:
        return self._stage.replay()
