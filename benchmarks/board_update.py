"""How long a board update takes in Chromium, against one 60 Hz frame.

A bot's games are played back in the real page, in real time. An update is one wake of the page
that changes the board: the rules, the HTML, the morph, then style and layout. Painting is left
out, since it happens off the main thread.
"""

import json
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.watching import RUN_PYTHON, watching
from playproof import Wait, load_game
from playproof.check.screens.chromium import launch
from playproof.core.replay import Recorder
from playproof.core.simulate import choices
from playproof.games.match3.bots import THINK_MS

FRAME_MS = 1000 / 60
SEEDS = range(3)

_STOPWATCH = """
import js, json
from playproof.browser.host import Host

times, step = [], Host._step

def timed(host, event):
    before, start = host._surface._shown, js.performance.now()
    handled = step(host, event)
    js.document.body.offsetHeight
    ms, after = js.performance.now() - start, host._surface._shown
    if "tiles" in before and after["tiles"] != before["tiles"]:
        times.append([ms, "dialog" in before or "dialog" in after])
    return handled

Host._step = timed
"""


def _quick_game(seed: int) -> str:
    spec = load_game("match3")
    recorder = Recorder(spec, seed, {})
    for action in choices(recorder.game, spec.bot("lock-lover", seed)):
        recorder.act(Wait(200) if action == Wait(THINK_MS) else action)
    return recorder.replay().dumps()


def _watch(browser: Browser, replay: str) -> list[tuple[float, bool]]:
    with watching(browser, replay) as page:
        page.evaluate(RUN_PYTHON, _STOPWATCH)
        page.click("#start")
        page.locator("#result").wait_for(timeout=300_000)
        times: list[tuple[float, bool]] = json.loads(page.evaluate(RUN_PYTHON, "json.dumps(times)"))
        return times


def report() -> None:
    times: list[tuple[float, bool]] = []
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for seed in SEEDS:
            times += _watch(browser, _quick_game(seed))
        print(f"Board updates in Chromium {browser.version}; a frame is {FRAME_MS:.1f} ms.")
    print("| Update | Count | Median ms | 95th percentile | Worst | Within a frame |")
    for name, with_card in (("The board moves", False), ("A card opens or closes over it", True)):
        taken = [ms for ms, card in times if card == with_card]
        in_time = sum(ms <= FRAME_MS for ms in taken) / len(taken)
        spread = (median(taken), quantiles(taken, n=20, method="inclusive")[-1], max(taken))
        cells = " | ".join(f"{ms:.1f}" for ms in spread)
        print(f"| {name} | {len(taken)} | {cells} | {in_time:.0%} |")
