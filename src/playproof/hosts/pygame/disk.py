"""What a game saves lasts for one run. It must reach neither the user's files nor the next run."""

import builtins
import errno
import io
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NoReturn

import pygame

_SIZE = 6
"""The place of the size in a `stat_result`."""


def _whole(path: Any) -> Path:
    return Path(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100 - `resolve` would call `stat`.


class _Saved(io.BytesIO):
    def __init__(self, files: dict[Path, bytes | None], path: Path, mode: str) -> None:
        super().__init__(files[path] or b"")
        self._files, self._path = files, path
        self.seek(0, os.SEEK_END if "a" in mode else os.SEEK_SET)

    def write(self, data: Any) -> int:
        size = super().write(data)
        self._files[self._path] = self.getvalue()
        return size

    def truncate(self, size: int | None = None) -> int:
        size = super().truncate(size)
        self._files[self._path] = self.getvalue()
        return size


class Disk:
    def __init__(self, refuse: Callable[[str], NoReturn]) -> None:
        self._runs = 0
        self.begin()
        self._open, self._stat, self._connect = io.open, os.stat, sqlite3.connect
        own_descriptor, own_save = os.open, pygame.image.save

        def refusing(*_: Any, **__: Any) -> NoReturn:
            refuse("it changes files in a way that cannot be kept from the disk")

        def descriptor(path: Any, flags: int, *args: Any, **more: Any) -> int:
            is_harmless = path == os.devnull or not flags & (os.O_WRONLY | os.O_RDWR)
            return own_descriptor(path, flags, *args, **more) if is_harmless else refusing()

        def save(surface: pygame.Surface, file: Any, namehint: str = "") -> None:
            is_path = isinstance(file, str | os.PathLike)
            target = self._opened(file, "wb") if is_path else file
            own_save(surface, target, Path(file).name if is_path else namehint)

        for module in (io, builtins):
            vars(module).update(open=self._opened)
        vars(os).update(stat=self._status, remove=self._remove, unlink=self._remove)
        vars(os).update(rename=self._move, replace=self._move, mkdir=self._make_a_folder)
        vars(os).update(open=descriptor, rmdir=refusing, truncate=refusing)
        vars(shutil).update(rmtree=refusing)
        vars(sqlite3).update(connect=self._connected)
        vars(pygame.image).update(save=save)

    def begin(self) -> None:
        self._files: dict[Path, bytes | None] = {}
        """One that has been removed is `None`."""
        self._folders: set[Path] = set()
        self._databases: dict[str, sqlite3.Connection] = {}
        self._runs += 1

    def _content(self, path: Path) -> bytes:
        if path not in self._files:
            with self._open(path, "rb") as original:
                return original.read()
        if (content := self._files[path]) is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path.name)
        return content

    def _status(self, path: Any, **more: Any) -> os.stat_result:
        whole = (
            _whole(path) if (self._files or self._folders) and not isinstance(path, int) else None
        )
        if whole in self._folders:
            return self._stat(Path(__file__).parent)
        if whole not in self._files:
            return self._stat(path, **more)
        plain = self._stat(__file__)
        return os.stat_result((*plain[:_SIZE], len(self._content(whole)), *plain[_SIZE + 1 :]))

    def _remove(self, path: Any, **_: Any) -> None:
        self._status(path)
        self._files[_whole(path)] = None

    def _move(self, source: Any, target: Any, **_: Any) -> None:
        content, self._files[_whole(source)] = self._content(_whole(source)), None
        self._files[_whole(target)] = content

    def _make_a_folder(self, path: Any, *_: Any, **__: Any) -> None:
        self._folders.add(_whole(path))

    def _opened(self, file: Any, mode: str = "r", *args: Any, **more: Any) -> Any:
        path = None if isinstance(file, int) else _whole(file)
        if not path or (path not in self._files and set(mode).isdisjoint("wax+")):
            return self._open(file, mode, *args, **more)
        content = b""
        with suppress(*[FileNotFoundError] * ("r" not in mode)):
            content = b"" if "w" in mode else self._content(path)
        self._files[path] = content
        saved = _Saved(self._files, path, mode)
        encoding = more.get("encoding", args[1] if args[1:] else None)
        return saved if "b" in mode else io.TextIOWrapper(saved, encoding, write_through=True)

    def _connected(self, database: Any, *args: Any, **more: Any) -> sqlite3.Connection:
        """A copy in memory, which the first connection keeps for the later ones of the run."""
        if database in ("", ":memory:"):
            return self._connect(database, *args, **more)  # type: ignore[no-any-return]
        path = _whole(database)
        name = f"{path.as_uri()}.{self._runs}?mode=memory&cache=shared"
        if name not in self._databases:
            self._databases[name] = copy = self._connect(name, uri=True)
            if path.is_file():
                with closing(self._connect(f"{path.as_uri()}?mode=ro", uri=True)) as original:
                    original.backup(copy)
        return self._connect(name, *args, **{**more, "uri": True})  # type: ignore[no-any-return]
