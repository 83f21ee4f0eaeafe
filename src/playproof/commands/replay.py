"""`playproof replay`."""

from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import load_game
from playproof.commands.output import AsJson, print_json, results
from playproof.commands.play import LOOPBACK, Host, NoBrowser, Port, show
from playproof.core.codec import encode
from playproof.core.errors import InputError
from playproof.core.replay import parse_replay
from playproof.site.build import assemble

_MAX_MB = 50


def _read(path: Path) -> bytes:
    limit = _MAX_MB * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(error.strerror or str(error)) from error
    if len(data) > limit:
        raise InputError(f"it is larger than {_MAX_MB} MB")
    return data


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved replay.")],
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the browser.")] = False,
    as_json: AsJson = False,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
) -> None:
    """Replay a run, headless or in the browser."""
    if watch and as_json:
        raise InputError("--watch and --json do not go together")
    try:
        run = parse_replay(_read(path), load_game)
        events, outcome = run.play()
    except InputError as error:
        raise InputError(f"cannot replay {path}: {error}") from error
    game = run.spec.name
    if watch:
        show(assemble([game], run.dumps()), f"{game}/#replay", port, host, no_browser)
    elif as_json:
        print_json(
            {
                "game": game,
                "seed": run.seed,
                "over": outcome.over,
                "won": outcome.won,
                "score": outcome.score,
                "duration_ms": outcome.duration_ms,
                "stats": outcome.stats,
                "events": [encode(event) for event in events],
            }
        )
    else:
        ending = ("won" if outcome.won else "lost") if outcome.over else "unfinished"
        results.print(
            f"{game}, seed {run.seed}: {ending} with score {outcome.score} "
            f"after {outcome.duration_ms / 1000:.1f} s "
            f"({len(run.actions)} actions, {len(events)} events)",
            soft_wrap=True,
        )
        results.print(", ".join(f"{name} {value}" for name, value in outcome.stats.items()))
