"""The game's files beside the room's page. No page has this module."""

import json
import pkgutil
from pathlib import Path

from playproof.games.match3.packing import alike_groups
from playproof.games.match3.picture_tables import picture_tables
from playproof.games.match3.room.likeness import FILE
from playproof.games.match3.textbooks.sounds import phonemes


def files() -> dict[str, Path | bytes]:
    homophones = (pkgutil.get_data("playproof", "site/vendor/homophones.txt") or b"").decode()
    tables = {
        "words": [*alike_groups(), *map(str.split, homophones.splitlines())],
        "pictures": picture_tables().looks_alike,
        "phonemes": phonemes(),
    }
    return {
        "room.css": Path(__file__).parent / "room.css",
        FILE: json.dumps(tables, separators=(",", ":")).encode(),
    }
