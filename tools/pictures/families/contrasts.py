"""Two things that differ in one way. The one that is meant is in colour and pointed at."""

from dataclasses import replace

from .. import palette as c
from ..fluent import emoji
from ..lettering import lettering
from ..marks import pale, pointer
from ..portraits import BOY, MAN, OLD_MAN, head, standing
from ..sky import sun
from ..svg import circle, ellipse, fade, line, mirror, path, place, rect, rotate, star

_SHIRT = "M11 5L2 10l3 7 3.5-1.5V29h15V15.5L27 17l3-7-9-5q-5 5-10 0z"


def _pair(
    names: tuple[str, str], shapes: tuple[str, str], pointers: tuple[str, str]
) -> dict[str, str]:
    return {name: pale(shapes[1 - n]) + shapes[n] + pointers[n] for n, name in enumerate(names)}


def _ball(x: float, y: float, radius: float) -> str:
    ball = (
        circle(16, 16, 16, c.DARK_BLUE)
        + path("M5 4.4Q21 10 27 27.6L31 21.5Q26 7 12 .5z", c.WHITE)
        + star(11, 20, 6, c.YELLOW)
    )
    return place(ball, x - radius, y - radius, radius * 2)


def _pencil(y: float, length: float) -> str:
    end = 1 + length
    return (
        rect(1, y, 5, 7, c.ROSE, 2)
        + rect(4, y, length - 9, 7, c.DARK_GREEN)
        + rect(4, y + 2.3, length - 9, 2.4, c.GREEN)
        + path(f"M{end - 6:g} {y}l6 3.5-6 3.5z", c.WHITE)
        + path(f"M{end - 2.6:g} {y + 2}l2.6 1.5-2.6 1.5z", c.INK, c.INK, 0.5)
    )


def _sparkles(*places: tuple[float, float, float], colour: str = c.WHITE) -> str:
    return "".join(star(x, y, size, colour, 4, 0.3) for x, y, size in places)


def _price(text: str, size: float, colour: str) -> str:
    return path("M1.5 22l5-7.5h24v15h-24z", colour, c.WHITE, 1.2) + lettering(
        "¥" + text, 18, 22, size, c.WHITE
    )


def _coins(x: float, count: int) -> str:
    return "".join(
        rect(x, 11 - 3.3 * n, 9, 3, c.SKIN_SHADE if n % 2 else c.AMBER, 1.4) for n in range(count)
    )


def _seesaw() -> dict[str, str]:
    plank = path("M12.5 31l3.5-7 3.5 7z", c.BROWN, c.BROWN) + line("M2 28.5L30 20", c.WOOD, 2.2)
    weight = rotate(
        line("M8 14c-3-7 9-7 6 0", c.INK, 2)
        + path("M6 14h10l3 12H3z", c.INK, c.INK)
        + line("M7.5 17l-1.2 6", c.GREY, 1.2),
        -17,
        10,
        26,
    )
    feather = emoji("feather", 18, 7, 14)
    return {
        "heavy": plank + pale(feather) + weight + pointer(17, 10.5, 50),
        "lightweight": plank + pale(weight) + feather + pointer(24, 7.5),
    }


def _hill(x: float, top: float, width: float) -> str:
    return path(f"M{x - width} 30.5L{x} {top}L{x + width} 30.5z", c.DARK_GREEN, c.DARK_GREEN, 1.5)


def _glass(level: float) -> str:
    glass = "M6 3h20l-2.5 26h-15z"
    water = (
        path(
            f"M{8.5 - 2.5 * level:g} {29 - 26 * level:g}H{23.5 + 2.5 * level:g}L23.5 29h-15z",
            c.ORANGE,
        )
        if level
        else ""
    )
    return fade(path(glass, c.WHITE), 0.7) + water + line(glass, c.NAVY, 1.5)


def _door(leaf: str) -> str:
    return rect(5, 1, 22, 30, c.BROWN, 1.5) + rect(7.5, 3.5, 17, 27.5, c.LEMON) + leaf


def pictures() -> dict[str, str]:
    red = replace(BOY, shirt=c.RED)
    blue = replace(BOY, shirt=c.DARK_BLUE)
    young = replace(BOY, shirt=c.BLUE)
    elder = (
        line("M10.5 23l-1 7m4.5-7l.5 7", c.NAVY, 3)
        + line("M9 14q6 1 3.5 8", c.BROWN, 7.5)
        + line("M9 17l-5 4", c.SKIN_SHADE, 2)
        + line("M2.5 31v-9q0-2 2.5-1.5", c.INK, 1.4)
        + place(head(OLD_MAN), 0, 1, 18)
    )
    stains = line("M13 14h1l1 2M19 22l1 1.5-3 1M11.5 25h0M6 12h0M25 12l1 1", c.BROWN, 4) + line(
        "M20 16h0M12 20h0", c.BROWN, 1.8
    )
    arms = (
        line("M11 19H4V12M21 19h7v-7", c.SKIN_SHADE, 3.6)
        + circle(8.5, 17, 3.3, c.SKIN_SHADE)
        + circle(23.5, 17, 3.3, c.SKIN_SHADE)
        + line("M4.5 10.5h0m23 0h0", c.SKIN_SHADE, 5)
    )
    hare = (
        line("M14 16l-5 6M23 17l6 4M25 9l-7-4.5M26 8l-3-6", c.CLAY, 3)
        + ellipse(18, 15, 8, 4.8, c.CLAY)
        + ellipse(26.5, 11.5, 4.5, 3.7, c.CLAY)
        + circle(27.5, 10.7, 0.9, c.INK)
        + circle(10, 12.5, 2.3, c.WHITE)
    )
    snow = path("M11 2l3.2 8.5-2-1.5-1.5 2-1.5-2-1.4 1.5z", c.WHITE, c.WHITE, 1.2)
    return {
        **_pair(
            ("big", "small"),
            (_ball(12, 19.5, 11.5), _ball(27.3, 26.7, 4.3)),
            (pointer(21, 9, 35), pointer(27.3, 20)),
        ),
        **_pair(
            ("long", "short-length"),
            (_pencil(9, 30), _pencil(21, 14)),
            (pointer(16, 7.5), pointer(18.5, 24.5, 90)),
        ),
        **_pair(
            ("tall", "short"),
            (standing(blue, 9, 0, 8, 13), standing(red, 23.5, 14, 8, 13)),
            (pointer(16.5, 5.5, 90), pointer(23.5, 12)),
        ),
        **_pair(
            ("fat", "thin"),
            (
                standing(replace(BOY, shirt=c.ORANGE), 10.5, 6.5, 16, 14),
                standing(replace(BOY, shirt=c.DARK_GREEN), 26.5, 7.5, 3.6, 12),
            ),
            (pointer(10.5, 7), pointer(26.5, 7.3)),
        ),
        **_pair(
            ("old", "young"),
            (elder, standing(young, 24.5, 8, 7, 15)),
            (pointer(16, 4.5, 80), pointer(24.5, 7.5)),
        ),
        **_pair(
            ("high", "low"),
            (_hill(11, 2, 10) + snow, _hill(24, 21, 7)),
            (pointer(16, 5, 90), pointer(24, 18)),
        ),
        **_seesaw(),
        "fast": pale(mirror(emoji("turtle", 17, 17, 15)))
        + line("M1.5 8h7M1 13h4M1.5 18h4", c.DARK_RED, 1.8)
        + hare,
        "slow": pale(mirror(emoji("rabbit", 0, -1, 15)))
        + mirror(emoji("turtle", 4, 3, 29))
        + pointer(11, 12.5),
        "clean": path(_SHIRT, c.WHITE, c.BLUE, 1.2)
        + _sparkles((26.5, 24, 5), (5, 4.5, 4), (16, 17, 4.5), colour=c.CYAN),
        "dirty": path(_SHIRT, c.MIST, c.DARK_GREY, 1.2)
        + stains
        + line("M3 27q-2-2 0-4t0-3M29 27q-2-2 0-4t0-3", c.BROWN, 1.2),
        "new": pale(
            place(
                path(
                    "M11 5L2 10l3 7 3.5-1.5V29l3-4 2 4 3-5 3 5 4-3V15.5L27 17l3-7-9-5q-5 5-10 0z",
                    c.GREY,
                ),
                -1,
                16,
                16,
            )
        )
        + place(path(_SHIRT, c.RED, c.RED) + line("M11 5q5 5 10 0", c.WHITE, 1.5), 6, 0, 26)
        + rotate(rect(23, 16, 6, 9, c.YELLOW, 1.2) + line("M26 18v-3", c.WHITE, 0.9), -20, 26, 16)
        + _sparkles((5, 6, 4.5), (16.5, 15, 3.5), (21, 28, 3)),
        "expensive": emoji("gem-stone", 1, -1.5, 18)
        + _coins(21, 4)
        + _price("999", 10.5, c.DARK_RED),
        "cheap": circle(16, 7.5, 6, c.SKIN_SHADE)
        + circle(16, 7.5, 4.4, c.YELLOW)
        + _price("1", 15, c.DARK_GREEN),
        "strong": arms
        + line("M13.5 24l-1 6m6-6l1 6", c.NAVY, 3.6)
        + path("M10 15h12l-2.5 9h-7z", c.RED, c.RED, 1.5)
        + place(head(BOY), 7.5, 2, 17),
        "weak": line("M3 27.5h26", c.DARK_GREY, 1.5)
        + standing(replace(BOY, shirt=c.WHITE), 16, 2, 4, 19)
        + line("M4.5 25v5m23-5v5", c.INK, 4)
        + path("M25 6q-4 6 0 6t0-6M6 9q-4 6 0 6t0-6", c.DARK_BLUE),
        "grown-up": pale(standing(BOY, 25, 15, 6, 12))
        + standing(MAN, 10, 0, 10, 15)
        + pointer(19, 7, 90),
        "full": _glass(0.95),
        "empty": _glass(0) + line("M10.5 8l1.2 13", c.SKY, 1.6),
        "open": _door(
            path("M7.5 3.5l10 3.5v24.5l-10-.5z", c.ORANGE) + circle(15, 19, 1.2, c.WHITE)
        ),
        "closed": _door(
            rect(7.5, 3.5, 17, 27.5, c.ORANGE)
            + rect(10, 6.5, 12, 8, c.LIGHT_ORANGE, 1)
            + circle(21.5, 18.5, 1.4, c.WHITE)
        ),
        "broken": rotate(
            path("M3 11h13l-2.5 5 3 4-2.5 4 1 3h-4q-8-4-8-16", c.DARK_BLUE)
            + line("M4.5 15H12", c.WHITE, 1.4),
            -14,
            14,
            27,
        )
        + rotate(
            path("M29 11H16l-2.5 5 3 4-2.5 4 1 3h6q8-4 8-16", c.DARK_BLUE)
            + line("M16 15h11.5", c.WHITE, 1.4),
            14,
            20,
            30,
        )
        + path("M14 6l3-3 1 4zM25 29l4-2v3z", c.DARK_BLUE, c.DARK_BLUE),
        "different": "".join(circle(x, y, 6.5, c.DARK_BLUE) for x, y in ((8, 8), (24, 8), (8, 24)))
        + star(24, 24.3, 7.5, c.RED),
        "same": circle(6.5, 16, 6.3, c.DARK_BLUE)
        + circle(25.5, 16, 6.3, c.DARK_BLUE)
        + star(6.5, 16, 3.6, c.YELLOW)
        + star(25.5, 16, 3.6, c.YELLOW)
        + line("M14.3 14.3h3.4m0 3.4h-3.4", c.DARK_RED, 1.6),
        "more": pale(circle(4.5, 27.5, 3.5, c.RED))
        + line("M13.5 27.5H28M17 21.3h7.5M20.5 15.1h.1", c.DARK_RED, 6.6, "0 7")
        + pointer(20.5, 9.5),
        "few": pale(line("M4 27.5h14.5M7.5 21.3H15M11 15.1h.1", c.RED, 6.4, "0 7"))
        + line("M27.5 27.5v-7.5", c.DARK_RED, 6.6, "0 7")
        + pointer(27.5, 15),
        "how-much": rotate(
            path("M1.5 16l6.5-9.5h21.5v19H8z", c.DARK_BLUE, c.WHITE, 1.4)
            + circle(6.3, 16, 1.3, c.WHITE)
            + lettering("¥?", 18.7, 16, 17, c.WHITE),
            -14,
        ),
        "pair": emoji("socks", -1, -1, 28)
        + circle(24.5, 24.5, 7.3, c.NAVY)
        + lettering("2", 24.5, 24.5, 14, c.WHITE),
        "many": "".join(
            line(f"M{3.5 + row % 2 * 3:g} {4 + row * 6}h{25 - row % 2 * 6}", colour, 5.2, "0 6.2")
            for row, colour in enumerate((c.RED, c.DARK_BLUE, c.ORANGE, c.DARK_GREEN, c.PURPLE))
        ),
        "wet": line("M1 3h30", c.BROWN, 1.2)
        + place(path(_SHIRT, c.DARK_BLUE, c.DARK_BLUE), 2, -1, 28)
        + path(
            "M5 17q-5 7.5 0 7.5T5 17M27 17q-5 7.5 0 7.5t0-7.5M12 24q-5 7.5 0 7.5"
            "t0-7.5M20 24q-5 7.5 0 7.5t0-7.5M16 10q-5 7.5 0 7.5t0-7.5",
            c.CYAN,
            c.WHITE,
            0.7,
        ),
        "dry": sun(24.5, 7.5, 4.3)
        + line("M1 12.5h30", c.BROWN, 1.2)
        + place(path(_SHIRT, c.ORANGE, c.ORANGE), 1, 8.5, 25)
        + line("M8 11v3.5m11-3.5v3.5", c.WHITE, 1.8),
    }
