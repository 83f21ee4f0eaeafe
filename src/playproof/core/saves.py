"""A versioned save that never stops play and never overwrites what it cannot read."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Literal

from playproof.core.nesting import shallow_json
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
        self._pending: list[Callable[[Data], None]] = []
        """The changes that `data` has and storage does not yet."""
        self._text: str | None = None
        """What storage held when it was last read or written."""
        self._is_blocked = self._is_newer = self._was_damaged = False
        self.data: Data = {}
        self.refresh()

    @property
    def trouble(self) -> Trouble | None:
        if self._is_newer:
            return "newer"
        return "blocked" if self._is_blocked else "damaged" if self._was_damaged else None

    @property
    def notice(self) -> str | None:
        """The trouble, in words for the player."""
        return _NOTICES[self.trouble] if self.trouble else None

    def refresh(self) -> None:
        """Take up whatever another tab has saved, and write what is pending over it."""
        if self._is_newer:
            return
        try:
            text = self._storage.read(self._key)
            if text != self._text:
                self._load(text)
            if self._pending and not self._is_newer:
                self._write()
        except OSError:
            self._is_blocked = True
        else:
            self._is_blocked = False

    def update(self, change: Callable[[Data], None]) -> None:
        """Until it is written, `change` is made again on each fresh reading of the save."""
        change(self.data)
        if not self._is_newer:
            self._pending.append(change)
            self.refresh()

    def _write(self) -> None:
        text = json.dumps({**self.data, "format": self._version}, separators=(",", ":"))
        self._storage.write(self._key, text)
        self._text = text
        self._pending.clear()

    def _load(self, text: str | None) -> None:
        """With no text, it was removed since: by a restore, or with its profile."""
        data: Any
        try:
            data = {"format": self._version} if text is None else shallow_json(text)
        except ValueError:
            data = None
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > self._version:
            self._is_newer = True
        elif version == self._version and self._is_sound(data):
            self.data, self._text = data, text
            for change in self._pending:
                change(data)
        elif text is not None:
            spares = (f"{self._key}.damaged-{number}" for number in count(1))
            # An earlier try may have made the copy and failed only afterwards.
            spare = next(key for key in spares if self._storage.read(key) in (None, text))
            self._storage.write(spare, text)
            self._write()
            self._was_damaged = True
