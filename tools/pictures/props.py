"""Furniture and small things that appear in more than one picture."""

from . import palette as c
from .svg import circle, ellipse, line, path, place, rect, rotate


def tabletop(y: float, left: float = 1, right: float = 31, bottom: float = 30) -> str:
    legs = line(
        f"M{left + 2.5:g} {y + 2:g}V{bottom:g}M{right - 2.5:g} {y + 2:g}V{bottom:g}", c.BROWN, 2
    )
    return legs + rect(left, y, right - left, 2.6, c.WOOD, 1.2)


def board(x: float, y: float, width: float, height: float) -> str:
    frame = rect(x, y, width, height, c.WOOD, 1.4)
    return frame + rect(x + 1.2, y + 1.2, width - 2.4, height - 2.4, "#1f5c4a", 0.6)


def pane(x: float, y: float, width: float, height: float, sky: str = c.SKY) -> str:
    bars = f"M{x + width / 2:g} {y:g}v{height:g}M{x:g} {y + height / 2:g}h{width:g}"
    frame = rect(x - 1, y - 1, width + 2, height + 2, c.WHITE, 1)
    return frame + rect(x, y, width, height, sky) + line(bars, c.WHITE, 0.8)


def monitor(x: float, y: float, size: float) -> str:
    stand = line("M16 22v7M9 30h14", c.NAVY, 4)
    return place(stand + rect(0, 1, 32, 23, c.NAVY, 3) + rect(3, 4, 26, 17, c.CYAN, 1), x, y, size)


def spines(x: float, floor: float, count: int, height: float = 6, first: int = 0) -> str:
    """A row of books that stand on `floor`, each 3 wide."""
    colours = (c.RED, c.YELLOW, c.BLUE, c.GREEN, c.WHITE, c.LIGHT_ORANGE, c.PINK)
    books = ""
    for step in range(count):
        tall = height - (step + first) % 3 * 0.7
        books += rect(x + 3 * step, floor - tall, 2.6, tall, colours[(step + first) % 7], 0.4)
    return books


def spread(cover: str) -> str:
    """An open book that fills the canvas, with blank pages."""
    return (
        rect(1, 7, 30, 21, cover, 2)
        + path("M2.5 5.5Q10 3 16 6Q22 3 29.5 5.5V25.5Q22 23.5 16 26.5Q10 23.5 2.5 25.5z", c.WHITE)
        + line("M16 6.5V26", c.SILVER, 0.7)
    )


def note(x: float, y: float, size: float, colour: str) -> str:
    """Two joined quavers."""
    stems = line("M11 25V7L28 3V21M11 10L28 6", colour, 4)
    return place(stems + circle(7, 25, 6, colour) + circle(24, 21, 6, colour), x, y, size)


def football(x: float, y: float, radius: float) -> str:
    patches = (
        "M0-4.5L4.3-1.4 2.6 3.6H-2.6L-4.3-1.4zM-3.5-9.4L0-7.5 3.5-9.4 0-10z"
        "M7.8-6.2L7.2-2.3 10 .4 9.5-3zM-7.8-6.2L-7.2-2.3-10 .4-9.5-3z"
        "M8.3 5.5L4.4 6 2.7 9.6 6 8zM-8.3 5.5L-4.4 6-2.7 9.6-6 8z"
    )
    ball = path("M-10 0a10 10 0 1 0 0-.1z", c.WHITE, c.INK, 1) + path(patches, c.INK)
    return place(ball, x, y, radius * 3.2)


def coin(x: float, y: float, radius: float) -> str:
    yuan = line("M-3.5-5L0-.5 3.5-5M0 0v5.5M-3.5 0h7M-3.5 3h7", c.BROWN, 1.6)
    return place(
        circle(0, 0, 10, c.SKIN_SHADE) + circle(0, 0, 8, c.YELLOW) + yuan, x, y, radius * 3.2
    )


def banknote(x: float, y: float, degrees: float = 0) -> str:
    """A red note, 12 by 7, around (x, y)."""
    paper = rect(-6, -3.5, 12, 7, c.DARK_RED, 0.8) + rect(-5.2, -2.7, 10.4, 5.4, c.BLUSH, 0.4)
    yuan = line("M-1.4-1.9L0-.2 1.4-1.9M0 0v2M-1.4 0h2.8M-1.4 1.1h2.8", c.WHITE, 0.7)
    return place(rotate(paper + yuan, degrees, 0, 0), x, y)


def steam(x: float, y: float, colour: str = c.WHITE) -> str:
    """Three wisps that rise 6 from around (x, y)."""
    return line("".join(f"M{x + dx:g} {y:g}q-1.5-1.5 0-3t0-3" for dx in (-4, 0, 4)), colour, 1.4)


def apple(x: float, y: float, radius: float = 2) -> str:
    stalk = line(f"M{x:g} {y - radius:g}l.6-.8", c.BROWN, 0.7)
    return ellipse(x, y, radius * 1.06, radius, c.RED) + stalk


def snores(x: float, y: float, colour: str) -> str:
    return line(f"M{x:g} {y + 4:g}h3l-3 3.5h3M{x + 5.5:g} {y:g}h4.5l-4.5 5h4.5", colour, 1.4)
