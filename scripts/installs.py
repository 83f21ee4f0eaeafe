"""Installs the last commit as a stranger would: with no extras, in a new environment elsewhere."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT

from scripts.visit import VisitError, visit

ROOT = Path(__file__).resolve().parent.parent
_PATIENCE_S = 1200
# With these, the installed program could import the checkout instead of itself.
_ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")
}


class InstallError(Exception):
    pass


def _run(folder: Path, *command: str | Path, status: int = 0) -> str:
    done = subprocess.run(
        command, cwd=folder, env=_ENVIRONMENT, capture_output=True, text=True, timeout=_PATIENCE_S
    )
    if done.returncode != status:
        words = " ".join(map(str, command))
        raise InstallError(f"'{words}' exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def _built(folder: Path) -> str:
    (archive,) = (folder / "dist").iterdir()
    print(f"  built {archive.name}, {archive.stat().st_size / 1e6:.1f} MB", flush=True)
    return str(archive)


def _wheel(clone: Path) -> str:
    _run(clone, sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "../dist", ".")
    return _built(clone.parent)


def _sdist(clone: Path) -> str:
    _run(clone, sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", "../dist")
    return _built(clone.parent)


def _git(clone: Path) -> str:
    return f"git+{clone.as_uri()}"


SOURCES: dict[str, Callable[[Path], str]] = {"wheel": _wheel, "sdist": _sdist, "git": _git}


def _install(source: str, folder: Path) -> Path:
    """Gives the program. The clone is gone by then, so nothing can lean on it."""
    with tempfile.TemporaryDirectory(dir=folder) as workshop:
        clone = Path(workshop) / "clone"
        _run(folder, "git", "clone", "--quiet", ROOT, clone)
        requirement = SOURCES[source](clone)
        venv.create(folder / "venv", with_pip=True)
        _run(folder, folder / "venv/bin/python", "-m", "pip", "install", requirement)
    return folder / "venv/bin/playproof"


@contextmanager
def _playing(program: Path, folder: Path) -> Iterator[str]:
    command: list[str | Path] = [program, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=folder, env=_ENVIRONMENT, stdout=PIPE, stderr=STDOUT, text=True
    ) as server:
        try:
            assert server.stdout
            said = ""
            while not (address := re.search(r"is at (http://\S+)", said)):
                if not (line := server.stdout.readline()):
                    raise InstallError(f"'playproof play' printed no address:\n{said}")
                said += line
            yield address[1]
        finally:
            server.terminate()


def _check(program: Path, folder: Path) -> str:
    """Without the `browser` extra, what must be seen on screen is unverified, and only that."""
    report = json.loads(_run(folder, program, "check", "match3", "--json", status=3))
    parts = [part for promise in report["invariants"] for part in promise["parts"]]
    doubts = [part for part in parts if part["status"] != "held"]
    if any(part["status"] != "unverified" or "on screen" not in part["what"] for part in doubts):
        raise InstallError(f"'playproof check match3' found {doubts}")
    return f"{len(parts) - len(doubts)} parts held, and {len(doubts)} need the browser extra"


def prove(source: str) -> None:
    print(f"From the {source}:", flush=True)
    with tempfile.TemporaryDirectory(prefix="playproof-") as name:
        folder = Path(name)
        program = _install(source, folder)
        with _playing(program, folder) as address:
            print(f"  played {', '.join(visit(address))}", flush=True)
        print(f"  checked match3: {_check(program, folder)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/installs", description=__doc__)
    parser.add_argument("sources", nargs="*", help=f"any of {', '.join(SOURCES)}; by default all")
    sources = parser.parse_args().sources or list(SOURCES)
    if unknown := [source for source in sources if source not in SOURCES]:
        parser.error(f"cannot install from {unknown[0]!r}; choose from {', '.join(SOURCES)}")
    for source in sources:
        try:
            prove(source)
        except (InstallError, VisitError, subprocess.TimeoutExpired) as error:
            raise SystemExit(f"Installing from the {source} failed: {error}") from None


if __name__ == "__main__":
    main()
