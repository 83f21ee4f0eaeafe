"""Playproof beside another checker, on the same crisp-game-lib games, one after the other.

python -m benchmarks.peer "node PATH/ga_tester.js" GAME.js ...

The peer gets a game's path as its last argument. It counts as having run a game if it exits with
0 and prints a JSON object that has no `error`.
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

PATIENCE_S = 180


def _timed(command: list[str], folder: str | None = None) -> tuple[float, int, dict[str, Any]]:
    start = time.perf_counter()
    try:
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE_S, cwd=folder)
        status, printed = done.returncode, json.loads(done.stdout)
    except (subprocess.TimeoutExpired, ValueError):
        status, printed = -1, {}
    return time.perf_counter() - start, status, printed if isinstance(printed, dict) else {}


def report(peer: list[str], games: list[Path]) -> None:
    shares = []
    print("| Game | Peer s | Playproof s | Share | Seeds | Verdict |")
    for game in games:
        theirs, status, printed = _timed([*peer, str(game)])
        has_run = status == 0 and bool(printed) and not printed.get("error")
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "playproof", "check", f"crisp:{game.resolve()}"]
            ours, _, result = _timed([*command, "--json"], folder)
        shares += [ours / theirs] * has_run
        cells = (
            game.parent.name if game.name == "main.js" else game.stem,
            f"{theirs:.1f}" if has_run else "failed",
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
