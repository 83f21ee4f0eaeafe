"""Assembling, in memory, the static site of a developer's own game."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playproof.site.build import Files, fingerprint, license_texts, read_folder, under
from playproof.site.bundle import bundle_for_own_games
from playproof.site.own_game.page import game_page, screen_page
from playproof.site.vendored import vendored

SCREEN = "screen/index.html"
"""Only the site of a developer's game has this file."""
_HERE = Path(__file__).parent


class Launch(NamedTuple):
    """How the web worker loads a game. Each path is relative to the root of the game's files."""

    file: str
    import_folders: Sequence[str]
    working_folder: str
    options: Mapping[str, object]
    declarations: Sequence[str]
    """The names that the game may import from `playproof.check`."""


class OwnGame(NamedTuple):
    name: str
    buttons: Sequence[str]
    launch: Launch
    files: Mapping[str, bytes]
    """Its modules, and the data that they read."""
    assets: Mapping[str, bytes]
    """The pictures, styles and fonts that its screen names."""


@cache
def _shared() -> tuple[str, str, Files]:
    """The runtime's folder, the library's name, and the files that are the same for any game."""
    runtime, library = read_folder(vendored("runtime")), bundle_for_own_games()
    folder = f"runtime-{fingerprint(runtime.values())}"
    name = f"app-{fingerprint([library])}.zip"
    licenses = "\n\n".join(f"==== {of} ====\n\n{text}" for of, text in license_texts().items())
    files = {
        **read_folder(_HERE / "static"),
        **under(folder, runtime),
        name: library,
        SCREEN: screen_page(folder),
        "favicon.svg": (_HERE.parent / "static" / "favicon.svg").read_bytes(),
        "licenses.txt": licenses.encode("utf-8-sig"),  # Few hosts say how a text is encoded.
    }
    return folder, name, files


def _zipped(game: OwnGame) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(game.files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def assemble_own(game: OwnGame, seed: int | None, edition: str | None = None) -> Files:
    """With an `edition`, the page loads again whenever the server has another."""
    (runtime, library, shared), code = _shared(), _zipped(game)
    code_name = f"app-{fingerprint([code])}.zip"
    boot = {
        "name": game.name,
        "seed": None if seed is None else str(seed),
        "edition": edition,
        "downloads": {"runtime": f"{runtime}/", "library": library, "code": code_name},
        "launch": game.launch._asdict(),
    }
    watching = {"edits.js": (_HERE / "edits.js").read_bytes()} if edition else {}
    page = game_page(game.name, game.buttons, boot, ["page.js", *watching])
    return {
        **under("screen", game.assets),
        **shared,
        **watching,
        code_name: code,
        "index.html": page,
    }
