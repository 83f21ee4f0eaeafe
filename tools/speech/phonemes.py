"""How each word or phrase is pronounced.

The phonemes come from misaki, Kokoro's own dictionary. eSpeak, which kokoro-onnx would use, gets
some of these words wrong: "scissors" with an s for the z, "eggplant" and "snowman" with a schwa.
"""

import json
import re
import tomllib
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

OWN_ENTRIES = Path(__file__).with_name("pronunciations.toml")

VOWELS = "AIOWYaeiouæɑɔəɛɜɪʊʌᵊᵻɐ"
MAIN_STRESS, LIGHT_STRESS = "ˈ", "ˌ"


def phonemes(text: str) -> str | None:
    """The phonemes of a word, phrase or sentence, or None if a word of it is unknown."""
    if own := _own()["alone"].get(text) or _own()["said"].get(text):
        return str(own)
    if alone := _looked_up(text):
        return _stressed(alone)
    pieces = re.findall(r"(?:[A-Za-z]\.){2,}|[A-Za-z']+|[,?!]|(?<=[a-z])\.(?= [A-Z])", text)
    said: list[str] = []
    for before, piece, after in zip(["", *pieces], pieces, [*pieces[1:], ""], strict=False):
        if said and piece in ",.?!":
            said[-1] += piece
        elif sounds := _in_phrase(before, piece, after):
            said.append(sounds)
        else:
            return None
    return " ".join(said) or None


def sentence_phonemes(sentence: str, start: int, end: int) -> tuple[str, str, str]:
    """Of what comes before `sentence[start:end]`, of that, and of the rest.

    That part is stressed. Other small words are left light, as in speech, unless a pause follows.
    """
    parts = ["", "", ""]
    pieces = list(re.finditer(r"[A-Za-z'-]+|[,.?!]", sentence))
    for piece, after in zip(pieces, [*(each[0] for each in pieces[1:]), ""], strict=True):
        word, part = piece[0], (piece.start() >= start) + (piece.start() >= end)
        if word in ",.?!":
            parts[part] += word
            continue
        is_light = part != 1 and after not in ",.?!" and word.lower() not in _own()["weak"]
        sounds = (is_light and _looked_up(word)) or _in_phrase("", word, after) or phonemes(word)
        if not sounds:
            raise ValueError(f"add {word!r} to tools/speech/pronunciations.toml")
        parts[part] += f" {sounds}" if piece.start() else sounds
    return parts[0], parts[1], parts[2]


def bare(sounds: str) -> str:
    """Phonemes without stress, length, breath or pauses, and with one symbol for weak vowels."""
    plain = re.sub("[ᵊᵻɐ]", "ə", re.sub("[ˈˌːʰ ,.?!]", "", sounds))
    return re.sub(r"(.)\1", r"\1", plain)


def written_forms(word: str) -> list[str]:
    """The ways in which an American typist could write the word, its own spelling first."""
    plain = re.sub(r"\s*(\.\.\.|…)", "", word).strip(" ?!")
    plain = plain.removesuffix(".") if " " in plain else plain
    written: dict[str, list[str]] = _own()["written"]
    respelled = " ".join(written.get(each, [each])[0] for each in plain.split())
    return list(dict.fromkeys([plain, respelled, *written.get(plain, []), plain.replace("-", " ")]))


def _in_phrase(before: str, word: str, after: str) -> str | None:
    if word.lower() == "the" and (_looked_up(after) or " ").lstrip("ˈˌ")[0] in VOWELS:
        return "ði"
    if after not in ",.?!" and (weak := _own()["weak"].get(word.lower())):
        return str(weak)
    sounds = _looked_up(word)
    if sounds and f"{before} {word}".lower() in _own()["compounds"]:
        return sounds.replace(MAIN_STRESS, LIGHT_STRESS)
    return sounds and _stressed(sounds)


def _stressed(sounds: str) -> str:
    """The dictionary has small words as they are mumbled in a sentence, with no main stress."""
    if MAIN_STRESS in sounds:
        return sounds
    if LIGHT_STRESS in sounds:
        return sounds.replace(LIGHT_STRESS, MAIN_STRESS, 1)
    return re.sub(f"(?=[{VOWELS}])", MAIN_STRESS, sounds, count=1)


def _looked_up(word: str) -> str | None:
    for dictionary in (_own()["said"], _misaki("gold"), _misaki("silver")):
        if sounds := dictionary.get(word) or dictionary.get(word.lower()):
            return str(sounds)
    return None


@cache
def _own() -> dict[str, Any]:
    return tomllib.loads(OWN_ENTRIES.read_text(encoding="utf-8"))


@cache
def _misaki(grade: str) -> dict[str, str]:
    file = resources.files("misaki") / "data" / f"us_{grade}.json"
    entries = json.loads(file.read_text(encoding="utf-8"))
    # A word such as "house" has a reading for each part of speech; the noun is the default.
    return {
        word: entry if isinstance(entry, str) else entry["DEFAULT"]
        for word, entry in entries.items()
    }
