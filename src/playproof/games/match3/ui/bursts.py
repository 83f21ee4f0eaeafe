"""What is drawn over tiles as they pop: sparks, a blow, and a special tile being made or fired."""

from collections.abc import Iterator

from playproof.games.match3.rules.board import RAINBOW, ROCKET, Board
from playproof.games.match3.rules.numbers import SIZE, WORDS
from playproof.games.match3.rules.view import Burst
from playproof.games.match3.ui.parts import Prop, picture

SPECIAL_PICTURES = {ROCKET: Prop.ROCKET, RAINBOW: Prop.RAINBOW}
_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""Each is a quarter turn on from the last."""


def spot(key: str, classes: str, cell: int, content: str = "", number: int = 0) -> str:
    place = f"--x:{cell % SIZE};--y:{cell // SIZE};--n:{number}"
    return f'<span id="{key}" class="spot {classes}" style="{place}">{content}</span>'


def _darts(start: int, cells: tuple[int, ...]) -> str:
    """Each flies as far as the last tile in its way."""
    offsets = [(cell % SIZE - start % SIZE, cell // SIZE - start // SIZE) for cell in cells]
    reaches = (max(x * dx + y * dy for x, y in offsets if x * dy == y * dx) for dx, dy in _HEADINGS)
    return "".join(
        f'<i class="dart" style="--turn:{90 * turns}deg;--far:{far}"></i>'
        for turns, far in enumerate(reaches)
        if far
    )


def draw_burst(board: Board, burst: Burst, prefix: str = "") -> Iterator[str]:
    steps = burst.steps or (0,) * len(burst.cells)
    # Sparks from every tile of the board would be too many for an old phone.
    has_sparks = not (burst.steps and any(board.cells[cell] == RAINBOW for cell in burst.cells))
    sparks = "sparks late" if burst.steps else "sparks"
    for cell, step in zip(burst.cells, steps, strict=True):
        kind = board.cells[cell]
        if kind == ROCKET:
            yield spot(f"{prefix}shot-{cell}", "shot", cell, _darts(cell, burst.cells), step)
        elif kind == RAINBOW:
            yield spot(f"{prefix}shot-{cell}", "halo", cell, number=step)
        elif has_sparks and kind < WORDS:
            yield spot(f"{prefix}sparks-{cell}", f"{sparks} kind-{kind}", cell, number=step)
    for cell, special in burst.leaves:
        yield spot(f"{prefix}born-{cell}", "born", cell, picture(SPECIAL_PICTURES[special]))
    if burst.centre is not None and not burst.steps:
        tool = picture(Prop.HAMMER) if burst.cause == "hammer" else ""
        yield spot(f"{prefix}blow", burst.cause, burst.centre, tool)
