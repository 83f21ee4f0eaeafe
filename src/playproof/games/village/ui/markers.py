"""The honey drops over what is next, the glints on clues, and the pointers at the screen's edge."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, tau
from typing import NamedTuple

from playproof.core.theatre import Blit
from playproof.games.village.library import built_in_story
from playproof.games.village.rules.maps import Point, Thing, centre_of, door_toward
from playproof.games.village.rules.view import Figure, View
from playproof.games.village.ui import sprites
from playproof.games.village.ui.sprites import HEIGHT, WIDTH
from playproof.games.village.wayfinding import locate

_HALF = 6
_HIGHEST_PX = 40
"""On a taller thing the drop hangs in front, where the player who stands at its foot will look."""
_INSET_PX = 18
_DIAL_PX = 40
"""The sunflower covers this much of the top left corner."""
_APART_PX = 14
_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


class _Sights(NamedTuple):
    """The part of a view that the markers depend on, which changes far less often than a frame."""

    map: str
    figures: tuple[Figure, ...]
    goals: tuple[str, ...]
    glints: tuple[str, ...]
    shown: tuple[str, ...]


def above(thing: Thing, shown: tuple[str, ...] = ()) -> Point:
    """Just over what is drawn of it. A picture may have empty rows, kept for a taller variant."""
    variant = next((each for each in shown[::-1] if each.startswith(f"{thing.name}.")), thing.name)
    height = min(sprites.stature(variant) or sprites.stature(thing.name) or 8, _HIGHEST_PX)
    return (thing.left + thing.right) // 2, max(thing.bottom - height - _HALF, _HALF)


@lru_cache(maxsize=1)
def _points(sights: _Sights) -> tuple[list[Point], list[Point]]:
    """Over each goal, or over the door that leads to it; and on each clue."""
    maps, goals = built_in_story().maps, set()
    for name in sights.goals:
        if (found := locate(maps, sights, name)) and found[0] == sights.map:
            goals.add(above(found[1], sights.shown))
        elif found and (cells := door_toward(maps, sights.map, found[0])):
            (x, y), (x2, y2) = centre_of(cells[0]), centre_of(cells[-1])
            goals.add(((x + x2) // 2, (y + y2) // 2 - 2))
    clues = (above(it, sights.shown) for it in maps[sights.map].things if it.name in sights.glints)
    return sorted(goals), [(x + 4, y + 12) for x, y in clues]


def _is_in_sight(x: int, y: int) -> bool:
    is_under_dial = x < _DIAL_PX and y < _DIAL_PX
    return _HALF <= x <= WIDTH - _HALF and _HALF <= y <= HEIGHT - _HALF and not is_under_dial


def _at_the_edge(x: int, y: int) -> Point:
    """The nearest place for a pointer, so that it slides on to the goal as that comes into view."""
    x, y = min(max(x, _INSET_PX), WIDTH - _INSET_PX), min(max(y, _INSET_PX), HEIGHT - _INSET_PX)
    clear = _DIAL_PX + _INSET_PX - _HALF
    if x < clear and y < clear:
        return (clear, y) if x > y else (x, clear)
    return x, y


def marks(view: View, beat: int, left: int, top: int) -> Iterator[Blit]:
    """In the map's pixels, for a camera at `left` and `top`."""
    sights = _Sights(view.map, view.figures, view.goals, view.glints, view.look.shown)
    goals, clues = _points(sights)
    pointers: list[Point] = []
    for x, y in goals:
        if _is_in_sight(x - left, y - top):
            yield sprites.mark("goal", beat, x, y)
            continue
        across, down = _at_the_edge(x - left, y - top)
        if all(max(abs(across - a), abs(down - b)) >= _APART_PX for a, b in pointers):
            pointers.append((across, down))
            way = round(atan2(y - top - down, x - left - across) / tau * 8) % 8
            (dx, dy), reach = _COMPASS[way], (7 if way % 2 else 11) + beat
            yield sprites.mark("goal", 0, left + across, top + down)
            yield sprites.arrow(way, left + across + dx * reach, top + down + dy * reach)
    yield from (sprites.mark("glint", beat, x, y) for x, y in clues)
