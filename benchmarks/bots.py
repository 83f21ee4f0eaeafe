"""How the match-3's bots fare, and the CPU time that 1,000 full games take."""

import time
from collections.abc import Sequence
from statistics import mean, median

from playproof import Outcome, load_game
from playproof.core.simulate import play_out
from playproof.games.match3.balance import games, kinds, percent_won, quiz_share

GAMES = 1_000
REPEATS = 3


def _row(name: str, runs: Sequence[Outcome], seconds: str) -> str:
    def each(stat: str) -> list[int]:
        return [int(run.stats[stat]) for run in runs]

    quiz = zip(each("order_ms"), each("popup_ms"), runs, strict=True)
    cells = (
        name,
        f"{mean(run.won for run in runs):.1%}",
        f"{median(each('moves')):g}",
        f"{mean(count > 0 for count in each('continues')):.1%}",
        f"{mean(each('questions')):.1f}",
        f"{mean((order + popup) / run.duration_ms for order, popup, run in quiz):.1%}",
        seconds,
    )
    return f"| {' | '.join(cells)} |"


def report() -> None:
    spec = load_game("match3")
    print(f"Seeds 0 to {GAMES - 1}. CPU time: median of {REPEATS} runs; target about 5 s.")
    print("| Bot | Wins | Median moves | Need a continue | Questions | Quiz share | CPU s |")
    runs = {}
    for bot in spec.bots:
        seconds = []
        for _ in range(REPEATS):
            start = time.process_time()
            runs[bot] = [play_out(spec.new(seed, {}), spec.bot(bot, seed)) for seed in range(GAMES)]
            seconds.append(time.process_time() - start)
        print(_row(bot, runs[bot], f"{median(seconds):.1f}"))
    print(_row("listener and lock-lover", runs["listener"] + runs["lock-lover"], ""))
    report_kinds()


def report_kinds() -> None:
    spec = load_game("match3")
    print("| Kind | Levels | Listener wins | Guesser wins | Quiz share | Median moves | Minutes |")
    for kind, levels in kinds().items():
        listened, guessed = (games(spec, kind, bot, GAMES) for bot in ("listener", "guesser"))
        shares = (percent_won(listened), percent_won(guessed), quiz_share(listened))
        moves = median(int(run.stats["moves"]) for run in listened)
        minutes = median(run.duration_ms for run in listened) / 60_000
        cells = (kind, len(levels), *(f"{e:.1f}%" for e in shares), f"{moves:g}", f"{minutes:.1f}")
        print(f"| {' | '.join(map(str, cells))} |")
