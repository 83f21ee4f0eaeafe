"""The files that the page needs."""

import posixpath
from pathlib import Path

from playproof.catalog import LEARNING
from playproof.core.listing import Listing, files_in
from playproof.core.packs import Pack
from playproof.homework.offer import asking_of, offer_of
from playproof.homework.ui.guest import beside
from playproof.homework.ui.parts import BLURB, TITLE

_HERE = Path(__file__).parent


def _shown() -> str:
    """As a pack, these characters add nothing to a game's own font."""
    sources = (path.read_text(encoding="utf-8") for path in sorted(_HERE.rglob("*.py")))
    registered = ((*offer_of(game)[:2], *asking_of(game).wording) for game in LEARNING)
    return "".join(sorted(set().union(*sources, *map("".join, registered))))


def listing() -> Listing:
    askings = {game: asking_of(game) for game in LEARNING}
    return Listing(
        title=TITLE,
        blurb=BLURB,
        tags=(),
        cover=(),
        emblem="notebook.svg",
        stylesheets=("../fonts/wenkai.css", "../children.css", "homework.css"),
        scripts=("nacl.js", *(beside(game, e) for game in askings for e in askings[game].scripts)),
        colour="#8fd8ff",
        files=files_in(_HERE / "static"),
        packs={"screens": Pack({}, _shown())},
        vendored=["nacl.js"],
        borrows=[
            posixpath.normpath(f"{game}/{path}")
            for game, asking in askings.items()
            for path in (*asking.stylesheets, *asking.lends)
        ],
    )
