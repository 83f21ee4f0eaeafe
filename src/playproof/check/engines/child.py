"""An engine's process. The worker that starts it is watched, which limits its time and memory."""

import os
import shutil
import subprocess
import tempfile
import threading
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue

import psutil

from playproof.check.play.processes import cause_of_death, end_family
from playproof.core.errors import InputError, quote
from playproof.hosts.serving import SCRATCH_SETTING

_POLL_S = 0.1
_LONGEST_LINE = 32_000_000
_LAST_WORDS = 300


class ChildError(InputError):
    """Its text completes the sentence "the game ..."."""


def _end(process: psutil.Popen, owner: int, scratch: str) -> None:
    if owner == os.getpid():  # A forked copy of the checker leaves its parent's engine alone.
        end_family(process)
        with suppress(OSError), process.stdin:
            process.wait()
        shutil.rmtree(scratch, ignore_errors=True)


def _read_lines(process: psutil.Popen, lines: "Queue[bytes]") -> None:
    with process.stdout as pipe:
        while line := pipe.readline(_LONGEST_LINE):
            lines.put(line)
    lines.put(b"")


def _keep_tail(process: psutil.Popen, tail: deque[bytes]) -> None:
    with process.stderr as pipe:
        while chunk := os.read(pipe.fileno(), 1 << 16):
            tail.append(chunk[-4 * _LAST_WORDS :])


class Child:
    def __init__(self, command: Sequence[str], folder: str, settings: Mapping[str, str]) -> None:
        pipe, scratch = subprocess.PIPE, tempfile.mkdtemp(dir=os.environ.get(SCRATCH_SETTING))
        env = {**os.environ, **settings, SCRATCH_SETTING: scratch}
        try:
            process = psutil.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, env=env
            )
        except (OSError, ValueError) as error:
            Path(scratch).rmdir()
            why = getattr(error, "strerror", error)
            raise ChildError(f"could not be started: {quote(command[0])}: {why}") from None
        self._process, self.owner = process, os.getpid()
        self._lines, self._tail = Queue[bytes](32), deque[bytes](maxlen=8)
        self.close = weakref.finalize(self, _end, process, self.owner, scratch)
        threading.Thread(target=_read_lines, args=(process, self._lines), daemon=True).start()
        self._errors = threading.Thread(target=_keep_tail, args=(process, self._tail), daemon=True)
        self._errors.start()

    def send(self, text: str) -> None:
        """If the game has died, `receive` will say so."""
        with suppress(OSError, ValueError):
            self._process.stdin.write(text.encode())
            self._process.stdin.flush()

    def receive(self) -> bytes:
        is_gone = False
        while not is_gone:
            # A process that it started may hold the pipe open after its death.
            is_gone = self._process.poll() is not None
            with suppress(Empty):
                if line := self._lines.get(timeout=_POLL_S):
                    return line
                is_gone = True
        try:
            how = cause_of_death(self._process.wait(1) or 0)
        except psutil.TimeoutExpired:
            how = "closed its standard output"
        self.close()
        self._errors.join(1)
        words = " ".join(b"".join(self._tail).decode(errors="replace").split())[-_LAST_WORDS:]
        raise ChildError(f"{how}; its last words were: {words}" if words else how)

    def stray_line(self, patience_s: float) -> bytes:
        """A line that comes although none is due, or else nothing. Blank lines do not count."""
        with suppress(Empty):
            while (line := self._lines.get(timeout=patience_s)).isspace():
                pass
            return line
        return b""
