"""Where things are, and the keys that walk there. For the bots, and for the markers on doors."""

from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import Protocol

from playproof.core.messages import Action, Press, Release, Wait
from playproof.games.village.rules.cast import footprint, taken_cells
from playproof.games.village.rules.maps import (
    HEADINGS,
    Cell,
    Map,
    Thing,
    cell_of,
    centre_of,
    door_toward,
)
from playproof.games.village.rules.numbers import TILE
from playproof.games.village.rules.view import Figure, View
from playproof.games.village.rules.walker import walking_ms

_NAMES = {step: name for name, step in HEADINGS.items()}


class Outlook(Protocol):
    """As much of a view as it takes to find something."""

    @property
    def map(self) -> str: ...

    @property
    def figures(self) -> tuple[Figure, ...]: ...


def locate(maps: Mapping[str, Map], view: Outlook, name: str) -> tuple[str, Thing] | None:
    for figure in view.figures:
        if figure.name == name:
            return figure.map, footprint(figure)
    places = (maps[view.map], *maps.values())
    return next(((at.name, it) for at in places for it in at.things if it.name == name), None)


def stands(thing: Thing) -> dict[Cell, str]:
    """The cells beside a thing, with the way to face from each."""
    cells = list(thing.cells())
    beside = {(x - dx, y - dy): name for x, y in cells for name, (dx, dy) in HEADINGS.items()}
    return {cell: facing for cell, facing in beside.items() if cell not in cells}


def _stretch(step: tuple[int, int], pixels: int) -> list[Action]:
    return [Press(_NAMES[step]), Wait(walking_ms(pixels)), Release(_NAMES[step])]


def _keys(view: View, way: list[Cell]) -> Iterator[Action]:
    x, y = centre_of(way[0])
    if x != view.x:
        yield from _stretch((1 if x > view.x else -1, 0), abs(x - view.x))
    if y != view.y:
        yield from _stretch((0, 1 if y > view.y else -1), abs(y - view.y))
    for step, cells in groupby((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(way)):
        yield from _stretch(step, len(list(cells)) * TILE)


def keys_toward(maps: Mapping[str, Map], view: View, name: str) -> list[Action] | None:
    """To stand facing `name`, or else to go through the next door. `None` if there is no way."""
    if (found := locate(maps, view, name)) is None:
        return None
    place, thing = found
    here = maps[view.map]
    if place == view.map:
        ends = {cell: facing for cell, facing in stands(thing).items() if cell not in here.doors}
    else:
        ends = dict.fromkeys(door_toward(maps, view.map, place), "")
    way = here.path(cell_of((view.x, view.y)), ends, taken_cells(view.figures, view.map))
    if way is None:
        return None
    keys, facing = list(_keys(view, way)), ends[way[-1]]
    must_turn = facing and (keys or facing != view.facing)
    return [*keys, Press(facing), Release(facing)] if must_turn else keys
