"""The first module that the page's Python runs. It only makes start-up quicker and lighter."""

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


class _Future:
    """What Pyodide makes of a promise. Pages use `then` and `catch`, and never await."""

    def __init__(self) -> None:
        self._outcome: tuple[bool, Any] | None = None
        self._waiting: list[tuple[Any, Any, _Future]] = []

    def done(self) -> bool:
        return self._outcome is not None

    def set_result(self, value: Any) -> None:
        self._settle(True, value)

    def set_exception(self, error: Any) -> None:
        self._settle(False, error)

    def _settle(self, is_kept: bool, value: Any) -> None:
        self._outcome, waiting, self._waiting = (is_kept, value), self._waiting, []
        for kept, broken, following in waiting:
            if handler := kept if is_kept else broken:
                following._follow(handler, value)
            else:
                following._settle(is_kept, value)

    def _follow(self, handler: Any, value: Any) -> None:
        try:
            result = handler(value)
        except Exception as error:
            self.set_exception(error)
        else:
            if isinstance(result, _Future):
                result.then(self.set_result, self.set_exception)
            else:
                self.set_result(result)

    def then(self, kept: Any, broken: Any = None) -> "_Future":
        self._waiting.append((kept, broken, following := _Future()))
        if self._outcome:
            self._settle(*self._outcome)
        return following

    def catch(self, broken: Any) -> "_Future":
        return self.then(None, broken)


def _stand_in(name: str, **members: object) -> Any:
    vars(module := type(sys)(name)).update(members)
    return sys.modules.setdefault(name, module)


# Pyodide starts an event loop and a package installer. They are a third of the standard library
# that it loads, and no page has a use for either. `precompile.py` leaves them out.
_loop: Any = _stand_in("asyncio", create_future=_Future, get_event_loop=lambda: _loop)
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
_nowhere = object()
_stand_in(
    "pyodide._package_loader", SITE_PACKAGES=_nowhere, DSO_DIR=_nowhere, init_loaded_packages=list
)
# The libraries want only what this Python has already.
_stand_in("typing_extensions", __getattr__=lambda name: getattr(__import__("typing"), name))
