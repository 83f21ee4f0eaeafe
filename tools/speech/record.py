"""What was measured of each clip, the bar that it must clear, and the file that keeps both."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from .rudeness import rude_words

CHECKED = Path(__file__).with_name("checked.json")

SHORTEST_MS = 300
LONGEST_MS = 1120  # An MP3's padding adds up to 80 ms, and the game allows 1.2 s.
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
    if not SHORTEST_MS <= record.duration_ms <= LONGEST_MS:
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

    head = "".join(f"  {line(key, value)},\n" for key, value in method.items())
    clips = ",\n".join(f"    {line(word, asdict(records[word]))}" for word in sorted(records))
    draft = CHECKED.with_suffix(".tmp")
    draft.write_text(f'{{\n{head}  "clips": {{\n{clips}\n  }}\n}}\n', encoding="utf-8")
    draft.replace(CHECKED)
