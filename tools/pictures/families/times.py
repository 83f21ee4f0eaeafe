"""Clock faces, the times of day and the meals eaten at them."""

from .. import palette as c
from ..fluent import emoji
from ..lettering import lettering
from ..portraits import BOY, bust
from ..sky import cloud, moon, sun
from ..svg import circle, ellipse, line, path, place, polar, rect, star, through


def _clock(hour: float, rim: str) -> str:
    ticks = "".join(through(polar(16, 16, 10, a), polar(16, 16, 11, a)) for a in range(0, 360, 30))
    return (
        circle(16, 16, 15.5, rim)
        + circle(16, 16, 12.7, c.WHITE)
        + line(ticks, c.STEEL, 1.2)
        + line(through((16, 16), polar(16, 16, 9.5, hour % 1 * 360)), c.RED, 2)
        + line(through((16, 16), polar(16, 16, 6.5, hour * 30)), c.INK, 2.8)
    )


def _view(sky: str, lights: str, land: str) -> str:
    ground = path("M.5 23q8-4 15.5-1t15.5-1v4.5a6 6 0 0 1-6 6h-19a6 6 0 0 1-6-6z", land)
    return rect(0.5, 0.5, 31, 31, sky, 6) + lights + ground


def _stars(*places: tuple[float, float]) -> str:
    return "".join(star(x, y, 1.9, c.LEMON, 4, 0.4) for x, y in places)


def _timed(view: str, time: str) -> str:
    return view + rect(2, 20, 28, 10.5, c.INK, 4) + lettering(time, 16, 25.2, 10.5, c.WHITE)


_HOUSE = path("M5 27v-8l5-4.5 5 4.5v8z", c.INK) + rect(8, 19.5, 4, 4, c.YELLOW, 0.7)
_MEAL_SKIES = {
    "breakfast": rect(0.5, 0.5, 31, 31, "#ffe9d0", 6) + sun(16, 13.5, 6.3, c.ORANGE, c.AMBER),
    "lunch": rect(0.5, 0.5, 31, 31, c.BLUE, 6) + sun(16, 7.5, 3.7, c.YELLOW, c.LEMON),
    "dinner": rect(0.5, 0.5, 31, 31, c.NAVY, 6) + moon(16, 7.5, 5) + _stars((6, 6), (26, 7)),
}
_TABLE = path("M.5 15h31v10.5a6 6 0 0 1-6 6h-19a6 6 0 0 1-6-6z", c.WOOD)
_RICE = (
    path("M3 12c0-13 26-13 26 0z", c.WHITE)
    + path("M1 11h30q0 12-9 15v3H10v-3q-9-3-9-15", c.RED)
    + line("M5 16h22", c.WHITE, 1.5)
)
_GREENS = (
    ellipse(23.5, 25, 7, 4, c.WHITE)
    + line("M20.5 23.5l3-2.5 3 2.5z", c.LEAF, 4)
    + line("M22 21.5h0m3.5 2.5h0", c.RED, 2.2)
)
_FISH = (
    ellipse(23.5, 24, 7.3, 5.3, c.WHITE)
    + path("M17.5 24q4.5-6 9-1l3-2.5v7l-3-2.5q-4.5 5-9-1", c.DARK_BLUE)
    + circle(20.3, 23.4, 0.7, c.WHITE)
)
_EGG = (
    ellipse(20.5, 23, 10, 7, c.SKY)
    + ellipse(20.5, 23, 7.5, 5.3, c.WHITE)
    + circle(20.5, 22.7, 3.2, c.AMBER)
)
_MILK = path("M2.5 13h9l-1.2 15.5H3.7z", c.WHITE, c.BLUE, 1)
_DISHES = {
    "breakfast": _EGG + _MILK,
    "lunch": _GREENS + place(_RICE, 1.5, 13.5, 17),
    "dinner": _FISH + place(_RICE, 1.5, 13.5, 17),
}


def _eating(meal: str) -> str:
    sky, light = {
        "breakfast": (
            "#ffe9d0",
            sun(8, 14, 4, c.ORANGE, c.AMBER) + path("M.5 16q10-2 20 3l11-1v7H.5z", c.LIME),
        ),
        "lunch": (c.BLUE, sun(7, 7, 3.3, c.YELLOW, c.LEMON)),
        "dinner": (c.NAVY, moon(7, 7.5, 4.5)),
    }[meal]
    return (
        rect(0.5, 0.5, 31, 31, sky, 6)
        + light
        + place(bust(BOY) + ellipse(16, 20, 3.2, 2.6, c.LIPS), 9.5, 2.5, 23)
        + path("M.5 24h31v1.5a6 6 0 0 1-6 6h-19a6 6 0 0 1-6-6z", c.WOOD)
        + (
            place(_EGG, -1, 9.5, 23) + place(_MILK, 21, 12, 20)
            if meal == "breakfast"
            else place(_RICE, 11, 19, 13.5) + line("M6 23l12-5.5M6.5 25.5l12-7", c.CREAM, 1.1)
        )
    )


def pictures() -> dict[str, str]:
    dawn = _view("#ffe9d0", sun(16, 19, 8, c.ORANGE, c.AMBER), c.LIME)
    return {
        "oclock": place(_clock(3, c.BLUE), 3.5, 0, 25)
        + rect(3, 21.5, 26, 10.5, c.INK, 4)
        + lettering("3:00", 16, 26.7, 11, c.WHITE),
        "time": place(_clock(10.17, c.RED), 0, 0, 25) + emoji("hourglass-not-done", 15, 14, 19),
        "one-minute": rect(12.5, 0.5, 7, 4, c.NAVY, 1.5)
        + circle(16, 18, 13.7, c.NAVY)
        + circle(16, 18, 11.5, c.WHITE)
        + line("M16 7.5v2.5", c.RED, 2)
        + lettering("1", 9.7, 19, 15, c.RED)
        + lettering("分", 19.5, 19, 12, c.INK, 0.35),
        "morning": dawn + line("M4 7q2-2 3.5.5q1.5-2.5 3.5-.5", c.BROWN, 1),
        "a-m": _timed(
            _view(c.ICE, sun(10, 12, 4.7, c.LIGHT_ORANGE, c.AMBER) + cloud(19, 5, 10), c.LIME),
            "9:00",
        ),
        "noon": _timed(_view(c.BLUE, sun(16, 10, 5, c.YELLOW, c.LEMON), c.LIME), "12:00"),
        "p-m": _timed(
            _view(c.DARK_BLUE, sun(22, 12, 4.7, c.AMBER, c.YELLOW) + cloud(3, 5, 10), c.LEAF),
            "15:00",
        ),
        "evening": _view(
            c.PURPLE,
            rect(0.5, 10, 31, 15, c.BLUSH)
            + rect(0.5, 15, 31, 10, c.AMBER)
            + circle(22, 21, 6, c.RED)
            + _stars((24, 5.5)),
            c.PLUM,
        )
        + _HOUSE,
        "night": _view(c.NAVY, moon(21.5, 10.5, 7) + _stars((6, 6), (11.5, 10)), c.SLATE) + _HOUSE,
        "daytime": _view(c.BLUE, sun(20, 11, 5.5, c.YELLOW, c.LEMON) + cloud(2.5, 6, 9), c.LIME)
        + path("M5 27v-8h10v8z", c.WHITE)
        + path("M3.5 20L10 14l6.5 6z", c.RED)
        + rect(8.5, 22, 3, 5, c.BROWN),
        "whole-day": circle(16, 16, 15.5, c.NAVY)
        + path("M16 .5a15.5 15.5 0 0 0 0 31z", c.BLUE)
        + sun(9.5, 11, 3.2, c.YELLOW, c.LEMON)
        + moon(22.5, 11, 4.3)
        + lettering("24", 16, 23, 14, c.WHITE),
        **{meal: sky + _TABLE + _DISHES[meal] for meal, sky in _MEAL_SKIES.items()},
        **{f"eat-{meal}": _eating(meal) for meal in _MEAL_SKIES},
    }
