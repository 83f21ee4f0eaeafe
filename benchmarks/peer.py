"""Playproof beside another checker, on the same crisp-game-lib games, one after the other.

python -m benchmarks.peer "node PATH/ga_tester.js" GAME.js ...

The peer gets a game's path as its last argument. It counts as having run a game if it exits with
0, prints a JSON object that has no `error`, and reports none on standard error.
"""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

PATIENCE_S = 120


def _timed(command: list[str], folder: str | None = None) -> tuple[float, str | None, Any]:
    """The seconds, what went wrong if anything did, and the JSON that it printed."""
    start = time.perf_counter()
    try:
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE_S, cwd=folder)
        printed = dict(json.loads(done.stdout))
    except subprocess.TimeoutExpired:
        return PATIENCE_S, f"over {PATIENCE_S}", {}
    except (ValueError, TypeError):
        return time.perf_counter() - start, "crashed", {}
    has_crashed = done.returncode or printed.get("error") or b"error" in done.stderr.lower()
    return time.perf_counter() - start, "crashed" if has_crashed else None, printed


def report(peer: list[str], games: list[Path]) -> None:
    shares = []
    print("| Game | Peer s | Playproof s | Share | Seeds | Verdict |")
    for game in games:
        theirs, trouble, _ = _timed([*peer, str(game)])
        has_run = not trouble
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "playproof", "check", f"crisp:{game.resolve()}"]
            ours, _, result = _timed([*command, "--json"], folder)
        shares += [ours / theirs] if has_run else []
        cells = (
            game.parent.name if game.name == "main.js" else game.stem,
            trouble or f"{theirs:.1f}",
            f"{ours:.1f}",
            f"{ours / theirs:.2f}" if has_run else "",
            len(result.get("seeds", ())),
            result.get("verdict", "failed"),
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
    if shares:
        print(f"The peer ran {len(shares)} games; the median share there is {median(shares):.2f}.")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    report(shlex.split(sys.argv[1]), [Path(each) for each in sys.argv[2:]])
