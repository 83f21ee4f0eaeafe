"""What a game that is left alone costs, as a share of one core, over all browser processes."""

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.hosting import first_visit, hosting
from playproof.check.screens.chromium import launch
from playproof.site.build import assemble
from playproof.site.responses import Site

SETTLE_S = 20
MEASURE_S = 40

_PLACES = (
    ("match3", "The picker", ()),
    ("match3", "The road", ("#category-fruit",)),
    ("match3", "Before a level", ("#category-fruit", ".stop.next")),
    ("match3", "The board", ("#category-fruit", ".stop.next", "#start", "#option-0")),
    ("poetry", "The scrolls", ()),
    ("poetry", "A question", ("#onward",)),
    ("village", "The title", ("[data-tap=agree]",)),
    ("village", "In the story", ("[data-tap=agree]", "[data-tap=start]")),
)


def _cpu_seconds() -> float:
    children = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:2]) for each in children if "chrom" in each.name())


def _share(page: Page) -> float:
    page.wait_for_timeout(SETTLE_S * 1000)
    before = _cpu_seconds()
    page.wait_for_timeout(MEASURE_S * 1000)
    return (_cpu_seconds() - before) / MEASURE_S


def report() -> None:
    print(f"| Game | Left at | CPU, from {SETTLE_S} s to {SETTLE_S + MEASURE_S} s later |")
    with hosting(Site(assemble())) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        with browser.new_page() as blank:
            print(f"| | A blank tab | {_share(blank):.1%} |")
        for game, place, taps in _PLACES:
            with first_visit(browser, address, game) as page:
                page.wait_for_selector("html[data-offline=true]", timeout=120_000)
                for selector in taps:
                    page.locator(selector).wait_for()
                    page.wait_for_timeout(1000)
                    page.click(selector, force=True)
                print(f"| {game} | {place} | {_share(page):.1%} |")
