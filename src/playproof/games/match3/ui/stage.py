"""A run on screen: its events become sound, and its view becomes the page."""

from collections.abc import Mapping, Sequence

from htpy import Element

from playproof.core.markup import layers
from playproof.core.messages import Action, Event
from playproof.core.page import Device, Layers
from playproof.core.replay import Recorder
from playproof.games.match3.rules.events import Spoke
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.sentences import sentence_clip
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui import dialogs
from playproof.games.match3.ui.board import draw_board
from playproof.games.match3.ui.cues import Cues
from playproof.games.match3.ui.effects import effect_of
from playproof.games.match3.ui.hand import Hand
from playproof.games.match3.ui.hud import draw_hud
from playproof.games.match3.ui.levels import PlayableLevel
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.result import draw_result
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.words import Word

_BADGE_REFRESH_MS = 1_000


class Stage(Screen):
    def __init__(
        self,
        device: Device,
        progress: Progress,
        level: PlayableLevel,
        seed: int,
        options: Mapping[str, object],
    ) -> None:
        super().__init__(device, progress)
        self._level = level
        self._clips = {each.word: each.clip for each in level.words}
        self.recorder = Recorder(SPEC, seed, options)
        self._game = self.recorder.game
        self._hand = Hand.over(self._game.view().board)
        self._cues = Cues()
        self.is_stopped = False
        self._is_record = False
        self._stickers: Sequence[Word] = ()
        self.replay_note: str | None = None

    def act(self, action: Action) -> Sequence[Event]:
        events = self.recorder.act(action)
        for event in events:
            self._cues.note(event)
            self._sound(effect_of(event))
            if isinstance(event, Spoke):
                self._say(event)
        return events

    def _say(self, spoke: Spoke) -> None:
        """Only an order is ever a sentence. One that is still being said stands for its echo."""
        voice, options, clip = self._device.voice, self._game.options, self._clips[spoke.word]
        restart = spoke.reason not in ("replay", "reminder")
        if "sentence_ms" not in options or self._game.view().popup:
            voice.say(spoke.word, clip, restart=restart)
        elif spoke.reason == "echo":
            voice.say(spoke.word, clip, restart=False)
        else:
            sentence = sentence_clip(str(options["level"]), spoke.word)
            voice.say(spoke.word, sentence, restart=restart, fallback=clip)

    def due_in(self) -> int | None:
        view = self._game.view()
        if view.paused or view.phase.is_over:
            return None
        due = self._game.due_in()
        return _BADGE_REFRESH_MS if due is None else min(due, _BADGE_REFRESH_MS)

    def replay(self) -> str:
        return self.recorder.replay().dumps()

    @property
    def _is_covered(self) -> bool:
        return self.is_stopped

    def _notice(self) -> str | None:
        return self._progress.notice

    def _draw_pause(self) -> Element:
        return dialogs.draw_pause("休息一下")

    def _dialog(self, view: View) -> Element | None:
        if view.phase.is_over:
            return draw_result(
                view, is_record=self._is_record, notice=self._notice(), stickers=self._stickers
            )
        if self.is_stopped:
            return self._draw_pause()
        if view.popup:
            return dialogs.draw_question(view, self._level.kinds, view.popup, self._cues.utterance)
        return dialogs.draw_offer(view.continues) if view.phase is Phase.OFFER else None

    def render(self) -> Layers:
        view = self._game.view()
        dialog = self._dialog(view)
        hud = draw_hud(
            view,
            self._cues,
            holds_hammer=self._hand.holds_hammer,
            muted=self._progress.muted,
            note=self.replay_note,
            covered=self._is_covered or view.phase.is_over,
        )
        board = draw_board(
            view, self._level.words, self._hand, self._cues, inert=dialog is not None
        )
        return {**hud, **board, **layers({"dialog": dialog})}
