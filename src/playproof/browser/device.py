"""The real `Device`."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count
from random import SystemRandom
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_once_callable, to_js

from playproof.browser.dom import Surface
from playproof.browser.fetching import fetch_text
from playproof.browser.inputs import Dispatch
from playproof.browser.speech import Speech
from playproof.browser.storage import LocalStorage
from playproof.browser.synth import Synth
from playproof.browser.theatre import BrowserTheatre
from playproof.core.page import Boxes, Fetched, SpeechFailed, Tone

if TYPE_CHECKING:
    from playproof.core.drawing import Drawing

_DAY_MS = 86_400_000
_FURTHEST_DAY = 500_000
"""A clock can be set further from 1970 than a date can be stored or shown."""
_SOON_MS = 150
Guard = Callable[[Callable[[], object]], object]
"""Does some work, and reports it if that crashes."""


def _first_seed() -> int:
    """`?seed=7` in the address gives a whole class, or a bug report, the same boards."""
    asked = re.search(r"[?&]seed=([0-9]{1,15})(&|$)", js.location.search)
    return int(asked[1]) if asked else SystemRandom().randrange(10**9)


class BrowserDevice:
    def __init__(self, surface: Surface, dispatch: Dispatch, guard: Guard) -> None:
        self._guard = guard
        self.storage = LocalStorage(lambda: dispatch(None))
        self.voice = Speech(lambda word: dispatch(SpeechFailed(word)))
        self._surface = surface
        self._dispatch = dispatch
        self._synth = Synth()
        self._arrived: dict[str, str] = js.playproof.arrived.to_py()
        self._arrivals: list[Fetched] = []
        self._seeds = count(_first_seed())

    @cached_property
    def games(self) -> Sequence[str]:
        return tuple(json.loads(js.document.body.dataset.boot)["games"])

    @cached_property
    def theatre(self) -> BrowserTheatre:
        return BrowserTheatre(self._synth, self._dispatch)

    @cached_property
    def boxes(self) -> Boxes:
        from playproof.browser.boxes import NaclBoxes  # No game has this module.

        return NaclBoxes()

    def unlock_audio(self) -> None:
        self.voice.unlock()
        self._synth.unlock()

    def play(self, tones: Sequence[Tone]) -> None:
        self._synth.play(tones)

    def focus(self, element_id: str) -> None:
        self._surface.wants_focus = element_id

    def go(self, route: str, *, replace: bool = False) -> None:
        (js.location.replace if replace else js.location.assign)(f"#{route}")

    def fetch(self, path: str) -> None:
        if path in self._arrived:
            self._arrivals.append(Fetched(path, self._arrived[path]))
        else:
            fetch_text(path, lambda text: self._dispatch(Fetched(path, text)))

    def take_arrivals(self) -> list[Fetched]:
        """At start-up: what the page has asked for and the loader had already downloaded."""
        arrivals, self._arrivals, self._arrived = self._arrivals, [], {}
        return arrivals

    def prefetch(self, paths: Sequence[str]) -> None:
        js.playproof.wanted.push(*map(self.address_of, paths))
        js.dispatchEvent(js.Event.new("wanted"))

    def soon(self, work: Callable[[], object]) -> None:
        js.setTimeout(create_once_callable(lambda: self._guard(work)), _SOON_MS)

    def download(self, name: str, content: str | bytes) -> None:
        js.playproof.download(name, to_js(content))

    def copy(self, field_id: str) -> None:
        # `navigator.clipboard` is missing over plain http, as on a classroom network.
        js.document.getElementById(field_id).select()
        js.document.execCommand("copy")

    def paint(self, name: str, drawing: "Drawing") -> None:
        from playproof.browser.painting import paint  # No game has this module.

        paint(drawing, lambda address: self._dispatch(Fetched(name, address)))

    def print(self) -> None:
        # It blocks, and must see what this input is about to draw.
        js.setTimeout(js.print.bind(js.window))

    def address_of(self, path: str) -> str:
        return str(js.URL.new(path, js.location.href).href)

    def today(self) -> int:
        now = js.Date.new()
        day = int(now.getTime() - now.getTimezoneOffset() * 60_000) // _DAY_MS
        return max(-_FURTHEST_DAY, min(day, _FURTHEST_DAY))

    def new_seed(self) -> int:
        return next(self._seeds)
