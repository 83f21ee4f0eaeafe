"""One unit of a textbook: its levels, and the words that can only be heard."""

from htpy import Element, a, b, button, div, h1, h2, header, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Input, Key, Layers, SpeechFailed, Tap
from playproof.games.match3.book_pack import Textbook, Unit
from playproof.games.match3.ui.parts import Prop, back_button, mute_button, picture
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.words import Level, Word

_IN_VIEW = 4
"""The levels that a phone shows without scrolling."""


class UnitScreen(Screen):
    def __init__(
        self, device: Device, progress: Progress, book: Textbook, unit: Unit, way_back: str
    ) -> None:
        super().__init__(device, progress)
        self._book, self._unit, self._way_back = book, unit, way_back
        self._heard: set[int] = set()
        self._silent = False

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("say", place) if int(place) < len(self._unit.unplayed):
                # No review could ask such a word, so hearing it is not written to the record.
                word, self._silent = self._unit.unplayed[int(place)], False
                self._heard.add(int(place))
                self._device.voice.say(word.word, word.clip, restart=False)
            case SpeechFailed():
                self._silent = True
            case Key("escape"):
                self._device.go(self._way_back)
            case _:
                return False
        return True

    def _level(self, number: int, level: Level, *, is_next: bool) -> Element:
        won = self._progress.has_won(level.id)
        words = [self._book.words[name] for name in level.words]
        meanings = "、".join(each.meaning for each in words)
        return a(
            id=f"level-{level.id}",
            class_=["stage plate", {"next": is_next}],
            href=f"#{level.id}",
            data_reveal=is_next and number > _IN_VIEW,
            draggable="false",
        )[
            b[f"第 {number} 关"],
            span(".unseen")[f"{'已通过' if won else ''}：{meanings}"],
            span(".six", aria_hidden="true")[
                (span(f".tile.kind-{n}")[picture(each.picture)] for n, each in enumerate(words))
            ],
            span(".go")[icon("play")] if is_next else picture(Prop.STAR, "" if won else "empty"),
        ]

    def _unplayed(self, place: int, word: Word) -> Element:
        is_heard = place in self._heard
        return button(
            ".plate",
            id=f"say-{place}",
            data_tap=f"say {place}",
            aria_label=f"听一听：{word.meaning}",
        )[
            span(class_=["hear", {"met": is_heard}])[icon("check" if is_heard else "speaker")],
            word.meaning,
        ]

    def render(self) -> Layers:
        unit = self._unit
        unwon = next((each for each in unit.levels if not self._progress.has_won(each.id)), None)
        trouble = "这台设备没有发出声音。" if self._silent else self._progress.notice
        screen = section("#unit.menu")[
            header[
                back_button(self._way_back, "回去选单元"),
                h1[
                    span(".logo")[f"Unit {unit.number}"],
                    span[f"{self._book.title.name} · {unit.name}"],
                ],
                mute_button(self._progress.muted),
            ],
            nav(aria_label="关卡")[
                (self._level(n, e, is_next=e is unwon) for n, e in enumerate(unit.levels, 1))
            ],
            bool(unit.unplayed)
            and div(".unplayed")[
                h2["这些词也听一听"], (self._unplayed(*each) for each in enumerate(unit.unplayed))
            ],
            trouble and p(".notice", role="status")[trouble],
        ]
        return layers({"unit": screen})
