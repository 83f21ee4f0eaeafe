"""The game's entry on the site, and the files that its page needs."""

from pathlib import Path

from playproof.core.listing import Listing, files_in
from playproof.games.match3.clips import SPEECH, slug_of
from playproof.games.match3.packing import packs
from playproof.games.match3.picture_tables import DRAWN
from playproof.games.match3.sentences import SENTENCES
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.ui.parts import TITLE, Prop
from playproof.games.match3.words import vocabulary

_STATIC = Path(__file__).parent / "static"


def listing() -> Listing:
    content = vocabulary()
    words = content.words.values()
    first_level = next(iter(content.levels.values()))
    clips = [f"{slug_of(word.word)}.mp3" for word in words]
    static = files_in(_STATIC)
    return Listing(
        title=TITLE,
        blurb="听一个英文单词，把它的三张图连成一排。不用认字，不用拼写，竖起小耳朵就能玩。",
        tags=("5 岁以上", f"{len(words)} 个单词", f"{len(books())} 册 PEP 课本"),
        cover=[f"pictures/{content.words[word].picture}.svg" for word in first_level.words],
        emblem="mascot-listen.svg",
        stylesheets=(
            "parts.css",
            "menus.css",
            "books.css",
            "road.css",
            "stickers.css",
            "hud.css",
            "board.css",
            "dialogs.css",
            "lesson.css",
            "../children.css",
        ),
        scripts=("linked.js",),
        early_taps=("hear",),
        colour="#8fd8ff",
        pictures={
            *(prop for prop in Prop if f"pictures/{prop}.svg" not in static),
            *(word.picture for word in words),
            *(category.picture for category in content.categories.values()),
        },
        packs=packs(),
        text="".join(each.name for each in content.categories.values()),
        offers_every_picture=True,
        on_demand={
            **{f"speech/{path.name}": path for path in sorted(SPEECH.glob("*.mp3"))},
            **{f"sentences/{name}": path for name, path in files_in(SENTENCES).items()},
            **{f"pictures/{name}": path for name, path in files_in(DRAWN).items()},
        },
        files={
            **static,
            **{f"speech/{name}": SPEECH / name for name in clips},
        },
    )
