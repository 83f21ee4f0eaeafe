"""Knowing a web page or a pygame script when its target has no prefix, and finding its parts."""

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playproof.core.errors import InputError

_MOST_MODULES = 300
_ENVIRONMENTS = (".venv", "venv", "env", "../.venv", "../venv", "../env")
_FIRST_FILES = {"web:": "index.html", "pygame:": "main.py"}


def _imports(file: Path, root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each import's folder, and the parts of its name."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError, IndexError):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((root, each.name.split(".")) for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                folder = file.parents[node.level - 1] if node.level else root
                module = node.module.split(".") if node.module else []
                yield from ((folder, [*module, each.name]) for each in node.names)


def _is_a_pygame_script(script: Path) -> bool:
    """It may import pygame only through the modules beside it. A plan may use pygame as well."""
    files, packages = [script], set[str]()
    for file in files:
        for folder, parts in _imports(file, script.parent):
            packages.add(parts[0])
            for stem in (folder.joinpath(*parts[: n + 1]) for n in range(len(parts))):
                own = (
                    each for each in (Path(f"{stem}.py"), stem / "__init__.py") if each.is_file()
                )
                files += [each for each in own if each not in files and len(files) < _MOST_MODULES]
    return "pygame" in packages and "playproof" not in packages


def file_of(prefix: str, path: Path) -> Path:
    """A folder stands for its index.html or its main.py."""
    return path / _FIRST_FILES[prefix] if prefix in _FIRST_FILES and os.path.isdir(path) else path  # noqa: PTH112


def prefix_for(path: Path) -> str:
    page, script = (file_of(prefix, path) for prefix in _FIRST_FILES)
    if page.suffix.lower() in (".html", ".htm") and (page == path or page.exists()):
        return "web:"
    return "pygame:" if script.suffix.lower() == ".py" and _is_a_pygame_script(script) else ""


def python_for(script: Path, named: str | None) -> str:
    """The one that is named, or that of an environment beside the game, or else this one."""
    programs = ("bin/python", "Scripts/python.exe")
    if named:
        place = script.parent / Path(named).expanduser()
        for path in (*(place / each for each in programs), place):
            if path.is_file():
                return str(path)
        raise InputError(f"python = {named!r} names no Python, from the folder of {script.name}")
    for folder in (script.parent / each for each in _ENVIRONMENTS):
        if any(folder.glob("[Ll]ib/**/site-packages/pygame")):
            return str(folder / programs[sys.platform == "win32"])
    return sys.executable
