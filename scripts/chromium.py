"""Finding and starting a Chromium. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

SETTING = "PLAYPROOF_CHROMIUM"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_FLAGS = ("--disable-gpu", "--disable-quic")


class NoChromiumError(Exception):
    pass


def _candidates(playwright: Playwright) -> list[str]:
    if chosen := os.environ.get(SETTING):
        return [shutil.which(chosen) or chosen]
    found = [*map(shutil.which, _PROGRAMS), playwright.chromium.executable_path]
    return [path for path in found if path and Path(path).exists()]


def launch(playwright: Playwright) -> Browser:
    failures = []
    for path in _candidates(playwright):
        try:
            return playwright.chromium.launch(executable_path=path, args=_FLAGS)
        except Error as error:
            failures.append(f"\n  {path} did not start: {error.message.splitlines()[0]}")
    raise NoChromiumError(
        "The browser tests need a Chromium, and they are never skipped. Install Chromium or "
        f"Chrome, or set {SETTING} to its path.{''.join(failures)}"
    )


def _installers() -> Iterator[list[list[str]]]:
    """Ways to install one, each a list of commands."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and shutil.which("apt-get"):
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    libraries = ["--with-deps"] if is_root else []
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]]


def _trouble() -> NoChromiumError | None:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except NoChromiumError as error:
            return error
    return None


def main() -> None:
    trouble = _trouble()
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for commands in () if os.environ.get(SETTING) else _installers():
        if trouble:
            print("Installing Chromium...", file=sys.stderr, flush=True)
            for command in commands:
                subprocess.run(command, env=quiet, stdout=sys.stderr, check=False)
            trouble = _trouble()
    if trouble:
        print(trouble, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
