"""Taking the look of an element on a page in Chromium."""

import math
from base64 import b64decode
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from playproof.check.screens.looks import Look, Picture, Pixels, decoded, differing
from playproof.check.screens.samples import Sample

if TYPE_CHECKING:
    from playwright.sync_api import Page

_SCRIPT = Path(__file__).with_suffix(".js")


class Inspector:
    def __init__(self, page: "Page") -> None:
        self._devtools = page.context.new_cdp_session(page)
        self._script = page.evaluate_handle(_SCRIPT.read_text(encoding="utf-8"))

    def _ask(self, name: str, *arguments: str) -> Any:
        return self._script.evaluate(f"(script, given) => script.{name}(...given)", arguments)

    def _screen(self) -> bytes:
        """Playwright's own screenshots take several frames longer."""
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return b64decode(shot["data"])

    def look(self, selector: str, sample: Sample) -> Look:
        """What it paints is found by taking it away, and then by taking only its text away."""
        found, screen = self._ask("describe", selector), self._screen()
        left, top, right, bottom = (max(side, 0) for side in found.get("box", (0, 0, 0, 0)))
        box = np.s_[math.floor(top) : math.ceil(bottom), math.floor(left) : math.ceil(right)]
        shown = decoded(screen)[box]
        look = Look(
            sample, screen, Picture(shown, differing(shown, shown)), obstacle=found["obstacle"]
        )
        if look.obstacle:
            return look

        def without(what: str) -> Pixels:
            self._ask("hide", selector, what)
            return decoded(self._screen())[box]

        look.corner, look.text, look.sources = (
            (box[0].start, box[1].start),
            found["text"],
            found["sources"],
        )
        look.is_opaque, behind = found["isOpaque"], without("all")
        look.whole = Picture(shown, differing(shown, behind))
        if any(map(str.isdecimal, look.text)):
            blank = without("text")
            look.letters = Picture(shown, differing(shown, blank))
            look.backing = Picture(blank, differing(blank, behind))
        self._ask("hide", selector)
        return look
