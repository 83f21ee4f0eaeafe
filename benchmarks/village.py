"""Honey Village: the cost of a frame, memory over a whole story, headless speed and random play."""

import json
import time
from collections import Counter
from statistics import mean, median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.watching import RUN_PYTHON, watching
from playproof import load_game
from playproof.check.screens.chromium import launch
from playproof.core.replay import Recorder, Replay
from playproof.core.simulate import choices, play_out

WATCHED_S = 120
SEEDS = range(5)
WANDERERS = range(200)

# All of a frame's step, so with the canvas and document calls that Python makes.
_STOPWATCH = """
import js, json
from playproof.browser.host import Host

times, step, now = [], Host._step, js.performance.now

def timed(host, event):
    start = now()
    handled = step(host, event)
    times.append(now() - start)
    return handled

Host._step = timed
"""
_STOP_THE_CLOCK = "() => { window.moment = performance.now(); performance.now = () => moment; }"
_PLAY_A_SECOND = """async () => {
  for (let frame = 0; frame < 20; frame++) { moment += 50; playproof.host.dispatch(undefined); }
}"""
_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"


def _story() -> Replay:
    spec = load_game("village")
    recorder = Recorder(spec, 0, {})
    for action in choices(recorder.game, spec.bot("ending-3", 0)):
        recorder.act(action)
        if recorder.game.outcome().over:
            break
    return recorder.replay()


def _frames(browser: Browser, story: Replay) -> None:
    with watching(browser, story.dumps()) as page:
        page.click("#start")
        page.locator("#card").wait_for()
        page.evaluate(RUN_PYTHON, _STOPWATCH)
        page.wait_for_timeout(WATCHED_S * 1000)
        times = json.loads(page.evaluate(RUN_PYTHON, "json.dumps(times)"))
    cuts = quantiles(times, n=100, method="inclusive")
    print(f"The first {WATCHED_S} s in real time.")
    print("| Frames | Mean ms | Median | 95th percentile | 99th | Worst | Within 2 ms |")
    figures = " | ".join(
        f"{ms:.1f}" for ms in (mean(times), cuts[49], cuts[94], cuts[98], max(times))
    )
    print(f"| {len(times)} | {figures} | {sum(ms <= 2 for ms in times) / len(times):.1%} |")


def _memory(browser: Browser, story: Replay) -> None:
    print("The whole story, at 20 frames to each second of a clock that is wound on.")
    print("| Minute | WebAssembly MB | JavaScript heap MB | Python objects | DOM nodes |")
    with watching(browser, story.dumps()) as page:
        devtools = page.context.new_cdp_session(page)
        page.click("#start")
        page.locator("#card").wait_for()
        page.evaluate(_STOP_THE_CLOCK)
        second, is_over = 0, False
        while not is_over:
            page.evaluate(_PLAY_A_SECOND)
            second, is_over = second + 1, bool(page.locator("#closing").count())
            if second % 300 == 60 or is_over:
                objects = page.evaluate(RUN_PYTHON, _OBJECTS)
                devtools.send("HeapProfiler.collectGarbage")
                heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
                wasm = page.evaluate("playproof.pyodide._module.HEAP8.length") / 2**20
                nodes = devtools.send("Memory.getDOMCounters")["nodes"]
                print(f"| {second // 60} | {wasm:.1f} | {heap:.1f} | {objects:,} | {nodes} |")


def _headless() -> None:
    spec = load_game("village")
    print("| Bot | Median minutes | Times faster than real time |")
    for bot in spec.bots:
        minutes, speeds = [], []
        for seed in SEEDS:
            start = time.process_time()
            seconds = play_out(spec.new(seed, {}), spec.bot(bot, seed)).duration_ms / 1000
            speeds.append(seconds / (time.process_time() - start))
            minutes.append(seconds / 60)
        print(f"| {bot} | {median(minutes):.1f} | {median(speeds):,.0f} |")


def _wanderers() -> None:
    spec = load_game("village")
    ends = [play_out(spec.new(seed, {}), spec.bot("wanderer", seed)) for seed in WANDERERS]
    minutes = sorted(end.duration_ms / 60_000 for end in ends)
    print(f"Of {len(ends)} random playthroughs, {sum(not end.over for end in ends)} are stranded.")
    print(f"They take {minutes[0]:.1f} to {minutes[-1]:.1f} minutes.")
    print(f"{sum(not 25 <= each <= 35 for each in minutes)} are outside 25 to 35 minutes.")
    for stat in ("ending", "worst_stage"):
        print(stat, dict(Counter(end.stats[stat] for end in ends)))


def report() -> None:
    _headless()
    _wanderers()
    story = _story()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        _frames(browser, story)
        _memory(browser, story)
