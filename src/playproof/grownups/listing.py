"""The files that the page needs."""

from pathlib import Path

from playproof.catalog import LEARNING
from playproof.core.listing import Listing, files_in
from playproof.grownups.lists.library import built_materials, materials_for
from playproof.grownups.ui.parts import TITLE
from playproof.learning.subject import every_subject


def listing() -> Listing:
    files = files_in(Path(__file__).parent / "static")
    sheets = [name for name in files if name.endswith(".css") and name != "grownups.css"]
    built = {path: make().encode() for path, make in built_materials(LEARNING.values()).items()}
    others = (path for path in materials_for(LEARNING.values()) if path not in built)
    return Listing(
        title=TITLE,
        blurb="看孩子学得怎么样，做自己的学习单，备份和恢复。",
        tags=(),
        cover=(),
        emblem="books.svg",
        stylesheets=("../fonts/wenkai.css", "../ink.css", "grownups.css", *sheets),
        colour="#f4ecd9",
        files={**files, **built},
        vendored_on_demand=("zxing.js", "zxing.wasm"),
        borrows=[f"{each.game}/{path}" for each in every_subject() for path in each.lends],
        scripts=("nacl.js", "scanning.js"),
        vendored=["nacl.js", *(path for path in others if not path.startswith("../"))],
    )
