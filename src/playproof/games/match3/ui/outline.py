"""The frame of a board that has holes."""

from functools import lru_cache

from htpy import Element, path, svg

from playproof.games.match3.rules.board import HOLE, Board, adjacent
from playproof.games.match3.rules.numbers import SIZE

Places = tuple[int, ...]


def places_of(board: Board) -> Places:
    return tuple(cell for cell, kind in enumerate(board.cells) if kind != HOLE)


def _extent(places: Places) -> tuple[int, int]:
    return max(cell % SIZE for cell in places) + 1, places[-1] // SIZE + 1


def _bars(places: Places) -> str:
    """A rectangle inside each two neighbouring squares, a quarter of a square from their edges."""
    return "".join(
        f"M{cell % SIZE}.25 {cell // SIZE}.25h{across}v{down}h-{across}z"
        for cell in places
        for step, across, down in ((1, 1.5, 0.5), (SIZE, 0.5, 1.5))
        if cell + step in places and adjacent(cell, cell + step)
    )


@lru_cache(maxsize=8)
def draw_outline(places: Places) -> Element:
    """Thick strokes with round joins make one rounded, rimmed plate of the bars."""
    bars = _bars(places)
    columns, rows = _extent(places)
    return svg(".outline", viewBox=f"0 0 {columns} {rows}", aria_hidden="true")[
        [path(class_=layer, d=bars) for layer in ("base", "rim", "floor")],
    ]


@lru_cache(maxsize=8)
def clip_to(places: Places) -> str:
    """A CSS polygon, which hides falling tiles until they are on the board."""
    corners = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    across, down = (100 / cells for cells in _extent(places))
    squares = (
        ",".join(
            f"{(cell % SIZE + x) * across:g}% {(cell // SIZE + y) * down:g}%" for x, y in corners
        )
        for cell in places
    )
    return f"polygon({',0 0,'.join(squares)},0 0)"
