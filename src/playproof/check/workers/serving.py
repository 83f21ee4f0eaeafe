"""What runs inside a worker process: it makes a runner, and then does one task after another."""

import faulthandler
import gc
import mmap
import os
import pickle
import shutil
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import NoReturn

import psutil

from playproof.check.play.guard import keep_whereabouts_in
from playproof.check.play.processes import end_family
from playproof.check.players.runner import Runner
from playproof.core.errors import InputError
from playproof.hosts.serving import SCRATCH_SETTING

WHEREABOUTS_FILE, STACK_FILE, READY = "whereabouts", "stack", b"ready for jobs\n"


def _answer(job: bytes, runner: Callable[[], Runner]) -> bytes:
    try:
        task, item = pickle.loads(job)
        return pickle.dumps(task(runner(), item))
    except InputError as error:
        return pickle.dumps(error)
    except BaseException as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        return pickle.dumps(RuntimeError(f"a worker raised {error!r} at {place}"))


def _end_with(checker: int, folder: str) -> None:
    """A checker that has been killed cannot end its workers, so they see to it themselves."""
    with suppress(psutil.Error):
        psutil.Process(checker).wait()
    shutil.rmtree(folder, ignore_errors=True)
    end_family(psutil.Process())


def serve(folder: str, checker: str, make_runner: Callable[[], Runner] | None = None) -> NoReturn:
    """Jobs come on standard input, after a pickled `make_runner` if none is given here."""
    try:
        jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        sys.dont_write_bytecode = True  # A cached module could hide a quick edit.
        os.environ[SCRATCH_SETTING] = folder
        os.dup2(2, 1)  # Whatever the game prints must not be taken for an answer.
        sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, errors="replace", closefd=False)
        with Path(folder, WHEREABOUTS_FILE).open("r+b") as file:
            keep_whereabouts_in(mmap.mmap(file.fileno(), 0))
        # This works even while the game is stuck inside C code.
        stack = Path(folder, STACK_FILE).open("wb")  # noqa: SIM115 - It stays open until the end.
        faulthandler.enable(stack, all_threads=False)
        if hasattr(signal, "SIGUSR1"):
            faulthandler.register(signal.SIGUSR1, stack, all_threads=False)
        # A run makes many objects that last as long as it does, so looking for cycles seldom pays.
        gc.freeze()
        gc.set_threshold(50_000)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows, Ctrl-C reaches workers too.
        Thread(target=_end_with, args=(int(checker), folder), daemon=True).start()
        os.write(answers.fileno(), READY)
        pickled = b"" if make_runner else pickle.load(jobs)
        runner = cache(make_runner or (lambda: pickle.loads(pickled)()))
        while True:  # This ends with an error once the checker has gone.
            pickle.dump(_answer(pickle.load(jobs), runner), answers)
            answers.flush()
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)  # A game's threads could keep it alive, and a fork must never return.
