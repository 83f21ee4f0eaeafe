"""Rebuilding the site as its source is edited, and having open pages load the new one."""

import marshal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import watchfiles

from playproof.core.errors import InputError
from playproof.site.build import Files, assemble
from playproof.site.bundle import PACKAGE

_SCRIPT = Path(__file__).parent / "worker" / "reload.js"
_REBUILD = (
    "import sys; sys.tracebacklimit = 1; "
    "from playproof.site.reloading import rebuild; rebuild(*sys.argv[1:])"
)


def development_site() -> Files:
    """It has no service worker, which would keep a page on its old build."""
    stamp = str(time.time_ns())
    tag = f'<script src="/reload.js" data-stamp="{stamp}" defer></script></head>'.encode()
    files = {
        name: data.replace(b"</head>", tag, 1) if name.endswith(".html") else data
        for name, data in assemble(offline=False).items()
    }
    return {**files, "reload.js": _SCRIPT.read_bytes(), "stamp": stamp.encode()}


def rebuild(target: str, *edited: str) -> None:
    """Runs in a new process, since the server has imported the old source."""
    for path in map(Path, edited):
        if path.is_file():  # The build itself imports only some of them.
            compile(path.read_bytes(), path, "exec")
    try:
        Path(target).write_bytes(marshal.dumps(development_site()))
    except InputError as error:
        raise SystemExit(str(error)) from None


def _rebuilt(edited: Iterable[str], stop: Event) -> Files | None:
    """Or `None`, if stopped or if the build failed, in which case it has printed why."""
    with TemporaryDirectory() as folder:
        target = Path(folder) / "site"
        command = [sys.executable, "-c", _REBUILD, str(target), *edited]
        # In a session of its own, it does not answer Ctrl-C with a traceback.
        with subprocess.Popen(command, cwd=PACKAGE.parent, start_new_session=True) as builder:
            while builder.poll() is None:
                if stop.wait(0.05):
                    builder.kill()
                    return None
        return None if builder.returncode else marshal.loads(target.read_bytes())


def follow_edits(publish: Callable[[Files], None], say: Callable[[str], None], stop: Event) -> None:
    say(f"Watching {PACKAGE} for edits.")
    unbuilt: set[str] = set()
    for changes in watchfiles.watch(PACKAGE, stop_event=stop):
        paths = {path for _, path in changes}
        unbuilt |= {path for path in paths if path.endswith(".py")}
        if site := _rebuilt(unbuilt, stop):
            publish(site)
            unbuilt.clear()
            say(f"Rebuilt after a change to {min(Path(path).name for path in paths)}.")
        elif not stop.is_set():
            say("The last good build is still being served.")
