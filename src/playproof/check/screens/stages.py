"""Putting a moment of a run on a real page."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from werkzeug.serving import WSGIRequestHandler, make_server

from playproof.site.build import assemble
from playproof.site.responses import Site

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIEnvironment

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


class _Quiet(WSGIRequestHandler):
    def log(self, *_: object) -> None:
        pass


@contextmanager
def _served(files: Mapping[str, bytes]) -> Iterator[str]:
    site = Site(files)

    def uncompressed(environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        """Each file is sent once, so compressing it would only take longer."""
        return site({**environ, "HTTP_ACCEPT_ENCODING": "identity"}, start)

    with make_server("127.0.0.1", 0, uncompressed, threaded=True, request_handler=_Quiet) as server:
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
