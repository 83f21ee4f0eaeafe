"""`playproof build`."""

from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import GAMES
from playproof.check.reports.wording import printable
from playproof.commands.own_game.packing import packed
from playproof.commands.own_game.request import Request, Seed, engine_of, file_of
from playproof.commands.settings import Settings, options_of
from playproof.core.errors import InputError
from playproof.site.build import Files, assemble
from playproof.site.folder import games_in, was_written, write
from playproof.site.own_game.build import SCREEN, assemble_own


def _is_a_game(word: str) -> bool:
    return bool(engine_of(word)) or (word.lower().endswith(".py") and not Path(word).is_dir())


def _folder_and_game(first: str, second: str | None, game: str | None) -> tuple[Path, str | None]:
    """The game may come before the folder, after it, or as `--game`."""
    if second is not None and game is not None:
        raise InputError("a site has one game of your own; name it once")
    if second is not None:
        is_first = _is_a_game(first) or (first in GAMES and not _is_a_game(second))
        first, game = (second, first) if is_first else (first, second)
    if _is_a_game(first):
        raise InputError("name one game, and a folder for its site: playproof build DIR FILE.py")
    return Path(first), game


def _write(site: Files, folder: Path) -> None:
    write(site, folder)
    size = sum(len(data) for data in site.values()) / 1e6
    print(f"Wrote {len(site)} files, {size:.1f} MB, to {folder}")


def _build_own(request: Request, folder: Path) -> None:
    game, _ = packed(request)
    _write(assemble_own(game, request.seed), folder)
    names = printable(", ".join([*game.files, *game.assets]))
    print(f"Anyone who opens the site can read these files of yours: {names}")


def _build_ours(only: str | None, folder: Path) -> None:
    if only is None and was_written(folder, SCREEN):
        raise InputError(
            f"{folder} holds a game of your own; name it with --game FILE.py to build it again, "
            "or replace it with the built-in games that --only names"
        )
    earlier = games_in(folder) or GAMES
    games = earlier if only is None else [name.strip() for name in only.split(",")]
    _write(assemble(games), folder)
    if only is None and len(earlier) < len(GAMES):
        print(f"As before, it has only {' and '.join(earlier)}. To change that, use --only.")


def build(
    first: Annotated[str, typer.Argument(metavar="DIR", help="Where to write the site.")],
    second: Annotated[
        str | None, typer.Argument(metavar="[FILE.py]", help="The same as --game.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="FILE.py", help="Publish this game of your own.")
    ] = None,
    only: Annotated[
        str | None,
        typer.Option(metavar="GAME,...", help="Built-in games. Default: those in DIR, or all."),
    ] = None,
    seed: Seed = None,
    settings: Settings = None,
) -> None:
    """Write the static site. It works under any sub-path of any static host."""
    folder, game = _folder_and_game(first, second, game)
    if game is not None and only is not None:
        raise InputError("--only chooses among the built-in games, so it cannot go with your own")
    if game is not None:
        _build_own(Request(file_of(game), seed, options_of(settings)), folder)
    elif seed is not None or settings:
        raise InputError("--seed and --set are for a game of your own; name it with --game FILE.py")
    else:
        _build_ours(only, folder)
