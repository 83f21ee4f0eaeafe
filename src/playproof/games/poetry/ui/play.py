"""A child playing: inputs become actions, and what happens is saved."""

import json
from collections.abc import Mapping, Sequence

from playproof.core.errors import InputError
from playproof.core.messages import Action, Event, Refused, Wait
from playproof.core.page import Input, Key, Tap, Visibility
from playproof.core.replay import parse_replay
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.numbers import LEVELS, LEVELS_PER_CHAPTER
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.spec import SPEC
from playproof.games.poetry.ui.progress import Best
from playproof.games.poetry.ui.result import Epilogue
from playproof.games.poetry.ui.screen import Desk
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
    def __init__(self, desk: Desk, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(desk, seed, options)
        self._level = self._game.view().level
        self._is_record = False

    @classmethod
    def resumed(cls, desk: Desk, level: int) -> "Play | None":
        """The level as it was left, paused; `None` if there is none that can be taken up."""
        try:
            replay = parse_replay(json.dumps(desk.progress.unfinished(level)), lambda _: SPEC)
            play = cls(desk, replay.seed, replay.options)
        except InputError:
            return None
        for action in (*replay.actions, do.Pause()):
            play._apply(action)
        play._pause_heading = "接着上次"
        return None if play._game.outcome().over or play._level != level else play

    def handle(self, event: Input) -> bool:
        view, progress = self._game.view(), self._desk.progress
        if view.is_over:
            return self._couplets.handle(event)
        match _KEYS.get(event.key, event) if isinstance(event, Key) else event:
            case Visibility(hidden=True) if not view.paused:
                self._act(do.Pause())
            case Tap("pinyin"):
                progress.toggle("pinyin")
            case Tap("favourite") if view.verse:
                progress.toggle_favourite(view.verse.id)
            case tap if action := _action_for(tap, view):
                return not any(isinstance(each, Refused) for each in self._act(action))
            case _:
                return False
        return True

    def elapse(self, ms: int) -> None:
        if ms and not self._game.outcome().over:
            self._act(Wait(ms))

    def _act(self, action: Action) -> Sequence[Event]:
        events = super()._act(action)
        if isinstance(action, do.Resume):
            self._pause_heading = "歇一歇"
        for event in events:
            if isinstance(event, did.Missed):
                self._desk.progress.note_mistake(event.question)
            elif isinstance(event, did.Solved) and event.grade == "clean" and not self._level:
                self._desk.progress.forget_mistake(event.question)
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
        progress.keep_unfinished(level, None if is_settled else json.loads(self.replay()))

    def _epilogue(self) -> Epilogue:
        level, progress = self._level, self._desk.progress
        best = progress.best(level) if level else None
        onward = None
        if self._game.outcome().won:
            if not level or level == LEVELS:
                onward = ("finish", "完成")
            else:
                onward = ("onward", "下一关" if level % LEVELS_PER_CHAPTER else "下一卷")
        return Epilogue(onward, best.score if best else None, self._is_record, progress.notice)
