"""The small pieces that every screen is made of."""

from collections.abc import Iterable, Sized
from enum import StrEnum
from typing import Literal

from htpy import Attribute, Element, Node, Renderable, a, b, button, i, img, span, svg, text
from markupsafe import Markup

from playproof.core.markup import flag, icon, remembered
from playproof.games.match3.book_pack import Title
from playproof.games.match3.meaning_tiles import meaning_on, set_out
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.stars import MOST_STARS
from playproof.games.match3.words import Word, vocabulary
from playproof.learning.record.profiles import Profile

TITLE = "听音选图三消"
TOPICS, CHOOSER, STICKERS = "topics", "books", "stickers"
"""The addresses of the categories, the screen that chooses a textbook, and the sticker book."""
Mood = Literal["listen", "cheer", "kind"]


class Prop(StrEnum):
    """The pictures that are not words."""

    BOOKS = "books"
    CROWN = "crown"
    FINGER = "backhand-index-pointing-up"
    HAMMER = "hammer"
    HEART = "red-heart"
    LOCK = "locked"
    MOVES = "sneaker"  # our own drawing
    ORDER = "wrapped-gift"
    RAINBOW = "rainbow-ball"  # our own drawing
    ROCKET = "idea-specials"  # our own, and like no word's picture: "rocket" is a word too
    REVIEW = "potted-plant"
    SPARKLES = "sparkles"
    STAR = "star"
    STICKERS = "sticker-book"  # our own drawing
    SWEET = "candy"
    TOPICS = "red-apple"
    TROPHY = "trophy"
    UNKNOWN = "white-question-mark"


def look_up(word: str, picture: str = "", meaning: str = "", sense: str = "") -> Word:
    """A teacher's picture and meaning come first. A replay may name a word that nobody has now."""
    known = vocabulary().words.get(word) or Word(word, "图片", Prop.UNKNOWN, "")
    meaning = meaning or meaning_on(picture) or known.meaning
    return Word(word, meaning, picture or known.picture, known.category, sense)


def _written(meaning: str) -> Element:
    """As an SVG, it scales with its tile like any picture."""
    size, rows = set_out(meaning)
    return svg(
        viewBox="0 0 100 100", font_size=size, stroke_width=f"{size / 40:.1f}", aria_hidden="true"
    )[(text(x=50, y=y)[row] for y, row in rows)]


@remembered
def picture(name: str, class_: str = "") -> Element:
    """A background rather than an `img`, so that no tooltip or long press shows its file name."""
    if meaning := meaning_on(name):
        return i(class_=["picture written", class_])[_written(meaning)]
    return i(class_=["picture", class_], style=f"background-image:url(pictures/{name}.svg)")


def files_of(pictures: Iterable[str]) -> list[str]:
    return sorted({f"pictures/{name}.svg" for name in pictures if not meaning_on(name)})


def files_for(words: Iterable[Word]) -> list[str]:
    """Their pictures and their clips."""
    words = list(words)
    clips = sorted({each.clip for each in words if each.clip})
    return files_of(each.picture for each in words if each.picture) + clips


def book_cover(title: Title) -> Element:
    return span(f".book.kind-{(title.grade * 2 + title.term) % WORDS}", data_grade=title.grade)


def back_button(route: str, label: str) -> Element:
    return a("#back.round.back", href=f"#{route}", aria_label=label)[icon("arrow")]


@remembered
def level_stars(earned: int) -> Element:
    return span(".level-stars")[
        (picture(Prop.STAR, "" if n < earned else "empty") for n in range(MOST_STARS))
    ]


def traveller(child: Profile, hops_from: tuple[int, int] | None = None) -> Element:
    """The child's avatar. It may hop in from a place that is given from where it lands."""
    style = hops_from and "--dx:{};--dy:{}".format(*hops_from)
    return span(class_=["traveller", {"hopping": bool(hops_from)}], style=style)[
        img(src=child.picture, alt="", draggable="false")
    ]


def sticker_button(new: Sized, *, is_round: bool = False) -> Element:
    return a(
        "#to-stickers",
        class_=["round" if is_round else "extra plate", {"fresh": bool(new)}],
        href=f"#{STICKERS}",
        aria_label=f"贴纸本，有 {len(new)} 张新贴纸" if new else "贴纸本",
    )[
        picture(Prop.STICKERS),
        not is_round and b["贴纸"],
        bool(new) and span(".count", data_n=len(new)),
    ]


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
