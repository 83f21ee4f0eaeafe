"""Players of the daily puzzle who know no poem. Each makes a guess from the view alone."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from playproof.core.randomness import stream
from playproof.games.poetry.rules.puzzle import Puzzle, View, initial_of, marks_of, tone_of

Bot = Callable[[View, Random], str]


def guesser(view: View, rng: Random) -> str:
    """Taps any tiles. The screen keeps the characters that it has hit upon."""
    return "".join(view.found.get(at) or rng.choice([*view.tiles]) for at in range(view.length))


def striker(view: View, rng: Random) -> str:
    """The same, but leaves out the tiles that have been struck out."""
    left = {each: "" for each in view.tiles if view.mark_of(each) != "absent"}
    return guesser(view._replace(tiles=left), rng)


def _possible(view: View, at: int) -> list[str]:
    if at in view.found:
        return [view.found[at]]
    return [
        character
        for character, syllable in view.tiles.items()
        if view.mark_of(character) != "absent"
        and all(row.guess[at] != character for row in view.rows)
        and (not view.tones or tone_of(syllable) == view.tones[at])
        and (not view.initials or initial_of(syllable) == view.initials[at])
    ]


def reasoner(view: View, rng: Random) -> str:
    """Any line that agrees with every mark, tone and initial so far. It does not look ahead."""
    places = [_possible(view, at) for at in range(view.length)]
    needed = Counter[str]()
    for row in view.rows:
        needed |= Counter(x for x, mark in zip(*row, strict=True) if mark != "absent")

    def lines(start: str) -> Iterator[str]:
        if (needed - Counter(start)).total() > view.length - len(start):
            return
        if len(start) < view.length:
            choices = places[len(start)]
            for character in sorted(rng.sample(choices, len(choices)), key=start.count):
                yield from lines(start + character)
        elif all(marks_of(guess, start) == marks for guess, marks in view.rows):
            yield start

    return next(lines(""))


BOTS: dict[str, Bot] = {"reasoner": reasoner, "striker": striker, "guesser": guesser}


def play_out(puzzle: Puzzle, bot: Bot, seed: int) -> Puzzle:
    rng = stream(seed, f"bot {puzzle.day}")
    while not puzzle.is_over:
        puzzle = puzzle.after(bot(puzzle.view(), rng))
    return puzzle
