"""The processes of a pygame game. A saved state is a fork that waits to be forked again."""

import ctypes
import os
import signal
import socket
import sys
from collections.abc import Sequence
from copy import deepcopy
from importlib.util import find_spec
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from threading import Thread
from typing import Any

from playproof.hosts.serving import Refusal, serve
from playproof.hosts.unmodified.host import Host, Message

_ADOPT_ORPHANS = 36
"""Linux's PR_SET_CHILD_SUBREAPER. It keeps every fork in the family that the checker watches."""
_FORK_WORK, _KEPT_STARTS = 500, 12


def _run_the_game(script: Path, line: Any) -> None:
    from playproof.hosts.pygame.session import Session

    Session(script, line).serve()


class Forks:
    def __init__(self, script: Path) -> None:
        # On macOS, a fork can crash a system library.
        self._script, self.can_fork = script, sys.platform == "linux"
        self._origin: Any = None
        """A process that has loaded pygame, and stands before the game's first line."""
        self._running: Any = None
        self._slots: dict[int, Any] = {}
        self._starts: dict[str, tuple[Connection, Message]] = {}
        """Games that stand at the start of play, since many runs are played on the same seed."""

    def _start(self) -> None:
        if not find_spec("pygame"):
            raise Refusal(
                f"{sys.executable} has no pygame. Install pygame or pygame-ce there, or name "
                'another Python under [game], as in python = ".venv/bin/python"'
            )
        self._origin, theirs = Pipe()
        if not self.can_fork:
            Thread(target=_run_the_game, args=(self._script, theirs), daemon=True).start()
            return
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        if not os.fork():
            try:
                self._origin.close()
                _run_the_game(self._script, theirs)
            except BaseException:
                sys.excepthook(*sys.exc_info())
            os._exit(1)
        theirs.close()

    def _fork(self, line: Connection) -> Connection:
        ours, theirs = Pipe()
        line.send({"fork": True})
        with theirs, socket.socket(fileno=os.dup(line.fileno())) as carrier:
            socket.send_fds(carrier, [b"."], [theirs.fileno()])
        return ours

    def _ask(self, order: Message) -> Message:
        try:
            if self._origin is None:
                self._start()
            if not self.can_fork:
                self._running = self._origin
            elif "seed" in order or "from" in order:
                # A process ends once its line is closed, which dropping it does.
                self._running = self._fork(self._slots.get(order.get("from", -1), self._origin))
            self._running.send(order)
            reply: Message = self._running.recv()
            if "save" in order:
                self._slots[order["save"]] = self._fork(self._running)
        except (EOFError, OSError):
            raise Refusal("its process died, as after a crash in C code or os._exit()") from None
        return reply

    def _begin(self, order: Message) -> Message:
        if (key := repr(order)) not in self._starts:
            if "error" in (played := self._ask(order)):
                return played
            self._starts[key] = self._running, played
        line, played = self._starts[key] = self._starts.pop(key)
        for old in list(self._starts)[:-_KEPT_STARTS]:
            del self._starts[old]
        self._running = self._fork(line)
        return deepcopy(played)

    def play(self, order: Message) -> Message:
        is_usual = "seed" in order and order.keys().isdisjoint(("redraw", "watch", "survey"))
        played = self._begin(order) if is_usual and self.can_fork else self._ask(order)
        played["work"] = played.get("work", 0) + _FORK_WORK * len(order.keys() & {"from", "save"})
        return played

    def picture(self, selectors: Sequence[str]) -> Message:
        return self._ask({"picture": True})


def main(script: Path) -> None:
    serve(Host(Forks(script)).answer)
