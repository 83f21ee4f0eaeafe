"""Where commands write: results to standard output, and all else to standard error."""

import errno
import json
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from playproof.core.errors import InputError

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """A reader such as `head` may leave early. The command still ends with its own status."""
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


# With markup and emoji off, text from a user's file stays text.
results = _Console(markup=False, emoji=False, highlight=False)
messages = _Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(data: dict[str, object]) -> None:
    try:
        print(json.dumps(data), flush=True)
    except BrokenPipeError:
        results.on_broken_pipe()


def flush_results() -> None:
    """Left to Python's exit, a full disk would give a traceback."""
    try:
        sys.stdout.flush()
    except OSError as error:
        results.on_broken_pipe()
        if not isinstance(error, BrokenPipeError):
            raise


def cause_of(error: Exception) -> str:
    """The one message for an error. Any but an `InputError` is a fault of Playproof's own."""
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"cannot write {error.filename or 'the output'}: {error.strerror}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"internal error, please report it: {type(error).__name__}: {error} ({place})"


@contextmanager
def stdout_diverted() -> Iterator[None]:
    """Send standard output to standard error, for C code and child processes too."""
    sys.stdout.flush()
    original = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        os.dup2(original, 1)
        os.close(original)
