"""Tiles to walk on, and water. Edges face north; corners face north-west."""

from collections.abc import Callable

from tools.village.outdoors.pen import Pen

_WOBBLE = (0, 0, 0, 1, 1, 1, 0, 0, -1, -1, 0, 1, 1, 0, 0, 0)
_SWELL = (0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0)
_SHAGGY = (0, 1, -1, 1, 2, 0, 2, 1, -1, -2, 0, -2, -1, 1, -1, 0)
_TUFT = "G...G .G.G. .G.G."


def _scatter(base: str, *marks: tuple[int, int, str]) -> Pen:
    pen = Pen(colour=base)
    for x, y, picture in marks:
        pen.text(x, y, picture)
    return pen


def _grass() -> Pen:
    return _scatter("l", (3, 4, "L.L .L."), (10, 11, "G.G .G."))


def _moss() -> Pen:
    return _scatter("G", (2, 3, "g.g .g."), (9, 10, ".ll. l..l"), (11, 2, "l"), (4, 12, "gg"))


def _sand() -> Pen:
    return _scatter("d", (3, 9, "C"), (10, 12, "DD CC"), (6, 6, "DDD"))


def _water() -> Pen:
    return Pen(colour="A")


def _depths(margin: int, wobble: tuple[int, ...]) -> dict[str, Callable[[int, int], float]]:
    """How far a pixel lies inside a patch, for each shape of border."""

    def norm(x: float, y: float) -> float:
        return float((x**1.7 + y**1.7) ** (1 / 1.7))

    def ripple(x: int, y: int) -> int:
        return wobble[(x - y) // 2 + 8] if 0 < x < 15 and 0 < y < 15 else 0

    return {
        "edge": lambda x, y: y + 0.5 - margin + wobble[x],
        "corner": lambda x, y: 16 - margin - norm(15.5 - x, 15.5 - y) + ripple(x, y) * 0.7,
        "inner": lambda x, y: norm(x + 0.5, y + 0.5) - margin + ripple(x, y) * 0.4,
    }


def _borders(
    name: str, inside: Pen, bands: str, margin: int, wobble: tuple[int, ...]
) -> dict[str, Pen]:
    """Grass gives way to `inside` through one-pixel `bands`."""
    made = {}
    for shape, depth in _depths(margin, wobble).items():
        pen = made[f"{name}-{shape}"] = Pen(colour="l")
        for x, y in pen.points():
            if (deep := depth(x, y)) >= 0:
                pen.dot(bands[int(deep)] if deep < len(bands) else inside.at(x, y), x, y)
    return made


def _flags(corners: str) -> Pen:
    """Honeycomb paving: a stone in the middle, and one on each named corner."""
    stone = """
        ......CCCC......
        ....CCDDDDCC....
        ..CCDDDDDDDDCC..
        CCDDDDDDDDDDDDCC
        CDDDDDDDDDDDDDDC
        CDDDDDDDDDDDDDDC
        CDDDDDDDDDDDDDDC
        CDDDDDDDDDDDDDDC
        CCDDDDDDDDDDDDCC
        ..CCDDDDDDDDCC..
        ....CCDDDDCC....
        ......CCCC......
    """
    pen = Pen(colour="d")
    for corner in corners:
        x, y = {"a": (-8, -6), "b": (8, -6), "c": (-8, 10), "d": (8, 10)}[corner]
        pen.text(x, y, stone.replace("D", "Y"))
    if len(corners) > 1:
        pen.text(0, 2, stone)
    return pen


def _soil(*, end: bool) -> Pen:
    pen = Pen(colour="l")
    left = 1 if end else -8
    pen.box("G", left, 3, 32, 13, 5)
    pen.box("2", left + 1, 4, 32, 11, 4)
    pen.box("3", left + 2, 4, 32, 8, 3)
    for x, y, clod in ((4, 6, "44. .22"), (11, 8, "444 .22"), (6, 11, "22"), (12, 13, "11")):
        pen.text(x, y, clod)
    pen.text(7, 3, "lllG .GG.")
    pen.text(5, 14, "G.G lGl")
    return pen


def _pier(*, end: bool) -> Pen:
    """The left half of a pier that runs south."""
    if end:
        pen = _water()
        pen.box("a", 1, 0, 15, 7)
        pen.text(2, 8, "aaaa..aaa..aa")
        pen.box("1", 0, 0, 16, 3)
        pen.box("2", 1, 0, 15, 2)
        pen.text(0, 0, ".1441. .1321. .1321. .1321. .1g21. B1gg1B .BBBB.")
        return pen
    pen = Pen(colour="4")
    for y in range(0, 16, 4):
        pen.line("2", 0, y + 3, 15, y + 3)
        pen.line("3", 5 + y * 5 % 7, y + 1 + y % 8 // 4, 8 + y * 5 % 7, y + 1 + y % 8 // 4)
        pen.dot("2", 3, y + 1)
    pen.line("1", 0, 0, 0, 15)
    pen.text(0, 4, ".111. 1CC41 14431 13221 13221 .111.")
    return pen


def _paling(path: Pen) -> dict[str, Pen]:
    """The ground as it loses its colour, and the fog that it runs into."""
    pale = _scatter("L", (3, 4, "D.D .D."), (10, 11, "n.n .n."))
    fading, faint = Pen(), Pen()
    faint.put(path)
    faint.swap("lGCdD", "LndDW")
    edge = _grass()
    for x, y in edge.points():
        late = y > 7 + _SHAGGY[x] * 2
        edge.dot(pale.at(x, y) if late else "l", x, y)
        fading.dot((faint if late else path).at(x, y), x, y)
    fog = Pen(colour="W")
    fog.text(3, 0, "9.9998899. .99988899. 9.9998899. ..99989899 " * 4)
    top = Pen()
    top.text(0, 0, "........DDDDD... DDD...........DD")
    for x in range(16):
        rise = (0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0, -1, -1, -1, 0)[x]
        top.line("n", x, 2 + rise + x % 2, x, 15)
        top.line("8", x, 5 + rise + x % 2, x, 15)
        top.line("W", x, 8 + rise + x % 2, x, 15)
    top.text(5, 11, "..9.9. .9.9.. ..999. .99899 999899")
    return {
        "pale": pale,
        "pale-edge": edge,
        "pale-path-edge": fading,
        "pale-path": faint,
        "fog-top": top,
        "fog-wall": fog,
    }


def tiles() -> dict[str, Pen]:
    daisy, tulip = ".W. WyW .W. .G.", "p.p pPp RpR .g. Gg."
    stone = """
        ...ddddd...
        .ddDDDdddC.
        dDDddddddCc
        dDddddCddCc
        CddddddCCCc
        GcCCCCCCccG
        .GGcccccGG.
        ...GGGGG...
    """
    cap = ".RRR. RWRRr rRRWr .gdg. .gCg."
    footing = Pen()
    footing.oval("~", 5, 12, 6, 3)
    lily = "..llll.. .lLLllG. lLll.... lllllGG. aGGGGGa. .aaaaa.."
    path = _borders("path", _sand(), "GC", 2, _WOBBLE)
    path["path-edge"].text(5, 1, "l.l GlG CGC .C.")
    west = Pen()
    west.image.paste(path["path-edge"].image.rotate(90))
    return {
        "footing": footing,
        "grass": _grass(),
        "grass-tufts": _scatter("l", (2, 3, _TUFT), (9, 9, "..L.. L.G.L G.G.G .GGG.")),
        "grass-clover": _scatter(
            "l", (3, 7, ".LL.. .LLG. LLGLL LL.LL .G..G"), (10, 3, "LL LG"), (11, 12, "LL")
        ),
        "daisies": _scatter("l", (2, 2, daisy), (10, 5, daisy), (5, 10, daisy), (13, 13, "W")),
        "tulips": _scatter("l", (2, 5, tulip), (8, 1, tulip), (11, 9, tulip), (5, 13, "G.G")),
        "buttercups": _scatter(
            "l", (3, 3, "Yy yH .G"), (11, 6, ".V. vWv .U. .G."), (5, 10, "Yy yH G."), (9, 1, "Y")
        ),
        "stepping-stones": _scatter("l", (2, 4, stone), (12, 13, "dC GG")),
        "moss": _moss(),
        "moss-mushrooms": _scatter("G", (3, 3, cap), (9, 9, ".EE. EFEe .dg. .Cg."), (3, 12, "l.l")),
        **_borders("moss", _moss(), "", 6, _SHAGGY),
        "path": _sand(),
        **path,
        "flags": _flags("abcd"),
        "flags-edge": _flags("cd"),
        "flags-side": _flags("bd"),
        "flags-corner": _flags("d"),
        "flags-inner": _flags("bcd"),
        "water": _water(),
        "ripples": _scatter("A", (2, 4, ".bbbb.. bb..bbb"), (9, 11, "bbbb"), (4, 4, "B")),
        "ripples.2": _scatter("A", (2, 4, "...bbb. bbbb..b"), (10, 11, "bbBb")),
        "lilies": _scatter(
            "A", (1, 2, lily), (9, 10, ".lll. lL.lG aGGGa"), (3, 0, "..P.. P.W.P pPyPp .ppp.")
        ),
        **_borders("shore", _water(), "GddCWBbbbb", 2, _SWELL),
        "pier": _pier(end=False),
        "pier-end": _pier(end=True),
        "soil": _soil(end=False),
        "soil-end": _soil(end=True),
        **_paling(west),
    }
