"""Brings `.venv` up to date with the checkout. It needs only the standard library."""

import hashlib
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"


def _run(failure: str, *command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        print(f"{failure} The cause is printed above.", file=sys.stderr)
        sys.exit(2)


def _has_pip() -> bool:
    return PYTHON.exists() and any(VENV.glob("lib/*/site-packages/pip"))


def _install(group: str, doing: str, *rounds: list[str]) -> None:
    """Run pip once a round, unless it has already done so for this project file and these pins."""
    made_from = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(repr((str(ROOT), made_from)).encode()).hexdigest()
    stamp = VENV / f".installed-{group}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(doing, file=sys.stderr, flush=True)
    for arguments in rounds:
        pip = [
            "-m",
            "pip",
            "install",
            "-qq",
            "--disable-pip-version-check",
            "-c",
            "constraints.txt",
        ]
        _run("Could not install Playproof's dependencies.", PYTHON, *pip, *arguments)
    stamp.write_text(digest)


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    if not _has_pip():
        failure = "Could not make .venv (Debian and Ubuntu need their python3-venv package)."
        _run(failure, sys.executable, "-m", "venv", "--clear", VENV)
    if any(VENV.glob("lib/*/site-packages/playproof/__init__.py")):
        # A plain `pip install .` has put a copy in the checkout's place, which edits never reach.
        (VENV / ".installed-play").unlink(missing_ok=True)
    # The build tools stay in .venv, so that the last step can redo its part after any edit.
    _install(
        "play",
        "Setting Playproof up. The first time, this takes a minute or two...",
        [*project["build-system"]["requires"], "editables"],
        ["--no-build-isolation", "--editable", "."],
    )
    if "--dev" in sys.argv:
        _install("dev", "Installing the test tools...", project["dependency-groups"]["dev"])
    _run("Could not prepare the site's files.", PYTHON, "-m", "vendoring")


if __name__ == "__main__":
    main()
