"""The ground of one land: its road, its river and what grows there.

Lengths are in tenths of a rem, across a column that is as wide as an upright phone. The drawings
are in `static/scenery.svg`, and each scene's colours in `static/road.css`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, pairwise

from markupsafe import Markup

Point = tuple[int, int]

WIDTH = 225
MIDDLE = WIDTH // 2
_FIRST_STOP, _BETWEEN_STOPS, _AFTER_STOPS = 128, 78, 84
_SWINGS = (48, 54, 44, 52, 46)
"""How far each stop lies from the middle."""
_WINGS = (-132, -74, -28, 253, 299, 357)
"""Where things stand that only a wide screen shows."""

SCENES = {
    "orchard": ("fruit-tree", "flowers", "tree", "bush", "fruit-tree", "pond", "flowers"),
    "farm": ("barn", "wheat", "fence", "windmill", "hay", "wheat", "tree"),
    "jungle": ("palm", "bush", "tree", "toadstools", "palm", "pond", "rocks"),
    "candy": ("lolly", "gumdrops", "tree", "cane", "lolly", "house", "gumdrops"),
    "town": ("house", "lamp", "tower", "tree", "house", "bush", "fence"),
    "beach": ("palm", "parasol", "rocks", "castle", "palm", "pond", "parasol"),
    "snow": ("pine", "snowman", "pine", "house", "rocks", "pine", "pond"),
    "night": ("pine", "lamp", "tent", "toadstools", "pine", "house", "pond"),
    "autumn": ("tree", "toadstools", "fence", "tree", "tent", "hay", "bush"),
}
_CATEGORIES = {
    "orchard": ("fruit", "critters", "household"),
    "farm": ("farm", "meals", "vegetables"),
    "jungle": ("zoo", "nature", "birds"),
    "candy": ("treats", "music"),
    "town": ("vehicles", "school", "home", "people"),
    "beach": ("sea", "body", "sports"),
    "snow": ("clothes", "places"),
    "night": ("sky", "festivals"),
}


def scene_of(category: str) -> str:
    return next((scene for scene, ids in _CATEGORIES.items() if category in ids), "autumn")


def height_of(stops: int) -> int:
    return _FIRST_STOP + (stops - 1) * _BETWEEN_STOPS + _AFTER_STOPS


def stops_at(stops: int, side: int) -> list[Point]:
    """They swing from side to side. The first is on the left if `side` is -1, and else right."""
    return [
        (MIDDLE + side * (-1) ** n * swing, _FIRST_STOP + n * _BETWEEN_STOPS)
        for n, swing in zip(range(stops), cycle(_SWINGS))
    ]


def across_from(stop: Point) -> Point:
    """The clearing inside the road's bend, where a level's pictures stand."""
    return MIDDLE + (60 if stop[0] < MIDDLE else -60), stop[1]


def _bend(start: Point, end: Point) -> str:
    (x0, y0), (x1, y1) = start, end
    pull = (y1 - y0) * 2 // 3
    return f"M{x0} {y0}C{x0} {y0 + pull} {x1} {y1 - pull} {x1} {y1}"


def _use(name: str, x: int, y: int) -> str:
    return f'<use href="scenery.svg#{name}" x="{x}" y="{y}"/>'


def _plots(points: Sequence[Point], height: int) -> Iterator[Point]:
    """Places that are clear of the road, the stops and the clearings."""
    yield from ((20, 62), (206, 66))
    for x, y in points:
        yield (15 if x < MIDDLE else WIDTH - 15), y + 34
    yield (178 if points[-1][0] < MIDDLE else 46), height - 20


def _wings(height: int) -> Iterator[Point]:
    for row, y in enumerate(range(62, height - 24, 70)):
        for n, x in enumerate(_WINGS):
            if (row + n) % 3:
                yield x + (row * 7 + n * 5) % 13 - 6, min(y + (row + n * 3) % 5 * 7, height - 20)


@lru_cache(maxsize=32)
def ground(scene: str, side: int, won: tuple[bool, ...]) -> Markup:
    """The road is marked as travelled on each side of a level that is won.

    It is written as text, since hundreds of elements would be slow to build on a phone.
    """
    height, points = height_of(len(won)), stops_at(len(won), side)
    bends = [_bend(*ends) for ends in pairwise([(MIDDLE, 56), *points, (MIDDLE, height - 14)])]
    bends[0] = f"M{MIDDLE} 0V56{bends[0]}"
    bends[-1] += f"V{height}"
    road = "".join(bends)
    travelled = "".join(e for e, done in zip(bends, (won[0], *won), strict=True) if done)
    things, rows = cycle(SCENES[scene]), range(40, height - 60, _BETWEEN_STOPS)
    return _picture(
        height,
        *(_use("turf", MIDDLE + n % 2 * 22 - 11, y) for n, y in enumerate(rows)),
        *(_use("clearing", *across_from(each)) for each in points),
        _use("river", MIDDLE, 0),
        _paved(road),
        f'<path class="steps travelled" d="{travelled}"/>',
        _use("bridge", MIDDLE, 0),
        *(_use(next(things), *place) for place in _plots(points, height)),
        '<g class="wings">',
        *(_use("turf", MIDDLE + x, y) for y in rows[::2] for x in (-WIDTH, WIDTH)),
        *(_use(next(things), *place) for place in _wings(height)),
        "</g>",
    )


def _picture(height: int, *drawn: str) -> Markup:
    box = f"0 0 {WIDTH} {height}"
    return Markup(f'<svg class="ground" viewBox="{box}" aria-hidden="true">{"".join(drawn)}</svg>')


def _paved(road: str) -> str:
    return "".join(f'<path class="{part}" d="{road}"/>' for part in ("verge", "paving", "steps"))


NEAR_BANK = _picture(
    112,
    *(_use("turf", MIDDLE, 20), _paved(f"M{MIDDLE} 74V112"), _use("home", MIDDLE, 80)),
    *(_use("tree", 30, 86), _use("flowers", 66, 90), _use("fence", 160, 84), _use("pine", 200, 88)),
)
FAR_BANK = _picture(
    120,
    *(_use("turf", MIDDLE, 36), _use("river", MIDDLE, 0), _paved(f"M{MIDDLE} 0V62")),
    *(_use("bridge", MIDDLE, 0), _use("palm", 22, 80), _use("parasol", 204, 96)),
)
