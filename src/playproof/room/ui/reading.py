"""Playing a sheet's words in order. The screen shows only the number, so the class may see it."""

from htpy import Node, b, div, footer, h1, nav, p, progress, span

from playproof.core.markup import icon, layers
from playproof.core.page import Input, Layers, SpeechFailed, Tap, Visibility
from playproof.core.screens import StillScreen
from playproof.core.timers import Timers
from playproof.room.links import PAPER
from playproof.room.ui import sounds
from playproof.room.ui.clicker import Clicker, Stop
from playproof.room.ui.paper import VERSIONS, Settings
from playproof.room.ui.parts import Prop, Visiting, back_link, fullscreen_button, picture

_CHIME_MS, _BETWEEN_MS, _TO_CIRCLE_MS = 1_000, 3_000, 5_000
"""The second is longer than the device takes to report a word that it cannot say."""
_MS_A_LETTER = 60


class Reading(StillScreen):
    def __init__(self, visiting: Visiting, settings: str) -> None:
        self._visiting, self._device = visiting, visiting.device
        self._set = Settings.read(settings, visiting)
        self._script = [word for each in self._set.exercises(visiting) for word in each.script]
        self._clicker, self._timers = Clicker(self._device), Timers()
        self._place, self._sayings, self._is_silent = 0, 0, False
        self._device.voice.preload([each.clip for each in self._script])
        self._clicker.put("play")

    @property
    def _is_playing(self) -> bool:
        return self._timers.due_in() is not None

    @property
    def _is_over(self) -> bool:
        return self._place == len(self._script)

    def _stops(self) -> list[Stop]:
        if self._is_over:
            name = "从头再放"
        else:
            name = "暂停" if self._is_playing else "接着放" if self._is_silent else "播放"
        stops = [Stop("play", name)]
        stops += [Stop("previous", "上一题")] if self._place else []
        return stops + ([] if self._is_over else [Stop("say", "再听"), Stop("next", "下一题")])

    def _pause(self) -> None:
        self._timers = Timers()
        self._device.voice.hush()

    def _play(self, place: int) -> None:
        self._pause()
        self._place, self._is_silent = place, False
        if not self._is_over:
            self._device.play(sounds.NEXT_WORD)
            self._timers.start("first", _CHIME_MS)
        if self._clicker.mark not in dict(self._stops()):
            self._clicker.put("play")

    def _press(self, command: str) -> None:
        match command:
            case "play" if self._is_playing:
                self._pause()
            case "play" if self._script:
                self._play(0 if self._is_over else self._place + self._is_silent)
            case "previous" | "say" | "next":
                self._play(self._place + {"previous": -1, "say": 0, "next": 1}[command])

    def handle(self, event: Input) -> bool:
        match self._clicker.read(event, self._stops()):
            case None:
                pass
            case Tap(command):
                if command in dict(self._stops()):
                    self._press(command)
            case SpeechFailed() if self._is_playing:
                self._pause()
                self._is_silent = True
                self._clicker.put("play")
            case Visibility(hidden=True):
                self._pause()
            case _:
                return False
        return True

    def elapse(self, ms: int) -> None:
        # A late wake takes one step only, so that no word is skipped or cut off.
        timer = next(self._timers.advance(ms))[1]
        if timer == "next":
            self._play(self._place + 1)
        elif timer:
            word = self._script[self._place]
            self._sayings += 1
            self._device.voice.say(word.word, word.clip, restart=True)
            then, wait = ("second", _BETWEEN_MS) if timer == "first" else ("next", _TO_CIRCLE_MS)
            self._timers.start(then, wait + _MS_A_LETTER * len(word.word))

    def due_in(self) -> int | None:
        return self._timers.due_in()

    def _scene(self) -> Node:
        if self._is_over:
            return [picture(Prop.POPPER), h1["放完了，检查一下吧" if self._script else "没有单词"]]
        ripple = self._is_playing and span(".ripple", id=f"ripple-{self._sayings}")
        return [
            span(".speaker")[ripple, icon("speaker")],
            h1["第", b[self._place + 1], "题"],
            p(role="alert")[f"这个词放不出来，请老师照着答案页读第 {self._place + 1} 题。"]
            if self._is_silent
            else p[f"{VERSIONS[self._set.version]} · 共 {len(self._script)} 题 · 每个词读两遍"],
        ]

    def render(self) -> Layers:
        control, stops = self._clicker.control, self._stops()
        stage = div("#stage", data_phase="reading", tabindex="-1")[
            nav[
                back_link(self._visiting.link(PAPER, str(self._set)), "练习纸"), fullscreen_button()
            ],
            div(".number")[self._scene()],
            progress(max=len(self._script) or 1, value=self._place, aria_label="进度"),
            footer[
                self._clicker.legend(stops),
                (control(tap, "pill")[name] for tap, name in stops[1:]),
                control("play", "pill primary")[stops[0].name],
            ],
        ]
        return layers({"stage": stage})
