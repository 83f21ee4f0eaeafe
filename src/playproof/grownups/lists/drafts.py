"""Drafts in storage: one for a new list, and one for each list that is being changed."""

from contextlib import suppress

from playproof.grownups.lists.authoring import authoring_of
from playproof.grownups.lists.worksheet import Work
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import decode
from playproof.learning.storage.store import Store

NEW = ""
"""Stands for a list's key, in the draft that replaces no list."""
_PREFIX = "draft.of-"


_FORMAT = Format(Work)


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.unsaved: dict[str, Work] = {}
        """Those that storage would not take."""

    def _at(self, place: str) -> Work | None:
        with suppress(OSError, ValueError):
            work = _FORMAT.loads(self._store.read(place) or "")
            item = authoring_of(work.kind).item
            work.changed = {row: decode(item, data) for row, data in work.changed.items()}
            return work
        return None

    def get(self, key: str) -> Work | None:
        return self.unsaved.get(key) or self._at(_PREFIX + key)

    def all(self) -> dict[str, Work]:
        keys = list(self.unsaved)
        with suppress(OSError):
            keys += [each.removeprefix(_PREFIX) for each in self._store.keys(_PREFIX)]
        return {key: draft for key in keys if (draft := self.get(key))}

    def keep(self, key: str, draft: Work) -> None:
        self.unsaved[key] = draft
        with suppress(OSError, ValueError):
            self._store.write_bulky(_PREFIX + key, _FORMAT.dumps(draft))
            del self.unsaved[key]

    def forget(self, key: str) -> None:
        """It holds nothing that the list does not."""
        self.unsaved.pop(key, None)
        with suppress(OSError):
            self._store.remove(_PREFIX + key)

    def discard(self, key: str) -> None:
        self.unsaved.pop(key, None)
        with suppress(OSError):
            self._store.discard(_PREFIX + key)

    def discarded(self) -> dict[str, Work]:
        """By their places in the bin, the newest first."""
        with suppress(OSError):
            places = [at for at, key in self._store.binned().items() if key.startswith(_PREFIX)]
            return {place: draft for place in reversed(places) if (draft := self._at(place))}
        return {}

    def bring_back(self, place: str) -> str | None:
        """It gives the key that the draft has again. Any draft that was there goes to the bin."""
        if not (draft := self._at(place)):
            return None
        key = place.partition(_PREFIX)[2]
        self.discard(key)
        self.keep(key, draft)
        if key not in self.unsaved:
            self._store.remove(place)
        return key
