"""What a pilot seeks and fears, and how training makes and changes that."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

_NAMES = {
    (-1, 0): ("left", "a"),
    (1, 0): ("right", "d"),
    (0, -1): ("up", "w"),
    (0, 1): ("down", "s"),
}
_Way = tuple[int, int]


class Tactics(NamedTuple):
    ways: tuple[tuple[_Way, int], ...]
    """Each way that the player can go, with its button."""
    speed: float
    keeps_going: bool
    """Whether a button turns the figure, which then goes on by itself."""
    sought: int | None
    shot_speed: float
    """With 0, it goes to meet what it seeks. Otherwise it lines up a shot."""
    offset: float
    """How far to the outside of that it stands, which sends a ball back at an angle."""
    feared: tuple[int, ...]
    margin: float
    inertia: float
    """The pixels that a change of way must gain."""
    slack: int
    """The steps by which the game itself seems to delay a press."""
    held: int
    tapped: int
    beat: int


def steering_of(moves: Mapping[str, int]) -> dict[_Way, int]:
    """The buttons whose names say that they steer. Each has its opposite among them."""
    found = {
        way: press
        for way, (word, letter) in _NAMES.items()
        for name, press in reversed(list(moves.items()))
        if re.fullmatch(f"(arrow|pointer |swipe |k_)?{word}|(key|k_)?{letter}", name.lower())
    }
    return {way: press for way, press in found.items() if (-way[0], -way[1]) in found}


class Tactician:
    """`late` is the hand's delay in steps, and `habit` is the input that pays best when held."""

    def __init__(
        self, views: Sequence[Any], moves: Mapping[str, int], late: int, habit: int, rng: Random
    ) -> None:
        self._rng, self._late, self._ways = rng, max(late, 6), steering_of(moves)
        screens = [view.get("screen") for view in views]
        scenes = [e["scene"] for e in screens if isinstance(e, dict) and "scene" in e]
        axes = {way.index(1) for way in self._ways if 1 in way}
        speeds = [max((abs(e["me"][2 + axis]) for axis in axes), default=0) for e in scenes]
        self._speed = median(filter(None, speeds)) if any(speeds) else 0
        if not self._speed:
            return
        self._is_restless = len(axes) == 2 and fmean(map(bool, speeds)) > 0.8
        self._size = median(each["me"][4 + min(axes)] for each in scenes)
        things = [thing for scene in scenes for thing in scene["things"]]
        self._kinds = sorted({thing[0] for thing in things})
        # What is often there and moves is the likeliest to matter. Its own trail is never a goal.
        seen = {(n, t[0], any(t[3:5])) for n, scene in enumerate(scenes) for t in scene["things"]}
        self._goals = [k for _, k, moves in sorted(seen) if k >= 0 for _ in range(1 + 3 * moves)]
        self._shots = [speed for t in things if (speed := abs(t[4 - min(axes)]))] or [self._speed]
        steering = sum(self._ways.values())
        self._actions = [press for press in moves.values() if not press & steering]
        self._habit = habit & ~steering

    def __bool__(self) -> bool:
        return bool(self._speed and self._goals)

    def fresh(self) -> Tactics:
        rng = self._rng
        keeps_going = rng.random() < (0.8 if self._is_restless else 0)
        sought = rng.choice(self._goals) if keeps_going or rng.random() < 0.7 else None
        tapped = rng.choice(self._actions) if self._actions and rng.random() < 0.85 else 0
        is_timid = sought is None or keeps_going or rng.random() < 0.6
        return Tactics(
            ways=tuple(self._ways.items()),
            speed=self._speed,
            keeps_going=keeps_going,
            sought=sought,
            shot_speed=rng.choice(self._shots) if tapped and rng.random() < 0.4 else 0,
            offset=self._size * rng.choice((0, 0.1, 0.2, -0.1, -0.2)),
            feared=tuple(k for k in self._kinds if k != sought and is_timid and rng.random() < 0.9),
            margin=-self._size / 4 if keeps_going else self._speed * rng.uniform(1, 4),
            inertia=self._speed * rng.uniform(0.1, 0.5 if keeps_going else 2),
            slack=rng.choice((0, 0, 0, 1, -1)),
            held=self._habit if not self._habit & tapped or rng.random() < 0.2 else 0,
            tapped=tapped,
            beat=round(self._late * rng.choice((0.4, 0.4, 0.7, 1, 3))),
        )

    def changed(self, parent: Tactics) -> Tactics:
        """It takes one or two of its choices afresh, or changes its mind about one kind."""
        rng, other = self._rng, self.fresh()
        if rng.random() < 0.2:
            feared = {*parent.feared} ^ {rng.choice(self._kinds)}
            return parent._replace(feared=tuple(sorted(feared)))
        fields = [f for f in Tactics._fields if getattr(parent, f) != getattr(other, f)]
        taken = rng.sample(fields, min(rng.choice((1, 2)), len(fields)))
        return parent._replace(**{field: getattr(other, field) for field in taken})
