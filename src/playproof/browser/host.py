"""Running a `Page` in the browser: it wakes for an input or a due timer, and is idle otherwise."""

import gc
from collections.abc import Callable
from importlib import import_module

import js
from pyodide.ffi import create_proxy

from playproof.browser.device import BrowserDevice
from playproof.browser.dom import Surface
from playproof.browser.inputs import listen
from playproof.catalog import package_of_page
from playproof.core.page import Input, Page, Tap, Visibility, Visit
from playproof.core.theatre import NEXT_FRAME


class Host:
    def __init__(self, game: str, report_crash: Callable[[str, str | None], None]) -> None:
        self._report_crash = report_crash
        self._crashed = self._is_stepping = False
        self._waiting: list[Input | None] = []
        self._surface = Surface(js.document.getElementById("app"))
        self._wake = create_proxy(lambda: self.dispatch(None))
        self._on_frame = create_proxy(self._frame)
        self._alarm = 0
        self._awaits_frame = False
        self._clock = int(js.performance.now())
        device = BrowserDevice(self._surface, self.dispatch, self._guard)
        replay = js.document.body.getAttribute("data-replay") or None
        module = import_module(f"{package_of_page(game)}.ui.page")
        self.page: Page = module.make_page(device, replay)
        listen(self.dispatch, device.unlock_audio)
        self.page.handle(Visit(js.location.hash.removeprefix("#")))
        for fetched in device.take_arrivals():
            self.page.handle(fetched)
        for word in js.playproof.heard:  # While Python was loading.
            self.page.handle(Tap("heard", word))
        self.dispatch(Visibility(js.document.hidden))
        # The runtime starts with the collector off. What it has made by now lasts for good.
        gc.freeze()
        gc.enable()

    def dispatch(self, event: Input | None) -> bool:
        """Changing the document can itself raise an event, as when a field that has the focus
        goes. That one waits its turn."""
        if self._is_stepping:
            self._waiting.append(event)
            return False
        self._is_stepping = True
        handled = self._guard(lambda: self._step(event))
        self._is_stepping = False
        while self._waiting:
            self.dispatch(self._waiting.pop(0))
        return handled

    def _guard(self, work: Callable[[], object]) -> bool:
        if self._crashed:
            return False
        try:
            return bool(work())
        except Exception:
            import traceback

            self._crashed = True
            self._report_crash(traceback.format_exc(), self.page.replay())
            return False

    def _frame(self, _: float) -> None:
        self._awaits_frame = False
        self.dispatch(None)

    def _step(self, event: Input | None) -> bool:
        # The time up to an input belongs to the state before it, so it passes first.
        now = int(js.performance.now())
        self.page.elapse(now - self._clock)
        self._clock = now
        handled = event is not None and self.page.handle(event)
        self._surface.show(self.page.render())
        if self._alarm:
            js.clearTimeout(self._alarm)
        due, self._alarm = self.page.due_in(), 0
        if due == NEXT_FRAME and not self._awaits_frame:
            self._awaits_frame = True
            js.requestAnimationFrame(self._on_frame)
        elif due not in (None, NEXT_FRAME):
            self._alarm = js.setTimeout(self._wake, due)
        return handled
