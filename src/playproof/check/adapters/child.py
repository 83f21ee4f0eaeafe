"""A game's process: lines in, lines out, and limits on its time and memory."""

import os
import signal
import subprocess
import threading
import time
import weakref
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Full, Queue
from typing import IO

import psutil

from playproof.core.errors import InputError, quote

_POLL_S = 0.1
_LONGEST_LINE = 32_000_000
_LAST_WORDS = 300


class ChildError(InputError):
    """Its text completes "the game ..."."""


def family(pid: int) -> list[psutil.Process]:
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _end(process: "subprocess.Popen[bytes]", ended: threading.Event) -> None:
    ended.set()
    members = family(process.pid) if process.returncode is None else []
    if hasattr(os, "killpg"):
        with suppress(OSError):  # The group holds those whose parent has already gone.
            os.killpg(process.pid, signal.SIGKILL)
    kill(members)
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()


def _read_lines(pipe: IO[bytes], lines: "Queue[bytes]", ended: threading.Event) -> None:
    with pipe:
        while not ended.is_set():
            line = pipe.readline(_LONGEST_LINE)
            while not ended.is_set():
                with suppress(Full):
                    lines.put(line, timeout=_POLL_S)
                    break
            if not line:
                return


def _keep_tail(pipe: IO[bytes], tail: deque[bytes]) -> None:
    with pipe:
        while chunk := os.read(pipe.fileno(), 1 << 16):
            tail.append(chunk[-4 * _LAST_WORDS :])


class Child:
    def __init__(self, command: Sequence[str], folder: str | None) -> None:
        pipe = subprocess.PIPE
        try:
            # In a session of its own, Ctrl-C reaches only the checker, which then ends it.
            self._process = process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, start_new_session=True
            )
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", error)
            raise ChildError(f"could not be started: {quote(command[0])}: {why}") from None
        self._lines: Queue[bytes] = Queue(32)
        self._tail: deque[bytes] = deque(maxlen=8)
        self._weighed_at = time.monotonic()
        ended = threading.Event()
        self.close = weakref.finalize(self, _end, process, ended)
        reading = (process.stdout, self._lines, ended)
        threading.Thread(target=_read_lines, args=reading, daemon=True).start()
        self._listener = threading.Thread(
            target=_keep_tail, args=(process.stderr, self._tail), daemon=True
        )
        self._listener.start()

    def send(self, text: str) -> None:
        """Up to a pipe's worth, so that it never waits. A dead game shows at `receive`."""
        assert self._process.stdin
        with suppress(OSError, ValueError):
            self._process.stdin.write(text.encode())
            self._process.stdin.flush()

    def _weigh(self, memory_mb: int) -> None:
        used = 0
        for process in family(self._process.pid):
            with suppress(psutil.Error):
                used += process.memory_info().rss
        self._weighed_at = time.monotonic()
        if used > memory_mb * 2**20:
            raise ChildError(f"used more than {memory_mb:,} MB of memory")

    def _obituary(self) -> ChildError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        status = self._process.returncode
        if status is None:
            how = "closed its standard output"
        elif status < 0:
            how = f"died of signal {-status} ({signal.strsignal(-status)})"
        else:
            how = f"exited with status {status}"
        self.close()
        self._listener.join(1)
        words = " ".join(b"".join(self._tail).decode(errors="replace").split())[-_LAST_WORDS:]
        return ChildError(f"{how}; its last words were: {words}" if words else how)

    def receive(self, timeout_s: float, memory_mb: int) -> bytes:
        deadline, is_gone = time.monotonic() + timeout_s, False
        while True:
            if time.monotonic() - self._weighed_at >= _POLL_S:
                self._weigh(memory_mb)
            with suppress(Empty):
                if line := self._lines.get(timeout=_POLL_S):
                    return line
                is_gone = True
            # A process that it started may hold the pipe open after its death.
            if is_gone:
                raise self._obituary()
            is_gone = self._process.poll() is not None
            if time.monotonic() > deadline:
                raise ChildError(f"hung for more than {timeout_s:g} s")
