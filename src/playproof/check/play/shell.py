"""Command lines and paths: reading them, and showing them without what is private in them."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import mslex

from playproof.core.errors import InputError

WITHHELD = "..."


def words_of(command: str) -> list[str]:
    try:
        if sys.platform == "win32":
            return mslex.split(command, like_cmd=False)
        return shlex.split(command)
    except ValueError as error:
        raise InputError(f"cannot read the command: {error}") from None


def joined(words: Iterable[str]) -> str:
    return str((mslex if sys.platform == "win32" else shlex).join(list(words)))


def shown_path(path: str | Path, start: Path = Path()) -> str:
    """The way to `path` from `start`, which never spells out the user's home folder."""
    full, home = Path(path).resolve(), Path.home().resolve()
    if full.is_relative_to(home) and not start.resolve().is_relative_to(home):
        return f"~/{full.relative_to(home).as_posix()}"
    with suppress(ValueError):  # On Windows, another drive has no relative path.
        return os.path.relpath(full, start.resolve()).replace(os.sep, "/")
    return str(full)


def shown_command(command: str) -> str:
    """Only the program, bare flags and the names of files are kept. The rest could be a token."""
    with suppress(InputError, ValueError):
        program, *words = words_of(command)
        is_local = os.path.dirname(program) and not Path(program).is_absolute()  # noqa: PTH120
        program = WITHHELD if "=" in program else program  # It was meant for a shell's variable.
        return joined([program if is_local else Path(program).name, *map(_shown_word, words)])
    return WITHHELD


def _shown_word(word: str) -> str:
    if word and os.path.exists(word):  # noqa: PTH110 - Path raises on odd names.
        return shown_path(word) if Path(word).is_absolute() else word
    if flag := re.fullmatch(r"(-[A-Za-z]|--[a-z][a-z-]*)(=.*)?", word, re.DOTALL):
        return flag[1] + (f"={WITHHELD}" if flag[2] else "")
    return WITHHELD


def without_secrets(text: str, command: str = "") -> str:
    """`text` with no absolute path into the working or home folder, and no word withheld above."""
    with suppress(InputError):
        for position, word in enumerate(words_of(command)):
            if _shown_word(word).endswith(WITHHELD) and (position or "=" in word):
                for secret in (each for each in (word, word.partition("=")[2]) if len(each) > 5):
                    text = text.replace(secret, WITHHELD)
    for folder, short in ((Path.cwd(), ""), (Path.home(), f"~{os.sep}")):
        if folder.parent != folder and folder not in Path.home().parents:
            text = text.replace(f"{folder}{os.sep}", short)
    return text
