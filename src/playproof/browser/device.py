"""The real `Device`."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from random import SystemRandom

import js
from pyodide.ffi import JsException

from playproof.browser.dom import Surface
from playproof.browser.fetching import fetch_text
from playproof.browser.inputs import Dispatch
from playproof.browser.speech import Speech
from playproof.browser.synth import Synth
from playproof.browser.theatre import BrowserTheatre
from playproof.core.page import Fetched, SpeechFailed, Tone


class _LocalStorage:
    def read(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from error
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        try:
            js.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from error


def _first_seed() -> int:
    """`?seed=7` in the address gives a whole class, or a bug report, the same boards."""
    asked = re.search(r"[?&]seed=([0-9]{1,15})(&|$)", js.location.search)
    return int(asked[1]) if asked else SystemRandom().randrange(10**9)


class BrowserDevice:
    def __init__(self, surface: Surface, dispatch: Dispatch) -> None:
        self.storage = _LocalStorage()
        self.voice = Speech(lambda word: dispatch(SpeechFailed(word)))
        self._surface = surface
        self._dispatch = dispatch
        self._synth = Synth()
        self._seeds = count(_first_seed())

    @cached_property
    def theatre(self) -> BrowserTheatre:
        return BrowserTheatre(self._synth, self._dispatch)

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
        fetch_text(path, lambda text: self._dispatch(Fetched(path, text)))

    def download(self, name: str, text: str) -> None:
        js.playproof.download(name, text)

    def new_seed(self) -> int:
        return next(self._seeds)
