"""Running a developer's Python file as it is now, and finding its plan and all of its promises."""

import hashlib
import importlib
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from playproof.check.play.guard import guard
from playproof.check.promises.plan import Plan
from playproof.check.promises.promise import MADE_BY_FILE, Promise
from playproof.core.errors import InputError, quote
from playproof.core.game import GameSpec

_Kind = TypeVar("_Kind")
_LOAD_TIMEOUT_S = 60
_INSTALLED: tuple[str | Path, ...] = (
    *map(sysconfig.get_path, ("stdlib", "platstdlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
    Path(__file__).parents[2],
)
_imported: set[str] = set()
"""The modules that checked files have imported, other than installed ones."""
_folders: set[str] = set()
"""The folders that checked files have added to `sys.path`."""


def _place_of(module: object) -> str:
    spec = getattr(module, "__spec__", None)
    return str(spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), "")))


def _is_the_developers(module: object) -> bool:
    place = Path(_place_of(module))
    is_source = place.is_absolute() and (place.suffix == ".py" or place.is_dir())
    return is_source and not any(map(place.is_relative_to, _INSTALLED))


def _forget_other_games(folder: Path) -> None:
    """Forget what earlier files imported, and any namesake of a module in `folder`."""
    importlib.invalidate_caches()
    for name, module in list(sys.modules.items()):
        ours = None if "." in name else PathFinder.find_spec(name, [str(folder)])
        if ours and ours.origin not in (None, _place_of(module)) and _is_the_developers(module):
            _imported.update(each for each in sys.modules if each.partition(".")[0] == name)
    for name in _imported - {"__main__"}:
        sys.modules.pop(name, None)
    sys.path[:] = dict.fromkeys(each for each in sys.path if each not in _folders)
    _imported.clear()
    _folders.clear()


def _run(path: Path, *, is_addition: bool) -> tuple[ModuleType, list[Promise]]:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    full, callers_path = path.resolve(), set(sys.path) - _folders
    if not is_addition:
        _forget_other_games(full.parent)
    # As for a script, its neighbours can be imported, and that goes on for as long as it is played.
    sys.path.insert(0, str(full.parent))
    module = ModuleType(f"_playproof_target_{hashlib.sha256(bytes(full)).hexdigest()[:8]}")
    module.__file__, known, made = str(full), set(sys.modules), list[Promise]()
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    MADE_BY_FILE[module.__name__] = made
    # Cached bytecode would hide an edit that keeps a file's size and falls within one second.
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with guard(f"loading {path}", timeout_s=_LOAD_TIMEOUT_S):
            exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    finally:
        sys.dont_write_bytecode = was_off
        del sys.modules[module.__name__], MADE_BY_FILE[module.__name__]
        _imported.update(n for n in set(sys.modules) - known if _is_the_developers(sys.modules[n]))
        _folders.update(set(sys.path) - callers_path)
    # A file of promises that imports the game must get these very classes, and not copies.
    if sys.modules.setdefault(full.stem, module) is module:
        _imported.add(full.stem)
    return module, made


def _find(module: ModuleType, name: str, kind: type[_Kind], path: Path) -> _Kind | None:
    """The one called `name`, or else the only one of its kind."""
    if isinstance(named := getattr(module, name, None), kind):
        return named
    if name in vars(module):
        raise InputError(f"{path}: {name} must be a {kind.__name__}, not {quote(named)}")
    found = {id(value): value for value in vars(module).values() if isinstance(value, kind)}
    if len(found) > 1:
        raise InputError(f"{path} has several of {kind.__name__}; call the one to check {name}")
    return next(iter(found.values()), None)


def _promises_in(value: object, depth: int = 3) -> Iterator[Promise]:
    if isinstance(value, Promise):
        yield value
    elif isinstance(value, Plan):
        yield from value.promises
    elif depth and isinstance(value, dict | list | tuple | set | frozenset):
        members: Iterable[object] = value.values() if isinstance(value, Mapping) else value
        found = [promise for each in members for promise in _promises_in(each, depth - 1)]
        yield from (
            sorted(found, key=lambda p: p.id) if isinstance(value, set | frozenset) else found
        )


def read_plan(path: Path, *, is_addition: bool = False) -> Plan:
    """No promise that the file makes or holds is dropped: it is in the plan, or in an error.

    A file that `is_addition` to a game's shares the modules which that has just imported.
    """
    module, made = _run(path, is_addition=is_addition)
    listed = vars(module).get("PROMISES", ())
    if isinstance(listed, Iterator) or (
        isinstance(listed, list | tuple) and not all(isinstance(p, Promise) for p in listed)
    ):
        raise InputError(f"{path}: PROMISES must be a list of Promise")
    holders = {"PROMISES": listed, **vars(module), "a statement of its own": made}
    places: dict[Promise, str] = {}
    for name, value in holders.items():
        for promise in _promises_in(value):
            places.setdefault(promise, name)
    if plan := _find(module, "PLAN", Plan, path):
        if left := [f"{quote(p.id)} (in {places[p]})" for p in places if p not in plan.promises]:
            raise InputError(
                f"{path}: its plan leaves out {', '.join(left)}. Add every promise to the plan, "
                "or take it out of the file"
            )
        return plan
    game = _find(module, "SPEC", GameSpec, path)
    if game is None and not places:
        raise InputError(f"{path} defines no PLAN (a Plan), SPEC (a GameSpec) or PROMISES")
    return Plan(game, list(places))
