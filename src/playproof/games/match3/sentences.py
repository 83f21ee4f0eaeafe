"""Which levels speak their orders as sentences, and the clips of those sentences."""

import json
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache

from playproof.games.match3.clips import SPEECH, measured_ms, slug_of
from playproof.games.match3.words import Word

SENTENCES = SPEECH.with_name("sentences")
INDEX = "content/sentences.json"
"""A page cannot list the folder, so its zip has this file in the folder's place."""


def index() -> bytes:
    longest: dict[str, int] = {}
    for clip in sorted(SENTENCES.glob("*/*.mp3")):
        longest[clip.parent.name] = max(longest.get(clip.parent.name, 0), measured_ms(clip))
    return json.dumps(longest, separators=(",", ":")).encode()


@cache
def sentence_levels() -> Mapping[str, int]:
    """How long the longest sentence of each one lasts, in milliseconds."""
    return dict(json.loads(index() if SPEECH.is_dir() else pkgutil.get_data(__name__, INDEX) or ""))


def sentence_clip(level: str, word: str) -> str:
    """Its path, in the content folder and beside the page alike."""
    return f"sentences/{level}/{slug_of(word)}.mp3"


def sentence_clips(level: str, words: Iterable[Word]) -> list[str]:
    return [sentence_clip(level, each.word) for each in words if level in sentence_levels()]
