"""From a tap to the next paint, with the CPU slowed four times.

The times are the browser's own (Event Timing, in steps of 8 ms). It reports none under 16 ms.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.hosting import first_visit, hosting
from playproof.check.screens.chromium import launch
from playproof.site.build import assemble
from playproof.site.responses import Site

SLOWER = 4
ROUNDS = 3

_OBSERVE = """() => {
  window.timings = [];
  window.effects = 0;
  new MutationObserver(() => effects++).observe(document.getElementById("app"), {
    subtree: true, childList: true, attributes: true,
  });
  new PerformanceObserver((list) => timings.push(...list.getEntries()))
    .observe({ type: "event", durationThreshold: 16 });
}"""
_TAKE = """() => {
  const taken = timings.splice(0);
  const of = (...names) =>
    Math.max(16, ...taken.filter((each) => names.includes(each.name)).map((each) => each.duration));
  return [of("pointerdown"), of("pointerup", "click")];
}"""

Taps = Iterator[tuple[str, str]]
"""What each tap is for, and where it goes."""


def _match3(page: Page) -> Taps:
    yield "Open the road", "#category-fruit"
    yield "Open a level", ".stop.next"
    yield "Hear a word", "#word-0"
    yield "Start", "#start"
    page.wait_for_selector("#option-0")
    page.wait_for_timeout(1000)
    yield "Answer", "#option-0"
    page.wait_for_selector("#board[data-phase=ready]")
    yield "Hear the order", "[data-tap=listen]"
    tiles = page.locator("#tiles .tile:not(.lock)").evaluate_all("all => all.map(each => each.id)")
    first = next(n for n in range(7) if {f"cell-{n}", f"cell-{n + 1}"} <= {*tiles})
    yield "Pick a tile", f"#cell-{first}"
    yield "Swap", f"#cell-{first + 1}"
    page.wait_for_selector("#board[data-phase=ready]")
    yield "Pause", "[data-tap=pause]"


def _poetry(page: Page) -> Taps:
    yield "Open a level", "#onward"
    yield "A hint", "[data-tap='panel insight']"
    yield "Answer", ".candidate.free"
    yield "Pause", "[data-tap=pause]"
    yield "Start again", "[data-tap=restart]"


def _village(page: Page) -> Taps:
    yield "Pass the note", "[data-tap=agree]"
    yield "Start", "[data-tap=start]"


_GAMES: dict[str, Callable[[Page], Taps]] = {
    "match3": _match3,
    "poetry": _poetry,
    "village": _village,
}


def _tap(page: Page, selector: str) -> list[int]:
    box = page.locator(selector).first.bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(300)
    page.mouse.down()
    page.wait_for_timeout(90)  # As long as a finger stays.
    page.evaluate("effects = 0")
    page.mouse.up()
    page.wait_for_timeout(1200)
    assert page.evaluate("effects"), f"the tap on {selector} changed nothing"
    times: list[int] = page.evaluate(_TAKE)
    return times


def report() -> None:
    with hosting(Site(assemble())) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"| Game | Tap | Finger down, ms | Finger up, ms | (medians of {ROUNDS})")
        for game, taps in _GAMES.items():
            times = defaultdict(list)
            for _ in range(ROUNDS):
                with first_visit(browser, address, game) as page:
                    page.wait_for_selector("html[data-offline=true]", timeout=120_000)
                    page.evaluate(_OBSERVE)
                    session = page.context.new_cdp_session(page)
                    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
                    for name, selector in taps(page):
                        times[name].append(_tap(page, selector))
            for name, each in times.items():
                down, up = map(median, zip(*each, strict=True))
                print(f"| {game} | {name} | {down} | {up} |")
