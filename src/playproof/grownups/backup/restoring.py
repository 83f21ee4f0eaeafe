"""Merging a backup into a site's saves, and taking that back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from playproof.grownups.classes.register import is_of_a_class, with_classes
from playproof.learning.items import fingerprint
from playproof.learning.merging import Pairing, merged
from playproof.learning.storage.formats import Format
from playproof.learning.storage.store import SPARE, Saves, Store
from playproof.learning.subject import every_subject

UNDO = f"{SPARE}before-restore"


@dataclass
class _Undo:
    changed: dict[str, tuple[str | None, str]] = field(default_factory=dict)
    """For each key, what it held, and the fingerprint of what the restore left there."""


_FORMAT = Format(_Undo)


def combined(ours: Saves, theirs: Saves, pairing: Pairing, today: int) -> Saves:
    others = {key: text for key, text in theirs.items() if not is_of_a_class(key)}
    return with_classes(merged(ours, others, pairing, every_subject(), today), theirs)


def restore(store: Store, theirs: Saves, pairing: Pairing, today: int) -> bool:
    """Say whether anything was added. On `OSError` or `NewerError`, nothing has changed."""
    old = store.saves()
    new = combined(old, theirs, pairing, today)
    changed = {
        k: (old.get(k), fingerprint(new.get(k, "")))
        for k in {*old, *new}
        if old.get(k) != new.get(k)
    }
    if changed:
        store.replace(old, new)
        with suppress(OSError):
            store.remove(UNDO)
            store.write(UNDO, _FORMAT.dumps(_Undo(changed)))
    return bool(changed)


def _strands_homework(store: Store, changed: Mapping[str, tuple[str | None, str]]) -> bool:
    """Whether a class that the restore brought has been set homework since, which needs its key."""
    brought = [key for key, (text, _) in changed.items() if text is None and is_of_a_class(key)]
    rooms = tuple(f"{key}." for key in brought)
    return any(key.startswith(rooms) and key not in changed for key in store.keys(""))


def _before(store: Store) -> dict[str, str | None]:
    """It is empty once a restored child has played, since taking it back would lose that."""
    with suppress(OSError, ValueError):
        changed = _FORMAT.loads(store.read(UNDO) or "").changed
        if _strands_homework(store, changed):
            return {}
        if all(fingerprint(store.read(key) or "") == mark for key, (_, mark) in changed.items()):
            return {key: text for key, (text, _) in changed.items()}
    return {}


def can_undo(store: Store) -> bool:
    return bool(_before(store))


def undo(store: Store) -> None:
    now = store.saves()
    store.replace(now, {k: text for k, text in (now | _before(store)).items() if text is not None})
    store.remove(UNDO)
