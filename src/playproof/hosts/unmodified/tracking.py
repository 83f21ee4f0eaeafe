"""How fast each thing of one kind is going, from where such things were drawn before."""

from collections.abc import Sequence
from typing import Any

_FARTHEST_MOVE, _LONGEST_PAUSE = 60, 30
_Pair = tuple[float, float]


class Tracker:
    """A game may move its things only now and then, so a speed lasts until the next move is due."""

    def __init__(self) -> None:
        self._places: list[_Pair] = []
        self._before: list[_Pair] = []
        self._speeds: dict[int, _Pair] = {}
        self._old_speeds: dict[int, _Pair] = {}
        self.age, self.interval = 0, 1
        """The steps since they last moved, and between their last two moves."""

    def see(self, sprites: Sequence[Sequence[Any]]) -> None:
        places = [(each[4], each[5]) for each in sprites]
        self.age += 1
        if places != self._places:
            self.interval, self.age = min(self.age, _LONGEST_PAUSE), 0
            self._before, self._places = self._places, places
            self._old_speeds, self._speeds = self._speeds, {}

    def _origin_of(self, n: int) -> int | None:
        """Things are mostly drawn in the same order from one frame to the next."""
        (x, y), before = self._places[n], self._before

        def distance(m: int) -> float:
            return abs(before[m][0] - x) + abs(before[m][1] - y)

        if len(before) == len(self._places) and distance(n) < _FARTHEST_MOVE:
            return n
        nearest = min(range(len(before)), key=distance, default=None)
        return nearest if nearest is not None and distance(nearest) < _FARTHEST_MOVE else None

    def speed_of(self, n: int) -> _Pair:
        if self.age > self.interval:
            return 0, 0
        if n not in self._speeds:
            if (origin := self._origin_of(n)) is None:
                return 0, 0
            (x, y), (old_x, old_y) = self._places[n], self._before[origin]
            vx, vy = (x - old_x) / self.interval, (y - old_y) / self.interval
            # Places are whole pixels, so a steady speed seems to waver by one.
            old_vx, old_vy = self._old_speeds.get(origin, (vx, vy))
            if max(abs(vx - old_vx), abs(vy - old_vy)) * self.interval <= 1:
                vx, vy = (vx + 2 * old_vx) / 3, (vy + 2 * old_vy) / 3
            self._speeds[n] = round(vx, 2), round(vy, 2)
        return self._speeds[n]
