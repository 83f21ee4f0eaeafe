"""Makes takes of a word and checks each, until one is good."""

import hashlib
import re
from dataclasses import asdict, replace
from functools import cached_property

from . import audio, downloads, recogniser
from .phonemes import bare, phonemes, written_forms
from .record import Record, faults
from .rivals import Neighbours
from .vocabulary import clip_path
from .voice import Take, Voice

TAKES = [
    Take(lead_in=1.1, body=0.85, release=1.5),
    Take(lead_in=1.0, body=1.0, release=1.7),
    Take(lead_in=1.2, body=0.92, release=2.2),
    Take(lead_in=1.05, body=0.78, release=1.25),
    Take(lead_in=1.1, body=1.1, release=1.2),
    Take(lead_in=1.1, body=0.7, release=4.0),
    Take(lead_in=1.1, body=0.85, release=0.85, followed=True),
    Take(lead_in=1.3, body=1.0, release=1.0, followed=True),
    Take(lead_in=1.6, body=0.75, release=1.0, followed=True),
    Take(lead_in=1.0, body=0.92, release=0.7, followed=True),
    Take(lead_in=0.8, body=0.68, release=0.5, followed=True),
]
# Records name a take by its place in the list, so the order of trying them stands apart.
ORDER = [7, 1, 8, 2, 9, 3, 10, 4, 11, 5, 6]
ENOUGH_PASSES = 3  # The search for a take that is named outright stops here.

METHOD: dict[str, object] = {
    "model": f"{downloads.KOKORO}@{downloads.KOKORO_REVISION}",
    "voice": f"{downloads.VOICE} from {downloads.VOICE_PACKAGE}",
    "takes": [asdict(take) for take in TAKES],
    "recogniser": f"{downloads.WHISPER}@{downloads.WHISPER_REVISION}",
    "beams": recogniser.BEAMS,
    "methods": {
        "1": "All 30 seconds are encoded. A word is scored by its own spelling.",
        "2": "The silence after the clip is encoded once. A word is scored by all its spellings.",
    },
}
PRESENT_METHOD = 2
TYPICAL_WORD = "cat"


class Studio:
    """Loads each model when it is first needed."""

    def __init__(self, words: list[str]) -> None:
        sounds = {word: bare(each) for word in words if (each := phonemes(word))}
        self.neighbours = Neighbours(sounds)

    @cached_property
    def voice(self) -> Voice:
        return Voice()

    @cached_property
    def _recogniser(self) -> recogniser.Recogniser:
        return recogniser.Recogniser(
            audio.decode(clip_path(TYPICAL_WORD).read_bytes(), recogniser.RATE)
        )

    def make(self, word: str, category: list[str] | None) -> tuple[bytes, Record] | None:
        """The first passing take that is named outright, or else the likeliest that passes."""
        sounds = phonemes(word)
        if sounds is None:
            print(f"{word}: not in the dictionary; add it to tools/speech/pronunciations.toml")
            return None
        candidates = category or self.neighbours.candidates(word)
        passed = []
        for number in ORDER:
            mp3 = audio.master(self.voice.say(sounds, TAKES[number - 1]))
            record = self.check(mp3, word, candidates, number)
            print(f"{word}, take {number}: {verdict(word, record)}")
            if faults(word, record):
                continue
            if record.named_outright:
                return mp3, record
            passed.append((mp3, record))
            if len(passed) == ENOUGH_PASSES:
                break
        return max(passed, key=lambda each: each[1].score, default=None)

    def check(self, mp3: bytes, word: str, candidates: list[str], take: int = 0) -> Record:
        written = {
            each: [
                form for same in self.neighbours.homophones(each) for form in written_forms(same)
            ]
            for each in candidates
        }
        record = self._hear(mp3, written, take, any_case=True)
        is_named = _sounds_the_same(record.heard[0], word)
        return replace(record, named_outright=is_named, phonemes=phonemes(word) or "")

    def check_sentence(
        self, mp3: bytes, word: str, texts: dict[str, str], sounds: str, take: int
    ) -> Record:
        """`texts` has the sentence with each of the board's words in the place of `word`."""
        written = {each: written_forms(texts[each]) for each in sorted(texts)}
        record = self._hear(mp3, written, take, any_case=False)
        is_named = _sounds_the_same(record.heard[0], texts[word].rstrip(".?!"))
        return replace(record, named_outright=is_named, phonemes=sounds, sentence=texts[word])

    def _hear(
        self, mp3: bytes, written: dict[str, list[str]], take: int, *, any_case: bool
    ) -> Record:
        """All that can be measured without knowing what the clip should say."""
        samples, for_whisper = audio.decode(mp3), audio.decode(mp3, recogniser.RATE)
        hearing = self._recogniser.hear(for_whisper, written, any_case=any_case)
        (picked, best), (_, second), *_ = sorted(hearing.scores.items(), key=lambda x: -x[1])
        heard = list(dict.fromkeys(text.lower().strip('.,!?" ') for text in hearing.transcriptions))
        return Record(
            sha256=hashlib.sha256(mp3).hexdigest(),
            duration_ms=audio.duration_ms(samples),
            loudness_db=round(audio.loudness_db(samples), 1),
            peak_db=round(audio.peak_db(samples), 1),
            candidates=list(written),
            picked=picked,
            score=round(best, 2),
            margin=round(best - second, 2),
            heard=heard,
            named_outright=False,
            phonemes="",
            take=take,
            method=PRESENT_METHOD,
        )


def verdict(word: str, record: Record) -> str:
    found = faults(word, record)
    outcome = f"rejected ({'; '.join(found)})" if found else f"passed by {record.margin}"
    return f"{outcome}, heard {record.heard[0]!r}"


def _sounds_the_same(heard: str, word: str) -> bool:
    def letters(text: str) -> str:
        return re.sub(r"[^a-z0-9]", "", text.lower())

    def sounds(text: str) -> str:
        return bare(phonemes(text) or text)

    # The dictionary lists the names of letters, such as "B", as capitals.
    homophone = sounds(word) in (sounds(heard), sounds(heard.capitalize()))
    return homophone or letters(heard) in map(letters, written_forms(word))
