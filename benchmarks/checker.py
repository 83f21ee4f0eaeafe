"""How long `playproof check` takes, from the command line, browser included."""

import json
import subprocess
import sys
import time
from statistics import median

REPEATS = 3


def report() -> None:
    print(
        f"`playproof check` on two jobs, {REPEATS} runs; the targets are 20 s and, for village, 60."
    )
    print("| Target | Verdict | Median s | Range |")
    for target in ("match3", "poetry", "village", "examples/parry.py"):
        command = [sys.executable, "-m", "playproof", "check", target, "--jobs", "2", "--json"]
        seconds = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            verdict = json.loads(subprocess.run(command, capture_output=True).stdout)["verdict"]
            seconds.append(time.perf_counter() - start)
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        print(f"| {target} | {verdict} | {median(seconds):.1f} | {spread} |")
