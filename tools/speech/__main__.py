"""Make and check the clips of new or changed words. Exits 1 if a word is left without one."""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

from . import record
from .phonemes import phonemes
from .record import Record, faults
from .studio import METHOD, Studio, verdict
from .vocabulary import CLIPS, candidates_by_word, clip_path


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.speech", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--redo", nargs="+", default=[], metavar="WORD", help="remake these too")
    mode.add_argument(
        "--check", nargs=2, metavar=("MP3", "WORD"), help="only judge a file as a word's clip"
    )
    arguments = parser.parse_args()
    try:
        vocabulary = candidates_by_word()
        for word in arguments.check[1:] if arguments.check else arguments.redo:
            if word not in vocabulary:
                parser.error(f"{word!r} is not in words.toml")
        if arguments.check:
            path, word = arguments.check
            checked = Studio().check(Path(path).read_bytes(), word, vocabulary[word])
            print(f"{word}: {verdict(word, checked)}")
            return 1 if faults(word, checked) else 0
        return update(vocabulary, arguments.redo)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


def update(vocabulary: dict[str, list[str]], redo: list[str]) -> int:
    studio = Studio()
    records = {word: each for word, each in record.load().items() if word in vocabulary}
    CLIPS.mkdir(exist_ok=True)
    for orphan in set(CLIPS.glob("*.mp3")) - {clip_path(word) for word in vocabulary}:
        orphan.unlink()
    for word, candidates in vocabulary.items():
        old = records.pop(word, None)
        if old and word not in redo and (kept := still_good(studio, word, candidates, old)):
            records[word] = kept
            if kept is old:
                continue
        elif made := studio.make(word, candidates):
            mp3, records[word] = made
            clip_path(word).write_bytes(mp3)
        else:
            clip_path(word).unlink(missing_ok=True)
        record.save(records, METHOD)  # After every word, so that an interrupted run resumes.
    record.save(records, METHOD)

    outright = sum(each.named_outright for each in records.values())
    print(f"{len(records)} of {len(vocabulary)} words have a clip; {outright} were named outright.")
    if missing := [word for word in vocabulary if word not in records]:
        print(f"Change the pronunciation of, or drop: {', '.join(missing)}")
    return 1 if missing else 0


def still_good(studio: Studio, word: str, candidates: list[str], old: Record) -> Record | None:
    """The record of the clip on disk if it can stay, checked again if its category has changed."""
    path = clip_path(word)
    mp3 = path.read_bytes() if path.exists() else b""
    if hashlib.sha256(mp3).hexdigest() != old.sha256 or phonemes(word) != old.phonemes:
        return None
    current = old
    if candidates != old.candidates:
        current = studio.check(mp3, word, candidates, old.take)
        print(f"{word}, in its changed category: {verdict(word, current)}")
    return None if faults(word, current) else current


if __name__ == "__main__":
    sys.exit(main())
