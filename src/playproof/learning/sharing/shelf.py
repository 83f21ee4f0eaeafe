"""The lists on this device, which every profile shares. Each has a storage key to itself."""

from contextlib import suppress
from dataclasses import replace

from playproof.core.errors import InputError
from playproof.learning.items import fingerprint, new_id
from playproof.learning.sharing import lists
from playproof.learning.sharing.lists import MOST_VERSIONS, OwnList
from playproof.learning.storage.store import Store

PREFIX = "list."
NO_SUCH_LIST = (
    "这台设备上没有这份学习单，地址栏里的网址带不走它。"
    "请发的人打开“家长和老师”的“学习单”，点“分享”，发那里的链接。"
)


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str, OwnList | None]] = {}
        self._unsaved: dict[str, OwnList] = {}

    def _keys(self, kind: str) -> list[str]:
        try:
            keys = [key.removeprefix(PREFIX) for key in self._store.keys(PREFIX + kind)]
        except OSError:
            keys = []
        return keys + [key for key in self._unsaved if key.startswith(kind) and key not in keys]

    def _at(self, place: str) -> OwnList | None:
        try:
            text = self._store.read(place) or ""
        except OSError:
            return None
        if place not in self._parsed or self._parsed[place][0] != text:
            self._parsed[place] = text, None
            with suppress(InputError):
                self._parsed[place] = text, lists.loads(text)
        return self._parsed[place][1]

    def get(self, key: str) -> OwnList | None:
        """`None` also for a list that cannot be read, which stays in storage as it is."""
        own = self._unsaved.get(key) or self._at(PREFIX + key)
        return own if own and own.key == key else None

    def all(self, kind: str = "") -> dict[str, OwnList]:
        """By key, in order of name."""
        found = [(own.name, key, own) for key in self._keys(kind) if (own := self.get(key))]
        return {key: own for _, key, own in sorted(found, key=lambda each: each[:2])}

    def unreadable(self) -> list[str]:
        return [key for key in self._keys("") if not self.get(key)]

    def put(self, own: OwnList) -> None:
        """Store it under its key, or raise `OSError` and leave what was there."""
        self._store.write_bulky(PREFIX + own.key, lists.dumps(own))
        self._unsaved.pop(own.key, None)

    def hold(self, own: OwnList) -> str:
        """As `put`; but if storage is blocked or full, it lasts until the page closes."""
        try:
            self.put(own)
        except OSError:
            self._unsaved[own.key] = own
        return own.key

    def add(self, own: OwnList, *, is_news: bool = True) -> str:
        """Take a list in, and give the key at which it or a later version of it stands.

        A later version replaces an earlier one. Where neither came from the other, one that
        `is_news` replaces a list with its id and most of its items. Otherwise both are kept.
        """
        own = own if own.id else own.published()
        shelved = self.all(own.kind)
        for known in shelved.values():
            is_long_past = own.id == known.id and own.revision + MOST_VERSIONS <= known.revision
            if own.versions[-1] in known.versions or is_long_past:
                return known.key if self.is_saved(known.key) else self.hold(known)
        for known in shelved.values():
            if known.versions[-1] in own.versions:
                return self.hold(replace(own, id=known.id))
        while own.key in shelved and not (is_news and own.is_like(shelved[own.key])):
            own = replace(own, id=fingerprint(own.id))
        if rival := shelved.get(own.key):
            own = own.keeping_levels_of(rival).after([*rival.versions, *own.versions])
        with suppress(OSError):  # A rival, or a text that cannot be read, is not lost.
            self._store.discard(PREFIX + own.key)
        return self.hold(own)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def remove(self, key: str) -> None:
        if self._unsaved.pop(key, None) is None:
            self._store.discard(PREFIX + key)

    def removed(self) -> dict[str, OwnList]:
        """By their places in the bin, the newest first."""
        with suppress(OSError):
            places = [at for at, key in self._store.binned().items() if key.startswith(PREFIX)]
            return {place: own for place in reversed(places) if (own := self._at(place))}
        return {}

    def bring_back(self, place: str) -> None:
        """It stands beside any other version of itself. It raises `OSError` if there is no room."""
        if own := self._at(place):
            others = self.all(own.kind).values()
            if own not in others:
                is_taken = any(own.id == e.id or own.versions[-1] in e.versions for e in others)
                self.put(own.published(new_id()) if is_taken else own)
            self._store.remove(place)
