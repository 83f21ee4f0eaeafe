"""A level in the child's hands: what each tap, drag and key does."""

import json
from collections.abc import Iterable, Sequence

from htpy import Element

from playproof.core.messages import Action, Ended, Event, Refused, Wait
from playproof.core.page import Device, Drag, Input, Key, SpeechFailed, Tap, Visibility
from playproof.core.replay import Replay
from playproof.core.versions import Data
from playproof.games.match3.book_pack import Textbook
from playproof.games.match3.ladder import Idea, ideas_of, options_of
from playproof.games.match3.results import Best
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.numbers import ORDERS
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.spec import SPEC
from playproof.games.match3.stars import stars_for
from playproof.games.match3.ui import effects
from playproof.games.match3.ui.answer_recorder import AnswerRecorder
from playproof.games.match3.ui.dialogs import draw_pause
from playproof.games.match3.ui.lesson import Lesson
from playproof.games.match3.ui.levels import REVIEW, PlayableLevel, left_over
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.result import choices
from playproof.games.match3.ui.stage import Stage
from playproof.games.match3.ui.stickers import collect_among
from playproof.learning.learner import Learner
from playproof.learning.rounds import Round

_TURNING_POINTS = (did.Answered, did.WrongClear, did.Glowed, Ended)
"""Each may write to the journal, so the round is stored too and they never count again."""
_RESTING = "休息一下"
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}


_SETTLING_MS = 60_000
"""No chain of falling tiles takes this long."""


class Play(Stage):
    _choice = 1
    """Among the result's buttons, for the arrow keys."""

    def __init__(
        self,
        device: Device,
        progress: Progress,
        learner: Learner,
        level: PlayableLevel,
        books: Sequence[Textbook],
        so_far: Replay | None = None,
    ) -> None:
        """It takes up `so_far` where it stood, paused, or raises `InputError`."""
        self._is_review = level.id == REVIEW
        seed = so_far.seed if so_far else device.new_seed()
        options = so_far.options if so_far else level.options
        super().__init__(device, progress, level, seed, options)
        self._learner, self._books = learner, books
        self._recorder = AnswerRecorder(learner, level.kinds, is_review=self._is_review)
        self.bookmark = learner.bookmark(level.key)
        self.abandoned: Data = {}
        """The replay of the round that this one replaced."""
        self._hidden = self._is_recorded = False
        self._pause_heading = _RESTING
        # A round that an earlier release began goes on as the plain game.
        is_plain = not options_of(level.id).keys() <= options.keys()
        self._ideas = () if is_plain else ideas_of(level.id)
        self._lessons = self._lessons_on(e for e in self._ideas if not progress.was_taught(e))
        learner.begin()
        collect_among(level.words, progress, learner)  # A miss in homework may be about to come.
        if so_far:
            for action in so_far.actions:
                self._recorder.signs(self.recorder.act(action), self._game.view())
            so_far.confirm(self._game.outcome())
            self.is_stopped, self._pause_heading = not self.is_over, "接着上次"
            if self.is_stopped and not self._game.view().paused:
                self.recorder.act(do.Pause())

    @property
    def is_over(self) -> bool:
        return self._game.view().phase.is_over

    @property
    def is_won(self) -> bool:
        return self._game.view().phase is Phase.WON

    @property
    def has_progress(self) -> bool:
        view = self._game.view()
        return bool(view.tally.moves or view.orders_done) and not self.is_over

    def act(self, action: Action) -> Sequence[Event]:
        if self.is_over:
            return ()
        unsaid = self._device.voice.unsaid()
        events = super().act(action)
        self._recorder.observe(events, self._game.view(), unsaid)
        # The second of two words cuts off a first whose clip is still on its way.
        if unsaid and any(isinstance(e, did.Spoke) and e.reason == "second" for e in events):
            self.act(do.Unheard(unsaid))
        if not isinstance(action, Wait) or any(isinstance(e, _TURNING_POINTS) for e in events):
            self._record(is_move=isinstance(action, do.Swap | do.Hammer | do.Answer))
            self.keep()
        if any(isinstance(each, did.Answered) for each in events):
            new = collect_among(self._level.words, self._progress, self._learner)
            self._stickers = [*self._stickers, *new]
        return events

    def _record(self, *, is_move: bool) -> None:
        """The last order is won by the move that fills it, however long its tiles take to fall."""
        view = self._game.view()
        if is_move and view.orders_done == ORDERS - 1:
            ahead = self.recorder.replay()
            game = SPEC.new(ahead.seed, ahead.options)
            for action in (*ahead.actions, Wait(_SETTLING_MS)):
                game.act(action)
            view = game.view()
        if (view.phase.is_over or view.orders_done == ORDERS) and not self._is_recorded:
            self._is_recorded, result = True, Best(view.orders_done, view.tally.moves)
            self._is_record = not self._is_review and self._progress.record(self._level.key, result)
            if not self._is_review:
                self._progress.add_stars(self._level.key, stars_for(result.orders, view.tally))

    def keep(self) -> None:
        decided_on = self._device.today() if self.is_over else None
        ids = [each.id for each in self._level.kinds]
        self.bookmark.keep(Round(json.loads(self.replay()), ids, decided_on, self.abandoned))

    def leave(self) -> None:
        """A round is over once its result has been seen."""
        if self.is_over:
            self.bookmark.drop()
        else:
            self.keep()

    def _draw_pause(self) -> Element:
        can_leave = not self._is_review
        return draw_pause(
            self._pause_heading,
            can_go_back=bool(self.abandoned),
            can_meet=can_leave,
            has_lessons=bool(self._ideas),
        )

    def _lessons_on(self, ideas: Iterable[Idea]) -> list[Lesson]:
        return [Lesson(idea, self._level.words) for idea in ideas]

    @property
    def _is_covered(self) -> bool:
        return self.is_stopped or bool(self._lessons)

    def _dialog(self, view: View) -> Element | None:
        return self._lessons[0].draw() if self._lessons else super()._dialog(view)

    def due_in(self) -> int | None:
        if self._lessons:
            return None if self._hidden else self._lessons[0].due_in()
        return super().due_in()

    def _notice(self) -> str | None:
        trouble = super()._notice() or self._learner.journal.notice
        return trouble or (left_over(self._learner, self._books) if self._is_review else None)

    def elapse(self, ms: int) -> None:
        """The level's clocks do not run during a demonstration."""
        if self._lessons:
            self._lessons[0].elapse(ms)
        else:
            self.act(Wait(ms))

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("learnt") | Key(" " | "enter" | "escape") if self._lessons:
                self._progress.note_taught(self._lessons.pop(0).idea)
                if not self._lessons:
                    self._show_menu(False)
            case Key() if self._lessons:
                return False
            case Tap("lessons"):
                self._lessons = self._lessons_on(self._ideas)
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
            hand.step(*_ARROWS[key], self._game.view().board)
            self._device.focus("tiles")
        elif key in _ARROWS and self.is_over:
            taps = choices(won=self.is_won)
            self._choice = (self._choice + sum(_ARROWS[key])) % len(taps)
            self._device.focus(taps[self._choice])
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
        self.is_stopped, self._pause_heading = shown, _RESTING
        self._keep_pause()

    def _keep_pause(self) -> None:
        pause = self._hidden or self.is_stopped
        if pause != self._game.view().paused:
            self._device.voice.hush()
            self.act(do.Pause() if pause else do.Resume())
