"""A site behind the product's own server, and a browser that has never seen it."""

import json
import multiprocessing
import signal
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from playwright.sync_api import Browser, Page

from playproof.site import serve
from playproof.site.responses import Site

PLAYABLE = {"match3": "#picker, #children", "poetry": "#onward, #children", "village": "#note"}
"""What shows once a game takes input."""

_SETTLE_MS = 1_000
"""For the last visit's processes to end, and the new tab's to start."""
_STOPWATCH = """
new MutationObserver((_, observer) => {
  if (document.querySelector("#splash[hidden]") && document.querySelector(%s)) {
    requestAnimationFrame(() => setTimeout(() => (window.playableAt = performance.now())));
    observer.disconnect();
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] });
"""


def _serve(site: Site, listener: socket.socket, ready: socket.socket) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    site.compress_large_files()
    with suppress(KeyboardInterrupt):
        serve.serve(site, listener, lambda: ready.sendall(b"."))


@contextmanager
def hosting(site: Site) -> Iterator[str]:
    ours, theirs = socket.socketpair()
    with serve.listen("127.0.0.1", 0) as listener, ours, theirs:
        process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(site, listener, theirs)
        )
        process.start()
        try:
            ours.recv(1)
            yield serve.addresses(listener)[0]
        finally:
            process.terminate()
            process.join()


@contextmanager
def first_visit(
    browser: Browser, address: str, game: str, saves: Mapping[str, str] | None = None
) -> Iterator[Page]:
    """Once the first frame that takes input is painted; `playableAt` says when that was."""
    stored: Any = [{"name": key, "value": text} for key, text in (saves or {}).items()]
    with browser.new_context(
        viewport={"width": 1024, "height": 768},
        storage_state={"origins": [{"origin": address.rstrip("/"), "localStorage": stored}]},
    ) as context:
        page = context.new_page()
        page.wait_for_timeout(_SETTLE_MS)
        page.add_init_script(_STOPWATCH % json.dumps(PLAYABLE[game]))
        page.goto(f"{address}{game}/", wait_until="commit")
        page.wait_for_function("() => window.playableAt", polling=250, timeout=90_000)
        yield page
