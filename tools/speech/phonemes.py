"""How each word is pronounced.

The phonemes come from misaki, Kokoro's own dictionary. eSpeak, which kokoro-onnx would use, gets
some of these words wrong: "scissors" with an s for the z, "eggplant" and "snowman" with a schwa.
"""

import json
import tomllib
from functools import cache
from importlib import resources
from pathlib import Path

OWN_ENTRIES = Path(__file__).with_name("pronunciations.toml")


def phonemes(word: str) -> str | None:
    dictionary = _dictionary()
    return dictionary.get(word) or dictionary.get(word.lower())


@cache
def _dictionary() -> dict[str, str]:
    gold = resources.files("misaki") / "data" / "us_gold.json"
    entries = json.loads(gold.read_text(encoding="utf-8"))
    # A word such as "house" has a reading for each part of speech; the noun is the default.
    readings = {
        word: entry if isinstance(entry, str) else entry["DEFAULT"]
        for word, entry in entries.items()
    }
    return readings | tomllib.loads(OWN_ENTRIES.read_text(encoding="utf-8"))
