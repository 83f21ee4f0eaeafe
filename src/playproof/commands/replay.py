"""`playproof replay`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import load_game
from playproof.check.plan import Plan, game_of, site_game
from playproof.check.reports.terminal import log_table
from playproof.check.reports.text import printable
from playproof.check.reproducing import plan_for, reproduce
from playproof.check.screens.flipbook import flipbook
from playproof.check.step_log import step_log
from playproof.commands.output import AsJson, print_json, results
from playproof.commands.play import LOOPBACK, Host, NoBrowser, Port, show
from playproof.core.codec import encode, require
from playproof.core.errors import InputError, quote
from playproof.core.replay import Replay, parse_object, parse_replay
from playproof.site.build import assemble
from playproof.site.responses import Site

_MAX_MB = 50
_LOG_TAIL = 20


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


def _open(
    path: Path, game: str | None, promises: Path | None
) -> tuple[Replay, Plan, Mapping[str, object]]:
    """The replay, the plan to judge it by, and the checker's note on it."""
    text = _read(path)
    data = parse_object(text)
    if "check" not in data and game is None:
        replay = parse_replay(text, load_game)
        return replay, Plan(replay.spec), {}
    note = require(data, "check", dict) if "check" in data else {}
    if game is None and "target" not in note:
        raise InputError("it does not say where its game is; use --game FILE.py")
    plan = plan_for(note, require(data, "options", dict), path.parent, game, promises)
    spec = game_of(plan)
    if (name := require(data, "game", str)) != spec.name:
        raise InputError(f"it is a replay of {quote(name)}, not of {quote(spec.name)}")
    return parse_replay(text, lambda _: spec), plan, note


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved replay.")],
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the browser.")] = False,
    log: Annotated[bool, typer.Option("--log", help="Print the step log.")] = False,
    game: Annotated[
        str | None,
        typer.Option(metavar="TARGET", help="The game, if it is not where the replay says."),
    ] = None,
    promises: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Likewise, its promises file.")
    ] = None,
    as_json: AsJson = False,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
) -> None:
    """Replay a run, headless or in the browser. A checker's replay runs the game's file."""
    if watch and as_json:
        raise InputError("--watch and --json do not go together")
    try:
        saved, plan, note = _open(path, game, promises)
        run, breaches = reproduce(plan, saved, str(note.get("policy", "the replay")))
        saved.confirm(run.outcome)
    except InputError as error:
        raise InputError(f"cannot replay {path}: {error}") from error
    name, outcome = saved.spec.name, run.outcome
    told = [f"Saved for {note.get('promise')}: {note['found']}"] if "found" in note else []
    told += [f"Breaks {each}" for each in breaches]
    events = [event for step in run.steps for event in step.events]
    if watch and site_game(plan):
        show(Site(assemble([name], saved.dumps())), f"{name}/#replay", port, host, no_browser)
    elif watch:
        show(Site(flipbook(plan, run, told)), "", port, host, no_browser)
    elif as_json:
        print_json(
            {
                "game": name,
                "seed": saved.seed,
                "over": outcome.over,
                "won": outcome.won,
                "score": outcome.score,
                "duration_ms": outcome.duration_ms,
                "stats": dict(outcome.stats),
                "events": [encode(event) for event in events],
                "breaches": breaches,
            }
        )
    else:
        if log or told:
            results.print(log_table(step_log(run)[0 if log else -_LOG_TAIL :]))
        ending = ("won" if outcome.won else "lost") if outcome.over else "unfinished"
        ending = "cut off by its time limit," if outcome.stats.get("truncated") else ending
        lines = [
            f"{name}, seed {saved.seed}: {ending} with score {outcome.score} "
            f"after {outcome.duration_ms / 1000:.1f} s "
            f"({len(saved.actions)} actions, {len(events)} events)",
            ", ".join(f"{stat} {value}" for stat, value in outcome.stats.items()),
            *told,
        ]
        if plan.promises and not breaches:
            lines.append(
                "No single step breaks a rule. Comparisons, fates and the screen need a new check."
            )
        for line in filter(None, lines):
            results.print(printable(line), soft_wrap=True)
