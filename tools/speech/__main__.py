"""Make and check the clips of new or changed words and sentences. Exits 1 if one has none."""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

from playproof.core.errors import InputError
from playproof.games.match3.clips import SPEECH

from . import record, sentences
from .phonemes import bare, phonemes
from .record import Record, faults
from .studio import METHOD, Studio, verdict
from .vocabulary import categories_by_word, clip_path, entries, spoken_words


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.speech", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--redo", nargs="+", default=[], metavar="WORD", help="remake only these, or LEVEL/WORD"
    )
    mode.add_argument("--sentences", action="store_true", help="leave the single words alone")
    mode.add_argument(
        "--check", nargs=2, metavar=("MP3", "WORD"), help="only judge a file as a word's clip"
    )
    mode.add_argument("--prune", action="store_true", help="only delete the clips of no entry")
    arguments = parser.parse_args()
    try:
        records = record.load()
        words = spoken_words(preferred=records)
        keys = list(sentences.texts_by_key())
        redone = [each for each in arguments.redo if each not in keys]
        for word in arguments.check[1:] if arguments.check else redone:
            if word not in words:
                parser.error(f"{word!r} is in no category, book or Cambridge list")
        if arguments.prune:
            sentences.prune()
            return prune(words, records)
        refuse_shared_clips(words)
        if arguments.check:
            return judge(Studio(words), Path(arguments.check[0]), arguments.check[1], records)
        studio, redo = Studio(words), bool(arguments.redo)
        if redo or arguments.sentences:
            words, keys = redone, [each for each in keys if each in arguments.redo or not redo]
        return max(
            update(studio, words, records, redo=redo) if words else 0,
            sentences.update(studio, keys, redo=redo) if keys else 0,
        )
    except (InputError, OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


def refuse_shared_clips(words: list[str]) -> None:
    owners = {clip_path(word): word for word in words}
    for entry in entries():
        owner = owners[clip_path(entry)]
        if bare(phonemes(entry) or "") != bare(phonemes(owner) or ""):
            raise ValueError(f"{entry!r} and {owner!r} sound different; give one of them a `say`")


def judge(studio: Studio, path: Path, word: str, records: dict[str, Record]) -> int:
    if phonemes(word) is None:
        raise ValueError(f"add {word!r} to tools/speech/pronunciations.toml first")
    candidates = categories_by_word().get(word) or (
        records[word].candidates if word in records else studio.neighbours.candidates(word)
    )
    checked = studio.check(path.read_bytes(), word, candidates)
    print(f"{word}: {verdict(word, checked)}")
    return 1 if faults(word, checked) else 0


def prune(words: list[str], records: dict[str, Record]) -> int:
    record.save({word: records[word] for word in words if word in records}, METHOD)
    for orphan in sorted(set(SPEECH.glob("*.mp3")) - {clip_path(word) for word in words}):
        orphan.unlink()
        print(f"Deleted {orphan.name}")
    return 0


def update(studio: Studio, words: list[str], records: dict[str, Record], *, redo: bool) -> int:
    """A clip is only ever replaced by one that has passed, so a run can be stopped at any time."""
    categories = categories_by_word()
    failed = []
    for word in words:
        old, category = records.get(word), categories.get(word)
        if old and not redo and (kept := still_good(studio, word, category, old)):
            if kept is old:
                continue
            records[word] = kept
        elif made := studio.make(word, category):
            mp3, records[word] = made
            clip_path(word).write_bytes(mp3)
        else:
            failed.append(word)
            continue
        record.save(records, METHOD)

    print(f"{len(words) - len(failed)} of {len(words)} words passed.")
    if failed:
        print(f"Change the pronunciation of, or drop: {', '.join(failed)}")
    return 1 if failed else 0


def still_good(studio: Studio, word: str, category: list[str] | None, old: Record) -> Record | None:
    """The record of the clip on disk if it can stay, checked again if its category has changed."""
    path = clip_path(word)
    mp3 = path.read_bytes() if path.exists() else b""
    if hashlib.sha256(mp3).hexdigest() != old.sha256 or phonemes(word) != old.phonemes:
        return None
    current = old
    if category and category != old.candidates:
        current = studio.check(mp3, word, category, old.take)
        print(f"{word}, in its changed category: {verdict(word, current)}")
    return None if faults(word, current) else current


if __name__ == "__main__":
    sys.exit(main())
