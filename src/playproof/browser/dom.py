"""Bringing the document into line with a page's layers, and keeping the focus somewhere useful."""

from typing import Any

import js
from pyodide.ffi import to_js

from playproof.core.page import Layers


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


class Surface:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._shown: Layers = {}
        callbacks = js_object(beforeNodeMorphed=js.playproof.differ)
        self._whole = js_object(callbacks=callbacks)
        self._children = js_object(morphStyle="innerHTML")
        self._gently = js_object(preventScroll=True)
        self._autofocused: str | None = None
        self.wants_focus: str | None = None

    def show(self, layers: Layers) -> None:
        if layers != self._shown:
            self._morph(layers)
            self._shown = layers
            self._autofocus()
        if self.wants_focus:
            js.document.getElementById(self.wants_focus).focus(self._gently)
            self.wants_focus = None

    def _morph(self, layers: Layers) -> None:
        if list(layers) != list(self._shown):
            js.Idiomorph.morph(self._root, "".join(layers.values()), self._children)
            return
        for key, html in layers.items():
            if html != self._shown[key]:
                js.Idiomorph.morph(js.document.getElementById(key), html, self._whole)

    def _autofocus(self) -> None:
        """Focus the `data-autofocus` element when it is new, or when the focus has been lost."""
        element = self._root.querySelector("[data-autofocus]")
        key = element.id if element else None
        if key and (key != self._autofocused or js.document.activeElement == js.document.body):
            self.wants_focus = key
        self._autofocused = key
