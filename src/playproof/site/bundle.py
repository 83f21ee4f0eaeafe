"""The zip of Python that one game's page imports from."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from playproof.site.vendored import VENDOR

LIBRARIES = ("htpy", "markupsafe")
_PACKAGE = Path(__file__).parent.parent


def _files(game: str) -> Iterator[tuple[Path, Path]]:
    """Each file, with the folder that it is imported from. Other content is fetched, if at all."""
    own = ("__init__.py", "catalog.py", "core/*.py", "browser/*.py", "games/__init__.py")
    inside = ("**/*.py", "content/*.toml", "content/script/*.toml", "content/**/*.json")
    for pattern in (*own, *(f"games/{game}/{each}" for each in inside)):
        for path in _PACKAGE.glob(pattern):
            if path.name != "promises.py":  # It imports the checker.
                yield _PACKAGE.parent, path
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        yield from ((folder.parent, path) for path in folder.rglob("*.py"))


def _contents(game: str) -> dict[str, bytes]:
    files = {path.relative_to(root).as_posix(): path for root, path in _files(game)}
    return {name: files[name].read_bytes() for name in sorted(files)}


def modules_of(game: str) -> dict[str, bytes]:
    return {name: data for name, data in _contents(game).items() if name.endswith(".py")}


def bytecode_name(path: str, source: bytes) -> str:
    return f"{hashlib.sha256(path.encode() + source).hexdigest()[:24]}.pyc"


def bundle(game: str) -> bytes:
    """A module goes as the bytecode made at installation or, if it has changed since, as source."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in _contents(game).items():
            compiled = VENDOR / "bytecode" / bytecode_name(name, data)
            if compiled.exists():
                name, data = f"{name}c", compiled.read_bytes()
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
