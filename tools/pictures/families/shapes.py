"""Plane figures and measures."""

from .. import palette as c
from ..fluent import emoji
from ..lettering import lettering
from ..svg import circle, line, path, rect, ring, star


def pictures() -> dict[str, str]:
    return {
        "circle": circle(16, 16, 13, c.WHITE) + ring(16, 16, 13, c.DARK_RED, 3.4),
        "square": path("M4 4h24v24H4z", c.WHITE, c.DARK_BLUE, 3.4),
        "triangle": path("M16 3.5L29.5 27.5h-27z", c.WHITE, c.DARK_GREEN, 3.4),
        "rectangle": path("M2.2 9h27.6v14H2.2z", c.WHITE, c.PURPLE, 3.4),
        "shapes": circle(8.5, 8.5, 7.3, c.RED)
        + rect(17.5, 2, 13, 13, c.DARK_BLUE, 1.5)
        + path("M8.5 18.5L15 30H2z", c.DARK_GREEN, c.DARK_GREEN, 1.5)
        + star(24, 24.7, 7, c.PURPLE),
        "line": line("M3 27.5h26", c.DARK_BLUE, 2.6) + emoji("pencil", 8, 1, 24),
        "half": line("M16 2a14 14 0 0 1 0 28", c.NAVY, 1.3, "2 3")
        + path("M16 1a15 15 0 0 0 0 30z", c.WOOD)
        + path("M16 3.7a12.3 12.3 0 0 0 0 24.6z", c.YELLOW)
        + line("M11.5 9.5h0M8 16.5h0M12.3 22.5h0", c.RED, 4.4),
        "metre": rect(0.5, 20, 31, 9.5, c.AMBER, 1.5)
        + line(
            "M3 20.5v5m4.3-5v2.5m4.4-2.5v2.5M16 20.5v5m4.3-5v2.5m4.4-2.5v2.5M29 20.5v5", c.INK, 1
        )
        + lettering("1m", 16, 9, 18, c.NAVY)
        + line("M2 13.5v4m0-.5h28m0 .5v-4", c.DARK_RED, 1.2),
        "kilogram": ring(16, 6, 3.8, c.NAVY, 2.4)
        + path("M6.5 10.5h19l4.5 19H2z", c.NAVY, c.NAVY, 2)
        + lettering("kg", 16, 19, 16, c.WHITE),
    }
