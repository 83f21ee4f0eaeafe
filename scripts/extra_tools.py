"""Makes sure that the tests marked `extra_tools` have their tools, and installs any that lack."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Tool:
    name: str
    debian_package: str
    programs: tuple[str, ...]
    setting: str | None = None
    """An environment variable that names the program to use instead."""

    @property
    def chosen(self) -> str | None:
        return os.environ.get(self.setting) if self.setting else None

    def find(self) -> str | None:
        candidates = [self.chosen] if self.chosen else self.programs
        return next(filter(None, map(shutil.which, candidates)), None)

    def complaint(self) -> str:
        if self.chosen:
            cause = f"{self.setting} names {self.chosen}, which is not a program"
        else:
            cause = f"install it (Debian's package is {self.debian_package})"
            if self.setting:
                cause += f", or set {self.setting} to its path"
        return f"The tests marked extra_tools need a {self.name}, and are never skipped: {cause}"


FIREFOX = Tool(
    "Firefox",
    "firefox-esr",
    (
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox.exe",
    ),
    setting="PLAYPROOF_FIREFOX",
)
GODOT = Tool("Godot 3 server", "godot3-server", ("godot3-server",))
WEBKIT = (
    Tool("WebKit driver", "webkit2gtk-driver", ("WebKitWebDriver",)),
    Tool("virtual screen", "xvfb", ("xvfb-run",)),
    Tool("key to that screen", "xauth", ("xauth",)),
    Tool("message bus", "dbus-daemon", ("dbus-run-session",)),
)
TOOLS = (FIREFOX, GODOT, *WEBKIT)


def _install(packages: list[str]) -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"Installing {' and '.join(packages)}...", file=sys.stderr, flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update", "-qq"], ["install", "-y", "-qq", *packages]):
            subprocess.run(["apt-get", *command], env=quiet, stdout=sys.stderr, check=False)


def main() -> None:
    if packages := [tool.debian_package for tool in TOOLS if not tool.chosen and not tool.find()]:
        _install(packages)
    if missing := [tool for tool in TOOLS if not tool.find()]:
        print(*(tool.complaint() for tool in missing), sep="\n", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
