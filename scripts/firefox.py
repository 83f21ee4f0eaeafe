"""Makes sure that the browser tests have a Firefox, and installs one if there is none."""

import os
import shutil
import subprocess
import sys

SETTING = "PLAYPROOF_FIREFOX"
_PROGRAMS = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
)


def installed() -> str | None:
    chosen = os.environ.get(SETTING)
    return next(filter(None, map(shutil.which, [chosen] if chosen else _PROGRAMS)), None)


def _install() -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Firefox...", file=sys.stderr, flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update", "-qq"], ["install", "-y", "-qq", "firefox-esr"]):
            subprocess.run(["apt-get", *command], env=quiet, stdout=sys.stderr, check=False)


def main() -> None:
    chosen = os.environ.get(SETTING)
    if not chosen and not installed():
        _install()
    if not installed():
        remedy = f"install it, or set {SETTING} to its path"
        cause = f"{SETTING} names {chosen}, which is not a program" if chosen else remedy
        print(f"The browser tests need a Firefox, and are never skipped: {cause}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
