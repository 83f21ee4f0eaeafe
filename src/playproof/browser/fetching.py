"""Downloading files for a page."""

from collections.abc import Callable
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
