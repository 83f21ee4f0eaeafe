"""One worker process, watched from outside so that no hang or crash of a game can stop a check."""

import ctypes
import mmap
import os
import pickle
import re
import shutil
import signal
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from playproof.check.play.guard import GameError, Limits, Whereabouts
from playproof.check.play.processes import cause_of_death, end_family, family
from playproof.check.players.runner import Runner
from playproof.check.workers.serving import READY, STACK_FILE, WHEREABOUTS_FILE, serve

Recipe = bytes | Callable[[], Runner]
"""What makes a worker's runner. A pickled one gets a new interpreter, and any other a fork."""

_LOOK_EVERY_S = 0.1
_LOOKS_BETWEEN_HEADCOUNTS = 3
_START = f"import sys; sys.path[:0] = sys.argv[3:]; import {serve.__module__} as s; s.serve(*sys.argv[1:3])"  # noqa: E501
_STARTING = threading.Lock()
"""A fork must not inherit the far ends of the pipes of another worker that is just starting."""


def _launch(recipe: Recipe, folder: str, pipes: tuple[int, ...]) -> psutil.Process:
    """It gets a session of its own, so that Ctrl-C reaches only the checker, which then ends it."""
    (jobs, _, _, answers), checker = pipes, str(os.getpid())
    if isinstance(recipe, bytes):
        command = [sys.executable, "-P", "-c", _START, folder, checker, *sys.path]
        # Dask and tox fix the hash seed, which would hide a game's reliance on it.
        env = {**os.environ, "PYTHONHASHSEED": "random"}
        return psutil.Popen(command, stdin=jobs, stdout=answers, env=env, start_new_session=True)
    with warnings.catch_warnings(action="ignore"):  # The fork uses no other thread's locks.
        pid = os.fork()
    if not pid:
        _STARTING.release()  # The game may itself load a plan, which starts a worker.
        _processes.clear()
        os.setsid()
        os.dup2(jobs, 0)
        os.dup2(answers, 1)
        for descriptor in pipes:
            os.close(descriptor)
        serve(folder, checker, recipe)
    return psutil.Process(pid)


def _bytes_of(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0


def _share_of(process: psutil.Process) -> int:
    """Forks and a browser's processes share most of their pages. This is slow to find out."""
    with suppress(psutil.Error):
        memory = process.memory_full_info()
        return int(getattr(memory, "pss", memory.uss))
    return _bytes_of(process)


class WorkerProcess:
    def __init__(self, recipe: Recipe, limits: Limits) -> None:
        self._limits, self._folder = limits, Path(tempfile.mkdtemp(prefix="playproof-"))
        (self._folder / WHEREABOUTS_FILE).write_bytes(bytes(ctypes.sizeof(Whereabouts)))
        with (self._folder / WHEREABOUTS_FILE).open("r+b") as file:
            self._shared = mmap.mmap(file.fileno(), 0)
        with _STARTING:
            their_jobs, jobs, answers, their_answers = pipes = (*os.pipe(), *os.pipe())
            self._process = _launch(recipe, str(self._folder), pipes)
            os.close(their_jobs)
            os.close(their_answers)
        self._jobs, self._answers = os.fdopen(jobs, "wb"), os.fdopen(answers, "rb")
        self._recipe, self._is_new = b"" if callable(recipe) else pickle.dumps(recipe), True
        # A fork shares the caller's memory, which is not the game's.
        inherited = _bytes_of(psutil.Process()) if callable(recipe) else 0
        self._most_bytes = limits.memory_mb * 2**20 + inherited
        self._busy, self._stopping = threading.Lock(), threading.Event()
        self._fault = GameError("a worker was stopped before it had answered")
        self.watcher = threading.Thread(target=self._watch, daemon=True)
        self.watcher.start()

    def perform(self, job: bytes) -> object:
        """Give the task's result, or else the exception that it came to."""
        with self._busy, suppress(OSError, ValueError, EOFError, pickle.UnpicklingError):
            # Python may print something of its own as it starts.
            while self._is_new and (line := self._answers.readline()):
                self._is_new = not line.endswith(READY)
            self._jobs.write(self._recipe + pickle.dumps(job))
            self._jobs.flush()
            self._recipe = b""
            return pickle.loads(pickle.load(self._answers))
        self.watcher.join(10)  # It is likely to be finding out why.
        self.close()
        return self._fault

    def close(self) -> None:
        self._stopping.set()
        self.watcher.join()

    def _wait_for_trouble(self) -> str | None:
        seen, since, looks, members = b"", 0.0, 0, [self._process]
        shared = 0  # These bytes were counted more than once, when that was last worked out.
        while not self._stopping.wait(_LOOK_EVERY_S):
            with suppress(psutil.TimeoutExpired):
                return f"ended its process, which {cause_of_death(self._process.wait(0) or 0)}"
            if (looks := looks + 1) % _LOOKS_BETWEEN_HEADCOUNTS == 0:
                members = family(self._process)
            if (counted := sum(map(_bytes_of, members))) - shared > self._most_bytes:
                own = _bytes_of(self._process) + sum(map(_share_of, members[1:]))
                if own > self._most_bytes:
                    return f"used more than {self._limits.memory_mb:,} MB of memory"
                shared = counted - own
            shared = min(shared, counted - _bytes_of(self._process))
            if seen != (now := self._shared[:]):
                seen, since = now, time.monotonic()
            timeout_s = Whereabouts.from_buffer_copy(now).timeout_s
            if timeout_s and time.monotonic() - since > timeout_s:
                return f"hung for more than {timeout_s:g} s"
        return None

    def _stack(self) -> list[tuple[str, str]]:
        with suppress(AttributeError, psutil.Error):  # Windows has no such signal.
            self._process.send_signal(signal.SIGUSR1)
            time.sleep(_LOOK_EVERY_S)
        with suppress(OSError):
            # The dump spells characters outside ASCII as escapes.
            dump = (self._folder / STACK_FILE).read_text("unicode_escape", errors="replace")
            return re.findall(r'File "(.*)", line (\d+)', dump)
        return []

    def _watch(self) -> None:
        """Ending the process closes its pipes, which wakes the thread that waits for an answer."""
        try:
            if trouble := self._wait_for_trouble():
                at = Whereabouts.from_buffer_copy(self._shared)
                self._fault = at.blame(trouble, self._stack())
        finally:
            end_family(self._process)
            self._process.wait()
            with self._busy, suppress(OSError), self._shared, self._answers, self._jobs:
                pass
            shutil.rmtree(self._folder, ignore_errors=True)


_processes: dict[int, tuple[str, WorkerProcess]] = {}
"""Each thread's process, with the key of the check that it serves."""
_dismissed: set[str] = set()


def perform(key: str, recipe: Recipe, limits: Limits, job: bytes) -> object:
    """Do a job in this thread's process, which is started anew for each check and each fault."""
    its_key, process = _processes.get(thread := threading.get_ident(), ("", None))
    if not (process and process.watcher.is_alive() and its_key == key):
        if process:
            process.close()
        _processes[thread] = key, (process := WorkerProcess(recipe, limits))
    if key in _dismissed:  # That happened while this job was waiting, or its process starting.
        process.close()
    return process.perform(job)


def dismiss(key: str) -> None:
    _dismissed.add(key)
    for process in [each for its_key, each in list(_processes.values()) if its_key == key]:
        process.close()
