"""The small pieces that every screen is made of."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Literal, ParamSpec, cast

from htpy import Attribute, Element, Node, Renderable, button, i, img, span, svg, use
from markupsafe import Markup

from playproof.core.page import Layers
from playproof.games.match3.words import Word, vocabulary

TITLE = "听音选图三消"
Mood = Literal["listen", "cheer", "kind"]
_Arguments = ParamSpec("_Arguments")


class Prop(StrEnum):
    """The pictures that are not words."""

    CROWN = "crown"
    FINGER = "backhand-index-pointing-up"
    HAMMER = "hammer"
    HEART = "red-heart"
    LOCK = "locked"
    MOVES = "sneaker"  # our own drawing
    STAR = "star"
    SWEET = "candy"
    UNKNOWN = "white-question-mark"


def look_up(word: str) -> Word:
    """A replay may name a word that the vocabulary no longer has; it still plays."""
    return vocabulary().words.get(word) or Word(word, "图片", Prop.UNKNOWN, "")


def remembered(draw: Callable[_Arguments, Renderable]) -> Callable[_Arguments, Markup]:
    """Keep the HTML by its arguments. Building it anew would take most of a frame."""
    render = lru_cache(maxsize=256)(lambda *args, **kwargs: Markup(draw(*args, **kwargs)))
    return cast("Callable[_Arguments, Markup]", render)


@remembered
def picture(name: str, class_: str = "") -> Element:
    """A background rather than an `img`, so that no tooltip or long press shows its file name."""
    return i(class_=["picture", class_], style=f"background-image:url(pictures/{name}.svg)")


@remembered
def icon(name: str) -> Element:
    return svg(".icon", aria_hidden="true")[use(href=f"icons.svg#{name}")]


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
    return round_button("mute", label, symbol, id="mute", aria_pressed=str(muted).lower())


def layers(elements: Mapping[str, Renderable | None]) -> Layers:
    return {key: str(element) for key, element in elements.items() if element is not None}
