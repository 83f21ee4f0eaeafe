"""Loading a developer's game in the web worker, and answering the page's requests in JSON."""

import gc
import json
import os
import sys
import traceback
import zipfile
from pathlib import Path
from types import ModuleType
from typing import Any

from playproof.browser.own_game import declarations
from playproof.browser.own_game.declarations import Plan
from playproof.browser.own_game.session import Session

_ROOT = Path("/game")
_ARCHIVE = "/game.zip"
"""`worker.js` puts the developer's files here."""


def _load(launch: dict[str, Any]) -> Plan:
    """The file is run as the checker runs it: beside its neighbours, and not as `__main__`."""
    declarations.install(launch["declarations"])
    with zipfile.ZipFile(_ARCHIVE) as archive:
        archive.extractall(_ROOT)
    path = _ROOT / launch["file"]
    sys.path[:0] = [str(_ROOT / folder) for folder in launch["import_folders"]]
    (working_folder := _ROOT / launch["working_folder"]).mkdir(parents=True, exist_ok=True)
    os.chdir(working_folder)
    module = sys.modules["_playproof_target"] = ModuleType("_playproof_target")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    sys.modules.setdefault(path.stem, module)
    values = (vars(module).get("PLAN"), *vars(module).values())
    return next(value for value in values if isinstance(value, Plan))


def _told(error: BaseException) -> str:
    """The traceback, with only the developer's own lines."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename.startswith(f"{_ROOT}/")]
    lines = [*traceback.format_list(theirs), *traceback.format_exception_only(error)]
    return "".join(lines).replace(f"{_ROOT}/", "")


class Answerer:
    _plan: Plan
    _options: dict[str, object]
    _session: Session

    def answer(self, request: str) -> str:
        try:
            return json.dumps(self._do(json.loads(request)))
        except BaseException as error:  # A game may also call `sys.exit`.
            return json.dumps({"error": _told(error)})

    def _do(self, request: dict[str, Any]) -> dict[str, object]:
        match request["do"]:
            case "load":
                gc.enable()  # The runtime starts with the collector off.
                self._plan = _load(request)
                self._options = {**self._plan.options, **request["options"]}
                return {}
            case "save":
                return {"replay": self._session.recorder.replay().dumps()}
            case "start":
                self._session = Session(self._plan.game, int(request["seed"]), self._options)
            case "elapse":
                for button, is_down in request["changes"]:
                    self._session.want(button, is_down)
                self._session.elapse(request["ms"])
        return self._screen()

    def _screen(self) -> dict[str, object]:
        assert self._plan.render
        game = self._session.game
        outcome = game.outcome()
        return {
            "html": str(self._plan.render(game.view())),
            "score": float(outcome.score),
            "ms": outcome.duration_ms,
            "over": bool(outcome.over),
            "won": bool(outcome.won),
        }
