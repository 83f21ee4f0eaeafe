"""A versioned save that never stops play and never overwrites what it cannot read."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Literal

from playproof.core.page import Storage

Data = dict[str, Any]
Trouble = Literal["blocked", "newer", "damaged"]

_NOTICES = {
    "blocked": "这个浏览器现在不能保存，关掉页面后，新成绩不会留下。",
    "newer": "存档来自更新的版本，已原样保留；这次的成绩不会保存。",
    "damaged": "原来的存档读不出来，已另存一份，成绩从头记起。",
}


class Save:
    def __init__(
        self, storage: Storage, key: str, version: int, is_sound: Callable[[Data], bool]
    ) -> None:
        self._storage = storage
        self._key = key
        self._version = version
        self._is_sound = is_sound
        self.data: Data = {}
        self.trouble: Trouble | None = None
        """After "blocked" or "newer", changes last only as long as the page."""
        self.refresh()

    @property
    def _in_memory(self) -> bool:
        return self.trouble in ("blocked", "newer")

    @property
    def notice(self) -> str | None:
        """The trouble, in words for the player."""
        return _NOTICES[self.trouble] if self.trouble else None

    def refresh(self) -> None:
        """Take up whatever another tab has saved."""
        if self._in_memory:
            return
        try:
            text = self._storage.read(self._key)
            if text is not None:
                self._load(text)
        except OSError:
            self.trouble = "blocked"

    def update(self, change: Callable[[Data], None]) -> None:
        self.refresh()
        change(self.data)
        if not self._in_memory:
            try:
                self._write()
            except OSError:
                self.trouble = "blocked"

    def _write(self) -> None:
        self._storage.write(self._key, json.dumps({**self.data, "format": self._version}))

    def _load(self, text: str) -> None:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > self._version:
            self.trouble = "newer"
        elif version == self._version and self._is_sound(data):
            self.data = data
        else:
            spares = (f"{self._key}.damaged-{number}" for number in count(1))
            self._storage.write(next(k for k in spares if self._storage.read(k) is None), text)
            self._write()
            self.trouble = "damaged"
