"""The zip of Python that one page imports from."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from playproof.catalog import GROWNUPS, HOMEWORK, LEARNING, ROOM, package_of
from playproof.site.vendored import VENDOR, vendored

VIEWS = ("htpy", "markupsafe")
_SCHEDULE = ("fsrs",)
_FILES_AND_CODES = ("openpyxl", "et_xmlfile", "xlrd", "mammoth", "cobble", "segno")
_MARKDOWN = ("markdown_it", "mdurl")
_UNUSED = ("optimizer.py", "html2htpy.py")
_CONTENT = {
    "match3": ("content/words.toml",),
    "village": ("content/*.toml", "content/script/*.toml"),
}
_FOR_REPLAYS = {"village": "content/*-script/**/*.toml"}
"""Content that only an old replay needs."""
_NOT_IN_GAMES = (
    "games/*/authoring/*.py",
    "games/*/listing.py",
    "core/conformance.py",
    "core/listing.py",
    "core/simulate.py",
    "games/match3/picture_tables.py",
    "games/match3/glosses.py",
)
"""Only the build or the grown-ups' page imports these."""
_FOR_HOMEWORK = (
    "games/*/homework/*.py",
    "browser/boxes.py",
    "browser/painting.py",
    "core/drawing.py",
)
"""No game's own page has these."""
_QR_ENCODER = ("consts.py", "encoder.py")
"""Of Segno. Its other modules would need the rest of the standard library."""
_POETRY_TOOLS = ("manuscript", "proofreading", "puzzle_bots", "readings", "tells")
_IN_NO_PAGE = (
    *(f"games/poetry/{name}.py" for name in _POETRY_TOOLS),
    "promises.py",
    "homework/sodium.py",
    "games/match3/balance.py",
    "games/match3/packing.py",
    "games/match3/sentence_texts.py",
    "games/match3/textbooks/*.py",
    "room/listing.py",
)
"""The promises import the checker, and the others read content that is sent ready-made."""
_IN_THE_ROOM = (
    *("room/**/*.py", "games/*/room/*.py", "learning/**/*.py", "games/match3/glosses.py"),
    *(f"homework/{name}.py" for name in ("__init__", "assignment", "offer", "sheet")),
    *(f"games/*/homework/{name}.py" for name in ("__init__", "offer")),
    *(f"games/match3/ui/{name}.py" for name in ("__init__", "parts")),
)
"""Of the games it has only these, and what lies below their screens."""
_UNDRAWN = ("match3/heteronyms.py", "match3/line_breaks.py", "match3/wrong_guesses.py")
"""Their Chinese is only matched against other text."""
LIBRARIES = (*VIEWS, *_SCHEDULE, *_FILES_AND_CODES, *_MARKDOWN)
PACKAGE = Path(__file__).parent.parent


def _patterns(page: str) -> Iterator[str]:
    """Other content is fetched, if at all."""
    yield from ("__init__.py", "catalog.py", "core/*.py", "browser/*.py", "games/__init__.py")
    if page in (*LEARNING, GROWNUPS, HOMEWORK):
        yield "learning/**/*.py"
    if page in ("match3", GROWNUPS, HOMEWORK):
        yield "site/vendor/hues.json"
    if page == HOMEWORK:
        yield from ("homework/**/*.py", "site/vendor/homophones.txt")
    if page == GROWNUPS:
        yield from ("grownups/**/*.py", "homework/*.py", "room/__init__.py", "room/links.py")
    for game in LEARNING if page in (GROWNUPS, HOMEWORK) else (page,):
        inside = ("**/*.py", "content/**/*.json", *_CONTENT.get(game, ()))
        yield from (f"games/{game}/{each}" for each in inside)


def _libraries(page: str) -> tuple[str, ...]:
    if page == GROWNUPS:
        return LIBRARIES
    return VIEWS + _SCHEDULE if page in (*LEARNING, HOMEWORK) else VIEWS


def _room_files() -> Iterator[tuple[Path, Path]]:
    below = (
        found for game in LEARNING for found in _files(game) if "ui" not in found[1].parts[-3:]
    )
    own = (path for pattern in _IN_THE_ROOM for path in PACKAGE.glob(pattern))
    yield from below
    yield from ((PACKAGE.parent, e) for e in own if not any(map(e.match, _IN_NO_PAGE)))


def _files(page: str) -> Iterator[tuple[Path, Path]]:
    """Each file, with the folder that it is imported from."""
    if page == ROOM:
        yield from _room_files()
        return
    unwanted = {GROWNUPS: (), HOMEWORK: _NOT_IN_GAMES}.get(page, _NOT_IN_GAMES + _FOR_HOMEWORK)
    for pattern in _patterns(page):
        for path in PACKAGE.glob(pattern):
            if not any(map(path.match, (*unwanted, *_IN_NO_PAGE, "games/*/room/*.py"))):
                yield PACKAGE.parent, path
    if page == HOMEWORK:
        yield from (each for each in _library_files(["segno"]) if each[1].name in _QR_ENCODER)
    yield from _library_files(_libraries(page))


def _library_files(libraries: Iterable[str]) -> Iterator[tuple[Path, Path]]:
    for library in libraries:
        spec = find_spec(library)
        assert spec and spec.origin
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            used = (path for path in origin.parent.rglob("*.py") if path.name not in _UNUSED)
            yield from ((origin.parent.parent, path) for path in used)
        else:
            yield origin.parent, origin


def _read(found: Iterable[tuple[Path, Path]]) -> dict[str, bytes]:
    files = {path.relative_to(root).as_posix(): path for root, path in found}
    return {name: files[name].read_bytes() for name in sorted(files)}


def contents_of(page: str) -> dict[str, bytes]:
    contents = _read(_files(page))
    if page == HOMEWORK:
        contents["segno/__init__.py"] = b""
    if page in ("match3", GROWNUPS, HOMEWORK, ROOM):
        made = import_module(f"{package_of('match3')}.packing").indexes(has_labels=page == GROWNUPS)
        contents |= {f"playproof/games/match3/{name}": data for name, data in made.items()}
    return contents


def modules_of(page: str) -> dict[str, bytes]:
    return {name: data for name, data in _read(_files(page)).items() if name.endswith(".py")}


def drawn_modules_of(page: str) -> dict[str, bytes]:
    """Those whose text may be shown, and so must be in the page's font."""
    return {name: data for name, data in modules_of(page).items() if not name.endswith(_UNDRAWN)}


def bytecode_name(path: str, source: bytes) -> str:
    return f"{hashlib.sha256(path.encode() + source).hexdigest()[:24]}.pyc"


def _zipped(contents: Mapping[str, bytes], *, has_more_stdlib: bool) -> bytes:
    """A module goes as the bytecode made at installation or, if it has changed since, as source."""
    buffer = io.BytesIO(vendored("more-stdlib.zip").read_bytes() if has_more_stdlib else b"")
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, data in contents.items():
            compiled = VENDOR / "bytecode" / bytecode_name(name, data)
            if compiled.exists():
                name, data = f"{name}c", compiled.read_bytes()
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def bundle(page: str, *, has_replay: bool = False) -> bytes:
    contents = contents_of(page)
    if has_replay and page in _FOR_REPLAYS:
        found = PACKAGE.glob(f"games/{page}/{_FOR_REPLAYS[page]}")
        contents |= _read((PACKAGE.parent, path) for path in found)
    if page == "village":
        folder = "playproof/games/village/content/"
        names = [name.removeprefix(folder) for name in contents if name.startswith(folder)]
        index = import_module(f"{package_of(page)}.library").NAMES
        contents[folder + index] = json.dumps(names).encode()
    # The grown-ups' page needs standard modules that no game should have to download.
    return _zipped(contents, has_more_stdlib=page == GROWNUPS)


def squeezed(archive: bytes) -> bytes:
    """The zip with its files stored, and then compressed whole, for `loader.js` to undo.

    That is a fifth smaller than compressing each file, and no host need compress it.
    """
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as old,
        zipfile.ZipFile(buffer := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name))
    return zlib.compress(buffer.getvalue(), 9)


def bundle_for_own_games() -> bytes:
    """All that a developer's own game may import, besides its own modules."""
    patterns = ["__init__.py", "catalog.py", "core/*.py"]
    patterns += ["browser/__init__.py", "browser/own_game/*.py"]
    ours = ((PACKAGE.parent, path) for pattern in patterns for path in PACKAGE.glob(pattern))
    return _zipped(_read([*ours, *_library_files(VIEWS)]), has_more_stdlib=True)
