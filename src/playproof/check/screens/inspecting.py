"""Taking the look of an element on a page in Chromium."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from math import ceil, floor
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from playproof.check.screens.looks import Look, Picture, Pixels, decoded
from playproof.check.screens.samples import Sample

if TYPE_CHECKING:
    from playwright.sync_api import Page

_SCRIPT = Path(__file__).with_suffix(".js")


def _apart(boxes: Mapping[int, tuple[slice, slice]]) -> list[list[int]]:
    """Elements that do not overlap can be taken away together, for one screenshot."""

    def overlap(one: int, other: int) -> bool:
        sides = zip(boxes[one], boxes[other], strict=True)
        return all(a.start < b.stop and b.start < a.stop for a, b in sides)

    batches: list[list[int]] = []
    for n in boxes:
        if free := next((b for b in batches if not any(overlap(n, each) for each in b)), None):
            free.append(n)
        else:
            batches.append([n])
    return batches


class Inspector:
    def __init__(self, page: "Page") -> None:
        self._devtools = page.context.new_cdp_session(page)
        self._script = page.evaluate_handle(_SCRIPT.read_text(encoding="utf-8"))

    def _ask(self, name: str, *arguments: object) -> Any:
        return self._script.evaluate(f"(script, given) => script.{name}(...given)", arguments)

    def _screen(self) -> bytes:
        """Playwright's own screenshots take several frames longer."""
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return b64decode(shot["data"])

    def _without(self, selectors: Sequence[str], what: str) -> Pixels:
        self._ask("hide", selectors, what)
        return decoded(self._screen())

    def looks(self, wanted: Sequence[tuple[str, Sample]]) -> list[Look]:
        """What an element paints is found by taking it away, and then taking only its text away."""
        selectors = [selector for selector, _ in wanted]
        described = self._ask("describe", selectors)  # This ends all animations, so it comes first.
        pixels = decoded(screen := self._screen())
        looks, boxes = [], []
        for (_, sample), found in zip(wanted, described, strict=True):
            left, top, right, bottom = (max(side, 0) for side in found.pop("box", (0, 0, 0, 0)))
            boxes.append(box := np.s_[floor(top) : ceil(bottom), floor(left) : ceil(right)])
            shown, corner = pixels[box].copy(), (floor(top), floor(left))
            looks.append(Look(sample, screen, Picture.of(shown, shown), corner, **found))
        for batch in _apart({n: boxes[n] for n, look in enumerate(looks) if not look.obstacle}):
            hidden = [selectors[n] for n in batch]
            counted = [n for n in batch if any(map(str.isdecimal, looks[n].text))]
            behind = self._without(hidden, "all")
            blank = self._without(hidden, "text") if counted else behind
            self._ask("hide", hidden)
            for n in batch:
                shown, back, bare = (
                    looks[n].whole.rgb,
                    behind[boxes[n]].copy(),
                    blank[boxes[n]].copy(),
                )
                looks[n].whole = Picture.of(shown, back)
                if n in counted:
                    looks[n].letters = Picture.of(shown, bare)
                    looks[n].backing = Picture.of(bare, back)
        return looks
