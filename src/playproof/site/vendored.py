"""The third-party files that came with the installation."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from playproof.core.errors import InputError, quote

VENDOR = Path(__file__).parent / "vendor"


def vendored(name: str) -> Path:
    if not (VENDOR / name).exists():
        raise InputError(
            f"this installation lacks {VENDOR / name}; reinstall it with 'pip install .', "
            "or start it with scripts/play"
        )
    return VENDOR / name


def glyphs_of(font: str) -> frozenset[str]:
    """The characters that one of the site's fonts can draw, with the help of its packs."""
    return frozenset(vendored(f"glyphs/{font}.txt").read_text(encoding="utf-8"))


def standard_modules() -> frozenset[str]:
    """The top-level names of those that the browser's Python has."""
    return frozenset(vendored("standard-modules.txt").read_text(encoding="utf-8").split())


@cache
def _picture_set() -> Any:
    return json.loads(vendored("pictures.json").read_bytes())


def picture_names() -> list[str]:
    return list(_picture_set()["icons"])


def has_picture(name: str) -> bool:
    return name in _picture_set()["icons"]


def picture_svg(name: str) -> bytes:
    if not has_picture(name):
        raise InputError(f"Fluent Emoji Flat has no picture called {quote(name)}")
    entry = {**_picture_set(), **_picture_set()["icons"][name]}
    box = f"0 0 {entry['width']} {entry['height']}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{entry["body"]}</svg>'.encode()
