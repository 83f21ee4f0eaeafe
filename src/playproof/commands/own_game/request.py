"""Which game was asked for, and how it is to start."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from playproof.catalog import GAMES
from playproof.core.errors import InputError, quote

Seed = Annotated[
    int | None,
    typer.Option(min=0, max=10**18 - 1, help="Your own game's first seed. Default: a random one."),
]


class Request(NamedTuple):
    file: Path
    seed: int | None
    options: Mapping[str, object]


def engine_of(target: str) -> str | None:
    """The word before the colon in a target such as `gym:ID`. A single letter is a drive."""
    kind, colon, _ = target.partition(":")
    return kind if colon and kind[1:] and kind.isalpha() else None


def file_of(target: str) -> Path:
    if target in GAMES:
        raise InputError(
            f"{target} is a built-in game; use 'playproof play' with no file, "
            f"or 'playproof build DIR --only {target}'"
        )
    if kind := engine_of(target):
        raise InputError(
            f"a {kind}: game runs in an engine of its own, so it cannot be put in the browser; "
            "give a .py file whose PLAN has a render. 'playproof sim' and 'playproof check' take it"
        )
    if not target.lower().endswith(".py"):
        raise InputError(f"{quote(target)} is not a .py file; give one whose PLAN has a render")
    return Path(target).expanduser()
