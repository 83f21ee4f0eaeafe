"""What a first visit transfers, and how the server bears a class that opens a game together."""

import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.hosting import first_visit, hosting
from playproof.catalog import GAMES
from playproof.check.screens.chromium import launch
from playproof.site.build import Files, assemble
from playproof.site.responses import Site

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIEnvironment

DEVICES = 40
_CONNECTIONS = 6


class _Logged(Site):
    """It notes each body that it sends, to a page or to its service worker."""

    def __init__(self, files: Files, log: Path, encoding: str) -> None:
        super().__init__(files)
        self._log, self._encoding = log, encoding

    def __call__(self, environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        def noting(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            size = 0 if status.startswith("304") else dict(headers)["Content-Length"]
            with self._log.open("a") as log:
                print(environ["PATH_INFO"], size, file=log)
            return start(status, headers, *more)

        return super().__call__({**environ, "HTTP_ACCEPT_ENCODING": self._encoding}, noting)


def _sent(log: Path) -> list[tuple[str, int]]:
    return [(path, int(size)) for path, size in map(str.split, log.read_text().splitlines())]


def _fetch(address: str, paths: Sequence[str]) -> int:
    """How many of them came whole."""
    whole = 0
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=120)) as connection:
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            whole += response.status == 200 and bool(response.read())
    return whole


def _class_opens(site: Files, paths: Sequence[str]) -> str:
    shares = [paths[n::_CONNECTIONS] for n in range(_CONNECTIONS)] * DEVICES
    with hosting(Site(site)) as address, ThreadPoolExecutor(len(shares)) as devices:
        start = time.perf_counter()
        whole = sum(devices.map(_fetch, [address] * len(shares), shares))
        return f"{time.perf_counter() - start:.1f} s, {whole} of {len(paths) * DEVICES} files"


def report() -> None:
    site = assemble()
    print(f"| Game | Encoding | MB to play | Kept offline | Others' files | {DEVICES} devices |")
    for game in GAMES:
        others = tuple(f"/{each}/" for each in GAMES if each != game)
        for encoding in ("br", "gzip"):
            with tempfile.TemporaryDirectory() as folder:
                log = Path(folder, "log")
                with (
                    hosting(_Logged(site, log, encoding)) as address,
                    sync_playwright() as playwright,
                    first_visit(launch(playwright), address, game) as page,
                ):
                    page.wait_for_selector("html[data-offline=true]", timeout=120_000)
                sent = _sent(log)
            paths = [path for path, _ in sent]
            to_play = paths.index("/sw.js")
            first, whole = (sum(size for _, size in x) / 1e6 for x in (sent[:to_play], sent))
            strays = sum(path.startswith(others) for path in paths)
            crowd = _class_opens(site, paths[:to_play]) if encoding == "gzip" else ""
            print(f"| {game} | {encoding} | {first:.2f} | {whole:.2f} | {strays} | {crowd} |")
