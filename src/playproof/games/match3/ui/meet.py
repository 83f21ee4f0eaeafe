"""Before a level: meet its six pictures, and tap each to hear it."""

from collections.abc import Mapping

from htpy import Element, button, div, h1, header, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Fetched, Input, Key, Layers, SpeechFailed, Tap
from playproof.games.match3.rules.numbers import ORDERS
from playproof.games.match3.ui.levels import REVIEW, PlayableLevel
from playproof.games.match3.ui.parts import (
    Prop,
    back_button,
    files_of,
    level_stars,
    mute_button,
    picture,
)
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import NO_SOUND, Screen
from playproof.learning.evidence import Shown
from playproof.learning.learner import Learner


def _how_to_play() -> Element:
    """A wordless loop: listen, slide a tile into line, fill an order."""
    sweets = (span(f".tile.kind-0.sweet-{n}")[picture(Prop.SWEET)] for n in range(3))
    return div("#how", role="img", aria_label="玩法：听单词，把它的三张图连成一排，就得一份礼物")[
        span(".speaker")[icon("speaker")],
        icon("arrow"),
        span(".demo")[sweets, span(".tile.kind-4.other"), picture(Prop.FINGER, "finger")],
        icon("arrow"),
        picture(Prop.ORDER, "earned"),
    ]


class Meet(Screen):
    def __init__(
        self,
        device: Device,
        progress: Progress,
        learner: Learner,
        level: PlayableLevel,
        siblings: Mapping[int, PlayableLevel],
        warning: str | None,
        way_back: str,
    ) -> None:
        super().__init__(device, progress)
        self._learner = learner
        self._level = level
        self._is_review = level.id == REVIEW
        met = learner.journal.memories() if self._is_review else {}
        self._withheld = [kind for kind, word in enumerate(level.words) if word.id in met]
        """A review does not say beforehand the words that the child is to remember."""
        self._siblings = siblings
        self._warning, self._way_back = warning, way_back
        self._met: list[int] = []
        self._silent = False
        device.voice.preload(level.clips)
        self._fetch_pictures()

    def _fetch_pictures(self) -> None:
        """To learn of any that are missing, since blank tiles cannot be told apart."""
        self._missing: set[str] = set()
        self._paths = files_of(word.picture for word in self._level.kinds)
        for path in self._paths:
            self._device.fetch(path)

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("hear", kind):
                self._hear(int(kind))
            case Key("1" | "2" | "3" | "4" | "5" | "6" as digit):
                self._hear(int(digit) - 1)
            case Tap("heard", spelling):
                self._met += [
                    n for n, each in enumerate(self._level.words) if each.word == spelling
                ]
            case Key("escape"):
                self._device.go(self._way_back)
            case Fetched(path, None) if path in self._paths:
                self._missing.add(path)
            case Tap("retry"):
                self._fetch_pictures()
            case SpeechFailed():
                self._silent = True
            case _:
                return False
        return True

    def _hear(self, kind: int) -> None:
        if kind in self._withheld:
            return
        self._met.append(kind)
        self._silent = False
        word = self._level.words[kind]
        self._device.voice.say(word.word, word.clip, restart=False)
        self._learner.note([Shown(word.id)])

    def _card(self, kind: int, pointed: bool) -> Element:
        word = self._level.words[kind]
        if f"pictures/{word.picture}.svg" in self._missing:
            word = word._replace(picture=Prop.UNKNOWN)
        if kind in self._withheld:
            return span(f".word.tile.kind-{kind}", role="img", aria_label=word.meaning)[
                picture(word.picture)
            ]
        speaking = self._met[-1:] == [kind]
        return button(
            id=f"word-{kind}",
            class_=[f"word tile kind-{kind}", speaking and f"speaking-{len(self._met) % 2}"],
            data_tap=f"hear {kind}",
            aria_label=f"听一听：{word.meaning}",
        )[
            picture(word.picture),
            span(class_=["hear", {"met": kind in self._met}])[
                icon("check" if kind in self._met else "speaker")
            ],
            pointed and picture(Prop.FINGER, "finger"),
        ]

    def _tab(self, number: int, level: PlayableLevel) -> Element:
        stars = self._progress.stars(level.key)
        return button(
            ".level",
            id=f"level-{level.id}",
            data_tap=f"level {level.id}",
            aria_label=f"第 {number} 关，已通过，{stars} 颗星" if stars else f"第 {number} 关",
            aria_current=level.id == self._level.id and "true",
        )[
            (picture(word.picture) for word in level.words),
            bool(stars) and level_stars(stars),
        ]

    def _footnote(self) -> str:
        if self._missing:
            return "这一关有图片没有下载好。请连上网，再试一次。"
        if self._silent:
            return f"{NO_SOUND}照样能玩：要找的图会发光。"
        if self._warning:
            return self._warning
        asked = (each for each in self._level.words if each.word in self._level.asks)
        if heard := sum(self._learner.was_shown(each.id) for each in asked):
            return f"有 {heard} 个单词今天已经听过答案。可以练一练，明天答对才算记住。"
        best = self._progress.best(self._level.key)
        return (
            f"最好成绩：{best.orders} / {ORDERS} 单，{best.moves} 步"
            if best and best.orders
            else ""
        )

    def _heading(self) -> Element | str:
        if self._level.tells_meanings and self._met:
            return span("#meaning")[self._level.words[self._met[-1]].meaning]
        if len(self._withheld) == len(self._level.words):
            return "还记得它们吗？"
        return "带喇叭的，先点一点" if self._withheld else "点一点，听一听"

    def render(self) -> Layers:
        kinds = range(len(self._level.words))
        unmet = next((kind for kind in kinds if kind not in self._met + self._withheld), None)
        meet = section("#meet")[
            header[
                back_button(self._way_back, "回去选关"),
                p(".heading.plate")[self._level.heading]
                if self._level.heading
                else nav(aria_label="关卡")[(self._tab(*each) for each in self._siblings.items())],
                mute_button(self._progress.muted),
            ],
            div(".words.card")[
                h1[self._heading()],
                (self._card(kind, kind == unmet) for kind in kinds),
            ],
            _how_to_play(),
            button("#retry.go", data_tap="retry", data_autofocus=True)["再试一次"]
            if self._missing
            else button(
                "#start",
                class_=["go", {"beckon": unmet is None}],
                data_tap="start",
                data_autofocus=True,
            )[icon("play"), "开始"],
            p(".notice", role="status")[self._footnote()],
        ]
        return layers({"meet": meet})
