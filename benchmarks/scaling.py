"""What ten times the steps or the seeds costs a check of an engine's game, in time and memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from playproof.check.play.processes import family

GAME = Path(__file__).parent.parent / "examples" / "engines" / "hop.js"


def _cost(steps: int, seeds: int) -> tuple[float, float]:
    """Seconds, and the peak megabytes of all its processes."""
    command = [sys.executable, "-m", "playproof", "check", f"crisp:{GAME}", "--jobs", "2"]
    command += ["--max-steps", str(steps), "--seeds", str(seeds)]
    start, peak = time.perf_counter(), 0
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as run,
    ):
        while run.poll() is None:
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(each.memory_info().rss for each in family(psutil.Process(run.pid)))
                )
            time.sleep(0.1)
    return time.perf_counter() - start, peak / 2**20


def report() -> None:
    print("| Steps | Seeds | Seconds | Peak MB |")
    for steps, seeds in ((3_600, 6), (36_000, 6), (3_600, 60)):
        seconds, megabytes = _cost(steps, seeds)
        print(f"| {steps:,} | {seeds} | {seconds:.1f} | {megabytes:.0f} |")
