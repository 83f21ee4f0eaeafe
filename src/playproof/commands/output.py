"""Where commands write: results to standard output, and all else to standard error."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]

# With markup and emoji off, text from a user's file stays text.
results = Console(markup=False, emoji=False, highlight=False)
messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(data: dict[str, object]) -> None:
    print(json.dumps(data))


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
