"""The board as a value. Cells count from 0, row by row; a tile is the index of its word.

Lines and swaps are found on bit masks, where bit n stands for cell n.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from playproof.games.match3.rules.numbers import SIZE, WORDS

CELLS = range(SIZE * SIZE)
EDGE = tuple(cell for cell in CELLS if not {0, SIZE - 1}.isdisjoint(divmod(cell, SIZE)))
LOCK, HOLE, ROCKET, RAINBOW, _GAP = range(WORDS, WORDS + 5)
SPECIALS = (ROCKET, RAINBOW)
FIXED = (LOCK, HOLE)
"""Tiles fall past these."""
_SHUFFLES = 200

Origins = Mapping[int, int]
"""For each cell whose tile moved, where it came from. Negative cells lie above the board."""


def _digits(*kinds: int) -> bytes:
    return bytes(ord("1" if byte in kinds else "0") for byte in range(256))


_IS_KIND = [_digits(kind) for kind in range(WORDS)]
_IS_TILE = _digits(*range(WORDS), *SPECIALS)
_IS_SPECIAL = _digits(*SPECIALS)
_HAS_LEFT = sum(1 << cell for cell in CELLS if cell % SIZE > 0)
_HAS_RIGHT = sum(1 << cell for cell in CELLS if cell % SIZE < SIZE - 1)


def _cells(mask: int) -> list[int]:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


def adjacent(a: int, b: int) -> bool:
    return abs(a // SIZE - b // SIZE) + abs(a % SIZE - b % SIZE) == 1


def around(cell: int) -> list[int]:
    """The 3×3 square centred on `cell`, as far as it is on the board."""
    row, column = divmod(cell, SIZE)
    return [
        r * SIZE + c
        for r in range(max(row - 1, 0), min(row + 2, SIZE))
        for c in range(max(column - 1, 0), min(column + 2, SIZE))
    ]


@cache
def _line_mates(cell: int) -> list[tuple[int, int]]:
    """The pairs of cells that make a line of three with it."""
    first = cell - cell % SIZE
    return [
        (cell + a * step, cell + b * step)
        for step, within in ((1, CELLS[first : first + SIZE]), (SIZE, CELLS))
        for a, b in ((-2, -1), (-1, 1), (1, 2))
        if cell + a * step in within and cell + b * step in within
    ]


@dataclass(frozen=True)
class Board:
    cells: bytes

    def _mask(self, digits: bytes) -> int:
        return int(self.cells.translate(digits)[::-1], 2)

    def locks(self) -> list[int]:
        return [cell for cell, kind in enumerate(self.cells) if kind == LOCK]

    def specials(self) -> list[int]:
        return _cells(self._mask(_IS_SPECIAL))

    def others(self) -> dict[int, int]:
        """Whatever is not a word's tile, by its cell."""
        return {cell: kind for cell, kind in enumerate(self.cells) if kind >= WORDS}

    def lines(self) -> dict[int, list[int]]:
        """For each kind that stands three or more in a line, the cells that do."""
        found = {}
        for kind, digits in enumerate(_IS_KIND):
            mask = self._mask(digits)
            across = mask & (mask << 1) & _HAS_LEFT & (mask >> 1) & _HAS_RIGHT
            down = mask & (mask << SIZE) & (mask >> SIZE)
            if middles := across | down:
                ends = across << 1 | across >> 1 | down << SIZE | down >> SIZE
                found[kind] = _cells(middles | ends)
        return found

    def _arrivals(self, kind: int) -> dict[int, int]:
        """For each step to a neighbour, the cells where taking that neighbour lines up `kind`."""
        mask = self._mask(_IS_KIND[kind])
        others = self._mask(_IS_TILE) & ~mask
        left, right = (mask << 1) & _HAS_LEFT, (mask >> 1) & _HAS_RIGHT
        above, below = mask << SIZE, mask >> SIZE
        two_left, two_right = left & (left << 1), right & (right >> 1)
        two_above, two_below = above & (above << SIZE), below & (below >> SIZE)
        across = two_left | two_right | (left & right)
        down = two_above | two_below | (above & below)
        return {
            -1: others & left & (two_right | down),
            1: others & right & (two_left | down),
            -SIZE: others & above & (two_below | across),
            SIZE: others & below & (two_above | across),
        }

    def can_match(self, kind: int) -> bool:
        return any(self._arrivals(kind).values())

    def is_dead(self) -> bool:
        return not any(self.can_match(kind) for kind in range(WORDS))

    def swaps(self, kind: int | None = None) -> list[tuple[int, int]]:
        """The swaps that line up `kind`, or any kind: sorted, with the lower cell first."""
        return sorted(
            {
                (cell, cell + step) if step > 0 else (cell + step, cell)
                for each in (range(WORDS) if kind is None else (kind,))
                for step, mask in self._arrivals(each).items()
                for cell in _cells(mask)
            }
        )

    def swapped(self, a: int, b: int) -> "Board":
        cells = bytearray(self.cells)
        cells[a], cells[b] = cells[b], cells[a]
        return Board(bytes(cells))

    def holding(self, kinds: Mapping[int, int]) -> "Board":
        cells = bytearray(self.cells)
        for cell, kind in kinds.items():
            cells[cell] = kind
        return Board(bytes(cells))

    def refilled(self, cleared: Collection[int], rng: Random) -> "Board":
        """New tiles in the places of `cleared`, none of them in a line."""
        cells = bytearray(self.holding(dict.fromkeys(cleared, _GAP)).cells)
        for cell in sorted(cleared):
            barred = {cells[a] for a, b in _line_mates(cell) if cells[a] == cells[b]}
            cells[cell] = rng.choice([kind for kind in range(WORDS) if kind not in barred])
        return Board(bytes(cells))

    def enriched(self, fresh: Collection[int], rng: Random) -> "Board":
        """Change a few of the `fresh` tiles, so that as many words as can be have a match.

        It makes no line. It is not told which word is ordered, so it gives nothing away.
        """
        board, matchable = self, [kind for kind in range(WORDS) if self.can_match(kind)]
        lacking = [kind for kind in range(WORDS) if kind not in matchable]
        for kind in rng.sample(lacking, len(lacking)):
            for cell in rng.sample(sorted(fresh), len(fresh)):
                trial = board.holding({cell: kind})
                if all(map(trial.can_match, (kind, *matchable))) and not trial.lines():
                    board = trial
                    matchable.append(kind)
                    break
        return board

    def collapsed(self, cleared: Iterable[int], rng: Random) -> tuple["Board", Origins]:
        """Remove `cleared`, let tiles fall past locks and holes, and refill from above."""
        cells = bytearray(self.cells)
        columns = set()
        for cell in cleared:
            cells[cell] = _GAP
            columns.add(cell % SIZE)
        origins = {}
        for column in sorted(columns):
            upward = [cell for cell in reversed(CELLS[column::SIZE]) if cells[cell] not in FIXED]
            sources = [cell for cell in upward if cells[cell] != _GAP]
            sources += [column - SIZE * (n + 1) for n in range(len(upward) - len(sources))]
            for cell, source in zip(upward, sources, strict=True):
                if source != cell:
                    cells[cell] = cells[source] if source >= 0 else rng.randrange(WORDS)
                    origins[cell] = source
        return Board(bytes(cells)), origins

    def reshuffled(self, rng: Random) -> tuple["Board", Origins]:
        """The same tiles, with no line standing and a swap to make. Only pictures move."""
        places = [cell for cell in CELLS if self.cells[cell] < WORDS]
        for _ in range(_SHUFFLES):
            origins = dict(zip(places, rng.sample(places, len(places)), strict=True))
            board = Board(bytes(self.cells[origins.get(cell, cell)] for cell in CELLS))
            if not board.lines() and not board.is_dead():
                return board, origins
        # These tiles are too lopsided to arrange, so replace them.
        return deal(self.others(), rng), origins


def deal(others: Mapping[int, int], rng: Random) -> Board:
    """A new board around `others`, with no line standing and a swap to make."""
    while True:
        cells = bytearray()
        for cell in CELLS:
            kind = others[cell] if cell in others else rng.randrange(WORDS)
            while kind < WORDS and (
                (cell % SIZE >= 2 and kind == cells[-1] == cells[-2])
                or (cell // SIZE >= 2 and kind == cells[-SIZE] == cells[-2 * SIZE])
            ):
                kind = rng.randrange(WORDS)
            cells.append(kind)
        board = Board(bytes(cells))
        if not board.is_dead():
            return board
