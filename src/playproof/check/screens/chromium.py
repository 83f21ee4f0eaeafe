"""Starting a Chromium through Playwright."""

from typing import TYPE_CHECKING

from playproof.hosts.chromium import ADVICE, installed

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_FLAGS = ("--disable-gpu", "--disable-quic")


class NoChromiumError(Exception):
    pass


def launch(playwright: "Playwright", *flags: str) -> "Browser":
    from playwright.sync_api import Error

    failures = []
    for path in installed(lambda: playwright.chromium.executable_path):
        try:
            return playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])
        except Error as error:
            failures.append(f"; {path} did not start: {error.message.splitlines()[0]}")
    raise NoChromiumError(ADVICE + "".join(failures))
