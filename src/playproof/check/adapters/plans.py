"""From `gym:`, `crisp:` and `cmd:` targets to plans."""

import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

from playproof.check.adapters.game import linked_spec
from playproof.check.adapters.link import Link
from playproof.check.plan import Plan
from playproof.core.errors import InputError, quote, unknown
from playproof.site.vendored import vendored

KINDS = ("gym", "crisp", "cmd")
_SEEDS = 6
_GENERATIONS = {"crisp": 30, "cmd": 30, "gym": 15}
"""An Atari game is twenty times slower than a crisp one."""


def split_target(target: str) -> tuple[str | None, str]:
    kind, colon, rest = target.partition(":")
    return (kind, rest) if colon and kind in KINDS else (None, target)


def _host(name: str, *arguments: str) -> list[str]:
    return [sys.executable, "-m", f"playproof.hosts.{name}", *arguments]


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as error:
        raise InputError(f"cannot read the command {quote(command)}: {error}") from None
    return [word.strip('"') for word in words] if os.name == "nt" else words


def linked_plan(
    kind: str, rest: str, options: Mapping[str, object], folder: str, memory_mb: int
) -> Plan:
    if not rest.strip():
        needs = {"gym": "an environment's id", "crisp": "a .js file", "cmd": "a command"}
        raise InputError(f"{kind}: must be followed by {needs[kind]}")
    if kind == "crisp":
        for key in options.keys() - {"exact"}:
            raise unknown("crisp option", key, ["exact"])
        path = Path(rest)
        name = path.parent.name if path.name == "main.js" else path.stem
        command = _host(kind, str(vendored("crisp-game-lib.js")), rest)
    elif kind == "gym":
        name, command = rest.rpartition(":")[2], _host(kind, rest)
    else:
        command = _words(rest)
        name = Path(command[-1]).stem
    link = Link(command, options, folder, memory_mb)
    spec = linked_spec(link.hello.name or name or kind, link)
    steps, generations = link.hello.max_steps, _GENERATIONS[kind]
    return Plan(spec, options=options, max_steps=steps, seeds=_SEEDS, generations=generations)
