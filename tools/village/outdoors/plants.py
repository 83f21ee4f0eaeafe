"""Trees, reeds and sunflowers."""

from collections.abc import Sequence
from math import hypot
from random import Random

from PIL.Image import Image

from tools.village.outdoors.pen import Pen

_Lobe = tuple[int, int, int]
_ROUND = ((24, 33, 11), (36, 29, 10), (12, 29, 10), (32, 17, 11), (16, 17, 11), (24, 12, 10))
_HEAD = """
    ....y.Y.y....
    ..y.YyYyy.y..
    ..YYyyHyyyH..
    yYYyH222HyHyH
    .YyH23321HH..
    YYyy23211HyyH
    .yyH22111HH..
    yyyyH111HHyHH
    ..yyHHHHHHH..
    ..H.yHyHH.H..
    ....H.H.H....
"""


def _crown(pen: Pen, ramp: str, lobes: Sequence[_Lobe]) -> None:
    """Lobes of small leaf clusters, each lit by where it sits on its lobe and on the tree."""
    crown, random = Pen(pen.width, pen.height), Random(5)
    for cx, cy, radius in lobes:
        crown.oval(ramp[0], cx - radius + 1, cy - radius + 2, radius * 2 - 1, radius * 2 - 1)
        for dy in range(radius - 2, -radius, -3):
            for dx in range(-radius + dy % 2 * 2, radius, 4):
                if hypot(dx, dy) < radius - 1:
                    x, y = cx + dx + random.randint(-1, 0), cy + dy + random.randint(-1, 0)
                    light = 2.6 - (dx * 0.6 + dy) / radius * 1.25 - (x * 0.6 + y - 36) / 26
                    tone = ramp[max(1, min(4, round(light)))]
                    crown.text(x - 2, y - 1, ".xxx. xxxxx xxxxx .x.x.".replace("x", tone))
    pen.put(crown.outline())


def _trunk(pen: Pen, top: int) -> None:
    x, floor = pen.width // 2, pen.height - 4
    pen.poly(
        "2", x - 4, top, x + 3, top, x + 3, floor - 5, x + 7, floor, x - 8, floor, x - 4, floor - 5
    )
    pen.line("3", x - 3, top, x - 3, floor - 4, x - 6, floor - 1)
    pen.line("3", x - 2, top, x - 2, floor - 7)
    pen.line("1", x + 3, top, x + 3, floor - 4, x + 5, floor)
    pen.text(x - 1, floor - 8, "..1 .1. .1. ... ... 3.. 3.1 3.1 211")
    pen.darken(x - 4, top, 8, floor - top - 9)
    pen.outline()


def _tree(ramp: str, fruit: str = "", count: int = 0) -> Image:
    pen, random = Pen(48, 60), Random(11)
    _trunk(pen, 36)
    _crown(pen, ramp, _ROUND)
    spots = [(x + y % 2 * 3, y) for x in range(5, 40, 7) for y in range(7, 40, 5)]
    spots = [(x, y) for x, y in spots if hypot(x - 22, y - 24) < 18]
    for x, y in random.sample(spots, count):
        pen.text(x + random.randint(-1, 1), y + random.randint(-1, 1), fruit)
    if count > 12:
        pen.dot("Y", 9, 53, 13, 57, 36, 55, 40, 52, 33, 58, 7, 46, 38, 47, 16, 51)
    return pen.grounded(36, 11)


def _pine() -> Image:
    pen = Pen(32, 54)
    _trunk(pen, 38)
    for top, half in ((26, 14), (17, 12), (9, 9), (1, 6)):
        tier = Pen(32, 54)
        for x in range(16 - half, 16 + half):
            out = abs(x - 15.5) / half
            start, low = top + round(out * (half - 1)), top + half + 4 - round(out * 3) - x % 3
            tone = 3 if x < 15 - half // 3 else 2 if x < 17 + half // 4 else 1
            tier.line("fgGl"[tone], x, start, x, low)
            tier.line("fgGl"[max(1, tone - 1)], x, max(start, low - 2 - x * 5 % 4), x, low)
        pen.put(tier.outline())
    return pen.grounded(26, 8)


def _willow() -> Image:
    pen, random = Pen(80, 76), Random(2)
    _trunk(pen, 30)
    _crown(pen, "gGlLL", ((58, 27, 14), (22, 27, 14), (40, 28, 13), (49, 17, 13), (32, 16, 14)))
    fronds = Pen(80, 76)
    for layer, ramp in enumerate(("gGG", "GlL")):
        for x in range(5 + layer * 2, 73, 4 + layer):
            out = abs(x - 39) / 34
            top = round(9 + out**2 * 17) + random.randint(0, 9) + (1 - layer) * 12
            low = round(42 + min(out, 0.7) * 28) + random.randint(-4, 4) - layer * 10
            for y in range(top, low, 3):
                leaf = "21. 110 .10" if x < 46 else "11. 100 .00"
                fronds.text(x, y, leaf.translate(str.maketrans("012", ramp)))
    pen.put(fronds)
    pen.outline().swap("k", "f")
    return pen.grounded(68, 16)


def _reeds() -> Image:
    pen = Pen(32, 32)
    for x, top, lean in ((6, 12, -4), (25, 11, 4), (10, 7, -2), (21, 8, 2), (15, 9, 0)):
        pen.poly("G", x, 28, x + lean, top, x + 3, 28)
    for x, top, lean in ((8, 16, -3), (13, 14, -2), (17, 13, 3), (22, 17, 4)):
        pen.poly("l", x, 29, x + lean, top, x + 2, 29)
        pen.line("g", x + 3, 29, x + lean + 1, top + 2)
        pen.line("L", x + lean, top, x + lean // 2, top + 6)
    for x, y in ((7, 4), (14, 1), (22, 3)):
        pen.line("G", x + 1, y, x + 1, 18)
        pen.text(x, y + 1, "43 32 32 32 22")
    return pen.outline().grounded(28)


def _sunflower(pen: Pen, x: int, top: int) -> None:
    flower, floor = Pen(pen.width, pen.height), pen.height - 4
    flower.line("G", x, top + 8, x, floor)
    for y in range(top + 13, floor - 2, 7):
        flower.text(x - 5, y, "Lll.. lllG. .GGgG")
        flower.text(x + 1, y + 2, "..llG GlGGg .gg..")
    flower.text(x - 6, top, _HEAD)
    flower.outline().swap("1", "2")
    flower.text(x - 2, top + 3, ".222. 23321 23211 22111 .111.")
    pen.put(flower)


def _sunflowers() -> Image:
    pen = Pen(68, 36)
    for x, top in ((20, 1), (46, 2), (8, 7), (33, 8), (59, 6)):
        pen.oval("~", x - 5, 31, 12, 4)
        _sunflower(pen, x, top)
    return pen.image


def _sprout(top: int, *, bloom: bool) -> Image:
    pen = Pen(20, 40)
    pen.text(5, 33, "...4433... .44333322. 4333232222")
    if not bloom:
        pen.text(
            3,
            24,
            """
            LLLl..........
            LLLLl....lLLl.
            lLLlll..lLLllG
            .llllG.lLlllG.
            ..GGGlllGGGG..
            ......lG......
            ......lG......
            ......lG......
            ......lG......
            """,
        )
    pen.outline()
    if bloom:
        _sunflower(pen, 9, top)
    return pen.grounded(14, 4)


def props() -> dict[str, Image]:
    return {
        "tree": _tree("fgGlL"),
        "apple-tree": _tree("fgGlL", ".R. RPR rRr", 8),
        "peach-tree": _tree("rRpPD", ".W. WyW .W.", 6),
        "osmanthus": _tree("ffgGl", "Yy.. yHYy .YH.", 22),
        "pine": _pine(),
        "willow": _willow(),
        "reeds": _reeds(),
        "sunflowers": _sunflowers(),
        **{f"sprout-{n}": _sprout(0, bloom=False) for n in (1, 2, 3)},
        **{f"sprout-{n}.bloom": _sprout(n * 2 - 1, bloom=True) for n in (1, 2, 3)},
    }
