"""A child playing: inputs become actions, and what happens is saved."""

import json
from collections.abc import Mapping, Sequence
from typing import Self

from playproof.core.errors import InputError
from playproof.core.messages import Action, Ended, Event, Refused, Wait
from playproof.core.page import Input, Key, Tap, Visibility
from playproof.games.poetry.practice import groups_of
from playproof.games.poetry.results import Best
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.numbers import ADVANCE_MS, LEVELS, LEVELS_PER_CHAPTER
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.spec import SPEC
from playproof.games.poetry.ui.addresses import poem_at
from playproof.games.poetry.ui.answer_recorder import AnswerRecorder
from playproof.games.poetry.ui.couplets import Couplets
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.guard import Guard
from playproof.games.poetry.ui.question import has_insight
from playproof.games.poetry.ui.result import Epilogue
from playproof.games.poetry.ui.review import TODAY, count_due, left_over
from playproof.games.poetry.ui.stage import Stage
from playproof.learning.rounds import Round, replay_in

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
_IDLE = (do.Pause(), do.Resume())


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
        self,
        desk: Desk,
        route: str,
        seed: int,
        options: Mapping[str, object],
    ) -> None:
        super().__init__(desk, seed, options)
        self._level = self._game.view().level
        self.foreword: str | None = None
        """A notice that shows over the first question."""
        self._is_record = self._has_begun = False
        self._guard, self._couplets = Guard(), Couplets(desk)
        self._recorder = AnswerRecorder(desk, self.questions, is_review=route == TODAY)
        self._route = route
        self._bookmark = desk.learner.bookmark(route)
        desk.learner.begin()

    @classmethod
    def resumed(cls, desk: Desk, route: str, stored: Round) -> Self:
        """The round as it was left, paused or at its result; or else an `InputError`."""
        replay = replay_in(stored.replay, SPEC)
        play = cls(desk, route, replay.seed, replay.options)
        for action in replay.actions:
            play._recorder.signs(play._apply(action), play._game.view())
        replay.confirm(play._game.outcome())
        if (f"level-{play._level}" == route) != route.startswith("level-"):
            raise InputError(f"it is not a round of {route}")
        ending = (do.Resume(), do.Close(), Wait(ADVANCE_MS)) if play._is_decided else (do.Pause(),)
        for action in ending:
            if action in play._game.legal_actions() or isinstance(action, Wait):
                play._apply(action)
        play._pause_heading, play._has_begun = "接着上次", True
        return play

    @property
    def _is_decided(self) -> bool:
        view = self._game.view()
        return bool(view.stars or not view.lamps)

    def restarted(self, desk: Desk, route: str, seed: int, options: Mapping[str, object]) -> "Play":
        """Midway, what the child has been shown still counts as shown."""
        earlier = self._game.options.get("helped")
        helped = sorted(self._recorder.helped.union(earlier if isinstance(earlier, list) else ()))
        if self._is_decided or not helped:
            self._bookmark.drop()
            return Play(desk, route, seed, options)
        play = Play(desk, route, seed, {**options, "helped": helped})
        play._keep()
        return play

    def leave(self) -> None:
        """A round is over once its result has been seen."""
        if self._game.view().is_over:
            self._bookmark.drop()

    def ignores(self, event: Input) -> bool:
        """Whether `event` comes so soon that it was meant for what showed before."""
        return self._guard.stops(_as_tap(event))

    def is_overtaken(self, event: Input) -> bool:
        """Whether `event` must first bring up what another tab has played since."""
        view, tap = self._game.view(), _as_tap(event)
        goes_on = tap == Visibility(hidden=False) or _action_for(tap, view)
        is_wanted = tap == Tap("restart") or (goes_on and not view.is_over)
        return bool(is_wanted) and self._bookmark.is_overtaken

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
                progress.toggle(self._desk.pinyin)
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
        return super()._note() or self.foreword

    def act(self, action: Action) -> Sequence[Event]:
        events, progress = super().act(action), self._desk.progress
        self._recorder.observe(events, self._game.view())
        if isinstance(action, do.Resume):
            self._pause_heading = "歇一歇"
            self._guard.start(is_automatic=False)
        for event in events:
            match event:
                case did.Asked():
                    self.foreword = None
                    self._guard.start(is_automatic=isinstance(action, Wait))
                case Ended(won):
                    if not (won or self._level):  # The result shows the answer that was missed.
                        self._couplets.note_listed([self.questions[len(self._game.view().grades)]])
                    self._guard.start(is_automatic=False)
                case did.Placed():  # The child has seen this question.
                    self._guard.lift()
                case did.Missed(question):
                    progress.note_mistake(question)
                    progress.note_answer(question)
                case did.Solved(question, grade):
                    is_recall = grade == "clean" and not self._desk.learner.has_been_told(question)
                    if is_recall and not self._level:
                        progress.forget_mistake(question)
                    progress.note_answer(question)
        if self._level and any(isinstance(event, did.Solved) for event in events):
            self._record(self._level)
        # Opening a round and leaving it again is no beginning.
        if not isinstance(action, Wait) and (self._has_begun or action not in _IDLE):
            self._keep()
        return events

    def _record(self, level: int) -> None:
        """The last answer settles the level, even if the page closes before the result shows."""
        outcome = self._game.outcome()
        if earned := self._game.view().stars:
            best = Best(earned, outcome.score, outcome.duration_ms)
            self._is_record = self._desk.progress.record(level, best)

    def _keep(self) -> None:
        self._has_begun = True
        decided_on = self._desk.device.today() if self._is_decided else None
        self._bookmark.keep(Round(json.loads(self.replay()), decided_on=decided_on))

    def _epilogue(self) -> Epilogue:
        level, progress = self._level, self._desk.progress
        best = progress.best(level) if level else None
        onward = None
        if self._game.outcome().won:
            if self._route == TODAY and (more := count_due(self._desk)):
                onward = ("review-on", f"接着复习，还有 {more} 题")
            elif (at := poem_at(self._route)) and groups_of(self._desk.bank, at.poem)[at.group :]:
                onward = ("onward", "下一组")
            elif not level or level == LEVELS:
                onward = ("finish", "完成")
            else:
                onward = ("onward", "下一关" if level % LEVELS_PER_CHAPTER else "下一卷")
        note = super()._note() or (left_over(self._desk) if self._route == TODAY else None)
        kept = sum(self._desk.learner.has_been_told(each.id) for each in self.questions)
        if self._route == "review-mistakes" and kept and not note:
            note = f"有 {kept} 题今天看过答案，还留在错题本里，明天答对就划掉。"
        return Epilogue(onward, best.score if best else None, self._is_record, note)
