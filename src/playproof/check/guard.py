"""Running the developer's code: whatever goes wrong becomes one message that says where."""

import ctypes
import signal
import sys
import threading
import traceback
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from types import TracebackType
from typing import Self

from playproof.core.errors import InputError

STEP_TIMEOUT_S = 10.0
_CHECKER = Path(__file__).parent


class GameError(InputError):
    """The game, a bot or a promise raised, hung or broke the protocol."""


class _Hang(BaseException):
    """Not an `Exception`, so that a game's own `except Exception` does not swallow it."""


class Guard:
    """Set `doing` and `step` as the work goes on: they name the place, and show that it moves.

    A hang inside one call into C code cannot be interrupted.
    """

    def __init__(self, doing: str, run: str = "", timeout_s: float = STEP_TIMEOUT_S) -> None:
        self.doing = doing
        self.step = 0
        self._run = run
        self._timeout_s = timeout_s
        self._seen: tuple[str, int] | None = None
        self._cleanup = ExitStack()

    def _is_stuck(self) -> bool:
        seen, self._seen = self._seen, (self.doing, self.step)
        return seen == self._seen

    def __enter__(self) -> Self:
        self._cleanup.enter_context(redirect_stdout(sys.stderr))  # Keeps `--json` clean.
        self._is_stuck()
        if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
            self._watch_by_signal()
        else:
            self._watch_by_thread()
        return self

    def _on_alarm(self, *_: object) -> None:
        if self._is_stuck():
            raise _Hang

    def _watch_by_signal(self) -> None:
        handler = signal.signal(signal.SIGALRM, self._on_alarm)
        timer = signal.setitimer(signal.ITIMER_REAL, self._timeout_s, self._timeout_s)
        self._cleanup.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
        self._cleanup.callback(signal.signal, signal.SIGALRM, handler or signal.SIG_DFL)
        self._cleanup.callback(signal.setitimer, signal.ITIMER_REAL, 0)

    def _watch_by_thread(self) -> None:
        done, thread = threading.Event(), ctypes.c_ulong(threading.get_ident())

        def watch() -> None:
            while not done.wait(self._timeout_s):
                if self._is_stuck():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Hang))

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
