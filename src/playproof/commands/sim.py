"""`playproof sim`."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer
from rich import box
from rich.progress import track
from rich.table import Column, Table

from playproof.catalog import GAMES, load_game
from playproof.commands.output import AsJson, messages, print_json, results
from playproof.commands.settings import Settings, options_of
from playproof.core.game import Outcome
from playproof.core.simulate import play_out

_BARS = " ▁▂▃▄▅▆▇█"
_BINS = 12


def _histogram(values: Sequence[int]) -> str:
    low, span = min(values), max(values) - min(values) + 1
    bins = min(span, _BINS)
    counts = Counter((value - low) * bins // span for value in values)
    tallest = max(counts.values())
    return "".join(_BARS[-(-counts[n] * (len(_BARS) - 1) // tallest)] for n in range(bins))


def _distributions(outcomes: Sequence[Outcome]) -> Table:
    headings = ("min", "median", "mean", "max", "above 0")
    table = Table(
        "", *(Column(h, justify="right") for h in headings), "spread", box=box.SIMPLE_HEAD
    )
    rows = [{"score": o.score, "duration_ms": o.duration_ms, **o.stats} for o in outcomes]
    for name in rows[0]:
        values = [value for row in rows if isinstance(value := row[name], int)]
        if len(values) < len(rows):
            counts = sorted(Counter(str(row[name]) for row in rows).items())
            table.add_row(name, *[""] * len(headings), ", ".join(f"{k} ×{n}" for k, n in counts))
            continue
        table.add_row(
            name,
            f"{min(values):,}",
            f"{statistics.median(values):,.1f}".removesuffix(".0"),
            f"{statistics.mean(values):,.1f}",
            f"{max(values):,}",
            f"{sum(value > 0 for value in values) / len(values):.1%}",
            _histogram(values),
        )
    return table


def sim(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")],
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="Who plays. A wrong name lists the game's bots.")
    ],
    seeds: Annotated[int, typer.Option(min=1, max=1_000_000, help="Play seeds 0 to N-1.")] = 100,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Let a bot play headless, and print the distributions."""
    spec = load_game(game)
    options = options_of(settings)
    progress = track(
        range(seeds), "Playing", console=messages, transient=True, disable=not messages.is_terminal
    )
    outcomes = [play_out(spec.new(seed, options), spec.bot(bot, seed)) for seed in progress]
    if as_json:
        runs = [
            {
                "seed": seed,
                "won": o.won,
                "score": o.score,
                "duration_ms": o.duration_ms,
                "stats": o.stats,
            }
            for seed, o in enumerate(outcomes)
        ]
        print_json(
            {"game": game, "bot": bot, "options": spec.new(0, options).options, "runs": runs}
        )
        return
    wins = sum(outcome.won for outcome in outcomes)
    results.print(f"{game}, {bot}: won {wins:,} of {seeds:,} ({wins / seeds:.1%})")
    results.print(_distributions(outcomes))
