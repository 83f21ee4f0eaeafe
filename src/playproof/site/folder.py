"""Writing a site to a folder, without harm to any file that an earlier build did not write."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from playproof.catalog import GAMES
from playproof.core.errors import InputError
from playproof.site.writing import write_whole, written_beside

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


def games_in(folder: Path) -> list[str]:
    """Those of an earlier build here."""
    with suppress(OSError):
        return [game for game in GAMES if f"{game}/index.html" in _earlier_files(folder)]
    return []


def was_written(folder: Path, name: str) -> bool:
    """Whether the last build here had this file."""
    with suppress(OSError):
        return name in _earlier_files(folder)
    return False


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
        # A page is renamed after all that it loads, and the service worker after the pages.
        names = sorted(site, key=lambda name: (name == "sw.js", name.endswith(".html")))
        with written_beside({folder / name: site[name] for name in names}, folder):
            # It names the old files too, so that a build that is cut short can be redone.
            write_whole(folder / MANIFEST, json.dumps(sorted({*earlier, *site})).encode())
        for name in earlier - set(site):
            _remove(folder, name)
        write_whole(folder / MANIFEST, json.dumps(sorted(site)).encode())
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that still holds anything stays.
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
