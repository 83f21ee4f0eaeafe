"""From a name or a file to a `Plan`."""

import hashlib
import sys
import threading
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from playproof.catalog import GAMES, package_of
from playproof.check.adapters.plans import linked_plan, split_target
from playproof.check.guard import MEMORY_MB, Guard
from playproof.check.plan import Origin, Plan
from playproof.check.promise import Promise
from playproof.check.toml_promises import read_promises
from playproof.core.errors import InputError, quote
from playproof.core.game import GameSpec

_Kind = TypeVar("_Kind")
_LOAD_TIMEOUT_S = 60
_LOADING = threading.Lock()
"""A worker may have several threads, and they share `sys.modules`."""


def _run_file(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    full = path.resolve()
    module = ModuleType(f"_playproof_target_{hashlib.sha256(bytes(full)).hexdigest()[:8]}")
    module.__file__ = str(full)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    if str(full.parent) not in sys.path:
        sys.path.insert(0, str(full.parent))  # As for a script, its neighbours can be imported.
    try:
        with Guard(f"loading {path}", timeout_s=_LOAD_TIMEOUT_S):
            exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    finally:
        del sys.modules[module.__name__]  # No worker can import it, so it must travel by value.
    return module


def _find(module: ModuleType, name: str, kind: type[_Kind], path: Path) -> _Kind | None:
    """The one called `name`, or else the only one of its kind."""
    if isinstance(named := getattr(module, name, None), kind):
        return named
    found = {id(value): value for value in vars(module).values() if isinstance(value, kind)}
    if len(found) > 1:
        raise InputError(f"{path} has several of {kind.__name__}; call the one to check {name}")
    return next(iter(found.values()), None)


def _plan_in(path: Path) -> Plan:
    if path.suffix.lower() == ".toml":
        return Plan(None, read_promises(path))
    if path.suffix.lower() != ".py":
        raise InputError(
            f"{quote(str(path))} is neither a .py file, a .toml file of promises, "
            f"nor a built-in game ({', '.join(GAMES)}), "
            "and starts with none of gym:, crisp: and cmd:"
        )
    module = _run_file(path)
    if plan := _find(module, "PLAN", Plan, path):
        return plan
    game = _find(module, "SPEC", GameSpec, path)
    loose = [value for value in vars(module).values() if isinstance(value, Promise)]
    promises = getattr(module, "PROMISES", loose)
    if game is None and not promises:
        raise InputError(f"{path} defines no PLAN (a Plan), SPEC (a GameSpec) or PROMISES")
    return Plan(game, promises)


def _load(
    target: str, promises: str | None, options: Mapping[str, object], folder: str, memory_mb: int
) -> Plan:
    more = _plan_in(Path(promises)).promises if promises is not None else ()
    if promises is not None and not more:
        raise InputError(f"{promises} declares no promises")
    kind, rest = split_target(target)
    if kind == "crisp" and rest.strip():
        rest = str(Path(rest).resolve())
    if kind:
        name, plan = f"{kind}:{rest}", linked_plan(kind, rest, options, folder, memory_mb)
    elif target in GAMES:
        name, plan = target, import_module(f"{package_of(target)}.promises").PLAN
    else:
        name, plan = str(Path(target).resolve()), _plan_in(Path(target))
    loaded: Plan = replace(
        plan, promises=[*plan.promises, *more], options={**plan.options, **options}
    )
    origin = Origin(name, promises and str(Path(promises).resolve()), options, folder)
    object.__setattr__(loaded, "_origin", origin)
    return loaded


def load_plan(
    target: str | PathLike[str],
    promises: str | PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    *,
    memory_mb: int = MEMORY_MB,
) -> Plan:
    """The plan of any target of `playproof check`, with any further `promises` and game `options`.

    Loading a Python file runs it, and so does loading an engine's game.
    """
    more = None if promises is None else fspath(promises)
    return _load(fspath(target), more, dict(options or {}), str(Path.cwd()), memory_mb)


def reload_plan(origin: Origin, memory_mb: int) -> Plan:
    """In a worker, which on another machine may lack the folder."""
    folder = origin.folder if Path(origin.folder).is_dir() else "."
    with _LOADING:
        return _load(origin.target, origin.promises, origin.options, folder, memory_mb)
