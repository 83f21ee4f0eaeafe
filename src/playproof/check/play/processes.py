"""Ending a process together with all that it has started."""

import os
import signal
from contextlib import suppress

import psutil


def family(process: psutil.Process) -> list[psutil.Process]:
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def end_family(leader: psutil.Process) -> None:
    """If it leads a group, that also holds the processes that have lost their parent."""
    for process in reversed(family(leader) or [leader]):
        if hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        with suppress(psutil.Error):
            process.kill()


def cause_of_death(status: int) -> str:
    if status < 0:
        return f"died of signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
