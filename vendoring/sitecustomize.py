"""The first module that the page's Python runs. It only makes the rest of start-up quicker."""

import gc
import sys
import zipimport
from typing import Any

gc.disable()  # Until `browser/host.py` has drawn the page.

# `zipimport` unpacks each module twice: once to learn its file's name, and once to run it.
_unpack = vars(zipimport)["_get_module_code"]
_last: dict[tuple[object, str], object] = {}


def _unpack_once(importer: object, name: str) -> object:
    if (importer, name) in _last:
        return _last.pop((importer, name))
    _last.clear()
    return _last.setdefault((importer, name), _unpack(importer, name))


vars(zipimport)["_get_module_code"] = _unpack_once


def _load_colours(attribute: str) -> Any:
    if attribute.startswith("__"):
        raise AttributeError(attribute)
    if sys.modules["_colorize"] is _colours:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), attribute)


# `traceback` imports this slow module at once, and needs it only after a crash.
_colours = sys.modules["_colorize"] = type(sys)("_colorize")
vars(_colours)["__getattr__"] = _load_colours

# `asyncio` imports it if it can. A page has no sockets.
sys.modules["ssl"] = None  # type: ignore[assignment]
