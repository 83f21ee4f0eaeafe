"""The built-in games by name. They are imported on demand, since a page ships only its own."""

from importlib import import_module
from typing import Any

from playproof.core.errors import unknown
from playproof.core.game import GameSpec

GAMES = ("match3", "poetry", "village")
LEARNING = {"match3": "words", "poetry": "poems"}
"""The learning games, each with the kind of list that it takes."""
CHILDRENS_HOME = "children"
"""The folder of the home page that leaves out every game with an age limit."""
GROWNUPS = "grownups"
"""The page for parents and teachers. A site has it if it has a learning game."""
HOMEWORK = "homework"
"""The page that a homework link opens. It comes with the page for grown-ups."""
ROOM = "room"
"""The page for the projector and for printed sheets. It comes with them too."""


def package_of(name: str) -> str:
    if name not in GAMES:
        raise unknown("game", name, GAMES)
    return f"playproof.games.{name}"


def package_of_page(name: str) -> str:
    return f"playproof.{name}" if name in (GROWNUPS, HOMEWORK, ROOM) else package_of(name)


def load_game(name: str) -> GameSpec[Any]:
    """Return the built-in game called `name`, or raise `InputError`."""
    spec: GameSpec[Any] = import_module(f"{package_of(name)}.spec").SPEC
    return spec
