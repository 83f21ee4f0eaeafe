"""Drafts in storage: one for a new list, and one for each list that is being changed."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from playproof.catalog import LEARNING
from playproof.grownups.lists.authoring import authoring_of
from playproof.grownups.reading.sheet import Sheet
from playproof.learning.storage.formats import Format, as_json, parse
from playproof.learning.storage.shapes import decode
from playproof.learning.storage.store import Store

NEW = ""
"""Stands for a list's key, in the draft that replaces no list."""
_PREFIX = "draft.of-"


@dataclass
class Stored:
    kind: str
    name: str
    sheet: Sheet | None = None
    """What was read from a file, until an editor has taken it up."""
    work: dict[str, Any] | None = None

    def check(self) -> None:
        if self.kind not in LEARNING.values() or not self.source:
            raise ValueError("it has nothing to edit")

    @property
    def source(self) -> object:
        return decode(authoring_of(self.kind).work, self.work) if self.work else self.sheet

    @classmethod
    def of(cls, kind: str, name: str, work: object) -> "Stored":
        return cls(kind, name, work=parse(as_json(work)))


_FORMAT = Format(Stored)


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.unsaved: dict[str, Stored] = {}
        """Those that storage would not take."""

    def _at(self, place: str) -> Stored | None:
        with suppress(OSError, ValueError):
            return _FORMAT.loads(self._store.read(place) or "")
        return None

    def get(self, key: str) -> Stored | None:
        return self.unsaved.get(key) or self._at(_PREFIX + key)

    def all(self) -> dict[str, Stored]:
        keys = list(self.unsaved)
        with suppress(OSError):
            keys += [each.removeprefix(_PREFIX) for each in self._store.keys(_PREFIX)]
        return {key: draft for key in keys if (draft := self.get(key))}

    def keep(self, key: str, draft: Stored) -> None:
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

    def discarded(self) -> dict[str, Stored]:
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
