"""Assembling the static site, and writing it to a folder."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

from playproof.catalog import GAMES, package_of
from playproof.core.errors import InputError
from playproof.core.listing import Listing
from playproof.site import pages
from playproof.site.bundle import LIBRARIES, bundle
from playproof.site.vendored import picture_svg, vendored

Files = dict[str, bytes]

MANIFEST = ".playproof-site.json"
_STATIC = Path(__file__).parent / "static"


def _read_folder(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _fingerprint(contents: Iterable[bytes]) -> str:
    """Goes into a file's name, so that browsers may keep the file for good."""
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _license_texts() -> dict[str, str]:
    texts = {
        Path(name).stem: data.decode() for name, data in _read_folder(vendored("licenses")).items()
    }
    for library in LIBRARIES:
        for file in metadata.files(library) or ():
            if file.name.startswith("LICENSE"):
                texts[library] = file.read_text()
    return {"playproof": texts.pop("playproof"), "notices": texts.pop("notices"), **texts}


def _game_files(listing: Listing) -> Files:
    files = {f"pictures/{name}.svg": picture_svg(name) for name in sorted(listing.pictures)}
    for name, source in listing.files.items():
        if isinstance(source, Path) and not source.is_file():
            raise InputError(f"{listing.title} lacks its file {source}")
        files[name] = source.read_bytes() if isinstance(source, Path) else source
    return files


def assemble(games: Sequence[str] = GAMES, replay: str | None = None) -> Files:
    """Every file of the site by its path. A game's page offers `replay` at `#replay`."""
    listings = {game: import_module(f"{package_of(game)}.listing").listing() for game in games}
    runtime = _read_folder(vendored("runtime"))
    runtime_folder = f"runtime-{_fingerprint(runtime.values())}"
    site = {
        "index.html": pages.home_page(listings),
        "licenses/index.html": pages.licenses_page(_license_texts()),
        **_read_folder(_STATIC),
        **_under("fonts", _read_folder(vendored("fonts"))),
        **_under(runtime_folder, runtime),
    }
    for game, listing in listings.items():
        app = bundle(game)
        app_name = f"app-{_fingerprint([app])}.zip"
        sizes = [len(app), len(runtime["pyodide.asm.wasm"]), len(runtime["python_stdlib.zip"])]
        page = pages.game_page(game, listing, runtime_folder, app_name, sizes, replay)
        site |= _under(game, {"index.html": page, app_name: app, **_game_files(listing)})
    return site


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
