"""Finding and starting a Chromium."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserType, Playwright

SETTING = "PLAYPROOF_CHROMIUM"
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
_FLAGS = ("--disable-gpu", "--disable-quic")


class NoChromiumError(Exception):
    pass


def installed(chromium: "BrowserType") -> list[str]:
    if chosen := os.environ.get(SETTING):
        return [shutil.which(chosen) or chosen]
    found = [*map(shutil.which, _PROGRAMS), chromium.executable_path]
    return [path for path in found if path and Path(path).exists()]


def launch(playwright: "Playwright", *flags: str) -> "Browser":
    from playwright.sync_api import Error

    failures = []
    for path in installed(playwright.chromium):
        try:
            return playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])
        except Error as error:
            failures.append(f"; {path} did not start: {error.message.splitlines()[0]}")
    raise NoChromiumError(
        f"install Chromium or Chrome, or set {SETTING} to its path{''.join(failures)}"
    )
