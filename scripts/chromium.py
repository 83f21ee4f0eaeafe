"""Makes sure that the browser tests have a Chromium, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from playproof.check.screens.chromium import NoChromiumError, launch
from playproof.hosts.chromium import SETTING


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
        print(
            f"The browser tests need a Chromium, and are never skipped: {trouble}", file=sys.stderr
        )
        sys.exit(2)


if __name__ == "__main__":
    main()
