"""`python -m playproof.hosts.web ACORN PAGE.html`."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playproof.hosts.serving import serve
from playproof.hosts.unmodified.host import Host, Message
from playproof.hosts.web.browser import Browser
from playproof.hosts.web.files import STAGE, Files

_SCRIPTS = (
    *("rewriting", "clock", "chance", "loading", "sound", "animations", "covering", "canvas"),
    *("input", "readings", "survey", "stage"),
)
_LOADING_STEPS = 30

_KEY_CODES = {13: "Enter", 16: "Shift", 17: "Control", 32: " "} | {n: chr(n) for n in range(48, 91)}


def keys_named_in(code: str) -> list[str]:
    """Names that may be keys', whether as a `code`, a `key`, a `keyCode` or in Phaser's way."""
    names = re.findall(r"""["'`](?:key(?:down|up)-)?(\w{1,12}| )["'`]""", code)
    names += re.findall(r"\b(?:Key(?:Codes|board)\.(\w+)|(Key[A-Z]|Digit\d)\b)", code)
    numbers = (
        re.findall(r"(?:===?|case|:|\[)\s*['\"]?(\d\d)\b", code)
        if re.search("keyCode|which", code)
        else []
    )
    named = {each if isinstance(each, str) else "".join(each) for each in names}
    return sorted(named | {_KEY_CODES.get(int(number), "") for number in numbers})


class Tab:
    can_fork = False

    def __init__(self, parser: Path, page: Path) -> None:
        self._parser, self._page = parser, page
        self._browser: Browser | None = None

    def _call(self, function: str, *arguments: object) -> Any:
        assert self._browser
        return self._browser.evaluate(f"stage.call({json.dumps([function, *arguments])})")

    def _start(self, order: Message) -> None:
        """The game is loaded once as it is, to learn which scripts are its own."""
        self._files = files = Files(self._page)
        self._browser = Browser(files.port)
        self._open()
        self._call("play", {**order, "events": [[]] * _LOADING_STEPS})
        needs_webgl = self._call("needsWebgl")
        if needs_webgl:
            self._call("allowWebgl")
            self._call("play", {**order, "events": [[]] * _LOADING_STEPS})
        files.rewrite(lambda text, is_page: self._call("rewrite", text, is_page))
        self._keys = keys_named_in(files.own_code())
        declared = self._call("declared")
        self._open()
        self._call("learn", declared)
        if needs_webgl:
            self._call("allowWebgl")

    def _open(self) -> None:
        assert self._browser
        self._browser.send("Page.navigate", {"url": self._files.origin + STAGE})
        scripts = (Path(__file__).with_name("page") / f"{name}.js" for name in _SCRIPTS)
        code = "\n".join(path.read_text(encoding="utf-8") for path in (self._parser, *scripts))
        self._browser.evaluate(
            f"'use strict';{code}\nstage.open({json.dumps(self._files.page_address())})"
        )

    def play(self, order: Message) -> Message:
        if not self._browser:
            self._start(order)
        played: Message = self._call("play", order)
        if "error" in played:
            played["error"] = (
                self._files.in_own_words(played["error"]) + self._files.what_it_lacks()
            )
        elif order.get("survey"):
            played |= {"keys": self._keys, "note": self._files.what_it_lacks()}
        return played

    def picture(self, selectors: Sequence[str]) -> Message:
        assert self._browser
        clip, regions = self._call("pose", selectors)
        how = {"clip": {**clip, "scale": 1}, "optimizeForSpeed": True}
        return {
            "image": self._browser.send("Page.captureScreenshot", how)["data"],
            "regions": regions,
        }


if __name__ == "__main__":
    serve(Host(Tab(*map(Path, sys.argv[1:]))).answer)
