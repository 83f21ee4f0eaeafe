"""`playproof check`."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from playproof.catalog import GAMES
from playproof.check import pipeline
from playproof.check.play.guard import MEMORY_MB, STEP_TIMEOUT_S
from playproof.check.players.hand import HumanLimits
from playproof.check.promises.plan import Plan
from playproof.check.reports.earlier import Earlier, read_earlier
from playproof.check.reports.files import SCRATCH, begin_reports, note_errors, write_replays
from playproof.check.reports.report import Interrupted, Report
from playproof.check.reports.terminal import print_report
from playproof.check.reports.wording import printable
from playproof.check.targets import described, load_outline, prefix_of
from playproof.check.workers.pool import OnProgress
from playproof.commands.check_several import check_several
from playproof.commands.output import AsJson, messages, print_json, results, stdout_diverted
from playproof.commands.settings import MaxSteps, MemoryLimit, Settings, StepTimeout, options_of
from playproof.core.errors import InputError

_MOST_JOBS = 8
_HUMAN = HumanLimits()


def _usual_jobs() -> int:
    from loky import cpu_count  # Unlike the standard library's, it heeds a container's quota.

    return min(int(cpu_count()), _MOST_JOBS)


@contextmanager
def _progress_bar() -> Iterator[OnProgress]:
    columns = (
        TextColumn("{task.description:12}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    with Progress(
        *columns, console=messages, transient=True, disable=not messages.is_terminal
    ) as bar:
        task = bar.add_task("Starting")
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )


@contextmanager
def _leaving_no_process() -> Iterator[None]:
    """Being told to stop counts as Ctrl-C, which ends the games' processes on its way out."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    with ExitStack() as stack:
        for stop in stops:
            if signal.getsignal(stop) != signal.SIG_IGN:  # As under nohup.
                stack.callback(signal.signal, stop, signal.signal(stop, signal.default_int_handler))
        yield


def _keep(report: Report, folder: Path | None, scratch: Path) -> None:
    if folder:
        report.write(folder)
        messages.print(f"Wrote {folder / 'report.html'}, report.md, report.json and junit.xml")
        return
    try:
        write_replays(report, scratch)
    except InputError as error:
        messages.print(f"The replays were not saved: {error}")


def _load_to_compare(
    targets: Sequence[str], load: Callable[[str], Plan], earlier: Earlier, first_seed: int | None
) -> dict[str, Plan]:
    """Only a loaded game tells its name, and the wrong report must be refused before any work."""
    plans = {}
    for target in targets:
        with suppress(InputError):  # It fails again in its turn, which is when the reports say so.
            plans[target] = load(target)
    known = [plan for plan in plans.values() if earlier.has(plan)]
    # Among several targets, one that is new or that does not load is no sign of a wrong report.
    for plan in known or (plans.values() if plans.keys() == set(targets) else ()):
        pipeline.earlier_check(plan, earlier, first_seed)
    return plans


def check(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="TARGET",
            help=f"{', '.join(GAMES)}, FILE.py, FILE.html, web:PATH, pygame:FILE.py, gym:ID, "
            "crisp:FILE.js or cmd:COMMAND, whose code is run; or FILE.toml for a checklist.",
        ),
    ],
    promises: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", readable=False, help="More promises, in TOML or Python."),
    ] = None,
    seeds: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help="Seeds for each policy. Default: the plan's."),
    ] = None,
    first_seed: Annotated[
        int | None, typer.Option(min=0, help="Where the seeds start. Default: 0.")
    ] = None,
    max_steps: MaxSteps = None,
    generations: Annotated[
        int | None, typer.Option(min=0, help="The search's full budget. Default: the plan's.")
    ] = None,
    no_human_limits: Annotated[
        bool, typer.Option("--no-human-limits", help="Give the fair player perfect reflexes.")
    ] = False,
    reaction_ms: Annotated[
        float, typer.Option(min=0, max=10_000, help="How late the fair player acts.")
    ] = _HUMAN.reaction_ms,
    timing_error_ms: Annotated[
        float, typer.Option(min=0, max=1_000, help="How far off its timing usually is.")
    ] = _HUMAN.timing_error_ms,
    presses_per_second: Annotated[
        float, typer.Option(min=0.1, max=1_000, help="How fast it can tap.")
    ] = _HUMAN.presses_per_second,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=256, help=f"Processes. Default: one a core, up to {_MOST_JOBS}."),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(
            min=1,
            max=1_000_000,
            metavar="SECONDS",
            help="Stop searching in time to end by then. Default: 300 for web and pygame games.",
        ),
    ] = None,
    step_timeout: StepTimeout = STEP_TIMEOUT_S,
    memory_limit: MemoryLimit = MEMORY_MB,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    settings: Settings = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Leave readouts unverified.")
    ] = False,
    folder: Annotated[
        Path | None,
        typer.Option("--report", metavar="DIR", help="Write HTML, Markdown, JSON and JUnit here."),
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD.json",
            readable=False,
            help="Play the seeds of this earlier report, or report folder, and say what changed.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check that games keep their design promises.

    It also checks that no mindless strategy wins.
    """

    def load(target: str) -> Plan:
        more = promises[0] if promises else None
        plan = load_outline(target, more, options_of(settings), memory_limit, step_timeout)
        if plan._origin and (guesses := plan._origin.guesses):
            messages.print(
                "It was played briefly, and these were guessed ('playproof init' saves them):"
            )
            messages.print(*map(printable, guesses.split("\n")), sep="\n")
        return plan

    earlier, plans = read_earlier(against) if against else None, {}
    if earlier:
        with _leaving_no_process(), stdout_diverted():
            plans = _load_to_compare(targets, load, earlier, first_seed)
    if folder:
        spared = earlier.file if earlier else None
        begin_reports(folder, of_several=len(targets) > 1, spared=spared)
    options_of(settings)  # A bad one is named once, and not for each target.
    if promises and promises[1:]:
        raise InputError("--promises takes one file; put all of the promises in it")

    def check_one(target: str, to: Path | None) -> Report:
        try:
            with stdout_diverted(), _progress_bar() as progress:
                plan = plans.get(target) or load(target)
                is_new = earlier and targets[1:] and not earlier.has(plan)
                if is_new:
                    messages.print("The earlier report lacks this game, so it is not compared.")
                return pipeline.check(
                    plan,
                    against=None if is_new else earlier,
                    seeds=seeds,
                    first_seed=first_seed,
                    max_steps=max_steps,
                    generations=generations,
                    human_limits=not no_human_limits,
                    reaction_ms=reaction_ms,
                    timing_error_ms=timing_error_ms,
                    presses_per_second=presses_per_second,
                    jobs=jobs or _usual_jobs(),
                    browser=not no_browser,
                    time_limit=time_limit,
                    step_timeout=step_timeout,
                    memory_limit=memory_limit,
                    scheduler=scheduler,
                    frames=bool(to),
                    progress=progress,
                )
        except Interrupted as interruption:
            return interruption.report

    with _leaving_no_process():
        if targets[1:]:
            raise typer.Exit(check_several(targets, check_one, _keep, folder, as_json=as_json))
        try:
            report = check_one(targets[0], folder)
        except InputError as error:
            name, cause = described(targets[0], str(error))
            if folder:
                note_errors(folder, {name: cause})
            raise InputError(f"{name}: {cause}" if prefix_of(name) else cause) from None
    _keep(report, folder, SCRATCH)
    if as_json:
        print_json(report.to_json())
    else:
        print_report(report, results)
    raise typer.Exit(report.exit_status)
