"""One site's part of the browser's storage, and the one budget that all of its keys share."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from playproof.core.page import Storage
from playproof.learning.storage.memory import MemoryStorage

ROOM = 2_600_000
"""The characters that Safari stores for a host, which is the least of any browser."""
KEPT_FOR_SAVES = 500_000
"""Lists, drafts and all else that is bulky leave this much free, so that play is always saved."""
SPARE = "spare."
"""Begins the keys that are given up, in their order, when there is no room for anything else."""
SHARED_SPARE = "playproof:spare."
"""The same, for what belongs to no one site."""
_BIN = f"{SPARE}bin."
_MOST_BINNED = 30
_PROBE = "playproof-probe"

Saves = Mapping[str, str]


class NotUndoneError(OSError):
    """Storage failed in the middle of a change, and again while the old saves were put back."""


def _size(saves: Saves) -> int:
    return sum(len(key) + len(text) for key, text in saves.items())


def read_all(storage: Storage, prefix: str = "") -> dict[str, str]:
    return {key: storage.read(key) or "" for key in storage.keys(prefix)}


def _put(storage: Storage, keys: Iterable[str], saves: Saves) -> None:
    """All are removed first, so that room is needed for the result alone."""
    for key in keys:
        storage.remove(key)
    for key in sorted(saves.keys() & set(keys)):
        storage.write(key, saves[key])


class Store:
    """A `Storage` whose keys are its own. Two sites on one host have different paths."""

    def __init__(self, storage: Storage, path: str = "/", room: float = ROOM) -> None:
        self.host, self._prefix, self._room = storage, f"playproof:{path}:", room
        self._lent: dict[str, str] = {}
        self.has_lent = False

    @classmethod
    def of(cls, saves: Saves) -> "Store":
        """A copy to work on, with all the room that it needs."""
        store = cls(MemoryStorage(), room=float("inf"))
        for key, text in saves.items():
            store.write(key, text)
        return store

    @property
    def persists(self) -> bool:
        return self.host.persists

    def ask_to_persist(self) -> None:
        self.host.ask_to_persist()

    def read(self, key: str) -> str | None:
        return self._lent[key] if key in self._lent else self.host.read(self._prefix + key)

    def keys(self, prefix: str) -> list[str]:
        stored = (key.removeprefix(self._prefix) for key in self.host.keys(self._prefix + prefix))
        return sorted({*stored, *(key for key in self._lent if key.startswith(prefix))})

    def saves(self) -> dict[str, str]:
        """All that it holds, but for the spare."""
        return {key: self.read(key) or "" for key in self.keys("") if not key.startswith(SPARE)}

    def remove(self, key: str) -> None:
        self.host.remove(self._prefix + key)
        self._lent.pop(key, None)

    def lend(self, saves: Saves) -> None:
        """Answer with these for as long as the page lasts, or until they are written."""
        self._lent.update(saves)
        self.has_lent = True

    def _spares(self) -> list[str]:
        return self.host.keys(SHARED_SPARE) + self.host.keys(self._prefix + SPARE)

    def _give_up_a_spare(self) -> bool:
        """Storage that is broken and not full would lose the key for nothing, so it is tried."""
        for key in self._spares()[:1]:
            self.host.write(key, self.host.read(key) or "")
            self.host.remove(key)
            return True
        return False

    def write(self, key: str, text: str) -> None:
        while True:
            try:
                self.host.write(self._prefix + key, text)
            except OSError:
                if key.startswith(SPARE) or not self._give_up_a_spare():
                    raise
            else:
                self._lent.pop(key, None)
                return

    def _fit(self, changes: Saves, gone: Iterable[str], room: float) -> None:
        """What would not grow is never refused, however much there is already."""
        left_out = {*self._spares(), *gone}
        now = {key: text for key, text in read_all(self.host).items() if key not in left_out}
        freed = {key: self.host.read(key) or "" for key in gone}
        if _size(now | dict(changes)) > max(room, _size(now | freed)):
            raise OSError("there is no room")

    def write_bulky(self, key: str, text: str) -> None:
        self._fit({self._prefix + key: text}, (), self._room - KEPT_FOR_SAVES)
        self.write(key, text)

    def replace(self, old: Saves, new: Saves, foreign: Saves | None = None) -> None:
        """Change them all, or raise `OSError` and change none. The `foreign` keys go too."""
        changed = [key for key in {*old, *new} if old.get(key) != new.get(key)]
        before = {self._prefix + key: old[key] for key in changed if key in old} | dict(
            foreign or {}
        )
        after = {self._prefix + key: new[key] for key in changed if key in new}
        self._fit(after, before, self._room)
        # Storage that can remove but not write must show itself before anything is removed.
        self.host.write(*next(iter(before.items()), (_PROBE, "")))
        self.host.remove(_PROBE)
        while not self._exchange(before, after):
            if not self._give_up_a_spare():
                raise OSError("there is no room")
        self._lent = {key: text for key, text in self._lent.items() if key not in changed}

    def _exchange(self, before: Saves, after: Saves) -> bool:
        try:
            _put(self.host, [*before, *after], after)
        except OSError:
            try:
                _put(self.host, [*before, *after], before)
            except OSError as error:
                raise NotUndoneError from error
            return False
        return True

    def binned(self) -> dict[str, str]:
        """Where each key that was discarded lies, and what it was called. The newest is last."""
        return {place: place.removeprefix(_BIN).partition(".")[2] for place in self.keys(_BIN)}

    def discard(self, key: str) -> None:
        """It stays in the bin until its room is needed, or many more have followed it."""
        if (text := self.read(key)) is None:
            return
        places = list(self.binned())
        last = max((each.removeprefix(_BIN)[:6] for each in places), default="0")
        place = f"{_BIN}{int(last) + 1 if last.isdecimal() else 0:06}.{key}"
        with suppress(OSError):
            self.write(place, text)
        self.remove(key)
        if self.read(place) is None:
            with suppress(OSError):
                self.write(place, text)
        for old in places[: 1 - _MOST_BINNED]:
            self.remove(old)
