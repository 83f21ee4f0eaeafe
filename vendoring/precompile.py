"""Runs inside Pyodide. It compiles the games, and the standard modules that they start with.

Compiling these in the page would take most of the start-up time.
"""

import sys

# What this Pyodide loaded for its event loop and its package installer, which a page does without.
for name in list(sys.modules):
    if name.split(".")[0] in {
        *("asyncio", "concurrent", "contextvars", "logging", "selectors", "signal", "socket"),
        *("locale", "shutil", "subprocess", "tempfile", "threading", "zipfile", "compression"),
    }:
        del sys.modules[name]
sys.modules["asyncio"] = type(sys)("asyncio")
sys.modules["typing_extensions"] = __import__("typing")
sys.path.insert(0, "/vendor/job.zip")
__import__("playproof.browser.host")
__import__("fsrs")
for game in __import__("playproof.catalog").catalog.GAMES:
    __import__(f"playproof.games.{game}.ui.page")
STARTING = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
# What a game, or a standard module under it, imports only when it comes to need it.
for name in ("_ast_unparse", "_pylong", "difflib", "pyodide.ffi.wrappers"):
    __import__(name)
FOR_GAMES = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
for name in (
    *("playproof.grownups.ui.page", "playproof.grownups.files.formats.office"),
    *("openpyxl", "segno", "mammoth", "markdown_it", "xlrd"),
):
    __import__(name)
for game in __import__("playproof.catalog").catalog.LEARNING:
    __import__(f"playproof.games.{game}.authoring.kit")
FOR_GROWNUPS = {name.split(".")[0] for name in sys.modules}

import importlib.util  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import re  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

# Large packages that no page has a use for.
DROPPED = {
    *("_pyrepl", "ctypes", "dbm", "doctest", "email", "ftplib", "http", "imaplib", "mailbox"),
    *("multiprocessing", "pdb", "pickletools", "poplib", "pydoc", "smtplib", "sqlite3", "unittest"),
    *("wsgiref", "xml", "xmlrpc"),
}
# And the parts that none has a use for, of the packages that they do use.
DROPPED_PARTS = re.compile(
    r"encodings/(?!utf_|gb|ascii|latin_1|cp437|cp1252|big5|raw_|unicode_|__init__|aliases)"
    r"|asyncio/|concurrent/|pyodide/(console|http|webloop|_package_loader|_nodesock|common)|ssl"
    r"|importlib/(_bootstrap|metadata)|logging/(config|handlers)"
)
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def bytecode(source: bytes, path: str, optimize: int) -> bytes:
    return UNCHECKED_HASH_HEADER + marshal.dumps(compile(source, path, "exec", optimize=optimize))


def top(path: str) -> str:
    return path.split("/")[0].removesuffix(".py")


def compile_games() -> None:
    with zipfile.ZipFile("/vendor/job.zip") as job:
        for path, name in json.loads(job.read("names.json")).items():
            Path("/vendor/bytecode", name).write_bytes(bytecode(job.read(path), path, 2))


def put(archive: zipfile.ZipFile, path: str, source: bytes, *, compiled: bool) -> None:
    if compiled and path.endswith(".py"):
        # Pyodide reads its own docstrings; the rest can go.
        path, source = f"{path}c", bytecode(source, path, 0 if "pyodide" in path else 2)
    archive.writestr(zipfile.ZipInfo(path), source, zipfile.ZIP_DEFLATED, 9)


def split_standard_library() -> None:
    """Into what every page downloads, and the rest, which only the grown-ups' page does.

    A package cannot lie in both, so the games' half has all of any package that they use.
    """
    original = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
    with (
        zipfile.ZipFile(original) as old,
        zipfile.ZipFile("/vendor/runtime/python_stdlib.zip", "w") as new,
        zipfile.ZipFile("/vendor/more-stdlib.zip", "w") as more,
    ):
        for_games = {top(path) for path in old.namelist() if f"{original}/{path}" in FOR_GAMES}
        for path in old.namelist():
            if DROPPED_PARTS.match(path):
                continue
            if top(path) in for_games:
                put(new, path, old.read(path), compiled=f"{original}/{path}" in STARTING)
            elif top(path) in FOR_GROWNUPS or top(path) not in DROPPED:
                put(more, path, old.read(path), compiled=top(path) in FOR_GROWNUPS)
        put(
            new, "sitecustomize.py", Path("/vendoring/sitecustomize.py").read_bytes(), compiled=True
        )
        # A developer's own game gets both halves, and is told if it imports anything else.
        kept = {top(path).removesuffix(".pyc") for path in (*new.namelist(), *more.namelist())}
        names = sorted({*kept, *sys.builtin_module_names, "typing_extensions"})
        Path("/vendor/standard-modules.txt").write_text("\n".join(names))


compile_games()
split_standard_library()
