"""From the targets that run in an engine to plans and drivers."""

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from playproof import hosts
from playproof.check.engines.driver import EngineDriver
from playproof.check.engines.game import NewEngineGame
from playproof.check.engines.guessing.study import Study, study
from playproof.check.engines.guessing.trials import Trials
from playproof.check.engines.link import Link
from playproof.check.engines.recognising import python_for
from playproof.check.play.shell import words_of
from playproof.check.promises.game_table import GameTable
from playproof.check.promises.plan import Origin, Plan
from playproof.core.errors import InputError, unknown
from playproof.core.game import GameSpec
from playproof.core.messages import Press, Release
from playproof.site.vendored import vendored

_SEEDS = 6
_MOST_STEPS = 100_000


class Engine(NamedTuple):
    takes: str
    """What follows its prefix in a target."""
    generations: int
    takes_a_file: bool = False
    takes_a_command: bool = False
    options: tuple[str, ...] | None = None
    """With `None`, the game itself is given any."""
    language: str = ""
    """That of its `[game]` table's expressions, if it runs unmodified games."""


# An Atari game is twenty times slower than a crisp one, so Gymnasium's search is shorter.
ENGINES = {
    "web:": Engine("an HTML file or its folder", 20, True, options=("exact",), language="js"),
    "pygame:": Engine("a .py file", 30, True, options=("exact", "snapshots"), language="python"),
    "gym:": Engine("an environment's id", 15),
    "crisp:": Engine("a .js file", 30, takes_a_file=True, options=("exact",)),
    "cmd:": Engine("a command", 30, takes_a_command=True),
}


def _name_and_command(prefix: str, rest: str, python: str | None) -> list[str]:
    host, path = [sys.executable, "-B", "-m", f"playproof.hosts.{prefix.rstrip(':')}"], Path(rest)
    name = path.parent.name if path.name in ("main.js", "main.py", "index.html") else path.stem
    if prefix == "gym:":
        return [rest.rpartition(":")[2], *host, rest]
    if prefix == "crisp:":
        return [name, *host, str(vendored("crisp-game-lib.js")), rest]
    if ENGINES[prefix].language and not path.is_file():
        raise InputError("there is no such file")
    if prefix == "web:":
        return [name, *host, str(vendored("acorn.js")), rest]
    if prefix == "pygame:":
        launcher = Path(hosts.__file__).with_name("pygame") / "launch.py"
        return [name, python_for(path, python), "-B", str(launcher), rest]
    words = words_of(rest)
    # Any word that is no file's name could be a secret.
    named = next((word for word in reversed(words) if os.path.exists(word)), words[0])  # noqa: PTH110
    return [Path(named).stem, *words]


def _linked(prefix: str, origin: Origin, python: str | None) -> tuple[str, Link]:
    engine, rest = ENGINES[prefix], origin.target.removeprefix(prefix)
    if not rest.strip():
        raise InputError(f"{prefix} must be followed by {engine.takes}")
    for key in origin.options.keys() - set(engine.options) if engine.options else ():
        raise unknown(f"{prefix.rstrip(':')} option", key, engine.options or ())
    name, *command = _name_and_command(prefix, rest, python)
    # A worker on another machine may lack the folder.
    folder = origin.folder if Path(origin.folder).is_dir() else "."
    # The author of an unmodified game had no reason to sort a set of words.
    settings = {"PYTHONHASHSEED": "0"} if engine.language else {}
    link = Link(command, origin.options, folder, settings, origin.setup)
    return link.hello.name or name or prefix.rstrip(":"), link


def studied(prefix: str, origin: Origin, table: GameTable, timeout_s: float) -> Study:
    """Play an unmodified game briefly, to fill in what its table leaves out."""
    _, link = _linked(prefix, origin, table.python)
    try:
        return study(Trials(link, ENGINES[prefix].language, timeout_s), table)
    finally:
        link.close()


def engine_plan(prefix: str, origin: Origin) -> Plan:
    name, link = _linked(prefix, origin, (origin.setup and origin.setup["python"]) or None)
    hello, new = link.hello, NewEngineGame(link)
    spec = GameSpec(name, 1, new, (Press, Release), {}, hello.buttons, hello.tick_ms)
    steps, generations = min(hello.max_steps, _MOST_STEPS), ENGINES[prefix].generations
    return Plan(
        spec, options=origin.options, max_steps=steps, seeds=_SEEDS, generations=generations
    )


def engine_driver(spec: GameSpec[Any]) -> EngineDriver | None:
    return EngineDriver(spec, spec.new.link) if isinstance(spec.new, NewEngineGame) else None
