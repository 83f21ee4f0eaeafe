"""From a target's text to a plan, and from a plan to its driver and its workers."""

import hashlib
import os
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

from playproof.catalog import GAMES, package_of
from playproof.check.engines.loading import ENGINES, engine_driver, engine_plan
from playproof.check.play.guard import MEMORY_MB, STEP_TIMEOUT_S, Limits, guard
from playproof.check.play.python_driver import PythonDriver
from playproof.check.players.runner import Runner
from playproof.check.promises.from_toml import read_promises
from playproof.check.promises.plan import Origin, Plan, game_of
from playproof.check.promises.promise import Promise
from playproof.check.workers.pool import OnProgress, Workers
from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.core.game import GameSpec

_Kind = TypeVar("_Kind")
_Path = str | PathLike[str]
_LOAD_TIMEOUT_S = 60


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
        with guard(f"loading {path}", timeout_s=_LOAD_TIMEOUT_S):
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


def prefix_of(target: str) -> str:
    """The prefix, such as "gym:", of a target that is neither a built-in game nor a file."""
    return next(filter(target.startswith, ENGINES), "")


def _file_in(target: str) -> str | None:
    prefix = prefix_of(target)
    has_one = ENGINES[prefix].takes_a_file if prefix else target not in GAMES
    return target.removeprefix(prefix) if has_one and target.removeprefix(prefix).strip() else None


def _nearby(file: str) -> Path:
    """The path as short as it can be said from the working folder, for messages."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _plan_of_target(origin: Origin) -> Plan:
    if prefix := prefix_of(origin.target):
        # A worker on another machine may lack the folder.
        folder = origin.folder if Path(origin.folder).is_dir() else "."
        return engine_plan(prefix, origin.target.removeprefix(prefix), origin.options, folder)
    if origin.target in GAMES:
        return cast(Plan, import_module(f"{package_of(origin.target)}.promises").PLAN)
    return _plan_in(_nearby(origin.target))


def _load(origin: Origin, plan: Plan | None = None) -> Plan:
    """`plan` is the target's own, if it is known already."""
    more = _plan_in(_nearby(origin.promises)).promises if origin.promises else ()
    if origin.promises and not more:
        raise InputError(f"{_nearby(origin.promises)} declares no promises")
    plan = plan or _plan_of_target(origin)
    options = {**plan.options, **origin.options}
    loaded: Plan = replace(plan, promises=[*plan.promises, *more], options=options)
    object.__setattr__(loaded, "_origin", origin)
    return loaded


def _try_loading(_: object, origin: Origin) -> Plan | None:
    """An engine's plan is plain data, so it is handed back and need not be started again."""
    plan = _load(origin)
    return replace(plan, promises=()) if prefix_of(origin.target) else None


def _load_with_care(origin: Origin, memory_limit: int) -> Plan:
    """A game that hangs or crashes as it loads can only be stopped from outside its process."""
    with Workers(dict, Limits(memory_mb=memory_limit), may_fork=True) as workers:
        tried = workers.run(_try_loading, origin)
    return _load(origin, tried)


def load_plan(
    target: _Path,
    promises: _Path | None = None,
    options: Mapping[str, object] | None = None,
    *,
    memory_limit: int = MEMORY_MB,
) -> Plan:
    """The plan of any target of `playproof check`, with any further `promises` and game `options`.

    Loading a Python file runs it, and so does loading an engine's game.
    """
    prefix, file = prefix_of(target := fspath(target)), _file_in(target)
    file = file and str(Path(file).resolve())
    is_command = bool(prefix and ENGINES[prefix].takes_a_command)
    more = None if promises is None else str(Path(promises).resolve())
    name = prefix + file if file else target
    origin = Origin(name, file, is_command, more, dict(options or {}), str(Path.cwd()))
    return _load_with_care(origin, memory_limit)


def amended(
    plan: Plan, promises: _Path | None, options: Mapping[str, object], memory_limit: int
) -> Plan:
    """The plan with more promises and options, as `--promises` and `--set` give them."""
    if not (promises or options):
        return plan
    if (origin := plan._origin) and not (promises and origin.promises):
        more = str(Path(promises).resolve()) if promises else origin.promises
        origin = origin._replace(promises=more, options={**origin.options, **options})
        return _load_with_care(origin, memory_limit)
    added = load_plan(promises).promises if promises else ()
    return replace(plan, promises=[*plan.promises, *added], options={**plan.options, **options})


def plan_of_replay(
    data: Mapping[str, Any], folder: Path, game: str | None, promises: Path | None
) -> Plan:
    """The plan that a replay's `check` note names, unless told where its files are now."""
    note = require(data, "check", dict) if "check" in data else {}
    if game is None and "target" not in note:
        raise InputError("it does not say where its game is; use --game FILE.py")

    def locate(name: str, file: str | None, flag: str) -> str:
        if file and not os.path.isfile(folder / file):  # noqa: PTH113 - Path raises on odd names.
            raise InputError(f"it was made from {quote(file)}, which is not there; use {flag}")
        return name.removesuffix(file) + str(folder / file) if file else name

    if not promises and "promises" in note:
        name = require(note, "promises", str)
        promises = Path(locate(name, name, "--promises FILE"))
    if not game:
        name = require(note, "target", str)
        if (prefix := prefix_of(name)) and ENGINES[prefix].takes_a_command:
            raise InputError(
                f"it was made with the command {quote(name.removeprefix(prefix))}, and a file may "
                f"not start one; if you trust it, give it as --game {prefix}COMMAND"
            )
        game = locate(name, _file_in(name), "--game FILE")
    plan = load_plan(game, promises, require(data, "options", dict) if prefix_of(game) else None)
    if plan.game is None:
        raise InputError("the file that it names has no game")
    return plan


def runner_of(source: Plan | Origin, timeout_s: float = STEP_TIMEOUT_S) -> Runner:
    plan = _load(source) if isinstance(source, Origin) else source
    driver = engine_driver(game_of(plan)) or PythonDriver(game_of(plan), plan.buttons)
    return Runner(plan, driver, timeout_s)


def workers_for(
    plan: Plan,
    limits: Limits,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: OnProgress | None = None,
) -> Workers:
    """Workers load a plan again from its files if it has any, and otherwise get a copy of it."""
    make_runner = partial(runner_of, plan._origin or plan, limits.timeout_s)
    return Workers(make_runner, limits, jobs, scheduler, progress, may_fork=not plan._origin)
