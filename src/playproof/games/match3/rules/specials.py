"""Rockets and rainbows: the tiles that long lines leave, and what they sweep away.

What they sweep is replaced where it stood, with no line among it. Nothing falls, so no cascade
follows, and neither can fill an order.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import isqrt

from playproof.games.match3.rules.board import CELLS, RAINBOW, ROCKET, SPECIALS, Board, adjacent
from playproof.games.match3.rules.events import Special
from playproof.games.match3.rules.numbers import (
    RAINBOW_LINE,
    ROCKET_LINE,
    SIZE,
    SWEEP_MS,
    SWEEP_STEP_MS,
    WORDS,
)
from playproof.games.match3.rules.view import Burst

LINES = {ROCKET: ROCKET_LINE, RAINBOW: RAINBOW_LINE}
NAMES: dict[int, Special] = {ROCKET: "rocket", RAINBOW: "rainbow"}


def _touching(cells: Iterable[int]) -> Iterator[list[int]]:
    rest = list(cells)
    while rest:
        group = [rest.pop()]
        for cell in group:
            group += [other for other in rest if adjacent(cell, other)]
            rest = [other for other in rest if other not in group]
        yield sorted(group)


def left_by(lines: Mapping[int, list[int]], swapped: Collection[int]) -> dict[int, int]:
    """The special tile at each cell: where the child moved a tile to, or else mid-line.

    Lines of one picture that touch count as one, so an L or a T of five leaves a rainbow.
    """
    left = {}
    for cells in lines.values():
        for group in _touching(cells):
            if len(group) >= ROCKET_LINE:
                cell = next((each for each in group if each in swapped), group[len(group) // 2])
                left[cell] = RAINBOW if len(group) >= RAINBOW_LINE else ROCKET
    return left


def _reach(board: Board, start: int) -> Iterator[tuple[int, int]]:
    """Each cell that the special tile at `start` takes, and how far off it is."""
    is_rocket = board.cells[start] == ROCKET
    for cell, kind in enumerate(board.cells):
        down, across = cell // SIZE - start // SIZE, cell % SIZE - start % SIZE
        is_in_path = is_rocket and 0 in (down, across)
        if (kind < WORDS and (is_in_path or not is_rocket)) or (kind in SPECIALS and is_in_path):
            yield cell, isqrt(down * down + across * across)


def burst_of(board: Board, start: int) -> Burst:
    """What the special tile at `start` sweeps.

    A rocket takes its row and its column, and sets off the special tiles there. A rainbow takes
    every picture. Both pass over locks and holes.
    """
    steps, waiting = {start: 0}, [start]
    while waiting:
        waiting.remove(special := min(waiting, key=steps.__getitem__))
        for cell, distance in _reach(board, special):
            if cell not in steps and board.cells[cell] in SPECIALS:
                waiting.append(cell)
            steps[cell] = min(steps.get(cell, len(CELLS)), steps[special] + distance)
    cells = tuple(sorted(steps))
    return Burst(cells, NAMES[board.cells[start]], start, tuple(steps[cell] for cell in cells))


def sweep_ms(burst: Burst) -> int:
    return SWEEP_MS + SWEEP_STEP_MS * max(burst.steps)
