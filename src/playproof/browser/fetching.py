"""Downloading files for a page."""

from collections.abc import Callable, Sequence
from typing import Any

import js

from playproof.browser.dom import js_object

_PATIENCE_MS = 45_000


def fetch_text(path: str, arrived: Callable[[str | None], object]) -> None:
    """`arrived` gets `None` if the download fails, or stalls."""

    def read(response: Any) -> Any:
        return response.text() if response.ok else None

    def deliver(text: object) -> None:
        arrived(text if isinstance(text, str) else None)

    options = js_object(signal=js.AbortSignal.timeout(_PATIENCE_MS))
    js.fetch(path, options).then(read).then(deliver, deliver)


def prefetch(paths: Sequence[str]) -> None:
    """One at a time, so that what the page needs now is not kept waiting. A failure ends it."""
    waiting = list(reversed(paths))

    def onward(text: str | None) -> None:
        if waiting and text is not None:
            fetch_text(waiting.pop(), onward)

    onward("")
