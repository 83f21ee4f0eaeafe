"""A fair player who steers by sight: it takes things to go on as they are going, and picks a way.

It has only the view's `scene`, which hosts/unmodified/eye.py makes of what is drawn.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playproof.check.play.controls import IDLE
from playproof.check.players.hand import HumanLimits
from playproof.check.players.tactics import Tactics

Floats = NDArray[np.float64]
_Way = tuple[int, int]
_STILL = (0, 0)
_HORIZON_MS, _THINKING_MS, _TAP_MS = 700, 50, 50
_DANGER = 3_000
"""A certain collision is as bad as ending up this many pixels from the goal."""


class _Plans(NamedTuple):
    """Each goes one way for some steps, and then another."""

    firsts: list[_Way]
    lengths: list[int]
    paths: Floats
    """For each plan and step, how far it has gone along each axis."""


class Pilot:
    def __init__(self, tactics: Tactics, limits: HumanLimits | None, tick_ms: int) -> None:
        self._tactics, self._presses = tactics, dict(tactics.ways)
        self._late = max(round(limits.reaction_ms / tick_ms) + tactics.slack, 0) if limits else 0
        self._gap = ceil(1_000 / limits.presses_per_second / tick_ms) if limits else 1
        self._doubt = 3 * limits.timing_error_ms / tick_ms * tactics.speed if limits else 0
        self._horizon = max(_HORIZON_MS // tick_ms, 12)
        self._times = np.arange(self._late + 1, self._late + 1 + self._horizon)
        self._stride = 1 if tactics.keeps_going else max(_THINKING_MS // tick_ms, 1)
        self._tap_steps = max(_TAP_MS // tick_ms, 1)
        self._axes = [any(way[axis] for way in self._presses) for axis in (0, 1)]
        self._under_way = deque[_Way](maxlen=self._late)
        """The ways that it has chosen, and cannot see the effect of yet."""
        self._plans: dict[_Way, _Plans] = {}
        self._way: _Way = _STILL
        self._think_at = 0
        self._pressed_at = self._tapped_at = -(10**6)

    def _plans_from(self, heading: _Way) -> _Plans:
        if heading not in self._plans:
            horizon, ways = self._horizon, list(self._presses)
            if self._tactics.keeps_going:
                firsts = [each for each in ways if each != (-heading[0], -heading[1])]
                legs = [
                    (a, n, b)
                    for a in firsts
                    for n in (self._gap + 1, 2 * self._gap + 1)
                    for b in ways
                    if b != (-a[0], -a[1])
                ]
            else:
                lengths = sorted({1, 2, 3, 4, 6, 9, 13, horizon // 2, horizon})
                legs = [(_STILL, horizon, _STILL), *((a, n, _STILL) for a in ways for n in lengths)]
            steps = [([a] * n + [b] * horizon)[:horizon] for a, n, b in legs]
            paths = np.cumsum(steps, axis=1) * self._tactics.speed
            self._plans[heading] = _Plans([e[0] for e in legs], [e[1] for e in legs], paths)
        return self._plans[heading]

    def _meeting(self, thing: Sequence[float], at: Floats, size: Floats) -> tuple[float, Floats]:
        """How far off it is, and where to be for it."""
        tactics, place, speed = self._tactics, np.array(thing[1:3], float), np.array(thing[3:5])
        if all(self._axes):
            place += speed * self._late
            return float(np.abs(place - at).sum()), place
        along, across = (0, 1) if self._axes[0] else (1, 0)
        gap = at[across] - place[across]
        if tactics.shot_speed:
            steps = rank = abs(gap) / tactics.shot_speed + self._late
            rank += abs(place[along] + speed[along] * steps - at[along]) / tactics.speed
        elif gap * speed[across] > 0:
            steps = rank = gap / speed[across]
        else:
            steps, rank = self._late, 1_000 + abs(gap)
        # It is taken to bounce off the edges of the screen.
        edge, span = thing[5 + along] / 2, max(size[along] - thing[5 + along], 1)
        spot = edge + span - abs((place[along] + speed[along] * steps - edge) % (2 * span) - span)
        goal = at.copy()
        goal[along] = spot + (tactics.offset if 2 * spot > size[along] else -tactics.offset)
        return float(rank), goal

    def _danger(self, paths: Floats, scene: Mapping[str, Any]) -> Floats:
        tactics, own = self._tactics, np.array(scene["me"][4:])
        hits: Any = np.zeros(paths.shape[:2])
        if feared := [each for each in scene["things"] if each[0] in tactics.feared]:
            things = np.array(feared)[:, None, None]
            # The trail of a figure that keeps going lies where it is.
            speeds = things[..., 3:5] * (not tactics.keeps_going)
            gaps = np.abs(things[..., 1:3] + speeds * self._times[:, None] - paths)
            depths = (things[..., 5:7] + own) / 2 + tactics.margin - gaps
            deepest = np.minimum(depths[..., 0], depths[..., 1]).max(axis=0)
            hits = np.clip(deepest / (2 * abs(tactics.margin) + 1), 0, 1) ** 2
        if tactics.keeps_going:
            hits = hits + ((paths < 0) | (paths > scene["size"])).any(axis=2)
        return np.asarray(_DANGER * (hits / (self._times - self._late) ** 0.5).max(axis=1))

    def _choose(self, scene: Mapping[str, Any]) -> tuple[_Way, int]:
        tactics, size = self._tactics, np.array(scene["size"], float)
        place, speed, own = np.array(scene["me"], float).reshape(3, 2)
        heading, coming = self._way, list(self._under_way)
        if tactics.keeps_going:
            seen = (int(np.sign(speed[0])), int(np.sign(speed[1])))
            coming = [seen if each == _STILL else each for each in coming]
            heading = seen if heading == _STILL else heading
            place += speed * scene["phase"]
        place += np.sum(coming or [_STILL], axis=0) * tactics.speed
        plans = self._plans_from(heading if tactics.keeps_going else _STILL)
        if tactics.keeps_going:
            paths = place + plans.paths
            ends = paths[:, max(round(own[0] / tactics.speed) - 1, 0) % self._horizon]
        else:
            paths = np.clip(np.clip(place, 0, size) + plans.paths, own / 2, size - own / 2)
            ends = paths[:, -1]
        sought = [self._meeting(e, place, size) for e in scene["things"] if e[0] == tactics.sought]
        if sought:
            costs = np.abs(ends - min(sought, key=lambda each: each[0])[1])[:, self._axes].sum(1)
        else:
            costs = np.abs(ends - size / 2)[:, self._axes].sum(1) / 8
        # Until it has seen where its last move ended, a small error may be none at all.
        doubt = self._doubt if heading == _STILL and any(map(any, coming)) else 0
        # Stopping costs nothing, since a late stop overshoots.
        costs += [
            (tactics.inertia + doubt) * (each not in (heading, _STILL)) for each in plans.firsts
        ]
        best = int(np.argmin(costs + self._danger(paths, scene)))
        return plans.firsts[best], plans.lengths[best]

    def decide(self, now: int, view: Mapping[str, Any], _: bool) -> int:
        """It paces its own presses, so that its hand never falls behind."""
        tactics, may_press = self._tactics, now >= self._pressed_at + self._gap
        # It also thinks as soon as it may press again, before a tap can take that turn.
        is_due = now >= self._think_at or now == self._pressed_at + self._gap
        if is_due and (may_press or not tactics.keeps_going):
            way, length = self._choose(view["screen"]["scene"])
            self._think_at = now + min(length, self._stride)
            if way not in (self._way, _STILL):
                way, self._pressed_at = (way, now) if may_press else (_STILL, self._pressed_at)
            self._way = way
        is_free = self._pressed_at == now or may_press
        if tactics.tapped and is_free and now >= self._tapped_at + tactics.beat + self._tap_steps:
            self._pressed_at = self._tapped_at = now
        self._under_way.append(self._way)
        tap = tactics.tapped if now < self._tapped_at + self._tap_steps else IDLE
        return self._presses.get(self._way, IDLE) | tactics.held | tap
