"""The real `Storage`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import js
from pyodide.ffi import JsException

# A missing API shows as an AttributeError.
_FAILURES = (JsException, AttributeError)


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise OSError(str(error)) from error


class LocalStorage:
    def __init__(self, redraw: Callable[[], object]) -> None:
        self._redraw = redraw
        self._has_asked = False
        self.persists = False

    def read(self, key: str) -> str | None:
        with _as_os_error():
            text = js.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        with _as_os_error():
            js.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _as_os_error():
            js.localStorage.removeItem(key)

    def keys(self, prefix: str) -> list[str]:
        with _as_os_error():
            return sorted(key for key in js.Object.keys(js.localStorage) if key.startswith(prefix))

    def ask_to_persist(self) -> None:
        """Once a page: Firefox puts the question to the user."""
        if not self._has_asked:
            self._has_asked = True
            with suppress(*_FAILURES):
                js.navigator.storage.persist().then(self._note, self._note)

    def _note(self, answer: object) -> None:
        self.persists = answer is True
        self._redraw()
