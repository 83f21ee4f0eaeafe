"""Running the developer's code, so that whatever goes wrong becomes one message that says where."""

import ctypes
import mmap
import signal
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from playproof.core.errors import InputError

STEP_TIMEOUT_S = 10.0
MEMORY_MB = 2_048
_LONGEST_TEXT = 500
_NOT_THE_GAME = (
    *(Path(__file__).parents[2] / folder for folder in ("check", "core")),
    Path(traceback.__file__).parent,  # This is the standard library.
)


class Limits(NamedTuple):
    timeout_s: float = STEP_TIMEOUT_S
    memory_mb: int = MEMORY_MB


class GameError(InputError):
    """The game, a bot or a promise raised, hung or broke the protocol."""


class Whereabouts(ctypes.Structure):
    """What this process is doing. A worker keeps it in memory that its watcher can read.

    The work counts as hung once this has not changed for `timeout_s`, unless that is zero.
    """

    _fields_ = (
        ("step", ctypes.c_int64),
        ("last_step", ctypes.c_int64),
        ("heartbeats", ctypes.c_int64),
        ("timeout_s", ctypes.c_double),
        ("doing", ctypes.c_wchar * _LONGEST_TEXT),
        ("run", ctypes.c_wchar * _LONGEST_TEXT),
    )

    def blame(self, what: str, stack: Iterable[tuple[str, object]] = ()) -> GameError:
        """`stack` has each frame's file and line, the innermost first."""
        is_batch = self.last_step > self.step
        steps = f"steps {self.step} to {self.last_step}" if is_batch else f"step {self.step}"
        places = [f"{self.run}, {steps}"] if self.run else []
        theirs = (f for f in stack if not any(map(Path(f[0]).is_relative_to, _NOT_THE_GAME)))
        places += [f"{file}, line {line}" for file, line in theirs if file[:1] != "<"][:1]
        text = f"{self.doing or 'the game'} {what}"
        return GameError(f"{text} ({'; '.join(places)})" if places else text)


_whereabouts = Whereabouts()


def whereabouts() -> Whereabouts:
    return _whereabouts


def keep_whereabouts_in(memory: mmap.mmap) -> None:
    global _whereabouts
    _whereabouts = Whereabouts.from_buffer(memory)


@contextmanager
def guard(doing: str, run: str = "", timeout_s: float = STEP_TIMEOUT_S) -> Iterator[Whereabouts]:
    """Set `step` as the work goes on: it names the place of a fault, and shows progress."""
    at = _whereabouts
    outer = at.doing, at.run, at.step, at.timeout_s
    at.doing, at.run, at.step = doing[:_LONGEST_TEXT], run[:_LONGEST_TEXT], 0
    at.timeout_s = timeout_s
    at.heartbeats += 1
    try:
        with redirect_stdout(sys.stderr):  # What a game prints must not get into `--json`.
            yield at
    except BaseException as error:
        is_deaf = signal.getsignal(signal.SIGINT) == signal.SIG_IGN  # So is every worker.
        if isinstance(error, GameError) or (isinstance(error, KeyboardInterrupt) and not is_deaf):
            raise
        verb = "failed" if isinstance(error, InputError) else f"raised {type(error).__name__}"
        frames = reversed(traceback.extract_tb(error.__traceback__))
        raise at.blame(f"{verb}: {error}", ((f.filename, f.lineno) for f in frames)) from None
    finally:
        at.doing, at.run, at.step, at.timeout_s, at.last_step = *outer, 0
