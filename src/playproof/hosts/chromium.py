"""Finding a Chromium."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

SETTING = "PLAYPROOF_CHROMIUM"
ADVICE = f"install Chromium or Chrome, or set {SETTING} to its path"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def installed(playwrights_own: Callable[[], str]) -> Iterator[str]:
    """The system's come first, and then the one that Playwright may have downloaded."""
    if chosen := os.environ.get(SETTING):
        yield shutil.which(chosen) or chosen
        return
    yield from filter(None, map(shutil.which, _PROGRAMS))
    if (path := playwrights_own()) and Path(path).exists():
        yield path
