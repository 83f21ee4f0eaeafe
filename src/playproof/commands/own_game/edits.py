"""Serving a developer's game anew at each edit of a file that it is made from."""

import json
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

from playproof.check.reports.wording import printable
from playproof.commands.output import cause_of, messages
from playproof.commands.own_game.packing import packed
from playproof.commands.own_game.request import Request
from playproof.commands.own_game.sources import modules_from
from playproof.site.own_game.build import assemble_own
from playproof.site.own_game.page import missing_page
from playproof.site.responses import Site

_LOOK_EVERY_S = 0.2
Stamps = dict[Path, tuple[int, int] | None]


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _stamps(files: Iterable[Path]) -> Stamps:
    return {file: _stamp(file) for file in files}


class Edits:
    """It looks at a few files in turn, since the game's folder may be a whole home directory."""

    def __init__(self, request: Request) -> None:
        self._request, self._problem = request, ""
        self.site = Site({}, missing_page())
        self._seen = _stamps(self._imported())
        self._rebuild()
        self._publish()

    def _imported(self) -> set[Path]:
        main = self._request.file.resolve()
        return modules_from([main], [main.parent])

    def _rebuild(self) -> None:
        game, files = packed(self._request)
        # A file keeps its stamp from before the trial, so that an edit during it is not missed.
        self._seen = {file: self._seen.get(file) or _stamp(file) for file in files}
        self._edition = str(time.time_ns())
        self._files = assemble_own(game, self._request.seed, self._edition)

    def _publish(self) -> None:
        news = json.dumps({"edition": self._edition, "problem": self._problem})
        self.site.publish({**self._files, "edition.json": news.encode()})

    def _next_edit(self) -> Path:
        while True:
            time.sleep(_LOOK_EVERY_S)
            # The mend may lie in a module that the last good version did not have.
            now = _stamps({*self._seen, *(self._imported() if self._problem else ())})
            if edited := [file for file, stamp in now.items() if stamp != self._seen.get(file)]:
                time.sleep(_LOOK_EVERY_S / 2)  # An editor may save in several steps.
                self._seen = _stamps({*now, *self._imported()})
                return min(edited)

    def follow(self) -> NoReturn:
        while True:
            edited = self._next_edit()
            try:
                self._rebuild()
            except Exception as error:
                self._problem = "\n".join(map(printable, cause_of(error).split("\n")))
                told = f"{self._problem}\nThe last good version is still being served."
            else:
                self._problem, told = "", f"Reloaded after a change to {printable(edited.name)}."
            self._publish()
            messages.print(told)
