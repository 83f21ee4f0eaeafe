"""Content that a page fetches only once it is chosen, such as one textbook."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from playproof.core.page import Layers


class Pack(NamedTuple):
    """None of it is in a first visit, or in the offline copy until the page prefetches it."""

    files: Mapping[str, Path | bytes]
    """By their path beside the page. Packs may share a file."""
    text: str = ""
    """All that it shows. The characters that its game's font lacks make the pack's own font."""
    pictures: Collection[str] = ()
    """Names in Fluent Emoji Flat."""


def font_of(pack: str) -> str:
    """Its path beside the page."""
    return f"packs/{pack}.woff2"


def glyph_layer(packs: Iterable[str]) -> Layers:
    """Makes these packs' fonts the family `Pack`. The browser looks in the last one first."""
    faces = "".join(
        f"@font-face{{font-family:Pack;font-display:swap;src:url({font_of(pack)})}}"
        for pack in packs
    )
    return {"glyphs": f'<style id="glyphs">{faces}</style>'} if faces else {}
