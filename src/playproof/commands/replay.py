"""`playproof replay`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import load_game
from playproof.check.play.guard import Limits
from playproof.check.promises.plan import Plan, game_of, site_game
from playproof.check.reports.flipbook import flipbook
from playproof.check.reports.terminal import table_of
from playproof.check.reports.wording import log_table, printable
from playproof.check.stages.replaying import play_replay
from playproof.check.targets import plan_of_replay, workers_for
from playproof.commands.output import AsJson, print_json, results
from playproof.commands.play import LOOPBACK, Host, NoBrowser, Port, show
from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.core.replay import parse_object, parse_replay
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
    text: bytes, path: Path, game: str | None, promises: Path | None
) -> tuple[Plan, Mapping[str, object]]:
    """The plan to judge the replay by, and the checker's note on it."""
    data = parse_object(text)
    if "check" not in data and game is None:
        return Plan(parse_replay(text, load_game).spec), {}
    plan = plan_of_replay(data, path, game, promises)
    spec = game_of(plan)
    if (name := require(data, "game", str)) != spec.name:
        raise InputError(f"it is a replay of {quote(name)}, not of {quote(spec.name)}")
    return plan, data.get("check", {})


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved replay.")],
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the browser.")] = False,
    log: Annotated[bool, typer.Option("--log", help="Print the step log.")] = False,
    game: Annotated[
        str | None,
        typer.Option(metavar="TARGET", help="The game, unless your own check wrote this file."),
    ] = None,
    promises: Annotated[
        Path | None, typer.Option(metavar="FILE", help="More promises to hold it to.")
    ] = None,
    as_json: AsJson = False,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
) -> None:
    """Replay a run, headless or in the browser."""
    if watch and as_json:
        raise InputError("--watch and --json do not go together")
    path = path.expanduser()  # A report's command has it in quotes, which a shell leaves alone.
    try:
        text = _read(path)
        plan, note = _open(text, path, game, promises)
        job = text, str(note.get("policy", "the replay")), watch and not site_game(plan)
        with workers_for(plan, Limits()) as workers:
            played = workers.run(play_replay, job)
    except InputError as error:
        raise InputError(f"cannot replay {path}: {error}") from error
    name, (seed, actions, outcome, events, lines_logged, breaches, _) = game_of(plan).name, played
    told = [f"Saved for {note.get('promise')}: {note['found']}"] if "found" in note else []
    told += [f"Breaks {each}" for each in breaches]
    if "promises" in note and not (plan._origin and plan._origin.promises):
        told.append(f"Its promises file, {note['promises']}, was not run; give it with --promises")
    if watch and site_game(plan):
        # The page may lack the content that fills in an option, such as a textbook's level.
        saved = parse_replay(text, load_game)
        saved = replace(saved, options=saved.spec.new(saved.seed, saved.options).options)
        show(Site(assemble([name], saved.dumps())), f"{name}/#replay", port, host, no_browser)
    elif watch:
        show(Site(flipbook(f"{name}, seed {seed}", played, told)), "", port, host, no_browser)
    elif as_json:
        print_json(
            {
                "game": name,
                "seed": seed,
                "over": outcome.over,
                "won": outcome.won,
                "score": outcome.score,
                "duration_ms": outcome.duration_ms,
                "stats": dict(outcome.stats),
                "events": events,
                "breaches": breaches,
            }
        )
    else:
        if log or told:
            results.print(table_of(log_table(lines_logged[0 if log else -_LOG_TAIL :])))
        ending = ("won" if outcome.won else "lost") if outcome.over else "unfinished"
        ending = "cut off by its time limit," if outcome.stats.get("truncated") else ending
        lines = [
            f"{name}, seed {seed}: {ending} with score {outcome.score} "
            f"after {outcome.duration_ms / 1000:.1f} s "
            f"({actions} actions, {len(events)} events)",
            ", ".join(f"{stat} {value}" for stat, value in outcome.stats.items()),
            *told,
        ]
        if plan.promises and not breaches:
            lines.append(
                "No single step breaks a rule. Comparisons, fates and the screen need a new check."
            )
        for line in filter(None, lines):
            results.print(printable(line), soft_wrap=True)
