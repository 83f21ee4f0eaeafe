"""What was measured of each clip, the bar that it must clear, and the file that keeps both."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from .phonemes import bare
from .rudeness import rude_words

CHECKED = Path(__file__).with_name("checked.json")

SHORTEST_MS = 300
LONGEST_WORD_MS = 1120
SOUNDS_IN_A_WORD = 9  # Anything with more is given more time.
MS_A_FURTHER_SOUND = 80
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
    named_outright: bool  # The first of them is the word or a homophone.
    phonemes: str
    take: int  # Counted from 1; 0 for a clip from elsewhere.
    method: int = 1  # How it was heard: a key of "methods" in the file.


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
    if not SHORTEST_MS <= record.duration_ms <= longest_ms(record.phonemes):
        found.append(f"lasts {record.duration_ms} ms")
    if not QUIETEST_DB <= record.loudness_db <= LOUDEST_DB:
        found.append(f"has a loudness of {record.loudness_db} dB")
    if record.peak_db > HIGHEST_PEAK_DB:
        found.append(f"peaks at {record.peak_db} dB")
    return found


def load() -> dict[str, Record]:
    if not CHECKED.exists():
        return {}
    clips = json.loads(CHECKED.read_text(encoding="utf-8"))["clips"]
    return {word: Record(**fields) for word, fields in clips.items()}


def save(records: dict[str, Record], method: dict[str, object]) -> None:
    """Write a line a clip, so that a diff shows which were redone."""

    def line(key: str, value: object) -> str:
        return f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"

    def fields(record: Record) -> dict[str, object]:
        return {
            key: value for key, value in asdict(record).items() if (key, value) != ("method", 1)
        }

    head = "".join(f"  {line(key, value)},\n" for key, value in method.items())
    clips = ",\n".join(f"    {line(word, fields(records[word]))}" for word in sorted(records))
    draft = CHECKED.with_suffix(".tmp")
    draft.write_text(f'{{\n{head}  "clips": {{\n{clips}\n  }}\n}}\n', encoding="utf-8")
    draft.replace(CHECKED)
