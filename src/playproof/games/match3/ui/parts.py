"""The small pieces that every screen is made of."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from htpy import Attribute, Element, Node, Renderable, button, i, img, span
from markupsafe import Markup

from playproof.core.markup import flag, icon, remembered
from playproof.games.match3.meaning_tiles import drawn_meaning, meaning_on
from playproof.games.match3.words import Word, vocabulary

TITLE = "听音选图三消"
Mood = Literal["listen", "cheer", "kind"]


class Prop(StrEnum):
    """The pictures that are not words."""

    CROWN = "crown"
    FINGER = "backhand-index-pointing-up"
    HAMMER = "hammer"
    HEART = "red-heart"
    LOCK = "locked"
    MOVES = "sneaker"  # our own drawing
    REVIEW = "potted-plant"
    STAR = "star"
    SWEET = "candy"
    UNKNOWN = "white-question-mark"


def look_up(word: str, picture: str = "", meaning: str = "", sense: str = "") -> Word:
    """A teacher's picture and meaning come first. A replay may name a word that nobody has now."""
    known = vocabulary().words.get(word) or Word(word, "图片", Prop.UNKNOWN, "")
    return Word(word, meaning or known.meaning, picture or known.picture, known.category, sense)


@remembered
def picture(name: str, class_: str = "") -> Element:
    """A background rather than an `img`, so that no tooltip or long press shows its file name."""
    address = drawn_meaning(name) or f"pictures/{name}.svg"
    return i(class_=["picture", class_], style=f"background-image:url({address})")


def files_of(pictures: Iterable[str]) -> list[str]:
    return sorted({f"pictures/{name}.svg" for name in pictures if not meaning_on(name)})


@remembered
def mascot(mood: Mood) -> Renderable:
    return img(class_=["mascot", mood], src=f"mascot-{mood}.svg", alt="", draggable="false")


def speaker(utterance: str, *, silent: bool = False) -> Node:
    """The ripple gets a new id for each utterance, which starts its animation afresh."""
    return [
        span(".ripple", id=f"ripple-{utterance}"),
        icon("speaker-off" if silent else "speaker"),
    ]


@remembered
def round_button(tap: str, label: str, symbol: str, class_: str = "", **more: Attribute) -> Element:
    return button(class_=["round", class_], data_tap=tap, aria_label=label, **more)[icon(symbol)]


def captioned_button(tap: str, label: str, symbol: str, class_: str = "") -> Element:
    return button(".captioned", id=tap, data_tap=tap)[
        span(class_=["round", class_])[icon(symbol)], span[label]
    ]


def mute_button(muted: bool) -> Markup:
    label = "关掉音效（读音不受影响）"
    symbol = "music-off" if muted else "music"
    return round_button("mute", label, symbol, id="mute", aria_pressed=flag(muted))
