"""The player's feet: a pixel at a time, with collision, doors and what is within reach."""

from collections.abc import Container, Iterable, Mapping

from playproof.core.timers import Timers
from playproof.games.village.rules.cast import Cast
from playproof.games.village.rules.maps import HEADINGS, Map, Thing, centre_of
from playproof.games.village.rules.numbers import REACH, SPEED, TILE

TIMER = "walk"
_HALF_WIDTH, _HALF_DEPTH = 5, 4
_SLIDE_PX = 9
"""A corner that is missed by this little is slid round."""
_GAZE_PX = 4


def walking_ms(pixels: int) -> int:
    return pixels * 1000 // SPEED


def nearest(
    things: Iterable[Thing], x: int, y: int, facing: str, wanted: Container[str] = ()
) -> str | None:
    """Within reach: what is right ahead, or else what the story wants, or else the nearest."""
    ahead = x + HEADINGS[facing][0] * _GAZE_PX, y + HEADINGS[facing][1] * _GAZE_PX
    ranked = [
        (
            (gap := thing.gap_squared(*ahead)) > _GAZE_PX**2,
            thing.name not in wanted,
            gap,
            thing.name,
        )
        for thing in things
        if thing.left - REACH <= x <= thing.right + REACH and thing.gap_squared(x, y) <= REACH**2
    ]
    return min(ranked)[-1] if ranked else None


class Walker:
    def __init__(self, maps: Mapping[str, Map], cast: Cast, timers: Timers) -> None:
        self._maps, self._cast, self._timers = maps, cast, timers
        self._heading: str | None = None
        self.facing = "down"
        self.stride = 0
        self.go("home", "wake")

    def go(self, place: str, spawn: str) -> None:
        self.map = self._maps[place]
        self.x, self.y = centre_of(self.map.spawns[spawn])
        self.is_mounted = False

    def mount(self, place: str, name: str) -> None:
        """Stand on top of a thing, in the middle of its back row. Only `go` gets down again."""
        self.map, self.is_mounted = self._maps[place], True
        thing = next(thing for thing in self.map.things if thing.name == name)
        self.x, self.y = (thing.left + thing.right) // 2, thing.top + TILE // 2

    def head(self, heading: str | None) -> None:
        if heading == self._heading:
            return
        self._heading, self.stride = heading, 0
        self._timers.cancel(TIMER)
        if heading:
            self.facing = heading
            self._timers.start(TIMER, walking_ms(1))

    def _covered(self, x: int, y: int) -> set[tuple[int, int]]:
        left, right = (x - _HALF_WIDTH) // TILE, (x + _HALF_WIDTH - 1) // TILE
        top, bottom = (y - _HALF_DEPTH) // TILE, (y + _HALF_DEPTH - 1) // TILE
        return {(left, top), (right, top), (left, bottom), (right, bottom)}

    def _fits(self, x: int, y: int) -> bool:
        cells = self._covered(x, y)
        if not cells <= self.map.free:
            return False
        # Someone who has come to stand on the player's toes must not pin them there.
        bumped = cells & self._cast.taken(self.map.name)
        return not bumped or bumped <= self._covered(self.x, self.y)

    def _next(self, dx: int, dy: int) -> tuple[int, int] | None:
        x, y = self.x, self.y
        if self._fits(x + dx, y + dy):
            return x + dx, y + dy
        for miss in range(1, _SLIDE_PX + 1):
            for side_x, side_y in ((dy, dx), (-dy, -dx)):
                is_open = self._fits(x + dx + side_x * miss, y + dy + side_y * miss)
                if is_open and self._fits(x + side_x, y + side_y):
                    return x + side_x, y + side_y
        return None

    def step(self) -> bool:
        """Take one pixel, and say whether it went through a door."""
        if (point := self._next(*HEADINGS[self.facing])) is None:
            self.stride = 0
            return False
        self.x, self.y = point
        self.stride += 1
        self._timers.start(TIMER, walking_ms(self.stride + 1) - walking_ms(self.stride))
        if door := self.map.doors.get((self.x // TILE, self.y // TILE)):
            self.go(*door)
        return bool(door)

    def is_within(self, name: str, pixels: int) -> bool:
        figure = self._cast[name]
        gap_squared = (figure.x - self.x) ** 2 + (figure.y - self.y) ** 2
        return figure.map == self.map.name and gap_squared <= pixels**2

    def near(self, wanted: Container[str]) -> str | None:
        things = (*self.map.things, *self._cast.things(self.map.name))
        return nearest(things, self.x, self.y, self.facing, wanted)
