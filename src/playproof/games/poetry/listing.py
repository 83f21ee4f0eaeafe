"""The game's entry on the site, and the files that its page needs."""

from pathlib import Path

from playproof.core.listing import Listing, files_in
from playproof.core.packs import Pack
from playproof.games.poetry import library
from playproof.games.poetry.bank import FILE, Bank
from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from playproof.games.poetry.ui.parts import TITLE


def _shown(bank: Bank) -> str:
    questions = (entry.question for entry in bank.entries.values())
    parts = [
        *(text for chapter in bank.chapters for text in chapter),
        *(text for poem in bank.poems.values() for text in (poem.source, *poem.lines)),
        *(text for each in questions for text in (*each.words, each.category, each.insight)),
        *(pinyin for entry in bank.entries.values() for pinyin in entry.pinyin),
        *bank.readings.values(),
    ]
    return "".join(parts)


def listing() -> Listing:
    bank, pages = built_in_bank(), built_in_library().dumps()
    return Listing(
        title=TITLE,
        blurb="从“映日荷花别样红”读到《春江花月夜》。选一个词，补全一句诗，别让三盏诗灯熄灭。",
        tags=("7 岁以上", f"{len(bank.poems)} 首诗词", f"{len(bank.levels)} 关"),
        cover=("scroll-1.svg", "scroll-3.svg", "scroll-8.svg"),
        emblem="lantern-lit.svg",
        stylesheets=(
            "../ink.css",
            "paper.css",
            "scrolls.css",
            "play.css",
            "pages.css",
            "library.css",
            "seals.css",
            "puzzle.css",
            "../children.css",
            "../fonts/wenkai.css",
        ),
        scripts=("measure.js",),
        font="verse",
        colour="#f4ecd9",
        files={**files_in(Path(__file__).parent / "static"), FILE: bank.dumps().encode()},
        packs={library.PACK: Pack({library.FILE: pages.encode()}, pages + _shown(bank))},
        text=_shown(bank.of_levels()),
    )
