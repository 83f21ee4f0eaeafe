"""What was measured of each clip, the bar that it must clear, and the file that keeps both."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from .phonemes import bare
from .rudeness import rude_words

CHECKED = Path(__file__).with_name("checked.json")
CHECKED_SENTENCES = CHECKED.with_name("checked-sentences.json")

SHORTEST_MS = 300
LONGEST_WORD_MS = 1120
SOUNDS_IN_A_WORD = 9  # Anything with more is given more time.
MS_A_FURTHER_SOUND = 80
LONGEST_SENTENCE_MS = 3500
QUIETEST_DB = -21.0
LOUDEST_DB = -17.0
HIGHEST_PEAK_DB = -1.0
LEAST_MARGIN = 2.0  # In natural logs: about seven times as likely as the runner-up.
LEAST_SCORE = -2.5  # About 8%. Any sound has a likeliest candidate, however unlikely.


@dataclass(frozen=True)
class Record:
    sha256: str
    duration_ms: int
    loudness_db: float
    peak_db: float
    candidates: list[str]
    picked: str  # The likeliest candidate.
    score: float  # The natural log of its probability.
    margin: float  # Its lead over the runner-up.
    heard: list[str]  # Free transcriptions, likeliest first.
    named_outright: bool  # The first of them is the word or the sentence, or sounds the same.
    phonemes: str
    take: int  # Counted from 1; 0 for a clip from elsewhere.
    method: int = 1  # How it was heard: a key of "methods" in the file.
    sentence: str = ""  # What the clip says, if that is more than its word.


def longest_ms(phonemes: str) -> int:
    return LONGEST_WORD_MS + MS_A_FURTHER_SOUND * max(len(bare(phonemes)) - SOUNDS_IN_A_WORD, 0)


def faults(word: str, record: Record) -> list[str]:
    """Every reason why the clip may not stand for the word."""
    found = []
    if record.picked != word:
        found.append(f"taken for {record.picked!r}")
    elif record.margin < LEAST_MARGIN:
        found.append(f"leads another word by only {record.margin}")
    elif record.score < LEAST_SCORE and not record.named_outright:  # "B" leaves little for "bee".
        found.append(f"scores only {record.score}")
    # Bare asterisks are censorship, except as a way of writing "star".
    heard = [text for text in record.heard if word != "star" or text.strip("* ")]
    if rude := sorted({each for text in heard for each in rude_words(text)}):
        found.append(f"heard as rude: {', '.join(rude)}")
    if record.sentence:
        found += _sentence_faults(word, record)
    longest = LONGEST_SENTENCE_MS if record.sentence else longest_ms(record.phonemes)
    if not SHORTEST_MS <= record.duration_ms <= longest:
        found.append(f"lasts {record.duration_ms} ms")
    if not QUIETEST_DB <= record.loudness_db <= LOUDEST_DB:
        found.append(f"has a loudness of {record.loudness_db} dB")
    if record.peak_db > HIGHEST_PEAK_DB:
        found.append(f"peaks at {record.peak_db} dB")
    return found


def _sentence_faults(word: str, record: Record) -> list[str]:
    found = [] if record.named_outright else ["not heard word for word"]
    for other in record.candidates:
        spoken = re.compile(rf"\b{re.escape(other)}(e?s)?\b", re.IGNORECASE)
        if other != word and any(map(spoken.search, record.heard)):
            found.append(f"heard with {other!r} in it")
    return found


def load(path: Path = CHECKED) -> dict[str, Record]:
    if not path.exists():
        return {}
    clips = json.loads(path.read_text(encoding="utf-8"))["clips"]
    return {word: Record(**fields) for word, fields in clips.items()}


def save(records: dict[str, Record], method: dict[str, object], path: Path = CHECKED) -> None:
    """Write a line a clip, so that a diff shows which were redone."""

    def line(key: str, value: object) -> str:
        return f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"

    def fields(record: Record) -> dict[str, object]:
        usual = (("method", 1), ("sentence", ""))
        return {key: value for key, value in asdict(record).items() if (key, value) not in usual}

    head = "".join(f"  {line(key, value)},\n" for key, value in method.items())
    clips = ",\n".join(f"    {line(word, fields(records[word]))}" for word in sorted(records))
    draft = path.with_suffix(".tmp")
    draft.write_text(f'{{\n{head}  "clips": {{\n{clips}\n  }}\n}}\n', encoding="utf-8")
    draft.replace(path)
