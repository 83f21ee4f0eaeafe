"""Before a part is begun: the words that are new to the child, each to be tapped and heard."""

from collections.abc import Callable, Sequence

from htpy import Element, button, div, h1, header, img, li, p, span, ul

from playproof.core.markup import phrased
from playproof.core.page import Input, Layers, SpeechFailed, Tap, Voice
from playproof.core.screens import StillScreen
from playproof.homework.offer import Card
from playproof.homework.ui.parts import notebook, notice

_PRELOADED = 24
_SILENT = "没有发出声音。请看看音量和网络，再点一次。"


class Meeting(StillScreen):
    def __init__(
        self,
        voice: Voice,
        cards: Sequence[Card],
        meet: Callable[[str], None],
        begin: Callable[[], None],
    ) -> None:
        """`meet` is told the id of each card that is tapped."""
        self._voice, self._cards, self._meet, self._begin = voice, cards, meet, begin
        self._tapped: list[Card] = []
        self._is_silent = False
        voice.preload([each.clip for each in cards[:_PRELOADED]])

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("hear", place):
                self._tapped.append(card := self._cards[int(place)])
                self._is_silent = False
                self._voice.say(card.word, card.clip, restart=False)
                self._meet(card.id)
            case SpeechFailed():
                self._is_silent = True
            case Tap("begin"):
                self._voice.hush()
                self._begin()
            case _:
                return False
        return True

    def _card(self, place: int, card: Card) -> Element:
        states = {"met": card in self._tapped, "speaking": self._tapped[-1:] == [card]}
        face = button(
            id=f"hear-{place}",
            class_=["to-hear", states],
            data_tap=f"hear {place}",
            aria_label=f"听一听：{card.meaning}",
        )
        caption = not card.is_written and span(".theirs")[card.meaning]
        return li[face[img(src=card.picture, alt=""), caption]]

    def render(self) -> Layers:
        return notebook(
            "meeting",
            header[h1["先听一听"], p(".day")[f"有 {len(self._cards)} 个新单词，点一点就会读。"]],
            p(".small")[phrased("已经会的可以不点。先听过再答对也算对，回执里会注明。")],
            ul(".new-words")[(self._card(*each) for each in enumerate(self._cards))],
            notice(_SILENT if self._is_silent else None),
            div(".actions")[button("#begin.big", data_tap="begin")["开始做题"]],
        )
