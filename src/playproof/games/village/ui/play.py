"""The story under a player's keys."""

from collections.abc import Mapping

from playproof.core.messages import Press, Release, Wait
from playproof.core.page import Device, Input, Key, KeyUp, Layers, Tap, Visibility
from playproof.games.village.rules.actions import USE, Debug
from playproof.games.village.ui import panels
from playproof.games.village.ui.parts import Settings
from playproof.games.village.ui.stage import Stage
from playproof.games.village.ui.world import BEAT_MS

_BUTTONS = {
    "w": "up",
    "a": "left",
    "s": "down",
    "d": "right",
    **{f"arrow{way}": way for way in ("up", "left", "down", "right")},
    **dict.fromkeys(("e", " ", "enter"), USE),
}
_PANELS = {"q": "errands", "l": "log", "escape": "pause"}
_FAST_FORWARD = "f"
_SKIP_MS = 70
_CHOICE_GUARD_MS = 500
"""A question takes no input until the player has stopped tapping for this long."""
_LONGEST_FRAME_MS = 1_000
"""A longer gap is a sleeping computer, not play."""
_DOZE_AFTER_MS = 5_000


class Play(Stage):
    def __init__(
        self, device: Device, settings: Settings, seed: int, options: Mapping[str, object]
    ) -> None:
        super().__init__(device, settings, seed, options)
        self._keys: dict[str, str] = {}
        """The keys that hold a button down, with their buttons."""
        self._panel: str | None = None
        self._panel_html = ""
        self._is_hidden = self._is_skipping = self._is_debugging = False
        self._remarks_made: set[str] = set()
        self._in_sight, self._still_ms = self._view, 0

    @property
    def is_leaving(self) -> bool:
        """Whether the game is itself asking, so that the browser need not ask again."""
        return self._panel == "leaving"

    def due_in(self) -> int | None:
        """While nothing in sight changes, one frame a beat keeps the village breathing."""
        is_dozing = self._still_ms >= _DOZE_AFTER_MS and not (self._keys or self._view.pastime)
        due = None if self._panel else super().due_in()
        return BEAT_MS if due is not None and is_dozing else due

    def handle(self, event: Input) -> bool:
        self._still_ms = 0
        match event:
            case Visibility(hidden):
                self._is_hidden = hidden
                self._let_go(None)
            case KeyUp(key):
                self._let_go(key)
            case _ if self.is_over:
                return False
            case Key("`" | "·"):
                self._is_debugging = not self._is_debugging
            case Tap("debug", argument):
                self.act(Debug(*argument.split()))
            case Key("q") if self._is_the_list_up() and not self._panel:
                return self._steer(Tap("advance"))
            case Key(key) if key in _PANELS:
                closes = self._panel == _PANELS[key] or (key == "escape" and self._panel)
                self._open(None if closes else _PANELS[key])
            case Tap("home") if self._panel:
                self._open("leaving")
            case Tap("close" | "stay") | Key("e") if self._panel:
                self._open(None)
            case Tap("switch"):
                self._open(self._panel)
            case _ if self._panel:
                return False
            case _:
                return self._steer(event)
        self.is_stopped = self._is_hidden or self._panel in ("pause", "leaving")
        return True

    def _steer(self, event: Input) -> bool:
        if self._is_tapping_through(event):
            return True
        match event:
            case Key(key) if key == _FAST_FORWARD:
                self._is_skipping = True
            case Key(key) if key in _BUTTONS:
                button = _BUTTONS[key]
                is_new = button not in self._keys.values()
                if is_new and (button != USE or self._is_ready()):
                    self._keys[key] = button
                    self.act(Press(button))
            case Tap("advance") if not self._view.options:
                if self._is_ready():
                    self._tap(USE)
            case Tap("answer", number) if self._view.options:
                while self._view.cursor != int(number):
                    self._tap("down")
                self._tap(USE)
            case _:
                return False
        return True

    def _is_ready(self) -> bool:
        """For E. If a line is still being typed, E finishes it instead."""
        if self._is_typing():
            self._typed_ms = 10**6
            return False
        return True

    def _is_tapping_through(self, event: Input) -> bool:
        """Whether this was meant for the lines before a question. A tap renews the guard."""
        if not self._view.options or self._typed_ms >= _CHOICE_GUARD_MS:
            return False
        button = _BUTTONS.get(event.key) if isinstance(event, Key) else None
        if button == USE or isinstance(event, Tap):
            self._typed_ms = 0
        return bool(button) or isinstance(event, Tap)

    def _is_the_list_up(self) -> bool:
        paper = self._view.look.paper
        return bool(paper and paper.kind == "list")

    def _remark(self) -> str | None:
        """The list says something new each time that it is opened, and then repeats its last."""
        remarks = self._view.remarks
        if not remarks:
            return None
        remark = next((each for each in remarks if each not in self._remarks_made), remarks[-1])
        self._remarks_made.add(remark)
        return remark

    def _tap(self, button: str) -> None:
        for key in [key for key, held in self._keys.items() if held == button]:
            self._let_go(key)
        self.act(Press(button))
        self.act(Release(button))

    def _let_go(self, key: str | None) -> None:
        self._is_skipping &= key not in (None, _FAST_FORWARD)
        for each in [each for each in self._keys if key in (None, each)]:
            self.act(Release(self._keys.pop(each)))

    def _open(self, panel: str | None) -> None:
        self._let_go(None)
        self._panel = panel
        if panel == "pause":
            is_calm = self._device.theatre.prefers_calm
            self._panel_html = str(panels.pause(self._settings, is_calm=is_calm))
        elif panel == "leaving":
            self._panel_html = str(panels.leaving())
        elif panel == "log":
            self._panel_html = str(panels.log(self._log))
        elif panel:
            self._panel_html = str(panels.errands(self._view, self._remark()))

    def elapse(self, ms: int) -> None:
        if self._panel or self.is_stopped or self.is_over:
            return
        ms = min(ms, _LONGEST_FRAME_MS)
        super().elapse(ms)
        self.act(Wait(ms))
        view = self._view
        in_sight = view._replace(figures=tuple(x for x in view.figures if x.map == view.map))
        is_still = in_sight == self._in_sight and not self._is_negative  # A flash is one frame.
        self._still_ms = self._still_ms + ms if is_still else 0
        self._in_sight = in_sight
        if self._is_skipping and view.line and not view.options and self._typed_ms >= _SKIP_MS:
            self._tap(USE)

    def _state(self) -> str:
        view, stats = self._view, self._game.outcome().stats
        return (
            f"Day {view.day} {view.time} · S{view.look.stage} · 幸福 {stats['happiness']} · "
            f"觉知 {stats['awareness']} · 任务 {stats['quests']} · 线索 {stats['clues']}"
        )

    def render(self) -> Layers:
        shown = dict(super().render())
        if self._panel:
            shown["panel"] = self._panel_html
        if self._is_debugging and not self.is_over:
            shown["debug"] = panels.debug(self._state())
        return shown
