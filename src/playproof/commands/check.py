"""`playproof check`."""

from pathlib import Path
from typing import Annotated

import typer
from joblib import cpu_count
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from playproof.catalog import GAMES
from playproof.check import engine
from playproof.check.guard import STEP_TIMEOUT_S
from playproof.check.reports.files import SCRATCH, write_replays, writing_to
from playproof.check.reports.terminal import print_report
from playproof.check.targets import load_plan
from playproof.commands.output import AsJson, messages, print_json, results, stdout_diverted
from playproof.core.errors import InputError

_MOST_JOBS = 8


def check(
    target: Annotated[
        str,
        typer.Argument(
            metavar="TARGET",
            help=f"{', '.join(GAMES)}, FILE.py (which is run), or FILE.toml for a checklist.",
        ),
    ],
    promises: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="More promises, in TOML or Python."),
    ] = None,
    seeds: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help="Seeds for each policy. Default: the plan's."),
    ] = None,
    first_seed: Annotated[int, typer.Option(min=0, help="Where the seeds start.")] = 0,
    max_steps: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="The step limit. Default: the plan's.")
    ] = None,
    generations: Annotated[
        int | None, typer.Option(min=0, help="The search's full budget. Default: the plan's.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=256, help=f"Processes. Default: one a core, up to {_MOST_JOBS}."),
    ] = None,
    step_timeout: Annotated[
        float,
        typer.Option(min=0.01, max=86_400, metavar="SECONDS", help="When a step counts as hung."),
    ] = STEP_TIMEOUT_S,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Leave readouts unverified.")
    ] = False,
    folder: Annotated[
        Path | None,
        typer.Option("--report", metavar="DIR", help="Write HTML, JUnit XML and Markdown here."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check that a game keeps its design promises."""
    with stdout_diverted():
        plan = load_plan(target, promises)
    if folder:
        with writing_to(folder):  # Find out now, not after the work.
            pass
    columns = (
        TextColumn("{task.description:12}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    with (
        stdout_diverted(),
        Progress(
            *columns, console=messages, transient=True, disable=not messages.is_terminal
        ) as bar,
    ):
        task = bar.add_task("Starting")
        report = engine.check(
            plan,
            seeds=seeds,
            first_seed=first_seed,
            max_steps=max_steps,
            generations=generations,
            jobs=jobs or min(cpu_count(), _MOST_JOBS),
            browser=not no_browser,
            step_timeout=step_timeout,
            progress=lambda stage, done, total: bar.update(
                task, description=stage, completed=done, total=total
            ),
        )
    if folder:
        report.write(folder)
        messages.print(f"Wrote {folder / 'report.html'}, report.md and junit.xml")
    else:
        try:
            write_replays(report, SCRATCH)
        except InputError as error:
            messages.print(f"The replays were not saved: {error}")
    if as_json:
        print_json(report.to_json())
    else:
        print_report(report, results)
    raise typer.Exit(report.exit_status)
