"""From a target's text to a plan, and from a plan to its driver and its workers."""

import os
import pickle
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path
from typing import Any, cast

from playproof.catalog import GAMES, package_of
from playproof.check.engines.loading import ENGINES, engine_driver, engine_plan, studied
from playproof.check.engines.recognising import file_of, prefix_for
from playproof.check.play.guard import MEMORY_MB, STEP_TIMEOUT_S, Limits
from playproof.check.play.python_driver import PythonDriver
from playproof.check.play.shell import shown_command, shown_path, without_secrets
from playproof.check.players.runner import Runner
from playproof.check.promises.from_python import read_plan
from playproof.check.promises.from_toml import read_promises
from playproof.check.promises.game_table import GameTable
from playproof.check.promises.outline import outline_of
from playproof.check.promises.plan import Origin, Plan, game_of
from playproof.check.reports.own_replays import origin_of_own
from playproof.check.workers.pool import OnProgress, Workers
from playproof.core.codec import require
from playproof.core.errors import InputError, quote

_Path = str | PathLike[str]
_BESIDE = ".playproof.toml"
"""An unmodified game's promises file is found by itself, if it has the game's name and this end."""


def _plan_in(path: Path, is_addition: bool = False) -> Plan:
    if path.suffix.lower() == ".toml":
        return Plan(None, read_promises(path).promises)
    if path.suffix.lower() != ".py":
        raise InputError(
            f"{quote(str(path))} is neither a .py file, a web page, a .toml file of promises, "
            f"nor a built-in game ({', '.join(GAMES)}), and starts with none of {' '.join(ENGINES)}"
        )
    return read_plan(path, is_addition=is_addition)


def prefix_of(target: str) -> str:
    """The prefix, such as "gym:", of a target that is neither a built-in game nor a file."""
    return next(filter(target.startswith, ENGINES), "")


def described(target: str, text: str = "") -> tuple[str, str]:
    """The target and a message about it, as a report may show them."""
    prefix, file = prefix_of(target), _file_in(target)
    command = target.removeprefix(prefix) if prefix and ENGINES[prefix].takes_a_command else ""
    if file and Path(file).is_absolute():
        target = prefix + shown_path(file)
    return prefix + shown_command(command) if command else target, without_secrets(text, command)


def _file_in(target: str) -> str | None:
    prefix = prefix_of(target)
    has_one = ENGINES[prefix].takes_a_file if prefix else target not in GAMES
    return target.removeprefix(prefix) if has_one and target.removeprefix(prefix).strip() else None


def _nearby(file: str) -> Path:
    """The path as short as it can be said from the working folder, for messages."""
    path, here = Path(file), Path.cwd()
    is_near = path.is_relative_to(here) and here not in Path.home().parents
    return path.relative_to(here) if is_near else path


def _plan_of_target(origin: Origin) -> Plan:
    if prefix := prefix_of(origin.target):
        return engine_plan(prefix, origin)
    if origin.target in GAMES:
        return cast(Plan, import_module(f"{package_of(origin.target)}.promises").PLAN)
    return _plan_in(_nearby(origin.target))


def _table_in(file: str | Path | None) -> GameTable | None:
    is_toml = file and Path(file).suffix.lower() == ".toml"
    return read_promises(_nearby(str(file))).game if is_toml else None


def promises_beside(origin: Origin) -> Path | None:
    """Where an unmodified game's own promises file would be."""
    prefix = prefix_of(origin.target)
    is_unmodified = prefix and ENGINES[prefix].language and origin.file
    return Path(str(origin.file)).with_suffix(_BESIDE) if is_unmodified else None


def _set_up(origin: Origin, timeout_s: float) -> Origin:
    """An unmodified game is played briefly, to try its `[game]` table and to guess the rest."""
    table, beside = _table_in(origin.promises), promises_beside(origin)
    if not beside:
        if table:
            where = _nearby(str(origin.promises))
            raise InputError(f"{where}: a [game] table is only for a web page or a pygame script")
        return origin
    table = table or _table_in(beside if beside.exists() else None)
    found = studied(prefix_of(origin.target), origin, table or GameTable(), timeout_s)
    if found.doubts:
        raise InputError(
            f"{' '.join(found.doubts)} Say so under [game] in {beside.name}, "
            "which 'playproof init' writes with all that it could tell"
        )
    return origin._replace(setup=found.setup, guesses=found.as_toml())


def _load(origin: Origin, plan: Plan | None = None) -> Plan:
    """`plan` is the target's own, if it is known already."""
    follows_python = origin.target == origin.file
    plan = plan or _plan_of_target(origin)
    more = _plan_in(_nearby(origin.promises), follows_python).promises if origin.promises else ()
    if origin.promises and not (more or origin.setup):
        raise InputError(f"{_nearby(origin.promises)} declares no promises")
    options = {**plan.options, **origin.options}
    loaded: Plan = replace(
        plan,
        promises=[*plan.promises, *(p for p in more if p not in plan.promises)],
        options=options,
    )
    object.__setattr__(loaded, "_origin", origin)
    return loaded


def _outline(_: object, job: tuple[Origin, float]) -> bytes:
    return outline_of(_load(_set_up(*job)))


def _load_in_a_worker(origin: Origin, limits: Limits) -> Plan:
    """A game that hangs or crashes as it loads can only be stopped from outside its process."""
    with Workers(dict, limits, may_fork=True) as workers:
        return cast(Plan, pickle.loads(workers.run(_outline, (origin, limits.timeout_s))))


def origin_of(
    target: _Path, promises: _Path | None = None, options: Mapping[str, object] | None = None
) -> Origin:
    prefix, file = prefix_of(target := fspath(target)), _file_in(target)
    if file:
        path = Path(file).expanduser().resolve()
        file = str(file_of(prefix := prefix or prefix_for(path), path))
    is_command = bool(prefix and ENGINES[prefix].takes_a_command)
    name = prefix + file if file else target
    origin = Origin(name, file, is_command, None, dict(options or {}), str(Path.cwd()))
    if promises is None and (beside := promises_beside(origin)) and beside.exists():
        promises = beside
    more = None if promises is None else str(Path(promises).expanduser().resolve())
    return origin._replace(promises=more)


def _first_table(_: object, job: tuple[Origin, str | None]) -> tuple[str, list[str]]:
    origin, python = job
    found = studied(prefix_of(origin.target), origin, GameTable(python=python), STEP_TIMEOUT_S)
    return found.as_toml(), found.doubts


def guessed_table(origin: Origin, python: str | None) -> tuple[str, list[str]]:
    """A `[game]` table for an unmodified game, and a sentence on each thing that it lacks."""
    with Workers(dict, Limits(), may_fork=True) as workers:
        return workers.run(_first_table, (origin, python))


def load_outline(
    target: _Path,
    promises: _Path | None = None,
    options: Mapping[str, object] | None = None,
    memory_limit: int = MEMORY_MB,
    step_timeout: float = STEP_TIMEOUT_S,
) -> Plan:
    """A plan that can be checked and replayed, though none of its code has run in this process."""
    return _load_in_a_worker(
        origin_of(target, promises, options), Limits(step_timeout, memory_limit)
    )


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
    outline = load_outline(target, promises, options, memory_limit)
    assert outline._origin
    # An engine's own plan is plain data, so the engine need not be started again.
    is_plain = prefix_of(outline._origin.target)
    return _load(outline._origin, replace(outline, promises=()) if is_plain else None)


def amended(
    plan: Plan, promises: _Path | None, options: Mapping[str, object], memory_limit: int
) -> Plan:
    """The plan with more promises and options, as `--promises` and `--set` give them."""
    if not isinstance(options, Mapping):
        raise InputError(f"set must be a dictionary of options, not {quote(options)}")
    if not (promises or options):
        return plan
    if (origin := plan._origin) and not (promises and origin.promises):
        more = str(Path(promises).resolve()) if promises else origin.promises
        origin = origin._replace(promises=more, options={**origin.options, **options}, setup=None)
        return _load_in_a_worker(origin, Limits(memory_mb=memory_limit))
    added = load_plan(promises).promises if promises else ()
    return replace(plan, promises=[*plan.promises, *added], options={**plan.options, **options})


def plan_of_replay(
    data: Mapping[str, Any], file: Path, game: str | None, promises: Path | None
) -> Plan:
    """A replay is data. It runs only a built-in game, or what this user's own check had run."""
    note = require(data, "check", dict) if "check" in data else {}
    target, more = origin_of_own(file) or (None, None)
    named = require(note, "target", str) if "target" in note else None
    if "promises" in note and not more:
        nearby = file.parent / require(note, "promises", str)
        # Unlike `Path.is_file`, this does not raise on an odd name.
        is_data = nearby.suffix.lower() == ".toml" and os.path.isfile(nearby)  # noqa: PTH113
        more = str(nearby) if is_data and not _table_in(nearby) else None  # A [game] holds code.
    if not (game := game or target or (named if named in GAMES else None)):
        raise InputError(_how_to_open(note, named))
    options = require(data, "options", dict) if prefix_of(origin_of(game).target) else None
    plan = load_outline(game, promises or more, options)
    if plan.game is None:
        raise InputError(f"{quote(game)} has no game")
    return plan


def _how_to_open(note: Mapping[str, object], target: str | None) -> str:
    flags = "--game TARGET" + (" and --promises FILE" if "promises" in note else "")
    if not target:
        return f"it does not say which game to run; open it with {flags}"
    return (
        f"it was made from {quote(target)}. A replay may not start a command, and may run other "
        f"code only where your own check wrote it; if you trust that game, open it with {flags}"
    )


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
    # A fork starts sooner. A Python game needs a new interpreter, with no module or hash of ours.
    may_fork = not plan._origin or bool(prefix_of(plan._origin.target))
    return Workers(make_runner, limits, jobs, scheduler, progress, may_fork=may_fork)
