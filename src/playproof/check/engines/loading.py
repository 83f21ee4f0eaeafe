"""From `gym:`, `crisp:` and `cmd:` targets to plans and drivers."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from playproof.check.engines.driver import EngineDriver
from playproof.check.engines.game import NewEngineGame
from playproof.check.engines.link import Link
from playproof.check.play.shell import words_of
from playproof.check.promises.plan import Plan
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


# An Atari game is twenty times slower than a crisp one, so Gymnasium's search is shorter.
ENGINES = {
    "gym:": Engine("an environment's id", 15),
    "crisp:": Engine("a .js file", 30, takes_a_file=True),
    "cmd:": Engine("a command", 30, takes_a_command=True),
}


def _name_and_command(prefix: str, rest: str, options: Mapping[str, object]) -> list[str]:
    host = [sys.executable, "-B", "-m", f"playproof.hosts.{prefix.rstrip(':')}"]
    if prefix == "gym:":
        return [rest.rpartition(":")[2], *host, rest]
    if prefix == "crisp:":
        for key in options.keys() - {"exact"}:
            raise unknown("crisp option", key, ["exact"])
        path = Path(rest)
        name = path.parent.name if path.name == "main.js" else path.stem
        return [name, *host, str(vendored("crisp-game-lib.js")), rest]
    words = words_of(rest)
    # Any word that is no file's name could be a secret.
    named = next((word for word in reversed(words) if os.path.exists(word)), words[0])  # noqa: PTH110
    return [Path(named).stem, *words]


def engine_plan(prefix: str, rest: str, options: Mapping[str, object], folder: str) -> Plan:
    if not rest.strip():
        raise InputError(f"{prefix} must be followed by {ENGINES[prefix].takes}")
    name, *command = _name_and_command(prefix, rest, options)
    link = Link(command, options, folder)
    hello, name = link.hello, link.hello.name or name or prefix.rstrip(":")
    new = NewEngineGame(link)
    spec = GameSpec(name, 1, new, (Press, Release), {}, hello.buttons, hello.tick_ms)
    steps, generations = min(hello.max_steps, _MOST_STEPS), ENGINES[prefix].generations
    return Plan(spec, options=options, max_steps=steps, seeds=_SEEDS, generations=generations)


def engine_driver(spec: GameSpec[Any]) -> EngineDriver | None:
    return EngineDriver(spec, spec.new.link) if isinstance(spec.new, NewEngineGame) else None
