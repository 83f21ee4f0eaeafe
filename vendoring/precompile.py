"""Runs inside Pyodide. It compiles the games, and the standard modules that they start with.

Compiling these in the page would take most of the start-up time.
"""

import sys

sys.path.insert(0, "/vendor/job.zip")
__import__("playproof.browser.host")
for game in __import__("playproof.catalog").catalog.GAMES:
    __import__(f"playproof.games.{game}.ui.page")
STARTING = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

import importlib.util  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

# Large packages that no game has a use for.
DROPPED = {
    *("_pyrepl", "ctypes", "dbm", "doctest", "email", "ftplib", "http", "imaplib", "mailbox"),
    *("multiprocessing", "pdb", "pickletools", "poplib", "pydoc", "smtplib", "sqlite3", "unittest"),
    *("wsgiref", "xml", "xmlrpc"),
}
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def bytecode(source: bytes, path: str, optimize: int) -> bytes:
    return UNCHECKED_HASH_HEADER + marshal.dumps(compile(source, path, "exec", optimize=optimize))


def compile_games() -> None:
    with zipfile.ZipFile("/vendor/job.zip") as job:
        for path, name in json.loads(job.read("names.json")).items():
            Path("/vendor/bytecode", name).write_bytes(bytecode(job.read(path), path, 0))


def rewrite_standard_library() -> None:
    original = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
    with (
        zipfile.ZipFile(original) as old,
        zipfile.ZipFile("/vendor/runtime/python_stdlib.zip", "w") as new,
    ):
        for path in old.namelist():
            data = old.read(path)
            if f"{original}/{path}" in STARTING:
                # Pyodide reads its own docstrings; the rest can go.
                optimize = 0 if "pyodide" in path else 2
                path, data = f"{path}c", bytecode(data, path, optimize)
            elif path.split("/")[0].removesuffix(".py") in DROPPED:
                continue
            new.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


compile_games()
rewrite_standard_library()
