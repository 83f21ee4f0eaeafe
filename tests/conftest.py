import gc
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import settings

from playproof.cli import main

# A slow machine is no failure, and a run must not depend on luck.
settings.register_profile("playproof", deadline=None, derandomize=True)
settings.load_profile("playproof")

# With its default settings, the garbage collector takes a tenth of the fast tier's time.
gc.set_threshold(20_000)


def pytest_collection_finish():
    """The modules and the collected tests last for the whole run, so the collector skips them."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def own_state_folder(tmp_path_factory):
    """The record of the replays that the tests write stays out of the user's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its exit status, output and error output."""

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        return exit.value.code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def serving():
    """Runs a command that serves the site, and gives the address that it prints."""

    @contextmanager
    def run(*arguments, program=(sys.executable, "-m", "playproof"), **options):
        command = [*program, *map(str, arguments), "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()
        assert server.returncode == 0

    return run


@pytest.fixture(scope="session")
def site(serving):
    with serving("play", "--port", 0) as address:
        yield address
