"""The built-in games by name. They are imported on demand, since a page ships only its own."""

from importlib import import_module
from typing import Any

from playproof.core.errors import unknown
from playproof.core.game import GameSpec

GAMES = ("match3", "poetry", "village")


def package_of(name: str) -> str:
    if name not in GAMES:
        raise unknown("game", name, GAMES)
    return f"playproof.games.{name}"


def load_game(name: str) -> GameSpec[Any]:
    """Return the built-in game called `name`, or raise `InputError`."""
    spec: GameSpec[Any] = import_module(f"{package_of(name)}.spec").SPEC
    return spec
