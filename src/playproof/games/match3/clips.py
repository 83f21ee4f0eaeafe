"""Which words have a recorded clip, and how long it lasts."""

import json
import pkgutil
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from playproof.games.match3.rules.numbers import WORD_MS

SPEECH = Path(__file__).parent / "content" / "speech"
INDEX = "content/clips.json"
"""A page cannot list the folder, so its zip has this file in the folder's place."""

_BYTES_A_MS = 7
"""Every clip is 56 kbit/s."""
_STEP_MS = 100
_INITIALS = ("AM", "IT", "US", "WHO")
"""These are said letter by letter, unlike the words whose clips have their names."""


def slug_of(spelling: str) -> str:
    return re.sub("[^a-z0-9]+", "-", spelling.lower()).strip("-")


def measured_ms(clip: Path) -> int:
    """Rounded up to a tenth of a second."""
    return -(-clip.stat().st_size // (_BYTES_A_MS * _STEP_MS)) * _STEP_MS


def index() -> bytes:
    """The slugs by their length, which packs smaller than a length for each."""
    slugs: dict[int, list[str]] = {}
    for path in sorted(SPEECH.glob("*.mp3")):
        slugs.setdefault(measured_ms(path), []).append(path.stem)
    return json.dumps({ms: " ".join(each) for ms, each in sorted(slugs.items())}).encode()


@cache
def _lengths() -> Mapping[str, int]:
    data = index() if SPEECH.is_dir() else pkgutil.get_data(__name__, INDEX)
    return {slug: int(ms) for ms, each in json.loads(data or "").items() for slug in each.split()}


def length_ms(spelling: str) -> int:
    """It is 0 for a word that has no clip."""
    is_foreign = any(each.isalpha() and not each.isascii() for each in spelling.replace("é", ""))
    return 0 if is_foreign or spelling in _INITIALS else _lengths().get(slug_of(spelling), 0)


def overrun_ms(spelling: str) -> int:
    """How much longer than usual the game has to wait for it."""
    return max(0, length_ms(spelling) - WORD_MS)


def clip_of(spelling: str) -> str:
    """Its path, in the content folder and beside the page alike; or nothing."""
    return f"speech/{slug_of(spelling)}.mp3" if length_ms(spelling) else ""
