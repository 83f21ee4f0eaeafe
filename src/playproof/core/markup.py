"""What every game's screens use to turn elements into HTML."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import ParamSpec, cast

from htpy import Element, Renderable, svg, use
from markupsafe import Markup

from playproof.core.page import Layers

_Arguments = ParamSpec("_Arguments")


def remembered(draw: Callable[_Arguments, Renderable]) -> Callable[_Arguments, Markup]:
    """Keep the HTML by its arguments. Building it anew would take most of a frame."""
    render = lru_cache(maxsize=256)(lambda *args, **kwargs: Markup(draw(*args, **kwargs)))
    return cast("Callable[_Arguments, Markup]", render)


@remembered
def icon(name: str) -> Element:
    """A symbol of the `icons.svg` beside the page."""
    return svg(".icon", aria_hidden="true")[use(href=f"icons.svg#{name}")]


def flag(is_so: object) -> str:
    """As an ARIA attribute wants it."""
    return "true" if is_so else "false"


def layers(elements: Mapping[str, Renderable | Markup | None]) -> Layers:
    return {key: str(element) for key, element in elements.items() if element is not None}
