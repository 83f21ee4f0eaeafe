"""From the things that a game draws to a few numbers that the fair player can act on.

They come only from what is on the screen, so they hold nothing that a player could not see.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import hypot
from typing import Any

from playproof.hosts.unmodified.tracking import Tracker

Sprite = Sequence[Any]
"""A shape, its colour or picture, its width and height, and the x and y of its centre."""
Pattern = tuple[Any, ...]
"""The first four of those, with `None` for any that may vary."""

_FAR = 1_000
_GROUND, _OPEN_SKY = 0.7, 0.6
"""As shares of the screen's height: what reaches the first stands on the ground, and a flyer with
nothing ahead keeps above the second."""
_MOST_OF_A_KIND = 6
_OWN_KIND = -1
"""Whatever else looks like the player's figure, as the body of a snake does."""


def patterns_of(sprite: Sprite) -> list[Pattern]:
    """Those that fit it, the narrowest first."""
    shape, colour, width, height = sprite[:4]
    return [(shape, c, *size) for size in ((width, height), (None, None)) for c in (colour, None)]


def _surroundings(things: Sequence[tuple[float, float, float, float]]) -> dict[str, float]:
    """How much room there is on each side."""
    seen: dict[str, float] = dict.fromkeys(("left", "right", "up", "down"), _FAR)
    for dx, dy, reach_x, reach_y in things:
        gap_x, gap_y = abs(dx) - reach_x, abs(dy) - reach_y
        if gap_y < 0 <= gap_x and gap_x < seen[side := "right" if dx > 0 else "left"]:
            seen[side] = gap_x
        elif gap_x < 0 <= gap_y and gap_y < seen[side := "down" if dy > 0 else "up"]:
            seen[side] = gap_y
    return seen


class Eye:
    """Places are told from the player's own figure, or else from the middle of the screen."""

    def __init__(self, sight: Mapping[str, Any]) -> None:
        self._kinds = {tuple(each["pattern"]): n for n, each in enumerate(sight["kinds"])}
        self._drifts = [each["drift"] for each in sight["kinds"]]
        self._player = tuple(sight["player"]) if sight["player"] else None
        self._figures = {tuple(pose): tuple(figure) for pose, figure in sight.get("poses", ())}
        self._is_last, self._size = sight["is_last"], sight["size"]
        self._known: dict[Pattern, tuple[bool, int | None]] = {}
        self.begin()

    def begin(self) -> None:
        self._me: Sprite = ("", "", 0, 0, self._size[0] / 2, self._size[1] / 2)
        self._places: dict[int, tuple[float, float]] = {}
        self._own, self._trackers = Tracker(), defaultdict[int, Tracker](Tracker)

    def _identify(self, sprite: Sprite) -> tuple[bool, int | None]:
        """Whether it may be the player's figure, and its kind if it has one."""
        if (key := tuple(sprite[:4])) not in self._known:
            patterns = [self._figures.get(each, each) for each in patterns_of(key)]
            kinds = (self._kinds[each] for each in patterns if each in self._kinds)
            self._known[key] = self._player in patterns, next(kinds, None)
        return self._known[key]

    def _foremost(self, kind: int, sprites: Sequence[Sprite]) -> Sprite | None:
        """Of things that drift one way, the next to arrive. Of others, the nearest."""
        _, _, width, height, x, y = self._me
        ux, uy = self._drifts[kind]
        if not (ux or uy):
            return min(sprites, key=lambda each: hypot(each[4] - x, each[5] - y))
        best, soonest = None, -1e9
        for each in sprites:
            past = (each[4] - x) * ux + (each[5] - y) * uy
            if (
                soonest + 1
                < past
                < (abs(ux) * (each[2] + width) + abs(uy) * (each[3] + height)) / 2
            ):
                best, soonest = each, past
        return best

    def _ledge(self, by_kind: Mapping[int, Sequence[Sprite]]) -> float:
        """How far below lies the top of the next thing that stands on the ground and comes by."""
        _, _, width, _, x, y = self._me
        coming = [
            (-past, each[5] - each[3] / 2)
            for kind, some in by_kind.items()
            if (ux := self._drifts[kind][0])
            for each in some
            if (past := (each[4] - x) * ux - (each[2] + width) / 2) < 0
            and each[5] + each[3] / 2 > _GROUND * self._size[1]
        ]
        return float(min(coming, default=(0, _OPEN_SKY * self._size[1]))[1] - y)

    def _scene(self, by_kind: Mapping[int, Sequence[Sprite]]) -> dict[str, Any]:
        """The nearest things of each kind, as check/players/pilot.py reads them."""
        _, _, width, height, x, y = self._me
        self._own.see([self._me])
        things = []
        for kind, some in by_kind.items():
            (tracker := self._trackers[kind]).see(some)
            gaps = sorted((abs(e[4] - x) + abs(e[5] - y), n) for n, e in enumerate(some))
            for _, n in gaps[: _MOST_OF_A_KIND * (3 if kind == _OWN_KIND else 1)]:
                _, _, its_width, its_height, its_x, its_y = some[n]
                things.append((kind, its_x, its_y, *tracker.speed_of(n), its_width, its_height))
        # Between two moves on a grid, it is as if part of the way there.
        phase = min(self._own.age, self._own.interval) - (self._own.interval - 1) / 2
        me = x, y, *self._own.speed_of(0), width, height
        return {"size": self._size, "me": me, "phase": phase, "things": things}

    def view(self, sprites: Sequence[Sprite]) -> dict[str, Any]:
        mine, by_kind = [], dict[int, list[Sprite]]()
        for sprite in sprites:
            is_mine, kind = self._identify(sprite)
            if is_mine:
                mine.append(sprite)
            elif kind is not None:
                by_kind.setdefault(kind, []).append(sprite)
        old, self._me = self._me, mine[-self._is_last] if mine else self._me
        _, _, width, height, x, y = self._me
        seen: dict[str, Any] = {"x": x, "y": y, "vx": x - old[4], "vy": y - old[5]}
        places, self._places = self._places, {}
        for kind, some in by_kind.items():
            if not (thing := self._foremost(kind, some)):
                continue
            seen[f"{kind}_dx"], seen[f"{kind}_dy"] = thing[4] - x, thing[5] - y
            seen[f"{kind}_look"] = thing[1]
            if not (some[1:] or any(self._drifts[kind])):
                before, self._places[kind] = places.get(kind, thing[4:]), (thing[4], thing[5])
                seen[f"{kind}_vx"], seen[f"{kind}_vy"] = thing[4] - before[0], thing[5] - before[1]
        things = [
            (each[4] - x, each[5] - y, (each[2] + width) / 2, (each[3] + height) / 2)
            for each in sprites
            if each is not self._me and 2 * each[2] < self._size[0]
        ]
        seen["ledge"] = self._ledge(by_kind)
        by_kind[_OWN_KIND] = [each for each in mine if each is not self._me]
        return seen | _surroundings(things) | {"scene": self._scene(by_kind)}
