"""A first visit over a link of 1.6 Mbit/s with a round trip of 150 ms."""

import json
import time

from playwright.sync_api import Browser, sync_playwright

from benchmarks.hosting import PLAYABLE, hosting
from playproof.check.screens.chromium import launch
from playproof.games.match3.own import OwnWord, WordList
from playproof.games.match3.words import vocabulary
from playproof.learning.sharing import links
from playproof.site.build import assemble
from playproof.site.responses import Site

_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": -1}
_STOPWATCH = """(function look() {
  if (document.querySelector("#app:not([hidden]) > *")) window.shownAt ??= performance.now();
  if (window.playproof?.host && document.querySelector(%s)) window.readyAt = performance.now();
  else requestAnimationFrame(look);
})()"""


def _seconds(browser: Browser, address: str, ready: str, script: str) -> list[float]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        session = context.new_cdp_session(page := context.new_page())
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _LINK)
        page.add_init_script(f"{script};{_STOPWATCH % json.dumps(ready)}")
        page.goto(address, wait_until="commit")
        while not page.evaluate("window.readyAt"):
            time.sleep(0.5)
        return [each / 1000 for each in page.evaluate("[shownAt, readyAt]")]


def report() -> None:
    words = (OwnWord(e.word, e.picture, e.meaning) for e in list(vocabulary().words.values())[:6])
    route = links.to_route(WordList("单词", tuple(words), (tuple(range(6)),)).published())
    returning = "localStorage['playproof:/:child-1.match3'] = '{}'"
    visits = [(game, f"{game}/", ready, "") for game, ready in PLAYABLE.items()] + [
        ("match3, with saves", "match3/", "#picker", returning),
        ("match3, by a list's link", f"match3/#{route}", "#start", ""),
    ]
    print("| Visit | First screen, s | Playable, s |")
    with hosting(Site(assemble())) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, path, ready, script in visits:
            shown, playable = _seconds(browser, root + path, ready, script)
            print(f"| {name} | {shown:.1f} | {playable:.1f} |", flush=True)
