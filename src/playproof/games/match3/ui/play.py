"""A level in the child's hands: what each tap, drag and key does."""

from collections.abc import Sequence

from playproof.core.messages import Action, Ended, Event, Refused, Wait
from playproof.core.page import Device, Drag, Input, Key, SpeechFailed, Tap, Visibility
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.ui import effects
from playproof.games.match3.ui.answer_recorder import AnswerRecorder
from playproof.games.match3.ui.levels import REVIEW, PlayableLevel
from playproof.games.match3.ui.progress import Best, Progress
from playproof.games.match3.ui.stage import Stage
from playproof.learning.learner import Learner

_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}


class Play(Stage):
    def __init__(
        self, device: Device, progress: Progress, learner: Learner, level: PlayableLevel
    ) -> None:
        super().__init__(device, progress, level, device.new_seed(), level.options)
        self._learner = learner
        self._recorder = AnswerRecorder(learner)
        self._hidden = False
        learner.begin()

    def act(self, action: Action) -> Sequence[Event]:
        if self._game.view().phase.is_over:
            return ()
        unsaid = self._device.voice.unsaid()
        events = super().act(action)
        view = self._game.view()
        self._recorder.observe(events, view, unsaid)
        if events and isinstance(events[-1], Ended) and self._level.id != REVIEW:
            result = Best(view.orders_done, view.tally.moves)
            self._is_record = self._progress.record(self._level.id, result)
        return events

    def _notice(self) -> str | None:
        return super()._notice() or self._learner.journal.notice

    def elapse(self, ms: int) -> None:
        self.act(Wait(ms))

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("cell", cell):
                self._hand.shows_cursor = False
                self._touch(int(cell))
            case Drag("cell", cell, dx, dy) if self._is_ready():
                self._hand.shows_cursor = False
                self._play(self._hand.drag(int(cell), dx, dy, self._game.view().board))
            case Tap("listen") | Key("s"):
                self.act(do.Listen())
            case Tap("hammer") | Key("h"):
                self._hand.shows_cursor = isinstance(event, Key)
                self._take_hammer()
            case Tap("answer", option):
                self._answer(int(option))
            case Key("1" | "2" | "3" as digit):
                self._answer(int(digit) - 1)
            case Tap("continue"):
                self.act(do.TakeContinue())
            case Tap("give-up"):
                self.act(do.GiveUp())
            case Tap("pause" | "resume" as command):
                self._show_menu(command == "pause")
            case Key(key):
                return self._press(key)
            case Visibility(hidden):
                self._hidden = hidden
                self._keep_pause()
            case SpeechFailed(word):
                self.act(do.Unheard(word))
            case _:
                return False
        return True

    def _press(self, key: str) -> bool:
        hand = self._hand
        if key in _ARROWS and not self._dialog(self._game.view()):
            hand.step(*_ARROWS[key])
            self._device.focus("tiles")
        elif key in (" ", "enter") and self.is_stopped:
            self._show_menu(False)
        elif key == "enter" and self._game.view().phase is Phase.OFFER:
            self.act(do.TakeContinue())
        elif key in (" ", "enter"):
            hand.shows_cursor = True
            self._touch(hand.cursor)
        elif key == "escape" and (hand.holds_hammer or hand.selected is not None):
            hand.drop()
        elif key == "escape":
            self._show_menu(not self.is_stopped)
        else:
            return False
        return True

    def _answer(self, option: int) -> None:
        # A stalled clip takes seconds to report; an answer given before then had no sound either.
        if self._game.view().phase is Phase.QUESTION and (word := self._device.voice.unsaid()):
            self.act(do.Unheard(word))
        self.act(do.Answer(option))

    def _is_ready(self) -> bool:
        view = self._game.view()
        return view.phase is Phase.READY and not view.paused

    def _touch(self, cell: int) -> None:
        # While tiles move, the one under the finger may not be the one that lands there.
        if self._is_ready():
            self._play(self._hand.touch(cell, self._game.view().board))
            if self._hand.selected is not None:
                self._sound(effects.SELECT)

    def _play(self, action: Action | None) -> None:
        if action is None or not isinstance(self.act(action)[0], Refused):
            return
        # On a ready board, only a lock refuses anything that the hand can do.
        self._sound(effects.NUDGE)
        match action:
            case do.Hammer(lock):
                self._cues.nudge(lock)
                self._cues.pointed = lock
                self._cues.tell("锤子敲不开锁箱，点它答题吧")
            case do.Swap(_, lock):
                self._cues.nudge(lock)

    def _take_hammer(self) -> None:
        view = self._game.view()
        if view.hammers and not self._dialog(view):
            self._hand.toggle_hammer()
            self._sound(effects.SELECT)
            self._device.focus("tiles")

    def _show_menu(self, shown: bool) -> None:
        self.is_stopped = shown
        self._keep_pause()

    def _keep_pause(self) -> None:
        pause = self._hidden or self.is_stopped
        if pause != self._game.view().paused:
            self._device.voice.hush()
            self.act(do.Pause() if pause else do.Resume())
