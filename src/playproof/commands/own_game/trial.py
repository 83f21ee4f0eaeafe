"""Trying a developer's game in a watched worker, to learn what it needs in the browser."""

import builtins
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playproof.browser.own_game.session import Session
from playproof.check.play.guard import GameError, guard
from playproof.check.promises.from_python import read_plan
from playproof.check.promises.plan import Plan, game_of
from playproof.commands.own_game.request import Request
from playproof.commands.own_game.sources import assets_named_in, is_the_developers, modules_from
from playproof.core.errors import InputError, quote
from playproof.site.bundle import VIEWS
from playproof.site.vendored import standard_modules

_STEPS = 300


class _LackingError(GameError, ModuleNotFoundError):
    """The game may catch it as it would in the browser, and otherwise it is shown as it is."""


class Needs(NamedTuple):
    """Every path is absolute."""

    name: str
    buttons: Sequence[str]
    files: set[Path]
    assets: set[Path]
    import_folders: Sequence[Path]
    working_folder: Path
    warnings: Sequence[str]


def _is_in_the_browser(name: str, standard: frozenset[str]) -> bool:
    top = name.partition(".")[0]
    if top == "playproof":
        return name in (top, "playproof.check") or name.startswith("playproof.core")
    if top in standard or top in VIEWS:
        return True
    if top in sys.modules:
        module = vars(sys.modules[top])
        places = [module["__file__"]] if module.get("__file__") else module.get("__path__", ())
    elif spec := find_spec(top):
        places = [spec.origin] if spec.origin else spec.submodule_search_locations or ()
    else:
        return False
    return any(is_the_developers(p) and (p.endswith(".py") or Path(p).is_dir()) for p in places)


@contextmanager
def _only_what_the_browser_has() -> Iterator[None]:
    """The developer's own imports fail as they would there, so a `try` around one still works."""
    usual, standard = builtins.__import__, standard_modules()

    def checked(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        # An import statement, unlike C code, gives `None` or a tuple as its `fromlist`.
        is_statement = not level and not isinstance(fromlist, list)
        is_theirs = is_statement and is_the_developers((globals or {}).get("__file__") or "")
        if is_theirs and not _is_in_the_browser(name, standard):
            place = f"{Path(globals['__file__']).name}, line {sys._getframe(1).f_lineno}"
            raise _LackingError(
                f"{place}: the browser has no module {quote(name)}. It has most of the standard "
                "library, playproof, playproof.check, and the .py files beside the game"
            )
        return usual(name, globals, locals, fromlist, level)

    # A fault is blamed on the innermost frame that has a file, which must be the developer's.
    checked.__code__ = checked.__code__.replace(co_filename="<import>")
    vars(builtins)["__import__"] = checked
    try:
        yield
    finally:
        vars(builtins)["__import__"] = usual


def _note_files_read() -> set[str]:
    """The set grows for as long as this process lives."""
    names: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        is_named = event == "open" and isinstance(arguments[0], str | Path)
        if is_named and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            names.add(str(arguments[0]))

    sys.addaudithook(note)
    return names


def _refuse_if_unplayable(plan: Plan, file: Path) -> None:
    if plan.game is None:
        raise InputError(f"{file} has promises, but no game to play")
    if not plan.game.buttons:
        raise InputError(
            f"{file} is a turn-based game, and only a real-time one, which has buttons, "
            "can be played in the browser. 'playproof sim' lets a bot play it"
        )
    if plan.render is None:
        raise InputError(
            f"{file} has no render function, so there is nothing to show. Write one that turns "
            "a view into HTML, and declare PLAN = Plan(SPEC, render=render)"
        )


def _screen(plan: Plan, session: Session) -> str:
    assert plan.render
    if not isinstance(html := plan.render(session.game.view()), str):
        raise GameError(f"render() must return HTML as text, not {quote(html)}")
    return html


def _play(plan: Plan, seed: int, options: Mapping[str, object]) -> tuple[set[str], list[str]]:
    """Give the screens and any warnings. A later crash is only one, since it may be the very
    thing that the designer wants to try."""
    spec, rng = game_of(plan), Random(0)
    with guard("the game", f"seed {seed}"):
        session = Session(spec, seed, {**plan.options, **options})
        screens, warnings = {_screen(plan, session)}, []
    try:
        with guard("the game", f"random play, seed {seed}") as at:
            while at.step < _STEPS and not session.game.outcome().over:
                at.step += 1
                session.want(rng.choice(spec.buttons), rng.random() < 0.5)
                session.elapse(spec.step_ms)
                screens.add(_screen(plan, session))
    except _LackingError:
        raise
    except GameError as error:
        warnings.append(str(error))
    if any("<script" in screen.lower() for screen in screens):
        warnings.append(
            "render() gives a <script>, which the page does not run; draw in SVG or HTML"
        )
    return screens, warnings


def _loaded_modules(known: set[str]) -> dict[Path, Path]:
    """The file of each new module of the developer's, with the folder that it is imported from."""
    found = {}
    for name in sys.modules.keys() - known:
        place = getattr(sys.modules[name], "__file__", None) or ""
        if place.endswith(".py") and is_the_developers(place):
            file = Path(os.path.normpath(place))
            found[file] = file.parents[name.count(".") + (file.stem == "__init__")]
    return found


def try_out(_: object, request: Request) -> Needs:
    """This is a worker's task. It leaves a hook behind, so each trial needs a new process."""
    main, here, known = request.file.resolve(), Path.cwd(), set(sys.modules)
    opened = _note_files_read()
    with _only_what_the_browser_has():
        plan = read_plan(request.file)
        _refuse_if_unplayable(plan, request.file)
        screens, warnings = _play(plan, request.seed or 0, request.options)
    loaded = _loaded_modules(known)
    folders = list(dict.fromkeys([main.parent, *sorted(loaded.values())]))
    read = {name: Path(os.path.normpath(here / name)) for name in list(opened)}
    data = {
        name: path
        for name, path in read.items()
        if path.suffix not in (".py", ".pyc") and path.is_file() and is_the_developers(str(path))
        if any(map(path.is_relative_to, folders))
    }
    modules = modules_from([main, *loaded], folders)
    texts = [*screens, *(file.read_text("utf-8", "replace") for file in modules)]
    needs_here = any(not Path(name).is_absolute() for name in data)
    return Needs(
        str(game_of(plan).name),
        [str(button) for button in game_of(plan).buttons],
        {*modules, *data.values()},
        assets_named_in(texts, main.parent),
        folders,
        here if needs_here else main.parent,
        warnings,
    )
