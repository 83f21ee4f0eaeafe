"""Running the developer's code: whatever goes wrong becomes one message that says where."""

import ctypes
import signal
import sys
import threading
import time
import traceback
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from types import TracebackType
from typing import NamedTuple, Self

import psutil

from playproof.core.errors import InputError

STEP_TIMEOUT_S = 10.0
MEMORY_MB = 2_048
_LOOK_EVERY_S = 0.1
_CHECKER = Path(__file__).parent


class Limits(NamedTuple):
    timeout_s: float = STEP_TIMEOUT_S
    memory_mb: int = MEMORY_MB


class GameError(InputError):
    """The game, a bot or a promise raised, hung or broke the protocol."""


class _Hang(BaseException):
    """Not an `Exception`, so that a game's own `except Exception` does not swallow it."""


class _Glut(BaseException):
    pass


class Guard:
    """Set `doing` and `step` as the work goes on: they name the place, and show that it moves.

    A hang inside one call into C code cannot be interrupted.
    """

    def __init__(
        self,
        doing: str,
        run: str = "",
        timeout_s: float = STEP_TIMEOUT_S,
        memory_mb: int | None = None,
    ) -> None:
        self.doing = doing
        self.step = 0
        self._run = run
        self._timeout_s = timeout_s
        self._seen: tuple[str, int] | None = None
        self._seen_at = 0.0
        self._memory_mb = memory_mb
        self._period_s = min(timeout_s, _LOOK_EVERY_S)
        self._cleanup = ExitStack()

    def _trouble(self) -> type[BaseException] | None:
        if self._seen != (self.doing, self.step):
            self._seen, self._seen_at = (self.doing, self.step), time.monotonic()
        elif time.monotonic() - self._seen_at >= self._timeout_s:
            return _Hang
        if self._memory_mb and psutil.Process().memory_info().rss > self._memory_mb * 2**20:
            return _Glut
        return None

    def __enter__(self) -> Self:
        self._cleanup.enter_context(redirect_stdout(sys.stderr))  # Keeps `--json` clean.
        if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
            self._watch_by_signal()
        else:
            self._watch_by_thread()
        return self

    def _on_alarm(self, *_: object) -> None:
        if trouble := self._trouble():
            raise trouble

    def _watch_by_signal(self) -> None:
        handler = signal.signal(signal.SIGALRM, self._on_alarm)
        timer = signal.setitimer(signal.ITIMER_REAL, self._period_s, self._period_s)
        self._cleanup.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
        self._cleanup.callback(signal.signal, signal.SIGALRM, handler or signal.SIG_DFL)
        self._cleanup.callback(signal.setitimer, signal.ITIMER_REAL, 0)

    def _watch_by_thread(self) -> None:
        done, thread = threading.Event(), ctypes.c_ulong(threading.get_ident())

        def watch() -> None:
            while not done.wait(self._period_s):
                if trouble := self._trouble():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(trouble))

        threading.Thread(target=watch, daemon=True).start()
        self._cleanup.callback(done.set)

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._cleanup.close()
        if error is None or isinstance(error, KeyboardInterrupt | GameError):
            return
        if isinstance(error, _Hang):
            what = f"hung for more than {self._timeout_s:g} s"
        elif isinstance(error, _Glut):
            what = f"used more than {self._memory_mb:,} MB of memory"
        elif isinstance(error, InputError):
            what = f"failed: {error}"
        else:
            what = f"raised {type(error).__name__}: {error}"
        frames = [f for f in traceback.extract_tb(trace) if not _is_ours(f.filename)]
        place = [f"{frames[-1].filename}, line {frames[-1].lineno}"] if frames else []
        if self._run:
            place.insert(0, f"{self._run}, step {self.step}")
        suffix = f" ({'; '.join(place)})" if place else ""
        raise GameError(f"{self.doing} {what}{suffix}") from None


def _is_ours(filename: str) -> bool:
    parents = Path(filename).parents
    return filename.startswith("<") or _CHECKER in parents or _CHECKER.parent / "core" in parents
