"""Writing a site to a folder, without harm to any file that an earlier build did not write."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from playproof.core.errors import InputError

MANIFEST = ".playproof-site.json"


def _earlier_files(folder: Path) -> set[str]:
    """What an earlier build wrote here. Only these are ever replaced or removed."""
    try:
        names = json.loads((folder / MANIFEST).read_bytes())
    except (FileNotFoundError, ValueError):
        return set()
    inside = folder.resolve()
    return {
        name
        for name in (names if isinstance(names, list) else ())
        if isinstance(name, str)
        and name.isprintable()
        and inside in (folder / name).resolve().parents
    }


def write(site: Mapping[str, bytes], folder: Path) -> None:
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file, not a folder")
        earlier = _earlier_files(folder)
        for name in site:
            if name not in earlier and (folder / name).exists():
                raise InputError(
                    f"{folder / name} exists and was not written by 'playproof build'; "
                    "move it, or choose another folder"
                )
        folder.mkdir(parents=True, exist_ok=True)
        for name in earlier - set(site):
            _remove(folder, name)
        (folder / MANIFEST).write_text(json.dumps(sorted(site)))
        for name, data in site.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that still holds anything stays.
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
