"""Where everyone but the player is, and the one of them who may be on the move."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.core.timers import Timers
from playproof.games.village.rules.maps import Cell, Map, Point, Thing, cell_of, centre_of
from playproof.games.village.rules.numbers import TILE
from playproof.games.village.rules.view import Figure

TIMER = "cast"
FLOATERS = ("cloud",)
"""They have no place of their own on any map, and block nobody."""


def footprint(figure: Figure) -> Thing:
    half = TILE // 2
    return Thing(figure.name, figure.x - half, figure.y - half, figure.x + half, figure.y + half)


def taken_cells(figures: Sequence[Figure], place: str) -> frozenset[Cell]:
    return frozenset(
        cell_of((each.x, each.y))
        for each in figures
        if (each.map, each.pose) == (place, "standing")
    )


class Journey(NamedTuple):
    who: str
    route: deque[Point]
    pace_ms: int
    may_go: Callable[[], bool]
    on_waypoint: Callable[[int], None]
    """Told how many waypoints are left."""


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Cast:
    def __init__(self, maps: Mapping[str, Map], timers: Timers) -> None:
        self._maps, self._timers = maps, timers
        self._homes = {
            name: Figure(name, place.name, *centre_of(cell))
            for place in maps.values()
            for name, cell in place.npcs.items()
        }
        self.reset()

    def reset(self) -> None:
        self.stop()
        self._figures = dict(self._homes)
        self._changed()

    def stop(self) -> None:
        self.journey: Journey | None = None
        self._timers.cancel(TIMER)

    def _changed(self) -> None:
        self.figures = tuple(self._figures.values())
        self._taken: dict[str, frozenset[Cell]] = {}

    def __getitem__(self, name: str) -> Figure:
        return self._figures[name]

    def __contains__(self, name: str) -> bool:
        return name in self._figures

    def place(self, figure: Figure) -> None:
        self._figures[figure.name] = figure
        self._changed()

    def put(self, name: str, place: str, spawn: str) -> None:
        self._rest(Figure(name, place, *centre_of(self._maps[place].spawns[spawn])))

    def _rest(self, figure: Figure) -> None:
        self.place(figure._replace(pose="floating" if figure.name in FLOATERS else "standing"))

    def send_home(self, name: str) -> None:
        self.place(self._homes[name])

    def hide(self, name: str) -> None:
        self._figures.pop(name, None)
        self._changed()

    def taken(self, place: str) -> frozenset[Cell]:
        if place not in self._taken:
            self._taken[place] = taken_cells(self.figures, place)
        return self._taken[place]

    def things(self, place: str) -> Iterator[Thing]:
        for figure in self.figures:
            if figure.map == place and figure.pose in ("standing", "floating"):
                yield footprint(figure)

    def route(self, who: str, spawn: str) -> deque[Point]:
        """By the paths, and round the others; or, for one who floats, straight."""
        figure = self[who]
        place = self._maps[figure.map]
        end = place.spawns[spawn]
        way = place.path(cell_of((figure.x, figure.y)), {end}, self.taken(place.name) - {end})
        return deque(map(centre_of, [end] if who in FLOATERS or not way else way))

    def send(self, journey: Journey) -> None:
        self.journey = journey
        self.place(self[journey.who]._replace(pose="moving"))
        self._timers.start(TIMER, journey.pace_ms)

    def step(self) -> None:
        assert self.journey
        who, route, pace_ms, may_go, on_waypoint = self.journey
        self._timers.start(TIMER, pace_ms)
        if not may_go():
            return
        figure, (x, y) = self[who], route[0]
        figure = figure._replace(x=figure.x + _sign(x - figure.x), y=figure.y + _sign(y - figure.y))
        self.place(figure)
        if (figure.x, figure.y) == route[0]:
            route.popleft()
            if not route:
                self.stop()
                self._rest(figure)
            on_waypoint(len(route))
