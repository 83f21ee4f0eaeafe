"""A run on screen: its events become sound, and its view becomes the page."""

from collections.abc import Mapping, Sequence

from htpy import Renderable, div
from markupsafe import Markup

from playproof.core.markup import layers
from playproof.core.messages import Action, Event
from playproof.core.page import Input, Key, Layers, Visibility
from playproof.core.replay import Recorder
from playproof.core.screens import StillScreen
from playproof.games.poetry.rules.events import Missed
from playproof.games.poetry.rules.numbers import chapter_of
from playproof.games.poetry.spec import SPEC, questions_of
from playproof.games.poetry.ui import question
from playproof.games.poetry.ui.couplets import Couplets
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.effects import effect_of
from playproof.games.poetry.ui.hud import draw_hud
from playproof.games.poetry.ui.parts import notice, scenery
from playproof.games.poetry.ui.result import Epilogue, draw_result


class Stage(StillScreen):
    can_restart = True

    def __init__(self, desk: Desk, seed: int, options: Mapping[str, object]) -> None:
        self._desk = desk
        self.recorder = Recorder(SPEC, seed, options)
        self._game = self.recorder.game
        self.questions = questions_of(self._game.options)
        self._couplets = Couplets(desk, takes_note=False)
        self.is_stopped = False
        self.replay_note: str | None = None
        self._shielded = False
        self._pause_heading = "歇一歇"
        level = self._game.view().level
        self.title = f"第 {level} 关" if level else "温习"

    def _apply(self, action: Action) -> Sequence[Event]:
        events = self.recorder.act(action)
        for event in events:
            if isinstance(event, Missed):
                self._shielded = event.shielded
        return events

    def act(self, action: Action) -> Sequence[Event]:
        events = self._apply(action)
        for event in () if self._desk.progress.is_on("muted") else events:
            if tones := effect_of(event, self._game.view().combo):
                self._desk.device.play(tones)
        return events

    def handle(self, event: Input) -> bool:
        match event:
            case Key("p"):
                self.is_stopped = not self.is_stopped
            case Visibility(hidden=True):
                self.is_stopped = True
            case _:
                return self._couplets.handle(event)
        return True

    def due_in(self) -> int | None:
        return self._game.due_in()

    def replay(self) -> str:
        return self.recorder.replay().dumps()

    def _is_covered(self) -> bool:
        return self.is_stopped

    def _are_tools_resting(self) -> bool:
        return False

    def _note(self) -> str | None:
        return self.replay_note or self._desk.progress.notice or self._desk.learner.journal.notice

    def _epilogue(self) -> Epilogue:
        return Epilogue(notice=self._note())

    def render(self) -> Layers:
        desk, view = self._desk, self._game.view()
        chapter = chapter_of(view.level) if view.level else self.questions[0].chapter
        if view.is_over:
            outcome = self._game.outcome()
            result = draw_result(
                view, self.title, outcome, self.questions, self._couplets, self._epilogue()
            )
            return layers({"result": result})
        note, verse = self._note(), view.verse
        frame: dict[str, Renderable | Markup | None] = {
            "scenery": scenery(chapter),
            "hud": draw_hud(view, self.title, is_paused=self._is_covered()),
            "note": div("#note")[notice(note)] if note else None,
        }
        if verse is None or self._is_covered():
            pause = question.draw_pause(desk, self._pause_heading, can_restart=self.can_restart)
            return layers({**frame, "paused": pause})
        message = question.prompt(view, verse, shielded=self._shielded)
        asked = next(each for each in self.questions if each.id == verse.id)
        pinyin = desk.bank.candidate_pinyin(asked) if desk.progress.is_on(desk.pinyin) else {}
        table = {
            "sheet": question.draw_sheet(desk, view, verse),
            "choices": question.draw_choices(view, verse, message, pinyin),
            "tools": question.draw_tools(desk, view, verse, are_resting=self._are_tools_resting()),
        }
        return layers({**frame, **table})
