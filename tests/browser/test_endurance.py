"""Random taps, keys, resizes and tab switches raise no error, and the page's memory stays level.

Growth is counted from the end of a warm-up, in which the page meets its screens for the first time.
With PLAYPROOF_SOAK, the three games then run side by side for four minutes. `-s` shows the figures.
"""

import time

import pytest

from playproof.catalog import GAMES
from tests.browser.marathon import Runner
from tests.soak import SOAK

pytestmark = pytest.mark.soak

SEED = 1
WARM_UP_INPUTS, SHORT_INPUTS = (100, 0) if SOAK else (25, 25)
MINUTES = 4
PAUSE_S = 0.25

MAY_GROW = {
    # It grows by a fifth at a time, 6 MB or more, and never shrinks.
    "wasm_bytes": 0,
    # V8 goes on compiling, and keeps what it has learnt of the code.
    "js_heap_bytes": 1_500_000,
    # Bounded caches of drawn HTML, late imports, and the village's log of what was said.
    "python_objects": 8_000,
    # The largest screen. The village cannot be brought back to one screen to be measured.
    "dom_nodes": 500,
    # A sound or a download that is under way has a few.
    "listeners": 10,
    # Two for each note of an effect that is still sounding, and for each loop of music.
    "audio_nodes": 60,
}

LEAK = """() => {
  const keep = playproof.pyodide.runPython(`
kept = []
lambda: kept.append((bytearray(2_000_000), [[] for _ in range(1_000)]))`);
  const sound = new AudioContext();
  window.kept = [];
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => {
    keep();
    addEventListener("resize", () => {});
    kept.push(new Array(50_000).fill(0.5));
    for (let n = 0; n < 50; n++) kept.push(document.createElement("p"), sound.createGain());
  });
}"""


@pytest.fixture
def new_runner(chromium, site):
    contexts = []

    def make(game):
        options = {"has_touch": True, "service_workers": "block", "accept_downloads": False}
        contexts.append(chromium.new_context(**options))
        return Runner(contexts[-1], site, game, SEED)

    yield make
    for context in contexts:
        context.close()


def take_turns(runners, rounds):
    for _ in range(rounds):
        for runner in runners:
            runner.step()


def play_at_a_human_pace(runners, seconds):
    end = time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        take_turns(runners, 1)
        time.sleep(max(0, began + PAUSE_S - time.monotonic()))


def overgrown(before, after):
    growth = {gauge: after[gauge] - before[gauge] for gauge in MAY_GROW}
    return {gauge: grown for gauge, grown in growth.items() if grown > MAY_GROW[gauge]}


@pytest.mark.slow
def test_random_play_raises_no_error_and_grows_no_memory(new_runner):
    runners = [new_runner(game) for game in GAMES]
    take_turns(runners, WARM_UP_INPUTS)
    before = {runner: runner.measure() for runner in runners}
    take_turns(runners, SHORT_INPUTS)
    play_at_a_human_pace(runners, 60 * MINUTES * SOAK)
    after = {runner: runner.measure() for runner in runners}
    for runner in runners:
        print(f"\n{runner.game}, {runner.inputs} inputs, {runner.sounds} sounds")
        for gauge in MAY_GROW:
            print(f"  {gauge:15}{before[runner][gauge]:12,}{after[runner][gauge]:12,}")
    for runner in runners:
        assert runner.errors == [] and runner.page.is_hidden("#splash"), runner.game
        assert overgrown(before[runner], after[runner]) == {}, runner.game
        assert runner.sounds or not SOAK, runner.game


@pytest.mark.skipif(not SOAK, reason="only in scripts/soak")
def test_every_gauge_catches_a_planted_leak(new_runner):
    runner = new_runner("poetry")
    runner.page.evaluate(LEAK)
    before = runner.measure()
    take_turns([runner], 30)
    assert overgrown(before, runner.measure()).keys() == MAY_GROW.keys()


def test_a_save_nested_deeper_than_the_browsers_stack_is_set_aside(new_child, site):
    """CPython survives this with a `RecursionError`, so only a browser can show it."""
    key = "playproof:/:child-1.match3"
    child = new_child(f"localStorage['{key}'] = '['.repeat(100_000)", hurried=False)
    page = child.open(f"{site}match3/").page
    assert "已另存一份" in page.inner_text("#app")
    assert page.evaluate(f"localStorage['{key}.damaged-1'].length") == 100_000
