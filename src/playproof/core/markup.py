"""What every game's screens use to turn elements into HTML."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import ParamSpec, cast

from htpy import Element, Node, Renderable, span, svg, use
from markupsafe import Markup

from playproof.core.page import Layers

_Arguments = ParamSpec("_Arguments")
_BETWEEN_PHRASES = re.compile(
    r"(?<=[、，；。！？])(?![、，；。！？”）])|(?<=[\u4e00-\u9fff]) (?=[A-Z])"
)
_BOOK_TITLE = re.compile("《[^》]*》")


def remembered(draw: Callable[_Arguments, Renderable]) -> Callable[_Arguments, Markup]:
    """Keep the HTML by its arguments. Building it anew would take most of a frame."""
    render = lru_cache(maxsize=256)(lambda *args, **kwargs: Markup(draw(*args, **kwargs)))
    return cast("Callable[_Arguments, Markup]", render)


@remembered
def icon(name: str) -> Element:
    """A symbol of the `icons.svg` beside the page."""
    return svg(".icon", aria_hidden="true")[use(href=f"icons.svg#{name}")]


def phrases_in(text: str) -> list[str]:
    """Cut after Chinese punctuation, though not inside 《》, and where English follows Chinese."""
    masked = _BOOK_TITLE.sub(lambda title: "_" * len(title[0]), text)
    cuts = [at for found in _BETWEEN_PHRASES.finditer(masked) for at in found.span()]
    return [text[a:b] for a, b in pairwise([0, *cuts, len(text)]) if a < b]


def phrased(text: str) -> Node:
    """A title that wraps between its phrases. A browser would break Chinese at any character."""
    return [each if each == " " else span(".phrase")[each] for each in phrases_in(text)]


def flag(is_so: object) -> str:
    """As an ARIA attribute wants it."""
    return "true" if is_so else "false"


def layers(elements: Mapping[str, Renderable | Markup | None]) -> Layers:
    return {key: str(element) for key, element in elements.items() if element is not None}
