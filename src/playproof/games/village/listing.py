"""The game's entry on the site, and the files that its page needs."""

from pathlib import Path

from playproof.core.listing import Listing, files_in
from playproof.games.village.ui.parts import TITLE


def listing() -> Listing:
    return Listing(
        title=TITLE,
        blurb="这里每天都是晴天，每个人都很幸福，你也是。一个关于失去亲人和强颜欢笑的像素故事。",
        tags=("约 30 分钟", "四个结局", "需要键盘"),
        cover=("picture-title.png",),
        emblem="emblem.png",
        stylesheets=("stage.css", "pages.css", "breaks.css", "phone.css"),
        scripts=("fit.js",),
        colour="#1c1220",
        files=files_in(Path(__file__).parent / "static"),
        min_age=13,
    )
