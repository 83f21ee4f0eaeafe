"""Runs a crisp-game-lib game on the real library: `python -m playproof.hosts.crisp LIB GAME`."""

import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from playproof.hosts.serving import Refusal, serve

_HERE = Path(__file__).parent
_V8_FLAGS = ("--min-semi-space-size=16",)
"""Games make much short-lived garbage. This also drops mini-racer's `--single-threaded`."""
_IMAGE = re.compile(r"""["'`]([^"'`\n]+\.(?:png|gif|jpe?g|webp|bmp))["'`]""", re.IGNORECASE)
_LIBRARY_END = "})(window || {});"


def _script(name: str) -> str:
    return (_HERE / f"crisp_{name}.js").read_text(encoding="utf-8")


def _images(source: str, folder: Path) -> dict[str, object]:
    """Those that the source names and that can be read, with a number for each pixel."""
    images: dict[str, object] = {}
    for name in _IMAGE.findall(source):
        from PIL import Image

        # A collection of games has one page for all, in the folder above theirs.
        path = folder / name if (folder / name).exists() else folder.resolve().parent / name
        with suppress(OSError), Image.open(path) as image:
            words = memoryview(image.convert("RGBA").tobytes()).cast("I")
            pixels = [each if each >> 24 else 0 for each in words]
            images[name] = {"width": image.width, "height": image.height, "pixels": pixels}
    return images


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
        given = [text, str(self._game), _images(text, self._game.parent)]
        v8.eval(f"__host.load(...{json.dumps(given)})")

    def answer(self, requests: str) -> str:
        if self._v8 is None:
            self._start()
        reply = self._v8.eval(f"__host.answer({json.dumps(requests)})")
        return str(reply or self._v8.eval("__host.answered()"))


if __name__ == "__main__":
    serve(Host(*map(Path, sys.argv[1:])).answer)
