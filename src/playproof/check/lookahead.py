"""A beam search, for engines that can save their state: try a few futures, keep the best, go on.

It plays each prefix once, where the genetic search plays it again for every child. What it finds
counts only once it has been played from the start, so a faulty save can weaken it but never lie.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from playproof.check.adapters.link import Link
from playproof.check.controls import IDLE, Controls

_KEPT, _TRIED = 2, 5
"""Futures at each stride. On public games, a narrow beam that got far beat a wide one."""
_MOST_TRIED = 8
"""Later passes over the game are wider."""
_TAPPING = 0.3
"""The share of tries that are single taps, far apart."""
_SLOWEST, _FASTEST = 0.2, (1, 0.5, 1.5)
_SAFE_PACE = 2.5
_LAYERS = 15
"""How far back it can go from a dead end."""
_RESTORE_STEPS = 8
"""What going back to a saved state is taken to cost."""


@dataclass
class Trail:
    """Where the search stands on one seed, between two rounds."""

    inputs: list[int] = field(default_factory=list)
    pace: float = 1
    """Its stride, as a share of the usual one."""
    passes: int = 0
    furthest: int = 0
    setback: int = 0
    """How many dead ends it has met since it was last at its furthest."""


class _Node(NamedTuple):
    step: int
    score: float
    slot: int
    inputs: Sequence[int] = ()
    parent: "_Node | None" = None
    scored_at: int = 0

    def whole(self) -> list[int]:
        parts, node = [self.inputs], self.parent
        while node:
            parts.append(node.inputs)
            node = node.parent
        return [held for part in reversed(parts) for held in part]


class Lookahead:
    def __init__(
        self,
        link: Link,
        controls: Controls,
        seed: int,
        limit: int,
        habits: Sequence[Sequence[int]],
        rng: Random,
    ) -> None:
        """`habits` are whole runs that did well, the best first, to borrow stretches from."""
        self._link, self._controls, self._seed, self._limit = link, controls, seed, limit
        self._habits, self._rng = habits, rng
        self._usual = min(max(1_100 // link.hello.tick_ms, 12), 65, max(limit // 12, 8))
        self._layers: list[list[_Node]] = []
        self._best = _Node(0, -math.inf, 0)
        self._loss = 0.0
        self._is_safe = True
        self._trying: Sequence[tuple[_Node, Sequence[int]]] = ()
        self.steps = self.tries = 0

    def best(self) -> list[int]:
        return self._best.whole()

    @property
    def claim(self) -> float:
        return self._best.score

    def last_tries(self) -> list[list[int]]:
        return [[*node.whole(), *inputs] for node, inputs in self._trying]

    def _span(self, longest: int) -> int:
        return int(math.exp(self._rng.uniform(0, math.log(longest + 1))))

    def _fresh(self, length: int) -> list[int]:
        rng, roll = self._rng, self._rng.random()
        if roll < 0.15:
            habit = rng.choice(self._habits)
            at = rng.randrange(max(len(habit) - length, 1))
            return [*habit[at : at + length], *[IDLE] * length][:length]
        inputs: list[int] = []
        on, off = self._span(length), self._span(length)
        if rng.random() < _TAPPING:
            on, off = 1, rng.randint(1, 2 * self._usual)
        is_down = rng.random() < 0.5
        while len(inputs) < length:
            held = self._controls.random(rng) if is_down else IDLE
            inputs += [held] * rng.randint(1, on if is_down else off)
            is_down = not is_down or (roll > 0.7 and len(self._controls.names) > 1)
        return inputs[:length]

    def _patched(self, inputs: list[int]) -> list[int]:
        at, span = self._rng.randrange(len(inputs)), self._span(len(inputs) // 4)
        held = self._controls.random(self._rng) if inputs[at] == IDLE else IDLE
        return [*inputs[:at], *[held] * span, *inputs[at + span :]][: len(inputs)]

    def _extend(self, futures: Sequence[tuple[_Node, Sequence[int]]]) -> list[_Node]:
        """Play each from its node, and give those that the game goes on from."""
        first = (self._layers[-1][0].slot // _MOST_TRIED + 1) % (_LAYERS + 1) * _MOST_TRIED
        self._link.step, self._trying = futures[0][0].step, futures
        batches = self._link.steps(
            [
                {"from": node.slot, "inputs": inputs, "save": slot}
                for slot, (node, inputs) in enumerate(futures, first)
            ]
        )
        alive = []
        for slot, ((node, inputs), batch) in enumerate(zip(futures, batches, strict=True), first):
            self.steps += batch.steps + _RESTORE_STEPS
            self.tries += 1
            score = node.score + sum(event.points for _, event in batch.gains)
            scored_at = max((node.step + step for step, _ in batch.gains), default=node.scored_at)
            child = _Node(node.step + batch.steps, score, slot, inputs, node, scored_at)
            is_whole = batch.over or child.step >= self._limit
            # Where points can be lost, an unfinished run has yet to pay for its end.
            self._loss = max(self._loss, node.score - score)
            worth = score if is_whole else score - 2 * self._loss
            if worth > self._best.score and (is_whole or worth > 0):
                self._best = child._replace(score=worth)
            if not is_whole:
                alive.append(child)
        return alive

    def _push(self, layer: list[_Node]) -> None:
        self._layers = [*self._layers[1 - _LAYERS :], layer]

    def _return_to(self, inputs: Sequence[int]) -> None:
        self._link.reset(self._seed)
        self._link.steps([{"inputs": [], "save": 0}])
        self._layers = [[_Node(0, 0, 0)]]
        for at in range(0, len(inputs), self._usual):
            if not (alive := self._extend([(self._layers[-1][0], inputs[at : at + self._usual])])):
                return
            self._push(alive)

    def _start_another_pass(self, trail: Trail) -> None:
        """From the start, or from somewhere along the best run."""
        best = self.best() if self._best.parent else self._habits[0]
        reach = min(len(best), trail.furthest)
        self._return_to(best[: max(int(reach * self._rng.uniform(-0.4, 0.9)), 0)])
        trail.passes, trail.furthest, trail.setback = trail.passes + 1, 0, 0

    def _advance(self, trail: Trail) -> bool:
        """By one stride, unless every future ends."""
        rng, layer, at = self._rng, self._layers[-1], self._layers[-1][0].step
        kept, tried = _KEPT + trail.passes % 2, min(_TRIED + trail.passes, _MOST_TRIED)
        stride = min(max(round(self._usual * trail.pace), 1), self._limit - at)
        futures = [(layer[n % len(layer)], self._fresh(stride)) for n in range(tried)]
        habit = list(self._habits[0][at : at + stride])
        if self._is_safe:
            # With no death to learn from, chance does worse than small changes to what works.
            futures[1:-1] = [(node, self._patched(habit)) for node, _ in futures[1:-1]]
        if not trail.setback:
            futures[0] = layer[0], habit
        alive = self._extend(futures)
        self._is_safe = self._is_safe and (len(alive) == tried or not alive)
        # Where few tries live, shorter ones have less to get right.
        change = 1.15 if 2 * len(alive) > tried else 1 if alive else 0.8
        fastest = _SAFE_PACE if self._is_safe else _FASTEST[trail.passes % len(_FASTEST)]
        trail.pace = min(max(trail.pace * change, _SLOWEST), fastest)
        if not self._is_safe:
            rng.shuffle(alive)
        # Points may be the bait of the trap that it keeps walking into.
        if trail.setback < 3 or rng.random() < 0.5:
            # Of equal scores, the one that came sooner has a start on the next point.
            alive.sort(key=lambda node: (-node.score, node.scored_at * self._is_safe))
        if alive:
            self._push(alive[:kept])
        return bool(alive)

    def run(self, trail: Trail, budget: int, goal: float) -> None:
        """Until `budget` steps are played, or a run scores `goal`."""
        self._return_to(trail.inputs)
        while self.steps < budget and self._best.score < goal:
            if self._advance(trail):
                if (at := self._layers[-1][0].step) > trail.furthest:
                    trail.furthest, trail.setback = at, 0
                continue
            trail.setback += 1
            if trail.setback > 2 * _LAYERS:
                self._start_another_pass(trail)
            else:
                back = self._rng.randint(0, trail.setback)
                del self._layers[max(len(self._layers) - back, 1) :]
        trail.inputs = self._layers[-1][0].whole()
