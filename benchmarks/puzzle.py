"""How players who know no poem fare in the poetry game's daily puzzle."""

from statistics import mean

from playproof.games.poetry.proofreading import built_in_library
from playproof.games.poetry.puzzle_bots import BOTS, play_out
from playproof.games.poetry.rules.puzzle import FIRST_DAY, Puzzle

DAYS = 4 * 365 + 1
SEEDS = 3


def report() -> None:
    puzzles = [Puzzle.of(built_in_library().calendar, FIRST_DAY + n) for n in range(DAYS)]
    print(f"Puzzles 1 to {DAYS}, {SEEDS} plays of each.")
    print("| Bot | Puzzles solved | Plays won | Within three guesses | Mean guesses in a win |")
    for name, bot in BOTS.items():
        plays = [play_out(puzzle, bot, seed) for puzzle in puzzles for seed in range(SEEDS)]
        tries = [len(each.guesses) for each in plays if each.is_solved]
        early = sum(each <= 3 for each in tries) / len(plays)
        usual = f"{mean(tries):.1f}" if tries else ""
        days = len({each.day for each in plays if each.is_solved})
        print(f"| {name} | {days} | {len(tries)} of {len(plays)} | {early:.1%} | {usual} |")
