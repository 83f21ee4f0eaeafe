"""The words to be spoken, and where their clips are kept."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playproof.games.match3.clips import SPEECH, slug_of
from playproof.games.match3.words import CONTENT


def categories_by_word() -> dict[str, list[str]]:
    """Map each word of words.toml to all the words of its category, itself included."""
    content = _read(CONTENT / "words.toml")
    categories = [[entry["word"] for entry in each["words"]] for each in content["category"]]
    return {word: sorted(words) for words in categories for word in words}


def entries() -> list[str]:
    """What is said for each entry of the categories, the books and the Cambridge lists."""
    books = [_read(path) for path in sorted((CONTENT / "books").glob("*.toml"))]
    lists = [unit["words"] for book in books for unit in book["unit"]]
    cambridge = _read(CONTENT / "cambridge.toml")
    listed = [each for words in [*lists, *cambridge.values()] for each in words]
    return [*categories_by_word(), *(each.get("say", each["word"]) for each in listed)]


def spoken_words(preferred: Iterable[str] = ()) -> list[str]:
    """One spelling for each clip, since "May" and "may" share theirs."""
    spellings: dict[Path, str] = {}
    listed = entries()
    for word in listed:
        spellings.setdefault(clip_path(word), word)
    spellings |= {clip_path(word): word for word in set(preferred) & set(listed)}
    return list(spellings.values())


def clip_path(word: str) -> Path:
    return SPEECH / f"{slug_of(word)}.mp3"


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
