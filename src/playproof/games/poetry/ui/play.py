"""A child playing: inputs become actions, and what happens is saved."""

import json
from collections.abc import Mapping, Sequence

from playproof.core.errors import InputError
from playproof.core.messages import Action, Ended, Event, Refused, Wait
from playproof.core.page import Input, Key, Tap, Visibility
from playproof.core.replay import parse_replay
from playproof.core.saves import Data
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.numbers import LEVELS, LEVELS_PER_CHAPTER
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.spec import SPEC
from playproof.games.poetry.ui.answer_recorder import AnswerRecorder
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.guard import Guard
from playproof.games.poetry.ui.progress import Best
from playproof.games.poetry.ui.question import has_insight
from playproof.games.poetry.ui.result import Epilogue
from playproof.games.poetry.ui.stage import Stage

_KEYS = {
    **{str(n + 1): Tap("choose", str(n)) for n in range(8)},
    **dict.fromkeys(("arrowleft", "arrowup"), Tap("slot", "0")),
    **dict.fromkeys(("arrowright", "arrowdown"), Tap("slot", "1")),
    **dict.fromkeys(("escape", "p"), Tap("pause")),
    **dict.fromkeys(("enter", " "), Tap("next")),
    "backspace": Tap("take-back"),
    "s": Tap("move"),
    "e": Tap("eliminate"),
    "i": Tap("panel", "insight"),
    "w": Tap("panel", "poem"),
    "y": Tap("pinyin"),
    "f": Tap("favourite"),
}
_PLAIN = {"move": do.Move(), "eliminate": do.Eliminate(), "next": do.Next(), "resume": do.Resume()}


def _as_tap(event: Input) -> Input:
    return _KEYS.get(event.key, event) if isinstance(event, Key) else event


def _action_for(tap: Input, view: View) -> Action | None:
    verse = view.verse
    match tap:
        case Tap("choose", candidate):
            return do.Choose(int(candidate))
        case Tap("slot", slot):
            return do.Select(int(slot))
        case Tap("take-back") if verse and any(verse.slots):
            return do.Select(1 - verse.selected)
        case Tap("panel", panel):
            return do.Close() if verse and verse.panel == panel else do.Open(panel)
        case Tap("pause"):
            return do.Resume() if view.paused else do.Pause()
        case Tap(command):
            return _PLAIN.get(command)
    return None


class Play(Stage):
    def __init__(
        self, desk: Desk, seed: int, options: Mapping[str, object], foreword: str | None = None
    ) -> None:
        """`foreword` is a notice that shows over the first question."""
        super().__init__(desk, seed, options)
        self._level = self._game.view().level
        self._foreword = foreword
        self._is_record = False
        self._guard = Guard()
        self._recorder = AnswerRecorder(desk.learner, self.questions)
        desk.learner.begin()
        self._stored: Data | None = None
        """This run, as it was last read from the save or written to it."""

    @classmethod
    def resumed(cls, desk: Desk, level: int, stored: Data) -> "Play":
        """The level as it was left, paused; an `InputError` if it cannot be taken up."""
        replay = parse_replay(json.dumps(stored), lambda _: SPEC)
        play = cls(desk, replay.seed, replay.options)
        for action in (*replay.actions, do.Pause()):
            play._apply(action)
        replay.confirm(play._game.outcome())
        if play._game.outcome().over or play._level != level:
            raise InputError(f"it is not an unfinished run of level {level}")
        play._pause_heading, play._stored = "接着上次", stored
        return play

    def ignores(self, event: Input) -> bool:
        """Whether `event` comes so soon that it was meant for what showed before."""
        return self._guard.stops(_as_tap(event))

    def is_overtaken(self, event: Input) -> bool:
        """Whether `event` must first bring up what another tab has played since."""
        view, progress, tap = self._game.view(), self._desk.progress, _as_tap(event)
        goes_on = tap == Visibility(hidden=False) or _action_for(tap, view)
        if not self._level or not (tap == Tap("restart") or (goes_on and not view.is_over)):
            return False
        progress.refresh()
        return progress.unfinished(self._level) not in (None, self._stored)

    def handle(self, event: Input) -> bool:
        view, progress = self._game.view(), self._desk.progress
        if view.is_over:
            return self._couplets.handle(event)
        match _as_tap(event):
            case Visibility(hidden=True) if not view.paused:
                self.act(do.Pause())
            case Tap("panel", "insight") if view.verse and not has_insight(self._desk, view.verse):
                return False
            case Tap("pinyin"):
                progress.toggle("pinyin")
            case Tap("favourite") if view.verse:
                is_unanswered = view.phase == "asking" and not view.verse.mistakes
                progress.toggle_favourite(view.verse.id, is_unanswered=is_unanswered)
            case tap if action := _action_for(tap, view):
                return not any(isinstance(each, Refused) for each in self.act(action))
            case _:
                return False
        return True

    def elapse(self, ms: int) -> None:
        self._guard.elapse(ms)
        if ms and not self._game.outcome().over:
            self._recorder.time(ms, self._game.view())
            self.act(Wait(ms))

    def due_in(self) -> int | None:
        dues = (super().due_in(), self._guard.due_in())
        return min((due for due in dues if due is not None), default=None)

    def _is_covered(self) -> bool:
        return self._game.view().paused

    def _are_tools_resting(self) -> bool:
        return self._guard.due_in() is not None

    def _note(self) -> str | None:
        return super()._note() or self._foreword

    def act(self, action: Action) -> Sequence[Event]:
        events, progress = super().act(action), self._desk.progress
        self._recorder.observe(events, self._game.view())
        if isinstance(action, do.Resume):
            self._pause_heading = "歇一歇"
            self._guard.start(is_automatic=False)
        for event in events:
            match event:
                case did.Asked():
                    self._foreword = None
                    self._guard.start(is_automatic=isinstance(action, Wait))
                case Ended():
                    self._guard.start(is_automatic=False)
                case did.Placed():  # The child has seen this question.
                    self._guard.lift()
                case did.Missed(question):
                    progress.note_mistake(question)
                    progress.note_answer(question)
                case did.Solved(question, grade):
                    if grade == "clean" and not self._level:
                        progress.forget_mistake(question)
                    progress.note_answer(question)
        turning_points = (did.Solved, did.Missed, did.Eliminated, did.Helped)
        if any(isinstance(event, turning_points) for event in events):
            self._save_level()
        return events

    def _save_level(self) -> None:
        if not (level := self._level):
            return
        progress, outcome = self._desk.progress, self._game.outcome()
        # The last answer settles the level, even if the page closes before the result shows.
        if earned := self._game.view().stars:
            best = Best(earned, outcome.score, outcome.duration_ms)
            self._is_record = progress.record(level, best)
        is_settled = earned or not self._game.view().lamps
        replay = None if is_settled else json.loads(self.replay())
        progress.keep_unfinished(level, replay, over=self._stored)
        self._stored = replay

    def _epilogue(self) -> Epilogue:
        level, progress = self._level, self._desk.progress
        best = progress.best(level) if level else None
        onward = None
        if self._game.outcome().won:
            if not level or level == LEVELS:
                onward = ("finish", "完成")
            else:
                onward = ("onward", "下一关" if level % LEVELS_PER_CHAPTER else "下一卷")
        return Epilogue(onward, best.score if best else None, self._is_record, super()._note())
