"""The team game. The address holds the match, so a reload loses nothing and nothing is stored."""

import re
from enum import Enum, auto

from htpy import Node, a, div, footer, h1, img, li, nav, p, span, ul

from playproof.core.markup import flag, icon, layers, phrased
from playproof.core.page import Input, Key, Layers, SpeechFailed, Tap, Visibility
from playproof.core.screens import StillScreen
from playproof.core.timers import Timers
from playproof.room.links import PAPER, PROJECTOR, route_of
from playproof.room.match import Match
from playproof.room.material import LETTERS, Card
from playproof.room.ui import scoreboard, sounds
from playproof.room.ui.clicker import Clicker, Stop
from playproof.room.ui.parts import Prop, Visiting, back_link, fullscreen_button, picture

_LENGTHS = (10, 20)
_SETTINGS = re.compile(r"([0-9]{1,16})-([0-9]{1,3})-([0-3]*)")
"""The seed, the number of questions and the picks."""
_SHORTCUTS = {"backspace": Tap("undo")} | {
    str(place + 1): Tap("pick", str(place)) for place in range(len(LETTERS))
}
_AFTER_THE_CHIME_MS = 600
_CHEER_MS = 2_000
"""For this long the finish stays, whatever a hand that is used to pressing on does."""


class _Phase(Enum):
    LOBBY = auto()
    ASKING = auto()
    PEEKING = auto()
    """The teacher reads a word that the device could not say, while the class looks away."""
    ANSWERED = auto()
    OVER = auto()


class Projector(StillScreen):
    _match: Match

    def __init__(self, visiting: Visiting, settings: str) -> None:
        self._visiting, self._device = visiting, visiting.device
        self._clicker, self._timers = Clicker(self._device), Timers()
        self._is_silent, self._sayings = False, 0
        self.settings = settings
        stored = _SETTINGS.fullmatch(settings)
        self._deal(int(stored[1]) if stored else self._device.new_seed())
        self._shorten((stored and int(stored[2])) or _LENGTHS[-1])
        picks = tuple(map(int, stored[3])) if stored else ()
        if len(picks) <= len(self._match.answers):
            self._match = self._match._replace(picks=picks)
        self._enter(_Phase.LOBBY)

    def _deal(self, seed: int) -> None:
        self._seed, self._cards = seed, self._visiting.selection.cards(seed)

    def _shorten(self, length: int) -> None:
        self._match = Match(tuple(each.answer for each in self._cards[:length]))

    @property
    def _place(self) -> int:
        return len(self._match.picks) - (self._phase in (_Phase.ANSWERED, _Phase.OVER))

    @property
    def _card(self) -> Card:
        return self._cards[self._place]

    def _lengths(self) -> list[int]:
        shorter = [each for each in _LENGTHS if each < len(self._cards)]
        return [*shorter, len(self._cards)] if shorter else []

    def _stops(self) -> list[Stop]:
        undo = [Stop("undo", "撤销")] if self._match.picks else []
        match self._phase:
            case _Phase.LOBBY if self._match.picks:
                return [Stop("start", "接着比"), Stop("again", "重新开始")]
            case _Phase.LOBBY:
                lengths = (Stop(f"length {n}", f"比 {n} 题") for n in self._lengths())
                return [Stop("start", "开始比赛"), *lengths]
            case _Phase.PEEKING:
                return [Stop("read", "读好了")]
            case _Phase.OVER:
                return [Stop("again", "再比一场"), *undo]
        say = [Stop("say", "再听一遍")] if self._card.spoken else []
        if self._phase is _Phase.ANSWERED:
            return [Stop("next", "看结果" if self._match.is_over else "下一题"), *undo, *say]
        picks = [Stop(f"pick {n}", f"选 {LETTERS[n]}") for n in range(len(self._card.options))]
        if self._is_silent:
            return [Stop("peek", "老师看词"), *picks, *undo, *say]
        return [*say, *picks, *undo]

    def _enter(self, phase: _Phase) -> None:
        self._phase, self._timers = phase, Timers()
        self._device.voice.hush()
        first = self._stops()[0].tap
        self._clicker.put("" if first.startswith("pick") else first)
        self.settings = f"{self._seed}-{len(self._match.answers)}-"
        self.settings += "".join(map(str, self._match.picks))
        self._device.go(route_of(PROJECTOR, self.settings, self._visiting.choice), replace=True)

    def _say(self) -> None:
        if spoken := self._card.spoken:
            self._sayings += 1
            self._device.voice.say(spoken.word, spoken.clip, restart=True)

    def _go_on(self) -> None:
        self._is_silent = False
        if self._match.is_over:
            self._enter(_Phase.OVER)
            self._device.play(sounds.FANFARE)
            self._timers.start("cheer", _CHEER_MS)
        else:
            self._enter(_Phase.ASKING)
            self._say()

    def _start(self) -> None:
        cards = self._cards[: len(self._match.answers)]
        clips = [each.spoken.clip for each in cards if each.spoken and each.spoken.clip]
        self._device.voice.preload(clips)
        self._device.prefetch(sorted({*clips, *(path for each in cards for path in each.files)}))
        self._go_on()

    def _pick(self, option: int) -> None:
        is_right, self._match = option == self._card.answer, self._match.answered(option)
        self._enter(_Phase.ANSWERED)
        self._device.play(sounds.RIGHT if is_right else sounds.WRONG)
        self._timers.start("say", _AFTER_THE_CHIME_MS)

    def _press(self, tap: Tap) -> None:
        match tap.command:
            case "start":
                self._start()
            case "length":
                self._shorten(int(tap.argument))
                self._enter(_Phase.LOBBY)
            case "again" if "cheer" not in self._timers:
                self._deal(self._device.new_seed())
                self._shorten(len(self._match.answers))
                self._enter(_Phase.LOBBY)
            case "say":
                if self._phase is _Phase.ASKING:
                    self._is_silent = False
                self._clicker.put(self._stops()[0].tap)
                self._say()
            case "peek":
                self._enter(_Phase.PEEKING)
            case "read":
                self._enter(_Phase.ASKING)
            case "pick":
                self._pick(int(tap.argument))
            case "next":
                self._go_on()
            case "undo":
                self._match = self._match.undone()
                self._go_on()

    def handle(self, event: Input) -> bool:
        read = self._clicker.read(event, self._stops())
        match _SHORTCUTS.get(read.key, read) if isinstance(read, Key) else read:
            case None:
                pass
            case Tap() as tap:
                if " ".join(tap).strip() in (each.tap for each in self._stops()):
                    self._press(tap)
            case SpeechFailed(word) if self._phase is _Phase.ASKING:
                if self._card.spoken and self._card.spoken.word == word:
                    self._is_silent = True
                    if self._clicker.mark == "say":
                        self._clicker.put("peek")
            case Visibility(hidden=True):
                self._device.voice.hush()
            case _:
                return False
        return True

    def elapse(self, ms: int) -> None:
        for _, timer in self._timers.advance(ms):
            if timer == "say":
                self._say()

    def due_in(self) -> int | None:
        return self._timers.due_in()

    def _lobby(self) -> Node:
        selection, control = self._visiting.selection, self._clicker.control
        count = len(self._match.answers)
        lengths = [
            control(f"length {n}", "pill", aria_pressed=flag(n == count))[
                f"全部 {n} 题" if n == len(self._cards) else f"{n} 题"
            ]
            for n in self._lengths()
        ]
        if self._match.picks:
            choices: Node = [
                p[f"已经答了 {len(self._match.picks)} 题，共 {count} 题"],
                control("again", "pill")["重新开始"],
            ]
        else:
            choices = lengths or p[f"共 {count} 题"]
        return [
            nav[back_link(), a("#paper.plain", href=self._visiting.link(PAPER))["打印练习纸"]],
            h1[phrased(selection.title)],
            ul(".names")[(li[each] for each in selection.names if each != selection.title)],
            scoreboard.line_up(),
            div(".choices")[choices],
        ]

    def _prompt(self) -> Node:
        card, control = self._card, self._clicker.control
        if self._phase is _Phase.ANSWERED:
            return card.answered
        if not card.spoken:
            return card.asked
        if self._is_silent:
            return div(".silent", role="alert")[
                picture(Prop.EYES_SHUT),
                p["这个词放不出来，请老师读。", span["同学们先闭上眼睛！"]],
                control("peek", "pill")["老师看词"],
            ]
        ripple = span(".ripple", id=f"ripple-{self._sayings}")
        speaker = control("say", "speaker", aria_label="再听一遍")[ripple, icon("speaker")]
        return div(".listening")[speaker, p["听一听，是哪一个？"]]

    def _option(self, place: int) -> Node:
        card, look = self._card, ""
        if is_answered := self._phase is _Phase.ANSWERED:
            is_picked = place == self._match.picks[-1]
            look = "right" if place == card.answer else "wrong" if is_picked else "other"
        remark = {"right": "正确答案", "wrong": "选了这个"}.get(look)
        name = "，".join(filter(None, (LETTERS[place], card.options[place].name, remark)))
        return self._clicker.control(
            f"pick {place}", f"option {look}", disabled=is_answered, aria_label=name
        )[
            span(".letter")[LETTERS[place]],
            card.options[place].face,
            remark and span(".remark")[look == "right" and icon("check"), remark],
        ]

    def _question(self) -> Node:
        is_answered = self._phase is _Phase.ANSWERED
        coming = self._cards[self._place + 1 : len(self._match.answers)][:1]
        return [
            scoreboard.scores(self._match, self._place, is_answered=is_answered),
            div(".prompt", id=f"prompt-{self._place}-{is_answered:d}")[self._prompt()],
            div(".options", id=f"options-{self._place}")[
                map(self._option, range(len(self._card.options)))
            ],
            div(hidden=True)[(img(src=path, alt="") for each in coming for path in each.files)],
        ]

    def _scene(self) -> Node:
        match self._phase:
            case _Phase.LOBBY:
                return self._lobby()
            case _Phase.OVER:
                places = range(len(self._match.picks))
                missed = [self._cards[n].name for n in places if not self._match.was_right(n)]
                return scoreboard.finish(self._match, missed)
            case _Phase.PEEKING if spoken := self._card.spoken:
                return div(".peek")[
                    picture(Prop.EYES_SHUT),
                    h1["闭上眼睛，仔细听"],
                    p["请老师读：", span(lang="en")[spoken.word], f"（{spoken.meaning}）"],
                ]
        return self._question()

    def _controls(self) -> Node:
        """They are at the foot of the screen, where a child can reach them on a touch board."""
        control, names = self._clicker.control, dict(self._stops())
        has_speaker = self._phase is _Phase.ASKING and not self._is_silent
        leading = next((e for e in ("start", "next", "read", "again") if e in names), None)
        return footer[
            self._clicker.legend(self._stops()),
            self._phase is _Phase.LOBBY and fullscreen_button(),
            "undo" in names and control("undo", "pill")[icon("undo"), "撤销"],
            "say" in names and not has_speaker and control("say", "pill")[icon("speaker"), "再听"],
            leading and control(leading, "pill primary")[names[leading], icon("arrow")],
        ]

    def render(self) -> Layers:
        phase = self._phase.name.lower()
        stage = div("#stage", data_phase=phase, tabindex="-1")
        return layers({"stage": stage[self._scene(), self._controls()]})
