"""Turns a text plan into tiles, choosing each edge and corner from its neighbours."""

from collections.abc import Callable
from random import Random

from tools.village.layout import Layout, Placed

_LOOSE = {"*": "daisies", "t": "tulips", "y": "buttercups", "o": "stepping-stones"}
_SOLID = {"b": "berry-bush", "h": "hydrangea", "r": "rock", "-": "fence", "|": "fence-side"}
_GRASSES = ("grass",) * 12 + ("grass-tufts",) * 4 + ("grass-clover",) * 2 + ("buttercups",)

_Same = Callable[[int, int], bool]


def _border(name: str, same: _Same, random: Random) -> Placed | None:
    """The piece that rounds off a patch, if this cell is on its rim."""
    h = "" if not same(-1, 0) else "h" if not same(1, 0) else None
    v = "" if not same(0, -1) else "v" if not same(0, 1) else None
    if h is not None and v is not None:
        return Placed(f"{name}-corner", h + v)
    if v is not None:
        return Placed(f"{name}-edge", random.choice(("", "h")) + v)
    if h is not None and name == "flags":
        return Placed("flags-side", h)
    if h is not None:
        return Placed(f"{name}-edge", "d" + h + random.choice(("", "v")))
    for dx, dy, flips in ((-1, -1, ""), (1, -1, "h"), (-1, 1, "v"), (1, 1, "hv")):
        if not same(dx, dy):
            return Placed(f"{name}-inner", flips)
    return None


def _forest(same: _Same) -> Placed:
    end = "-foot" if not same(0, 1) else "-top" if not same(0, -1) else ""
    if same(-1, 0) and same(1, 0):
        return Placed(f"forest{end}")
    return Placed(f"forest{end}-corner" if end else "forest-side", "h" if same(-1, 0) else "")


def landscape(name: str, plan: str) -> Layout:
    """`#` forest, `,` moss, `m` mushrooms, `:` path, `@` paving, `~` water, `l` lilies, `=` pier,
    `s` soil, and the marks of `_LOOSE` and `_SOLID`. All else is grass."""
    rows = plan.split()
    layout, random = Layout(name, len(rows[0]), len(rows)), Random(4)

    def among(marks: str, x: int, y: int) -> _Same:
        def same(dx: int, dy: int) -> bool:
            row = rows[max(0, min(layout.height - 1, y + dy))]
            return row[max(0, min(layout.width - 1, x + dx))] in marks

        return same

    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            flip = random.choice(("", "h"))
            ground = Placed(_LOOSE.get(mark) or random.choice(_GRASSES), flip)
            if mark in "#,m":
                inside = Placed("moss-mushrooms" if mark == "m" else "moss", flip)
                ground = _border("moss", among("#,m", x, y), random) or inside
            elif mark == ":":
                ground = _border("path", among(":@", x, y), random) or Placed("path", flip)
            elif mark == "@":
                ground = _border("flags", among("@", x, y), random) or Placed("flags")
            elif mark == "=":
                ground = Placed("pier", "h" if row[x - 1] == "=" else "")
            elif mark == "s":
                end = row[x - 1] != "s" or row[x + 1] != "s"
                ground = (
                    Placed("soil-end", "" if row[x + 1] == "s" else "h") if end else Placed("soil")
                )
            elif mark in "~l":
                still = "lilies" if mark == "l" else random.choice(("water", "ripples"))
                ground = _border("shore", among("~l=", x, y), random) or Placed(still, flip)
                if rows[y - 1][x] == "=":
                    ground = Placed("pier-end", "h" if rows[y - 1][x - 1] == "=" else "")
                layout.obstacles[x, y] = ground
            layout.ground[x, y] = ground
            if mark == "#":
                layout.obstacles[x, y] = _forest(among("#", x, y))
            elif mark in _SOLID:
                layout.obstacles[x, y] = Placed(_SOLID[mark])
    return layout
