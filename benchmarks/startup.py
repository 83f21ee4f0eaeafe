"""Cold start to playable, beside stock Pyodide with the same game, and after a year of play.

Stock is the same page and server with the runtime as npm has it, the game as source, and the
loading code that Pyodide's manual gives. Each run has a new browser profile, and they take turns.
"""

import io
import json
import time
import zipfile
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.hosting import first_visit, hosting
from benchmarks.term import play_days
from playproof.catalog import GAMES, LEARNING
from playproof.check.screens.chromium import launch
from playproof.learning.record.profiles import Profiles
from playproof.learning.storage.memory import MemoryStorage
from playproof.learning.storage.store import Saves, Store, read_all
from playproof.site.build import Files, assemble
from playproof.site.bundle import contents_of
from playproof.site.responses import Site
from vendoring import MODULES

RUNS = 5

_STOCK_LOADER = b"""(async () => {
  const boot = JSON.parse(document.body.dataset.boot);
  const app = fetch(boot.app).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("./stock/pyodide.js");
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await app, "zip");
  window.playproof = { pyodide, arrived: {}, heard: [], differ: (a, b) => !a.isEqualNode(b) };
  playproof.host = pyodide.pyimport("playproof.browser.host").Host(boot.game, console.error);
  document.getElementById("splash").hidden = true;
})();"""


def _as_source(game: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents_of(game).items():
            archive.writestr(name, data)
    return buffer.getvalue()


def _on_stock_pyodide(site: Files) -> Files:
    stock = {**site, next(name for name in site if name.startswith("loader-")): _STOCK_LOADER}
    stock |= {f"stock/{path.name}": path.read_bytes() for path in (MODULES / "pyodide").iterdir()}
    stock["stock/pyodide.js"] = stock["stock/pyodide.mjs"]
    for game in GAMES:
        stock |= {name: _as_source(game) for name in site if name.startswith(f"{game}/app-")}
    return stock


def _a_year_of_five_children() -> Saves:
    storage, today = Store(MemoryStorage()), int(time.time() // 86_400)
    profiles = Profiles(storage)
    for avatar in profiles.free_avatars[:4]:
        profiles.add(avatar)
    for child in profiles.all:
        play_days(storage, child, range(today - 365, today))
    return read_all(storage.host)


def _seconds(browser: Browser, address: str, game: str, saves: Saves | None = None) -> float:
    with first_visit(browser, address, game, saves) as page:
        return float(page.evaluate("playableAt")) / 1000


def report() -> None:
    site, year = assemble(), _a_year_of_five_children()
    print(
        f"Cold start, medians of {RUNS}. A year's saves are {len(json.dumps(year)):,} characters."
    )
    print("| Game | Stock s | Playproof s | Share | Its range | After a year, s |")
    with (
        hosting(Site(site)) as ours,
        hosting(Site(_on_stock_pyodide(site))) as stock,
        sync_playwright() as pw,
    ):
        browser = launch(pw)
        for game in GAMES:
            turns = [(stock, None), (ours, None)] + ([(ours, year)] if game in LEARNING else [])
            runs = [
                [_seconds(browser, at, game, saves) for at, saves in turns] for _ in range(RUNS)
            ]
            slow, quick, *later = (f"{median(each):.2f}" for each in zip(*runs, strict=True))
            shares = sorted(run[1] / run[0] for run in runs)
            spread = f"{median(shares):.2f} | {shares[0]:.2f}–{shares[-1]:.2f}"
            print(f"| {game} | {slow} | {quick} | {spread} | {''.join(later)} |")
