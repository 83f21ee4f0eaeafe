"""Keeping the focus somewhere useful: dialogs take it, hold it and give it back."""

from typing import Any

import js
from pyodide.ffi import create_proxy

_DIALOG = "[role=dialog], [role=alertdialog]"
_STOPS = ":is(a[href], button, input, textarea, select, [tabindex]):not(:disabled, [tabindex='-1'])"


class Focus:
    def __init__(self, root: Any) -> None:
        self._root = root
        previewed = root.querySelector("[data-autofocus]")
        self._autofocused: str | None = previewed.id if previewed else None
        self._is_in_dialog = False
        self._opener = ""
        js.document.addEventListener("keydown", create_proxy(self._hold))

    def before_update(self) -> None:
        # The update that opens a dialog may remove its opener, or make it inert.
        if not self._is_in_dialog:
            self._opener = js.document.activeElement.id

    def after_update(self, asked: str | None) -> str | None:
        """The id of the element that should have the focus now, if it should move.

        That is the `data-autofocus` element, when it is new or the focus has been lost; or
        else the one that the page `asked` for; or else, as a dialog closes, its opener.
        """
        element = self._root.querySelector("[data-autofocus]")
        key: str | None = element.id if element else None
        is_new, self._autofocused = key != self._autofocused, key
        was_in_dialog = self._is_in_dialog
        self._is_in_dialog = bool(self._root.querySelector(_DIALOG))
        if key and (is_new or _is_lost()):
            return key
        has_closed = was_in_dialog and not self._is_in_dialog
        return asked or (self._opener if has_closed and _is_lost() else None)

    def _hold(self, event: Any) -> None:
        """Tab goes round a dialog. A pointer may still leave one that covers nothing."""
        if not self._is_in_dialog or getattr(event, "key", None) != "Tab":
            return
        dialog, active = self._root.querySelector(_DIALOG), js.document.activeElement
        stops = list(dialog.querySelectorAll(_STOPS))
        if not stops or not (dialog.contains(active) or _is_lost()):
            return
        event.preventDefault()
        if event.shiftKey:
            stops.reverse()
        stops[(stops.index(active) + 1) % len(stops) if active in stops else 0].focus()


def _is_lost() -> bool:
    return bool(js.document.activeElement == js.document.body)
