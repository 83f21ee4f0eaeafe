"""A `Storage` that is no browser's: a backup before it is restored, or a new device's."""

from collections.abc import Mapping


class MemoryStorage:
    persists = False

    def __init__(self, saves: Mapping[str, str] | None = None) -> None:
        self._saves = dict(saves or {})

    def read(self, key: str) -> str | None:
        return self._saves.get(key)

    def write(self, key: str, text: str) -> None:
        self._saves[key] = text

    def remove(self, key: str) -> None:
        self._saves.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._saves if key.startswith(prefix))

    def ask_to_persist(self) -> None:
        pass
