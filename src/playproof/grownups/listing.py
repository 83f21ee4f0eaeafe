"""The files that the page needs."""

from pathlib import Path

from playproof.core.listing import Listing, files_in
from playproof.grownups.ui.parts import TITLE


def listing() -> Listing:
    files = files_in(Path(__file__).parent / "static")
    sheets = [name for name in files if name.endswith(".css") and name != "grownups.css"]
    return Listing(
        title=TITLE,
        blurb="看孩子学得怎么样，做自己的学习单，备份和恢复。",
        tags=(),
        cover=(),
        emblem="../favicon.svg",
        stylesheets=("../fonts/wenkai.css", "grownups.css", *sheets),
        colour="#f7f3ea",
        files=files,
        borrows=("poetry/bank.json", "match3/pictures/", "match3/speech/"),
        vendored=("picture-names.json",),
    )
