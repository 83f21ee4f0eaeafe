"""The small pieces that every screen is made of."""

from htpy import Attribute, Element, Node, a, div, i, img, p, span
from htpy import button as html_button

from playproof.core.markup import icon, remembered
from playproof.games.poetry.rules.numbers import CHAPTERS

TITLE = "古诗词填空"
_DIGITS = "〇一二三四五六七八九"


def in_chinese(number: int) -> str:
    """From 1 to 99."""
    tens, ones = divmod(number, 10)
    high = {0: "", 1: "十"}.get(tens, f"{_DIGITS[tens]}十")
    return high + _DIGITS[ones] if ones else high


def button(tap: str, class_: str = "", **more: Attribute) -> Element:
    return html_button(id=tap.replace(" ", "-"), class_=class_, data_tap=tap, **more)


def link(route: str, class_: str = "", **more: Attribute) -> Element:
    return a(class_=class_, href=f"#{route}", **more)


def back(route: str, label: str) -> Element:
    return link(route, "quiet", id="back")[icon("back"), label]


@remembered
def stars(earned: int) -> Element:
    return span(".stars", role="img", aria_label=f"{earned} 颗星")[
        (i(class_={"on": n < earned})[icon("star")] for n in range(3))
    ]


def painting(chapter: int, class_: str = "painting") -> Node:
    if not 1 <= chapter <= CHAPTERS:  # A replay may name any chapter.
        return None
    return img(class_=class_, src=f"scroll-{chapter}.svg", alt="", draggable="false")


@remembered
def scenery(chapter: int) -> Element:
    return div("#scenery")[painting(chapter)]


def notice(text: str | None) -> Node:
    return p(".notice", role="status")[text] if text else None
