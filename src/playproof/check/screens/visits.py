"""Showing moments of a run in Chromium, and noting what is wrong with each gauge there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote, urlsplit

from playproof.check.promises.promise import RuleKey
from playproof.check.screens.chromium import NoChromiumError, launch
from playproof.check.screens.inspecting import appearance, is_painted, obstacle
from playproof.check.screens.pictures import Screenshot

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


class Moment(NamedTuple):
    position: int
    step: int
    ms: int
    html: str
    """What the plan's `render` gave. It is empty for a game of the site."""


@dataclass
class Gauge:
    """One readout, followed through one run."""

    key: RuleKey
    selector: str
    contrast: dict[int, str]
    """Its lowest value, its highest and any one between, by the position of their moments."""
    looks: dict[int, tuple[bytes, str | None]] = field(default_factory=dict)
    screenshots: list[Screenshot] = field(default_factory=list)
    fault: str | None = None


class Visit(NamedTuple):
    run: str
    replay: str
    moments: Sequence[Moment]
    gauges: Sequence[Gauge]


def _fault(page: "Page", gauge: Gauge, position: int) -> str | None:
    selector, values = gauge.selector, gauge.contrast
    low, high, *between = values
    if fault := obstacle(page, selector):
        return fault
    # An empty bar may paint nothing at one end of its range, but not in the middle.
    if position in between and not is_painted(page, selector):
        return f"paints nothing at {values[position]}"
    if position in (low, high):
        gauge.looks[position] = appearance(page, selector)
        if len(gauge.looks) == 2:
            (pixels, markup), (other_pixels, other_markup) = gauge.looks.values()
            if pixels == other_pixels or (markup and markup == other_markup):
                return f"looks the same at {values[low]} and at {values[high]}"
    return None


def _look(page: "Page", gauge: Gauge, moment: Moment, run: str) -> None:
    fault = _fault(page, gauge, moment.position)
    if fault or moment.position in gauge.looks:
        what = fault or f"at {gauge.contrast[moment.position]}"
        caption = f"{gauge.selector} {what} ({run}, step {moment.step})"
        gauge.screenshots.append(Screenshot(caption, page.screenshot(type="jpeg", quality=85)))
        gauge.fault = caption if fault else None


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


def _visit(browser: "Browser", site: str | None, visit: Visit) -> None:
    size: ViewportSize = {"width": 800, "height": 600}
    with browser.new_page(viewport=size, reduced_motion="reduce", service_workers="block") as page:
        page.route("**/*", lambda route: route.abort())
        if site:
            _open_the_site(page, site, visit.replay)
        for moment in visit.moments:
            if site:
                page.evaluate(_SET_THE_CLOCK, moment.ms)
            else:
                page.set_content(moment.html)
            for gauge in (each for each in visit.gauges if not each.fault):
                _look(page, gauge, moment, visit.run)


def pay_visits(site: str | None, visits: Sequence[Visit]) -> str | None:
    """Fill in the visits' gauges, or say why the browser could not."""
    if not visits:
        return None
    from playwright.sync_api import Error, sync_playwright

    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for visit in visits:
                _visit(browser, site, visit)
    except NoChromiumError as error:
        return f"there is no browser: {error}"
    except Error as error:
        return f"the browser failed: {error.message.splitlines()[0]}"
    return None
