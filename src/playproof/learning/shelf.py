"""The lists on this device, which every profile shares. Each has a storage key to itself."""

from playproof.core.errors import InputError
from playproof.core.page import Storage
from playproof.learning import lists

PREFIX = "playproof.list."
ROOM = 1_800_000
"""Characters for all lists. Safari stores 2.6 million, and the children's saves come first."""
NO_SUCH_LIST = "这台设备上没有这份学习单。请打开老师发来的链接或文件。"


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._parsed: dict[str, lists.OwnList | None] = {}
        self._unsaved: dict[str, lists.OwnList] = {}

    def _keys(self, kind: str) -> list[str]:
        try:
            keys = [key.removeprefix(PREFIX) for key in self._storage.keys(PREFIX + kind)]
        except OSError:
            keys = []
        return keys + [key for key in self._unsaved if key.startswith(kind) and key not in keys]

    def get(self, key: str) -> lists.OwnList | None:
        """`None` also for a list that cannot be read, which stays in storage as it is."""
        if key in self._unsaved:
            return self._unsaved[key]
        if key not in self._parsed:
            try:
                own = lists.loads(self._storage.read(PREFIX + key) or "")
            except (OSError, InputError):
                return None
            self._parsed[key] = own if key.startswith(lists.kind_of(own)) else None
        return self._parsed[key]

    def all(self, kind: str = "") -> dict[str, lists.OwnList]:
        """By key, in order of name."""
        found = [(own.name, key, own) for key in self._keys(kind) if (own := self.get(key))]
        return {key: own for _, key, own in sorted(found, key=lambda each: each[:2])}

    def unreadable(self) -> list[str]:
        return [key for key in self._keys("") if not self.get(key)]

    def add(self, own: lists.OwnList) -> str:
        """Its key comes from its content, so a link that is opened twice makes one list.

        If storage is blocked or full, it lasts until the page closes; see `is_saved`.
        """
        text = lists.dumps(own)
        key = f"{lists.kind_of(own)}-{lists.fingerprint(text)}"
        try:
            others = (self._storage.read(PREFIX + each) for each in self._keys("") if each != key)
            if len(text) + sum(len(each or "") for each in others) > ROOM:
                raise OSError("the lists have taken all of their room")
            self._storage.write(PREFIX + key, text)
        except OSError:
            self._unsaved[key] = own
        else:
            self._unsaved.pop(key, None)
        return key

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def remove(self, key: str) -> None:
        self._parsed.pop(key, None)
        if self._unsaved.pop(key, None) is None:
            self._storage.remove(PREFIX + key)
