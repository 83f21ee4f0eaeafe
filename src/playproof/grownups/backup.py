"""Everything that the site has stored, as one file. Each save goes in as the text that it is."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.core.nesting import shallow_json
from playproof.core.page import Storage
from playproof.games.match3.ui import progress as match3
from playproof.games.poetry.ui import progress as poetry
from playproof.learning import journal, lists, profiles

FORMAT = 1
MAX_BYTES = 40_000_000
"""A browser stores five million characters a site, and none takes over seven bytes here."""

_PREFIX = "playproof."
_PROBE = "playproof-probe"
_FORMATS = {
    r"profiles": profiles.FORMAT,
    r"list\..*": lists.FORMAT,
    r".*\.journal": journal.FORMAT,
    r"(.*\.)?match3": match3.FORMAT,
    r"(.*\.)?poetry": poetry.FORMAT,
}
_NEWER = "这份备份来自更新的版本。请先更新网站，再恢复它。"

Saves = Mapping[str, str]


class Backup(NamedTuple):
    day: int
    saves: Saves


class NotUndoneError(OSError):
    """Storage failed during a restore, and again while the old saves were being put back."""


def stored(storage: Storage) -> Saves:
    return {key: storage.read(key) or "" for key in storage.keys(_PREFIX)}


def _checksum(saves: Saves) -> str:
    return lists.fingerprint(json.dumps(saves, sort_keys=True))


def dumps(backup: Backup) -> str:
    """In ASCII, which no editor or mail program re-encodes."""
    head = {"playproof": "backup", "format": FORMAT, "checksum": _checksum(backup.saves)}
    return json.dumps(head | backup._asdict(), indent=1)


def _is_newer(key: str, text: str) -> bool:
    for pattern, known in _FORMATS.items():
        if re.fullmatch(pattern, key.removeprefix(_PREFIX)):
            with suppress(ValueError, TypeError, LookupError):
                return bool(shallow_json(text)["format"] > known)
    return False


def loads(file: bytes) -> Backup:
    try:
        data = shallow_json(file)
    except ValueError:
        if b'"backup"' in file[:100]:
            raise InputError("这份备份不完整，可能没有传完。请重新传一次，或换一份。") from None
        data = None
    match data:
        case {"playproof": "list"}:
            raise InputError("这是一份学习单，不是备份。请到“学习单”里打开它。")
        case {"playproof": "backup", "format": int(version)} if version > FORMAT:
            raise InputError(_NEWER)
        case {"playproof": "backup", "day": int(day), "saves": dict(saves)} if (
            0 <= day < journal.LAST_DAY
            and all(k.startswith(_PREFIX) and isinstance(v, str) for k, v in saves.items())
            and data.get("checksum") == _checksum(saves)
        ):
            if any(_is_newer(*each) for each in saves.items()):
                raise InputError(_NEWER)
            return Backup(day, saves)
        case {"playproof": "backup"}:
            raise InputError("这份备份被改动过，或者损坏了，里面的内容对不上。请换一份。")
    raise InputError("这不是 Playproof 的备份。备份的文件名像“playproof-备份-2026-09-01.json”。")


def _put(storage: Storage, keys: Iterable[str], saves: Saves) -> None:
    """All are removed first, so that room is needed for the result alone."""
    for key in keys:
        storage.remove(key)
    for key in sorted(saves.keys() & set(keys)):
        storage.write(key, saves[key])


def replace(storage: Storage, old: Saves, new: Saves) -> None:
    """Raise `OSError`, with `old` in place, if the browser will not hold `new`."""
    changed = [key for key in {*old, *new} if old.get(key) != new.get(key)]
    # Storage that can remove but not write must show itself before anything is removed.
    key, text = next(iter(old.items()), (_PROBE, ""))
    storage.write(key, text)
    storage.remove(_PROBE)
    try:
        _put(storage, changed, new)
    except OSError:
        try:
            _put(storage, changed, old)
        except OSError as error:
            raise NotUndoneError from error
        raise
