"""WebKit and an old Chromium, driven over WebDriver."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.command import Command

from scripts import old_chromium
from tests.browser.firefox import Tab


class Driven(Tab):
    def __init__(self, driver):
        self._driver, self._script, self.errors = driver, "", []
        self.keyboard = SimpleNamespace(press=self._press)

    def add_init_script(self, script):
        """WebDriver can run it only once the page is there."""
        self._script += script

    def goto(self, address):
        self._driver.get(address)
        self._driver.execute_script(self._script)

    def evaluate(self, expression, *arguments):
        call = f"(...{json.dumps(arguments)})" if arguments else ""
        script = f"return JSON.stringify(({expression}){call} ?? null)"
        return json.loads(self._driver.execute_script(script))

    def _perform(self, source, actions):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [{**source, "actions": actions}]})

    def screenshot(self, path):
        path.parent.mkdir(exist_ok=True)
        self._driver.save_screenshot(path)


@contextmanager
def _driven(command, options):
    port = free_port()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, **quiet) as process:
        try:
            while process.poll() is None and not is_connectable(port):
                time.sleep(0.1)
            with webdriver.Remote(f"http://localhost:{port}", options=options) as driver:
                yield Driven(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument("--autoplay-policy=allow")
    return _driven(["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver"], options)


def chromium_103():
    options = webdriver.ChromeOptions()
    options.binary_location = str(old_chromium.BROWSER)
    for flag in ("headless", "no-sandbox", "disable-gpu", "disable-dev-shm-usage"):
        options.add_argument(f"--{flag}")
    options.add_argument("--window-size=800,600")
    return _driven([old_chromium.driver()], options)
