"""The record of the replays that this user's checks wrote, and of the code that each came from.

It is kept in the user's own folder of settings, so nothing in a replay can vouch for itself.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from playproof.check.promises.plan import Origin


def _entry_of(replay: Path) -> Path:
    name = hashlib.sha256(bytes(replay.resolve())).hexdigest()[:32]
    return user_state_path("playproof", appauthor=False) / "replays" / f"{name}.json"


def _identity(origin: Origin) -> str:
    """The same for two checks of one game. A command line may hold a secret, so it is hashed."""
    where = origin.folder if origin.is_command else ""
    return hashlib.sha256(repr((origin.target, origin.options, where)).encode()).hexdigest()


def _read(replay: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, KeyError):
        entry: dict[str, Any] = json.loads(_entry_of(replay).read_bytes())
        if entry["digest"] == hashlib.sha256(replay.read_bytes()).hexdigest():
            return entry
    return {}


def remember(replay: Path, origin: Origin) -> None:
    """Where no record can be kept, the replay still opens with `--game`."""
    entry = {
        "digest": hashlib.sha256(replay.read_bytes()).hexdigest(),
        "game": _identity(origin),
        "sources": None if origin.is_command else [origin.target, origin.promises],
        "folder": None if origin.file else origin.folder,
    }
    with suppress(OSError):
        _entry_of(replay).parent.mkdir(0o700, parents=True, exist_ok=True)
        _entry_of(replay).write_text(json.dumps(entry), encoding="utf-8")


def is_from(replay: Path, origin: Origin) -> bool:
    return _read(replay).get("game") == _identity(origin)


def origin_of_own(replay: Path) -> tuple[str, str | None] | None:
    """Its target and promises file, if this very file is as a check of this user's wrote it."""
    entry = _read(replay)
    # A target that is no file may import from the working folder, which must then be the same.
    if entry.get("sources") and entry["folder"] in (None, str(Path.cwd())):
        return entry["sources"][0], entry["sources"][1]
    return None
