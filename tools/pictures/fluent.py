"""A Fluent emoji as a part of a drawn picture."""

import json
from collections.abc import Mapping
from functools import cache

from vendoring import MODULES

from .svg import place


@cache
def _bodies() -> dict[str, str]:
    icons = json.loads((MODULES / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    return {name: icon["body"] for name, icon in icons["icons"].items()}


def emoji(
    name: str,
    x: float = 0,
    y: float = 0,
    size: float = 32,
    recolour: Mapping[str, str] | None = None,
) -> str:
    """The emoji, `size` wide, with its top left corner at (x, y)."""
    body = _bodies()[name].removeprefix('<g fill="none">')
    if body != _bodies()[name]:
        body = body.removesuffix("</g>")
    for old, new in (recolour or {}).items():
        if f'"{old}"' not in body:
            raise ValueError(f"The emoji {name} has no colour {old}.")
        body = body.replace(f'"{old}"', f'"{new}"')
    return body if (x, y, size) == (0, 0, 32) else place(body, x, y, size)
