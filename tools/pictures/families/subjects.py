"""A school subject has one emblem, which stands on its textbook and on its blackboard."""

from .. import palette as c
from ..fluent import emoji
from ..lettering import lettering
from ..portraits import HAIR
from ..svg import circle, line, path, place, rect

_EMBLEMS = {
    "maths": line(
        "M3 8h10M8 3v10M19 8h10M4.5 20.5l7 7m0-7l-7 7M19 24h10m-5-4.5h0m0 9h0", c.WHITE, 3
    ),
    "english": lettering("ABC", 16, 16, 17, c.WHITE, 0.3),
    "chinese": rect(1, 1, 30, 30, c.WHITE, 2)
    + line("M16 2v28M2 16h28", c.BLUSH, 1)
    + lettering("文", 16, 16, 27, c.INK, 0.6),
    "music": line("M12 24V7l15-3v17M12 11l15-3", c.YELLOW, 3)
    + circle(8.5, 24.5, 5, c.YELLOW)
    + circle(23.5, 21.5, 5, c.YELLOW),
    "pe": circle(21, 4.5, 4, c.YELLOW)
    + line("M18 11l-4 8 6 4-1 7M14 19l-4 6H3M7 14l4-4.5 7 1.5 4 5 6-1", c.YELLOW, 3.6),
}


def _book(emblem: str, colour: str) -> str:
    return (
        rect(3, 0.5, 26, 31, colour, 3)
        + rect(5.5, 26, 23.5, 3.8, c.WHITE, 1.5)
        + line("M6.5 1.5v23", c.INK, 0.7)
        + place(emblem, 8.3, 3.7, 19)
    )


def _lesson(emblem: str) -> str:
    pupils = "".join(
        path(f"M{x - 4.7:g} 32a4.7 4 0 0 1 9.4 0z", shirt) + circle(x, 25.5, 3.4, HAIR)
        for x, shirt in ((5.5, c.RED), (16, c.BLUE), (26.5, c.ORANGE))
    )
    return (
        rect(0.5, 0.5, 31, 24, c.WOOD, 2.5)
        + rect(2.2, 2.2, 27.6, 20.6, c.DARK_GREEN, 1.2)
        + emblem
        + pupils
    )


def pictures() -> dict[str, str]:
    covers = {"maths": c.DARK_BLUE, "english": c.PURPLE, "chinese": c.DARK_RED}
    return {
        **{f"{name}-book": _book(_EMBLEMS[name], colour) for name, colour in covers.items()},
        **{
            f"{name}-class": _lesson(
                place(emblem, 3.5, 0, 25) if name == "english" else place(emblem, 7, 3, 18)
            )
            for name, emblem in _EMBLEMS.items()
        },
        "art-class": _lesson(emoji("artist-palette", 5.5, 1.5, 21)),
        "lesson": _lesson(
            line("M6 7h12M6 12h9M6 17h6", c.WHITE, 1.5) + line("M29 20L20 11", c.YELLOW, 1.6)
        ),
        "science": emoji("microscope", 9, 0, 25)
        + path("M6.5 13h5v6l5 10q.5 2-1.5 2H3q-2 0-1.5-2l5-10z", c.WHITE, c.NAVY, 1)
        + path("M5.5 23h7l3.2 7H2.3z", c.GREEN)
        + circle(8, 9, 1.5, c.DARK_GREEN)
        + circle(10.5, 4.5, 2, c.DARK_GREEN),
    }
