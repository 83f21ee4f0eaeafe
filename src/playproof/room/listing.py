"""The files that the page needs."""

from importlib import import_module
from pathlib import Path

from playproof.catalog import LEARNING, package_of
from playproof.core.listing import Listing, files_in
from playproof.room.ui.parts import TITLE, Prop


def listing() -> Listing:
    files: dict[str, Path | bytes] = {**files_in(Path(__file__).parent / "static")}
    for game in LEARNING:
        own = import_module(f"{package_of(game)}.room.listing").files()
        files |= {f"{game}/{name}": source for name, source in own.items()}
    sheets = ("room.css", "stage.css", "paper.css", *(f"{game}/room.css" for game in LEARNING))
    return Listing(
        title=TITLE,
        blurb=TITLE,
        tags=(),
        cover=(),
        emblem="../favicon.svg",
        stylesheets=("../fonts/wenkai.css", *sheets),
        colour="#fff6e0",
        files=files,
        scripts=("fullscreen.js",),
        pictures=tuple(Prop),
    )
