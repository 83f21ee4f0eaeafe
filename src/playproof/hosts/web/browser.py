"""A Chromium with one tab, spoken to over a pipe.

Playwright listens to every frame and request, which would cost more than the game does. Every run
loads the page again, and the fair player needs an answer every ten frames.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from playproof.hosts.chromium import ADVICE, installed
from playproof.hosts.serving import SCRATCH_SETTING, Refusal

_FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--no-first-run", "--mute-audio", "--lang=en-US"),
    *(
        "--disable-gpu",
        "--enable-unsafe-swiftshader",
        "--hide-scrollbars",
        "--touch-events=enabled",
    ),
    *("--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--disable-extensions", "--disable-breakpad", "--disable-dev-shm-usage"),
    *("--disable-ipc-flooding-protection", "--disable-hang-monitor", "--password-store=basic"),
    "--use-mock-keychain",
    # Each run compiles the game afresh, and ends before the slowest compiler has paid for itself.
    "--js-flags=--no-turbofan",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--proxy-bypass-list=<-loopback>",  # Even this machine's own ports go to the proxy.
    "--disable-features=SpareRendererForSitePerProcess,Translate,OptimizationHints,MediaRouter",
)
_WINDOW = {"width": 1_024, "height": 768, "deviceScaleFactor": 1, "mobile": False}


def _playwrights_own() -> str:
    with suppress(ImportError):
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            return playwright.chromium.executable_path
    return ""


def _launch(command: list[str], reads: int, writes: int, **how: Any) -> None:
    if sys.platform == "win32":
        from msvcrt import get_osfhandle

        handles = list(map(get_osfhandle, (reads, writes)))
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        command = [*command, "--remote-debugging-io-pipes={},{}".format(*handles)]
        subprocess.Popen(command, close_fds=False, **how)
    else:
        # Chromium takes the pipe as descriptors 3 and 4, and will not run its sandbox as root.
        command = [*command, *["--no-sandbox"] * (os.geteuid() == 0)]
        shell = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", *command]
        subprocess.Popen(shell, **{**how, "stdin": reads, "stdout": writes})


class Browser:
    """Every request of its page goes to the proxy at `port`, so it can reach no network."""

    def __init__(self, port: int) -> None:
        self._numbers, self._pending = count(1), b""
        self._session: dict[str, str] = {}
        failures = []
        for program in installed(_playwrights_own):
            folder = Path(tempfile.mkdtemp(dir=os.environ.get(SCRATCH_SETTING)))
            try:
                self._start(os.path.abspath(program), folder, port)  # noqa: PTH100
                break
            except (Refusal, OSError) as error:
                said = (folder / "log").read_text(errors="replace").split()
                failures.append(f"; {program} did not start: {' '.join(said)[:300] or error}")
        else:
            raise Refusal(f"there is no browser: {ADVICE}{''.join(failures)}")
        self.send("Emulation.setDeviceMetricsOverride", _WINDOW)

    def _start(self, program: str, folder: Path, port: int) -> None:
        (reads, self._to), (self._from, writes) = os.pipe(), os.pipe()
        own = f"--proxy-server=127.0.0.1:{port}", f"--user-data-dir={folder}", "about:blank"
        # It makes a socket in its temporary folder, and a socket's path must be short.
        env = {**os.environ, "TMPDIR": ".", "XDG_CONFIG_HOME": str(folder), "TZ": "UTC"}
        with (folder / "log").open("wb") as log:
            how = {
                "stdin": subprocess.DEVNULL,
                "stdout": log,
                "stderr": log,
                "env": env,
                "cwd": folder,
            }
            _launch([program, *_FLAGS, *own], reads, writes, **how)
        os.close(reads)
        os.close(writes)
        tabs = [
            each for each in self.send("Target.getTargets")["targetInfos"] if each["type"] == "page"
        ]
        tab = tabs[0] if tabs else self.send("Target.createTarget", {"url": "about:blank"})
        self._session = self.send(
            "Target.attachToTarget", {"targetId": tab["targetId"], "flatten": True}
        )

    def _message(self) -> Any:
        parts = [self._pending]
        while b"\0" not in parts[-1]:
            parts.append(os.read(self._from, 1 << 20))
            if not parts[-1]:
                raise Refusal("the browser died")
        text, _, self._pending = b"".join(parts).partition(b"\0")
        return json.loads(text)

    def send(self, method: str, parameters: object = None) -> Any:
        number = next(self._numbers)
        request = {"id": number, "method": method, "params": parameters or {}, **self._session}
        with suppress(OSError), open(self._to, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(request).encode() + b"\0")
        while (reply := self._message()).get("id") != number:
            if reply.get("method") == "Inspector.targetCrashed":
                raise Refusal("its page crashed, as one does that runs out of memory")
        if "error" in reply:
            raise Refusal(f"its page was lost: {reply['error']['message']}")
        return reply["result"]

    def evaluate(self, code: str) -> Any:
        """The code gives JSON as text, or a promise of that."""
        how = {"expression": code, "awaitPromise": True, "returnByValue": True}
        reply = self.send("Runtime.evaluate", how)
        if "exceptionDetails" in reply:
            raise Refusal(f"its page could not be run: {reply['result'].get('description')}")
        return json.loads(reply["result"]["value"])
