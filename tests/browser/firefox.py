"""A stock Firefox, driven over WebDriver BiDi. Playwright can drive only its own patched build."""

import base64
import json
import os
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

from websockets.sync.client import connect

from scripts.extra_tools import FIREFOX

_PATIENCE_S = 90
_PREFERENCES = {
    # It talks to the test's server and to nothing else. No name resolves, and nothing asks for one.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # A server has no sound card, and Firefox plays nothing without one.
    "media.cubeb.force_mock_context": True,
    # Optimising all of Python in the background takes longer than a test lasts.
    "javascript.options.wasm_optimizingjit": False,
}
_KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "ArrowLeft": "\ue012", "ArrowRight": "\ue014"}
# The middle of an element, once it is there and nothing covers it.
_REACH = """(selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
  return middle && element.contains(document.elementFromPoint(...middle)) && middle;
}"""


class Tab:
    """Its methods are named after Playwright's, so that a `Child` can sit at it."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.errors = []
        wanted = {"unhandledPromptBehavior": "accept"}
        self._send("session.new", capabilities={"alwaysMatch": wanted})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]
        self.keyboard = SimpleNamespace(press=self._press)

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(_PATIENCE_S))).get("id") != number:
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def _ask(self, method, **params):
        return self._send(method, context=self._context, **params)

    def add_init_script(self, script):
        self._send("script.addPreloadScript", functionDeclaration=f"() => {{{script}}}")

    def set_size(self, width, height):
        self._ask("browsingContext.setViewport", viewport={"width": width, "height": height})

    def goto(self, address):
        self._ask("browsingContext.navigate", url=address, wait="interactive")

    def evaluate(self, expression, *arguments):
        """With arguments, the expression is a function to call."""
        call = f"(...{json.dumps(arguments)})" if arguments else ""
        reply = self._send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}){call} ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def wait_for_timeout(self, ms):
        time.sleep(ms / 1000)

    def until(self, expression, *arguments):
        deadline = time.monotonic() + _PATIENCE_S
        while not (value := self.evaluate(expression, *arguments)):
            assert not self.errors and time.monotonic() < deadline, (
                expression,
                arguments,
                self.errors,
            )
            self.wait_for_timeout(50)
        return value

    def wait_for_selector(self, selector):
        self.until("(selector) => !!document.querySelector(selector)", selector)

    def get_attribute(self, selector, name):
        self.wait_for_selector(selector)
        return self.evaluate(
            "(s, name) => document.querySelector(s).getAttribute(name)", selector, name
        )

    def all_texts(self, selector):
        self.wait_for_selector(selector)
        return self.evaluate(
            "(s) => [...document.querySelectorAll(s)].map((x) => x.innerText)", selector
        )

    def inner_text(self, selector):
        return self.all_texts(selector)[0]

    def _perform(self, source, actions):
        self._ask("input.performActions", actions=[{**source, "actions": actions}])

    def stroke(self, *selectors, pointer="mouse"):
        """Press on the first element, and let go on the last."""
        points = [self.until(_REACH, selector) for selector in selectors]
        first, *rest = ({"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self._perform(source, [first, down, *rest, up])

    def click(self, selector):
        self.stroke(selector)

    def _press(self, *keys, delay=0):
        actions = []
        for key in keys:
            down, up = (
                {"type": kind, "value": _KEYS.get(key, key)} for kind in ("keyDown", "keyUp")
            )
            actions += [down, *[{"type": "pause", "duration": delay}] * bool(delay), up]
        self._perform({"type": "key", "id": "keyboard"}, actions)

    @contextmanager
    def hidden(self):
        """Another tab is in front meanwhile."""
        other = self._send("browsingContext.create", type="tab")["context"]
        self.until("document.hidden")
        yield
        self._send("browsingContext.close", context=other)
        self._ask("browsingContext.activate")
        self.until("!document.hidden")

    def screenshot(self, path):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(base64.b64decode(self._ask("browsingContext.captureScreenshot")["data"]))


def _address(process, profile):
    deadline = time.monotonic() + _PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        try:
            server = json.loads((profile / "WebDriverBiDiServer.json").read_text())
            return f"ws://{server['ws_host']}:{server['ws_port']}/session"
        except (OSError, ValueError):
            time.sleep(0.1)
    raise AssertionError(f"Firefox did not start: {(profile / 'log').read_text()}")


@contextmanager
def firefox(profile):
    program = FIREFOX.find()
    assert program, "These tests need a Firefox. scripts/test --extra-tools installs one."
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    # Without the first of these, a released Firefox ignores `services.settings.server`.
    settings = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    environment = {**os.environ, **settings, "HOME": str(profile)}
    with (
        (profile / "log").open("w") as log,
        subprocess.Popen([program, *flags], env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            address = _address(process, profile)
            with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
