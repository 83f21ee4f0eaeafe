"""Showing moments of runs in Chromium, and taking each readout's look there."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from playproof.check.play.shell import without_secrets
from playproof.check.screens.chromium import NoChromiumError, launch
from playproof.check.screens.gauges import sighting_of
from playproof.check.screens.inspecting import Inspector
from playproof.check.screens.looks import Look
from playproof.check.screens.samples import Sample, Sighting, Visit

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Route, ViewportSize

_SITE = "http://localhost"
"""Its requests are answered from memory, and never reach a socket."""
_BOOT_TIMEOUT_MS = 120_000
_START_THE_CLOCK = """() => {
  const start = Math.ceil(performance.now());
  window.moment = 0;
  performance.now = () => start + moment;
  document.getElementById('start').click();
}"""
_SET_THE_CLOCK = "ms => { moment = ms; playproof.host.dispatch(undefined); }"


def _open_the_site(page: "Page", game: str, replay: str) -> None:
    """Start the game's real page watching `replay`, on a clock that stands still."""
    from playproof.site.build import assemble  # Few checks need these slow imports.
    from playproof.site.responses import TYPES

    files = assemble([game], replay)

    def answer(route: "Route") -> None:
        path = unquote(urlsplit(route.request.url).path[1:])
        route.fulfill(body=files.get(path), content_type=TYPES.get(Path(path).suffix))

    page.route(f"{_SITE}/**", answer)
    page.goto(f"{_SITE}/{game}/index.html#replay")
    page.locator("#start").wait_for(timeout=_BOOT_TIMEOUT_MS)
    page.evaluate(_START_THE_CLOCK)


def _visit(
    browser: "Browser",
    site: str | None,
    visit: Visit,
    selectors: Sequence[str],
    looks: Sequence[list[Look]],
) -> None:
    size: ViewportSize = {"width": 800, "height": 600}
    with browser.new_page(viewport=size, reduced_motion="reduce", service_workers="block") as page:
        page.route("**/*", lambda route: route.abort())
        if site:
            _open_the_site(page, site, visit.replay)
        inspector = Inspector(page)
        moments: dict[tuple[int, str], list[tuple[int, Sample]]] = {}
        for number, sample in visit.samples:
            moments.setdefault((sample.ms if site else 0, sample.html), []).append((number, sample))
        for (ms, html), wanted in sorted(moments.items(), key=lambda each: each[0][0]):
            if site:
                page.evaluate(_SET_THE_CLOCK, ms)
            else:
                page.set_content(html)
            seen = inspector.looks([(selectors[number], sample) for number, sample in wanted])
            for (number, _), look in zip(wanted, seen, strict=True):
                looks[number].append(look)


def pay_visits(
    site: str | None, visits: Sequence[Visit], selectors: Sequence[str]
) -> list[Sighting]:
    from playwright.sync_api import Error, sync_playwright

    looks: list[list[Look]] = [[] for _ in selectors]
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for visit in visits:
                _visit(browser, site, visit, selectors, looks)
    except NoChromiumError as error:
        why = f"there is no browser: {error}"
    except Error as error:
        why = f"the browser failed: {error.message.splitlines()[0]}"
    else:
        return list(map(sighting_of, selectors, looks))
    return [Sighting("unverified", without_secrets(why))] * len(selectors)
