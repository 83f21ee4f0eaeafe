"""Makes and checks the clips of the orders that are spoken as sentences."""

import hashlib
from dataclasses import asdict
from pathlib import Path

from playproof.games.match3.sentence_texts import places_of, sentence_texts
from playproof.games.match3.sentences import SENTENCES, sentence_clip

from . import audio, record
from .phonemes import sentence_phonemes
from .record import Record, faults
from .studio import METHOD, Studio, verdict
from .voice import Reading

# At its own speed the voice is too fast for a learner.
READINGS = [
    Reading(lead_in=1.1, body=0.68, word=0.6),
    Reading(lead_in=1.3, body=0.74, word=0.66),
    Reading(lead_in=1.0, body=0.64, word=0.64),
    Reading(lead_in=1.4, body=0.8, word=0.7),
    Reading(lead_in=1.2, body=0.86, word=0.76),
]
_METHOD = METHOD | {
    "takes": [asdict(each) for each in READINGS],
    "methods": {"2": "A word is scored by the sentence with that word in the ordered one's place."},
}


def clip_of(key: str) -> Path:
    return SENTENCES.parent / sentence_clip(*key.split("/"))


def texts_by_key() -> dict[str, str]:
    """A sentence's key is its level and its word, as in `farm-3/cow`."""
    levels = sentence_texts().items()
    return {f"{level}/{word}": text for level, each in levels for word, text in each.items()}


def _make(studio: Studio, key: str, text: str) -> tuple[bytes, Record] | None:
    """The first take that passes."""
    level, word = key.split("/")
    if len(places := places_of(word, text)) != 1:
        raise ValueError(f"{text!r} must have {word!r} once")
    start, end = places[0]
    parts = sentence_phonemes(text, start, end)
    rivals = {other: text[:start] + other + text[end:] for other in sentence_texts()[level]}
    for number, reading in enumerate(READINGS, 1):
        mp3 = audio.master(studio.voice.read(parts, reading))
        checked = studio.check_sentence(mp3, word, rivals | {word: text}, "".join(parts), number)
        print(f"{key}, take {number}: {verdict(word, checked)}")
        if not faults(word, checked):
            return mp3, checked
    return None


def _is_good(key: str, text: str, old: Record) -> bool:
    level, word = key.split("/")
    path = clip_of(key)
    if not path.exists() or hashlib.sha256(path.read_bytes()).hexdigest() != old.sha256:
        return False
    is_current = old.sentence == text and old.candidates == sorted(sentence_texts()[level])
    return is_current and not faults(word, old)


def update(studio: Studio, keys: list[str], *, redo: bool) -> int:
    """A clip is only ever replaced by one that has passed, so a run can be stopped at any time."""
    records, texts, failed = record.load(record.CHECKED_SENTENCES), texts_by_key(), []
    for key in keys:
        if key in records and not redo and _is_good(key, texts[key], records[key]):
            continue
        if made := _make(studio, key, texts[key]):
            mp3, records[key] = made
            clip_of(key).parent.mkdir(parents=True, exist_ok=True)
            clip_of(key).write_bytes(mp3)
            record.save(records, _METHOD, record.CHECKED_SENTENCES)
        else:
            failed.append(key)
    print(f"{len(keys) - len(failed)} of {len(keys)} sentences passed.")
    if failed:
        print(f"Reword: {', '.join(failed)}")
    return 1 if failed else 0


def prune() -> None:
    records, keys = record.load(record.CHECKED_SENTENCES), texts_by_key()
    kept = {key: records[key] for key in keys if key in records}
    record.save(kept, _METHOD, record.CHECKED_SENTENCES)
    for orphan in sorted(set(SENTENCES.glob("*/*.mp3")) - set(map(clip_of, keys))):
        orphan.unlink()
        print(f"Deleted {orphan.relative_to(SENTENCES)}")
