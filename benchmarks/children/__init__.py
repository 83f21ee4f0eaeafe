"""Simulated children, whose true knowledge is known, play a term on the games' real pages.

python -m benchmarks children
"""

from collections.abc import Iterable
from statistics import fmean

from benchmarks.children.minds import MINDS
from benchmarks.children.playing import PLAYERS, Term

DAYS, SEEDS = 90, 2


def _share(flags: Iterable[bool]) -> str:
    every = list(flags)
    return f"{fmean(every):.0%} of {len(every)}" if every else "none"


def report() -> None:
    print(f"A simulation of {DAYS} days, over seeds 0 to {SEEDS - 1}.")
    print("| Game | Child | Items 记牢了 | Of those, truly known | Minutes of review a day |")
    for game, player in PLAYERS.items():
        for name, mind in MINDS.items():
            terms: list[Term] = [player(mind, seed).play(DAYS) for seed in range(SEEDS)]
            items = [
                (memory.standing == "known", term.mind.truly_knows(item, term.device.day))
                for term in terms
                for item, memory in term.journal().memories().items()
            ]
            known, true = _share(a for a, _ in items), _share(b for a, b in items if a)
            minutes = fmean(ms / 60_000 for term in terms for ms in term.review_ms)
            print(f"| {game} | {name} | {known} | {true} | {minutes:.1f} |", flush=True)
