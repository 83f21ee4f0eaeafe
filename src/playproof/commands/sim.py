"""`playproof sim`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

import typer
from rich.progress import track

from playproof.catalog import GAMES, load_game
from playproof.check.play.guard import MEMORY_MB, STEP_TIMEOUT_S, Limits
from playproof.check.players.runner import Trial
from playproof.check.promises.plan import Plan, game_of
from playproof.check.reports.wording import printable
from playproof.check.stages.simulating import choose_policy, play_once
from playproof.check.targets import described, load_outline, prefix_of, workers_for
from playproof.commands.distributions import distributions
from playproof.commands.output import AsJson, messages, print_json, results, stdout_diverted
from playproof.commands.settings import MaxSteps, MemoryLimit, Settings, StepTimeout, options_of
from playproof.core.errors import InputError, unknown
from playproof.core.game import Outcome
from playproof.core.simulate import play_out

_Item = TypeVar("_Item")


class _Simulation(NamedTuple):
    game: str
    bot: str
    options: Mapping[str, object]
    outcomes: Sequence[Outcome]
    step_limit: int | None = None


def _with_progress(items: Iterable[_Item], total: int) -> Iterable[_Item]:
    is_off = not messages.is_terminal
    return track(items, "Playing", total, console=messages, transient=True, disable=is_off)


def _play_here(game: str, bot: str, seeds: int, options: Mapping[str, object]) -> _Simulation:
    """A built-in game's own bot needs no watching, and plays to the end."""
    spec = load_game(game)
    played = (play_out(spec.new(seed, options), spec.bot(bot, seed)) for seed in range(seeds))
    return _Simulation(game, bot, spec.new(0, options).options, [*_with_progress(played, seeds)])


def _play_in_workers(
    plan: Plan, bot: str | None, seeds: int, max_steps: int | None, limits: Limits, jobs: int
) -> _Simulation:
    if plan.game is None:
        raise InputError("the target has promises, but no game to play")
    limit = max_steps or plan.max_steps
    with workers_for(plan, limits, jobs) as workers:
        policy = workers.run(choose_policy, bot)
        trials = [Trial(policy, seed, limit) for seed in range(seeds)]
        played = list(_with_progress(workers.map(play_once, trials), seeds))
    outcomes = [each.outcome for each in played]
    return _Simulation(game_of(plan).name, policy.name, played[0].options, outcomes, limit)


def _print_as_json(simulation: _Simulation) -> None:
    game, bot, options, outcomes, step_limit = simulation
    runs = [
        {
            "seed": seed,
            "won": o.won,
            "score": o.score,
            "duration_ms": o.duration_ms,
            "stats": o.stats,
            **({"over": o.over} if step_limit else {}),
        }
        for seed, o in enumerate(outcomes)
    ]
    print_json({"game": game, "bot": bot, "options": options, "runs": runs})


def _print(simulation: _Simulation) -> None:
    game, bot, _, outcomes, step_limit = simulation
    wins, count = sum(outcome.won for outcome in outcomes), len(outcomes)
    results.print(printable(f"{game}, {bot}: won {wins:,} of {count:,} ({wins / count:.1%})"))
    results.print(distributions(outcomes))
    if step_limit and (unfinished := sum(not outcome.over for outcome in outcomes)):
        results.print(
            f"{unfinished:,} of {count:,} were stopped at the limit of {step_limit:,} steps. "
            "To play on, raise --max-steps.",
            soft_wrap=True,
        )


def sim(
    target: Annotated[
        str,
        typer.Argument(metavar="TARGET", help=f"{', '.join(GAMES)}, or any target of check."),
    ],
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A bot, or a policy of the checker's. A wrong name lists them. "
            "Default: the first skilled bot, or else Random.",
        ),
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1_000_000, help="Play seeds 0 to N-1.")] = 100,
    settings: Settings = None,
    promises: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="The promises file, as for check."),
    ] = None,
    max_steps: MaxSteps = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Worker processes.")] = 1,
    step_timeout: StepTimeout = STEP_TIMEOUT_S,
    memory_limit: MemoryLimit = MEMORY_MB,
    as_json: AsJson = False,
) -> None:
    """Let a bot play headless, and print the distributions."""
    options, show = options_of(settings), _print_as_json if as_json else _print
    if target in GAMES and not (promises or max_steps):
        bots = load_game(target).bots
        if (bot := next(iter(bots)) if bot is None else bot) in bots:
            show(_play_here(target, bot, seeds, options))
            return
    if target not in GAMES and target.isalnum() and not Path(target).exists():
        raise unknown("game", target, [*GAMES, "or a file or an engine's game, as for check"])
    limits = Limits(step_timeout, memory_limit)
    try:
        with stdout_diverted():
            plan = load_outline(target, promises, options, memory_limit, step_timeout)
            simulation = _play_in_workers(plan, bot, seeds, max_steps, limits, jobs)
    except InputError as error:
        name, cause = described(target, str(error))
        raise InputError(f"{name}: {cause}" if prefix_of(name) else cause) from None
    show(simulation)
