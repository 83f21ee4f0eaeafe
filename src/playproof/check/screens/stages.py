"""Putting a moment of a run on a real page."""

import mimetypes
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import TYPE_CHECKING, NamedTuple

from playproof.site.build import assemble

if TYPE_CHECKING:
    from playwright.sync_api import Page

_BOOT_TIMEOUT_MS = 120_000


class Moment(NamedTuple):
    position: int
    step: int
    ms: int
    html: str
    """What the plan's `render` gave; empty for a game of the site."""


Show = Callable[[Moment], None]


@contextmanager
def rendered(page: "Page") -> Iterator[Show]:
    page.route("**/*", lambda route: route.abort())
    yield lambda moment: page.set_content(moment.html)


@contextmanager
def _served(files: Mapping[str, bytes]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.lstrip("/")
            self.send_response(200 if name in files else 404)
            kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.end_headers()
            self.wfile.write(files.get(name, b""))

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, *_: object) -> None:
            """The browser may hang up on a download that it no longer needs."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def on_site(page: "Page", game: str, replay: str) -> Iterator[Show]:
    """The game's real page, watching `replay` on a clock that only moves forward."""
    with _served(assemble([game], replay)) as address:
        page.goto(f"{address}/{game}/index.html#replay")
        page.locator("#start").wait_for(timeout=_BOOT_TIMEOUT_MS)
        page.evaluate(
            """() => {
              const start = Math.ceil(performance.now());
              window.moment = 0;
              performance.now = () => start + moment;
              document.getElementById('start').click();
            }"""
        )
        yield lambda moment: page.evaluate(
            "ms => { moment = ms; playproof.host.dispatch(undefined); }", moment.ms
        )
