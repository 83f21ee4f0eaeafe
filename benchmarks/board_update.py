"""How long a board update takes in Chromium, against one 60 Hz frame.

A bot's games are played back in the real page, in real time. An update is one wake of the page
that changes the board: the rules, the HTML, the morph, then style and layout. Painting is left
out, since it happens off the main thread.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from playproof import Wait, load_game
from playproof.core.replay import Recorder
from playproof.core.simulate import choices
from playproof.games.match3.bots import THINK_MS
from scripts.chromium import launch

FRAME_MS = 1000 / 60
SEEDS = range(3)

_STOPWATCH = """
import js
from playproof.browser.host import Host

times, step = [], Host._step

def timed(host, event):
    board, start = host._surface._shown.get("board"), js.performance.now()
    handled = step(host, event)
    js.document.body.offsetHeight
    if board and host._surface._shown["board"] != board:
        times.append(js.performance.now() - start)
    return handled

Host._step = timed
"""


def _quick_game(seed: int) -> str:
    spec = load_game("match3")
    recorder = Recorder(spec, seed, {})
    for action in choices(recorder.game, spec.bot("lock-lover", seed)):
        recorder.act(Wait(200) if action == Wait(THINK_MS) else action)
    return recorder.replay().dumps()


def _watch(browser: Browser, replay: Path) -> list[float]:
    command = [sys.executable, "-m", "playproof", "replay", str(replay), "--watch", "--no-browser"]
    with subprocess.Popen(
        [*command, "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            page = browser.new_page(viewport={"width": 1024, "height": 768})
            page.goto(server.stdout.readline().split()[-1])
            page.locator("#start").wait_for()
            run = "code => playproof.pyodide.runPython(code)"
            page.evaluate(run, _STOPWATCH)
            page.click("#start")
            page.locator("#result").wait_for(timeout=300_000)
            times: list[float] = json.loads(page.evaluate(run, "repr([*map(float, times)])"))
            page.close()
            return times
        finally:
            server.terminate()


def report() -> None:
    times: list[float] = []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        for seed in SEEDS:
            replay = Path(folder, "replay.json")
            replay.write_text(_quick_game(seed), encoding="utf-8")
            times += _watch(browser, replay)
        print(f"{len(times)} board updates in Chromium {browser.version}")
    in_time = sum(ms <= FRAME_MS for ms in times) / len(times)
    print(
        f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms, "
        f"worst {max(times):.1f} ms; {in_time:.0%} within a frame of {FRAME_MS:.1f} ms"
    )
