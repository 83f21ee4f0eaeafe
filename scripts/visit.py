"""A first visit to a running site: opens each page in Chromium, and plays its first moments."""

from collections.abc import Callable

from playwright.sync_api import Error, Page, sync_playwright

from playproof.check.screens.chromium import launch

_PATIENCE_MS = 120_000


class VisitError(Exception):
    pass


def _match3(page: Page) -> None:
    page.evaluate("location.hash = 'fruit-1'")
    page.click("#start")
    page.click("#option-0")
    page.wait_for_selector("#board[data-phase=ready]")


def _poetry(page: Page) -> None:
    page.evaluate("location.hash = 'level-1'")
    page.wait_for_selector(".couplet")
    page.wait_for_selector("#choose-3")


def _village(page: Page) -> None:
    page.click("#agree")
    page.click("#start")
    page.wait_for_selector("#card")


def _grownups(page: Page) -> None:
    page.get_by_text("学习单", exact=True).click()
    page.get_by_text("新建学习单", exact=True).click()
    page.wait_for_selector("textarea")


_OPENINGS: dict[str, Callable[[Page], None]] = {
    "match3": _match3,
    "poetry": _poetry,
    "village": _village,
    "grownups": _grownups,
}


def visit(address: str) -> list[str]:
    """Gives the pages played. A script's error or a missing file raises `VisitError`."""
    faults: list[str] = []
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: faults.append(line.text) if line.type == "error" else None)
        for name, play in _OPENINGS.items():
            try:
                page.goto(address)
                page.click(f"a[href='{name}/']")
                page.wait_for_url(f"{address}{name}/")
                page.wait_for_selector("#splash", state="hidden")
                play(page)
            except Error as error:
                faults.append(error.message)
            if faults:
                raise VisitError(f"in {name}: " + "\n".join(faults))
    return list(_OPENINGS)
