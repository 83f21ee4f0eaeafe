"""Runs a crisp-game-lib game on the real library: `python -m playproof.hosts.crisp LIB GAME`."""

import json
import sys
from pathlib import Path
from typing import Any

from playproof.hosts.serving import Refusal, serve

_HERE = Path(__file__).parent
_V8_FLAGS = ("--min-semi-space-size=16",)
"""Games make much short-lived garbage. This also drops mini-racer's `--single-threaded`."""
_LIBRARY_END = "})(window || {});"


def _script(name: str) -> str:
    return (_HERE / f"crisp_{name}.js").read_text(encoding="utf-8")


class Host:
    def __init__(self, library: Path, game: Path) -> None:
        self._library, self._game = library, game
        self._v8: Any = None

    def _start(self) -> None:
        try:
            from py_mini_racer import MiniRacer, init_mini_racer
        except ImportError:
            raise Refusal(
                'it needs mini-racer: in the Playproof checkout, run pip install ".[crisp]"'
            ) from None
        try:
            source = self._game.read_bytes()
        except OSError as error:
            raise Refusal(str(error.strerror)) from None
        is_wide = source.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = source.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
        body, _, rest = self._library.read_text(encoding="utf-8").rpartition(_LIBRARY_END)
        init_mini_racer(flags=_V8_FLAGS)
        self._v8 = v8 = MiniRacer()
        v8.eval(_script("page"))
        v8.eval(f"{body}\n{_script('hook')}{_script('shortcut')}\n{_LIBRARY_END}{rest}")
        v8.eval(_script("source") + _script("draws") + _script("host"))
        # The library starts asynchronously, and has done so by the next call.
        v8.eval(f"__host.load({json.dumps(text)}, {json.dumps(str(self._game))})")

    def answer(self, requests: str) -> str:
        if self._v8 is None:
            self._start()
        return str(self._v8.eval(f"__host.answer({json.dumps(requests)})"))


if __name__ == "__main__":
    serve(Host(*map(Path, sys.argv[1:])).answer)
