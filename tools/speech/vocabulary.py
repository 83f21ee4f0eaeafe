"""The words to be spoken, and where their clips are kept."""

import re
import tomllib
from pathlib import Path

CONTENT = Path(__file__).resolve().parents[2] / "src/playproof/games/match3/content"
CLIPS = CONTENT / "speech"


def candidates_by_word() -> dict[str, list[str]]:
    """Map each word to all the words of its category, itself included."""
    content = tomllib.loads((CONTENT / "words.toml").read_text(encoding="utf-8"))
    categories = [[entry["word"] for entry in each["words"]] for each in content["category"]]
    return {word: sorted(words) for words in categories for word in words}


def clip_path(word: str) -> Path:
    slug = re.sub(r"[^a-z0-9]+", "-", word.lower())
    return CLIPS / f"{slug}.mp3"
