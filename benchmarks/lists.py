"""How long `playproof pack` takes over the longest lists, beside a list of one row."""

import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playproof.games.match3.words import vocabulary
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.sharing.lists import MAX_ROWS


def _texts(rows: int) -> dict[str, str]:
    words = list(enumerate(islice(cycle(vocabulary().words.values()), rows)))
    quatrains = [each for each in built_in_bank().poems.values() if len(each.lines) == 2]
    poems = list(islice(cycle(quatrains), rows))
    return {
        "Words in a table": "单词,中文\n"
        + "".join(f"{each.word} {n},{each.meaning}\n" for n, each in words),
        "Poems in a table": "题目,作者,正文\n"
        + "".join(f"{e.title},{e.author},{''.join(e.lines)}\n" for e in poems),
        "Poems as in a book": "\n\n".join("\n".join([e.title, e.author, *e.lines]) for e in poems),
    }


def _seconds(text: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "list.txt").write_text(text, encoding="utf-8")
        started = time.perf_counter()
        command = [sys.executable, "-m", "playproof", "pack", str(file)]
        subprocess.run(command, capture_output=True, check=True)
        return time.perf_counter() - started


def report() -> None:
    print(f"| List | One row, s | {MAX_ROWS:,} rows, s |")
    for (name, short), long in zip(_texts(1).items(), _texts(MAX_ROWS).values(), strict=True):
        best = (min(_seconds(text) for _ in range(2)) for text in (short, long))
        print(f"| {name} | {' | '.join(f'{each:.1f}' for each in best)} |")
