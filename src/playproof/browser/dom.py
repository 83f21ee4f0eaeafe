"""Bringing the document into line with a page's layers."""

from typing import Any

import js
from pyodide.ffi import to_js

from playproof.browser.focus import Focus
from playproof.core.page import Group, Layers


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


class Surface:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._shown: Layers = {child.id: "" for child in root.children}
        """At first, the loader's preview, so that what is the same in it stays still."""
        self._morphing = js_object(callbacks=js_object(beforeNodeMorphed=js.playproof.differ))
        self._gently = js_object(preventScroll=True)
        self._focus = Focus(root)
        self._revealed: str | None = None
        self.wants_focus: str | None = None

    def show(self, layers: Layers) -> None:
        if layers != self._shown:
            self._focus.before_update()
            self._update(layers)
            self._shown = layers
            self.wants_focus = self._focus.after_update(self.wants_focus)
            self._reveal()
        if self.wants_focus:
            if element := js.document.getElementById(self.wants_focus):
                element.focus(self._gently)
            self.wants_focus = None

    def _update(self, layers: Layers) -> None:
        for key in self._shown.keys() - layers.keys():
            js.document.getElementById(key).remove()
        if layers.keys() != self._shown.keys() or not self._root.hasAttribute("data-layers"):
            self._root.setAttribute("data-layers", " ".join(layers))  # Stylesheets select by it.
        previous = None
        for key, layer in layers.items():
            if key not in self._shown:
                anchor = js.document.getElementById(previous) if previous else self._root
                anchor.insertAdjacentHTML("afterend" if previous else "afterbegin", str(layer))
            elif layer != self._shown[key]:
                self._redraw(js.document.getElementById(key), self._shown[key], layer)
            previous = key

    def _redraw(self, element: Any, old: str | Group, new: str | Group) -> None:
        if (
            isinstance(old, Group)
            and isinstance(new, Group)
            and (old.empty, len(old.children)) == (new.empty, len(new.children))
        ):
            children = element.children
            for index, (before, after) in enumerate(zip(old.children, new.children, strict=True)):
                if before != after:
                    children.item(index).outerHTML = after
        else:
            # It protects what is being typed, but would also freeze a focused button's text.
            self._morphing.ignoreActiveValue = js.document.activeElement.matches("input, textarea")
            js.Idiomorph.morph(element, str(new), self._morphing)

    def _reveal(self) -> None:
        """Scroll to the `data-reveal` element when it is new."""
        element = self._root.querySelector("[data-reveal]")
        key = element.id if element else None
        if key and key != self._revealed:
            element.scrollIntoView(js_object(block="center"))
        self._revealed = key
