"""The real `Theatre`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from playproof.browser.inputs import Dispatch
from playproof.browser.music import Mixer, render
from playproof.browser.synth import Synth
from playproof.core.page import Fetched
from playproof.core.theatre import Blit, Loop, Mix, Tile


class BrowserTheatre:
    def __init__(self, synth: Synth, dispatch: Dispatch) -> None:
        self._synth, self._dispatch = synth, dispatch
        self._sheets: dict[str, Any] = {}
        self._pens: dict[str, tuple[Any, Any, int, int]] = {}
        self._buffers: dict[str, Any] = {}
        self._mixer: Mixer | None = None
        self._mix = Mix({})
        self._object_to_leaving = create_proxy(lambda event: event.preventDefault())
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def prefers_calm(self) -> bool:
        return bool(self._calm.matches)

    def _arrived(self, sheet: str, text: str | None, _: object) -> None:
        self._dispatch(Fetched(sheet, text))

    def load(self, sheets: Sequence[str]) -> None:
        for sheet in sheets:
            image = self._sheets[sheet] = js.Image.new()
            image.onload = create_proxy(partial(self._arrived, sheet, ""))
            image.onerror = create_proxy(partial(self._arrived, sheet, None))
            image.src = f"{sheet}.png"

    def compose(self, sheet: str, width: int, height: int, tiles: Sequence[Tile]) -> None:
        canvas = self._sheets[sheet] = js.document.createElement("canvas")
        canvas.width, canvas.height = width, height
        pen = canvas.getContext("2d")
        place, draw = pen.setTransform, pen.drawImage
        for (source, left, top, w, h, x, y), flips in tiles:
            across, down = -1 if flips & 4 else 1, -1 if flips & 2 else 1
            turn = (0, down, across, 0) if flips & 1 else (across, 0, 0, down)
            place(*turn, x + w if across < 0 else x, y + h if down < 0 else y)
            draw(self._sheets[source], left, top, w, h, 0, 0, w, h)

    def draw(self, canvas_id: str, blits: Sequence[Blit]) -> None:
        if canvas_id not in self._pens:
            canvas = js.document.getElementById(canvas_id)
            pen = canvas.getContext("2d")
            self._pens[canvas_id] = pen.clearRect, pen.drawImage, canvas.width, canvas.height
        clear, draw, width, height = self._pens[canvas_id]
        clear(0, 0, width, height)
        sheets = self._sheets
        for sheet, left, top, w, h, x, y in blits:
            draw(sheets[sheet], left, top, w, h, x, y, w, h)

    def _rendered(self, name: str, buffer: Any) -> None:
        self._buffers[name] = buffer
        self.mix(self._mix)

    def rehearse(self, loops: Mapping[str, Loop]) -> None:
        with suppress(JsException, AttributeError):  # With no Web Audio, there are the captions.
            for name, loop in loops.items():
                render(loop).then(partial(self._rendered, name))

    def mix(self, mix: Mix) -> None:
        self._mix = mix
        self._synth.note_music(any(mix.gains.values()))
        if self._synth.context:
            self._mixer = self._mixer or Mixer(self._synth.context, self._buffers)
            self._mixer.apply(mix)

    def text_of(self, field_id: str) -> str:
        return str(js.document.getElementById(field_id).value)

    def guard_exit(self, is_guarded: bool) -> None:
        change = js.addEventListener if is_guarded else js.removeEventListener
        change("beforeunload", self._object_to_leaving)
