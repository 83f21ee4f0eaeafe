"""A replay on the real page, ready to start."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

RUN_PYTHON = "code => playproof.pyodide.runPython(code)"


@contextmanager
def watching(browser: Browser, replay: str) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "replay.json")
        path.write_text(replay, encoding="utf-8")
        command = [sys.executable, "-m", "playproof", "replay", str(path), "--watch"]
        with subprocess.Popen(
            [*command, "--no-browser", "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as server:
            try:
                assert server.stdout
                page = browser.new_page(viewport={"width": 1024, "height": 768})
                page.goto(server.stdout.readline().split()[-1])
                page.locator("#start").wait_for()
                yield page
                page.close()
            finally:
                server.terminate()
