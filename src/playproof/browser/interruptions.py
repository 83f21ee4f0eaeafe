"""Noticing that the player is back: from another tab or app, a call or the lock screen."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy


def on_return(act: Callable[[], object]) -> None:
    """One return may call it several times. A call's banner takes the focus and hides nothing."""
    handler = create_proxy(lambda _: js.document.hidden or act())
    js.document.addEventListener("visibilitychange", handler)
    js.addEventListener("focus", handler)
    js.addEventListener("pageshow", handler)
