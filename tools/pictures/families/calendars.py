"""Days, weeks, months and holidays, as pages of a calendar."""

from .. import palette as c
from ..fluent import emoji
from ..lettering import lettering
from ..sky import cloud
from ..svg import arrow, circle, ellipse, line, path, rect, ring, star

_WEEK = {
    "monday": ("一", c.DARK_BLUE),
    "tuesday": ("二", c.DARK_GREEN),
    "wednesday": ("三", c.PURPLE),
    "thursday": ("四", c.BROWN),
    "friday": ("五", c.NAVY),
    "saturday": ("六", c.ORANGE),
    "sunday": ("日", c.DARK_RED),
}
_MONTH_INKS = (c.DARK_BLUE, "#bb1d80", c.LEAF, c.PURPLE, c.ORANGE, c.DARK_GREEN, c.DARK_RED)


def _page(colour: str, paper: str = c.WHITE) -> str:
    return (
        rect(1, 2.5, 30, 29, colour, 4.5)
        + path("M2 9h28v18q0 3.5-3.5 3.5h-21Q2 30.5 2 27z", paper)
        + line("M9 1.5V5m14 0V1.5", c.INK, 2.4)
    )


def _weekday(index: int, character: str, colour: str) -> str:
    week = line("M5.2 27h21.7", c.SILVER, 2.4, "0 3.6") + circle(5.2 + 3.6 * index, 27, 2.1, colour)
    return _page(colour) + lettering("周" + character, 16, 17, 13.5, colour, 0.45) + week


def _month(month: int) -> str:
    colour = _MONTH_INKS[month % len(_MONTH_INKS)]
    wide = month >= 10
    return (
        _page(colour)
        + lettering(str(month), 11.3 if wide else 10.8, 19.7, 16.5 if wide else 22, colour)
        + lettering("月", 24.6 if wide else 23, 20.5, 11 if wide else 13, c.INK, 0.35)
    )


def _days(rows: tuple[float, ...], colour: str) -> str:
    return line("".join(f"M5.2 {y}h21.7" for y in rows), colour, 2.5, "0 3.6")


def _near_day(character: str, lit: int, colour: str) -> str:
    """Three days in a row, of which today is the middle one."""
    days = "".join(
        rect(4 + 8.3 * n, 23.5, 7.4, 5, colour if n == lit else c.MIST, 1.5) for n in range(3)
    )
    step = arrow((16, 26), (16 + (lit - 1) * 10.5, 26), c.INK, 1.3) if lit != 1 else ""
    return (
        _page(colour)
        + lettering(character + "天", 16, 16.3, 12.5, colour, 0.4)
        + days
        + step
        + circle(16, 26, 1.5, c.INK)
    )


def _holiday(date: str, emblem: str, colour: str, paper: str = c.WHITE, ink: str = c.INK) -> str:
    return _page(colour, paper) + emblem + lettering(date, 16, 25, 12.5, ink)


def pictures() -> dict[str, str]:
    gate = path(
        "M12 9.5h8l2.5 2.3h-13zM10.5 12.6h11l3 2.4h-17zM7 16h18l.5 3.5h-8v-1q-1.5-2.5-3 0v1h-8z",
        c.YELLOW,
    )
    return {
        **{name: _weekday(n, *day) for n, (name, day) in enumerate(_WEEK.items())},
        **{f"month-{n}": _month(n) for n in range(1, 13)},
        "yesterday": _near_day("昨", 0, c.PURPLE),
        "today": _near_day("今", 1, c.RED),
        "tomorrow": _near_day("明", 2, c.BLUE),
        "weekend": _page(c.ROSE)
        + rect(3, 10.5, 12.5, 14, c.ORANGE, 2.5)
        + rect(16.5, 10.5, 12.5, 14, c.DARK_RED, 2.5)
        + lettering("六", 9.25, 17.5, 11.5, c.WHITE, 0.5)
        + lettering("日", 22.75, 17.5, 11.5, c.WHITE, 0.5)
        + _days((27.5,), c.SILVER)
        + line("M23.2 27.5h3.6", c.DARK_RED, 3.4),
        "week": _page(c.DARK_GREEN)
        + lettering("7", 10, 17, 16, c.DARK_GREEN)
        + lettering("天", 21, 17, 12, c.INK, 0.35)
        + rect(2.8, 24.5, 26.4, 4.8, c.DARK_GREEN, 2.4)
        + _days((26.9,), c.WHITE),
        "next-week": _page(c.DARK_GREEN)
        + _days((12.5,), c.STEEL)
        + circle(16, 12.5, 2.2, c.INK)
        + rect(2.8, 22.5, 26.4, 6.4, c.DARK_GREEN, 3.2)
        + _days((25.7,), c.WHITE)
        + arrow((16, 13), (16, 21.5), c.RED, 2.4),
        "month": _page(c.BLUE)
        + _days((12.5, 16.2, 19.9, 23.6), c.DARK_BLUE)
        + line("M5.2 27.3h3.7", c.DARK_BLUE, 2.5, "0 3.6"),
        "year": _page(c.RED)
        + lettering("365", 16, 15.7, 14.5, c.DARK_RED)
        + lettering("天", 16, 25.5, 9.5, c.INK, 0.3),
        "date": _page(c.PURPLE)
        + _days((13, 17.5, 22, 26.5), c.STEEL)
        + circle(19.6, 19.7, 5.5, c.WHITE)
        + ring(19.6, 19.7, 5.8, c.RED, 1.6)
        + lettering("8", 19.6, 19.7, 10, c.INK),
        "mid-autumn": rect(0.5, 0.5, 31, 31, c.NAVY, 6)
        + circle(19.5, 12, 9.5, c.LEMON)
        + cloud(19, 16, 12, c.PURPLE)
        + star(5.5, 6, 2, c.LEMON, 4, 0.4)
        + star(11.5, 22.5, 8, c.WOOD, 12, 0.87)
        + circle(11.5, 22.5, 5.6, c.TAN)
        + star(11.5, 22.5, 3.6, c.BROWN, 8, 0.65),
        "thanksgiving": emoji("turkey", 0, -1, 27)
        + line("M22.5 25h5", c.ORANGE, 9)
        + ellipse(25, 25, 3, 5.3, c.LIGHT_ORANGE)
        + line("M25 20l1-2.5", c.LEAF, 1.8),
        "labour-day": _holiday("5.1", emoji("hammer-and-wrench", 9.5, 7.5, 13), c.ORANGE),
        "national-day": _holiday("10.1", gate, c.DARK_RED, c.RED, c.LEMON),
        "childrens-day": _holiday(
            "6.1", emoji("balloon", 5, 7.5, 14) + emoji("kite", 16, 8.5, 12), c.PINK
        ),
    }
