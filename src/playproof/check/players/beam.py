"""A beam search, for a driver with snapshots: try a few futures, keep the best, and go on.

It plays each prefix once, where the genetic search plays it again for every child. What it finds
counts only once it has been played from the start, so a faulty snapshot can weaken it but not lie.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Branch
from playproof.check.play.guard import GameError
from playproof.check.players.genetic import GeneticSearch
from playproof.check.players.policies import found_by_search
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.search import Population, Search, inputs_in
from playproof.core.messages import Scored
from playproof.core.randomness import stream

# These count futures at each stride, and later passes over the game try more of them. On public
# games, a narrow beam that got far beat a wide one.
_KEPT, _TRIED, _MOST_TRIED = 2, 5, 8
_TAPPING = 0.3
"""The share of tries that are single taps, far apart."""
_SLOWEST_PACE, _FASTEST_PACES, _PACE_WHILE_SAFE = 0.2, (1, 0.5, 1.5), 2.5
_LAYERS = 15
"""How many strides it can go back from a dead end."""
_RESTORE_STEPS = 8
"""What going back to a snapshot is taken to cost."""
_LEAST_GENERATION = 1_000


@dataclass
class BeamSearch:
    """Its fields say where it stands on one seed, between two rounds."""

    founders = 2
    inputs: list[int] = field(default_factory=list)
    pace: float = 1
    """Its stride, as a share of the usual one."""
    passes: int = 0
    furthest: int = 0
    dead_ends: int = 0
    """How many it has met since it was last at its furthest."""

    def advance(self, runner: Runner, population: Population, generations: int) -> Search:
        """A generation here is as many steps as one full run."""
        can_go_on = True
        if population.members[0].score < population.goal:
            budget = generations * max(population.limit, _LEAST_GENERATION)
            can_go_on = _Round(self, runner, population).play(budget)
        population.progress += [population.members[0].score] * generations
        return self if can_go_on else GeneticSearch()


class _Node(NamedTuple):
    step: int
    score: float
    slot: int
    inputs: Sequence[int] = ()
    parent: "_Node | None" = None
    scored_at: int = 0

    def inputs_from_start(self) -> list[int]:
        parts, node = [self.inputs], self.parent
        while node:
            parts.append(node.inputs)
            node = node.parent
        return [held for part in reversed(parts) for held in part]


class _Round:
    def __init__(self, search: BeamSearch, runner: Runner, population: Population) -> None:
        self._search, self._runner, self._population = search, runner, population
        self._driver, self._limit = runner.driver, population.limit
        self._good_runs = [inputs_in(member) for member in population.members]
        self._rng = stream(population.seed, f"lookahead {len(population.progress)}")
        self._stride = min(max(1_100 // runner.spec.step_ms, 12), 65, max(self._limit // 12, 8))
        self._layers: list[list[_Node]] = []
        self._best = _Node(0, -math.inf, 0)
        self._worst_loss = 0.0
        self._is_safe = True
        self._trying: Sequence[tuple[_Node, Sequence[int]]] = ()
        self._steps = 0

    def play(self, budget: int) -> bool:
        """Search for `budget` steps, and say whether the driver's snapshots proved true."""
        runner, population, has_failed = self._runner, self._population, False
        try:
            with runner.guard("the game", Trial(found_by_search(()), population.seed, self._limit)):
                self._explore(budget)
        except GameError:
            # A fault that does not come again from the start is the snapshot's, not the game's.
            has_failed = True
            for node, more in self._trying:
                inputs = [*node.inputs_from_start(), *more]
                trial = Trial(found_by_search(inputs), population.seed, max(len(inputs), 1))
                runner.play(trial, steps=False)
        found, claim = self._best.inputs_from_start(), self._best.score
        population.admit(runner, [(*found, *self._good_runs[0][len(found) :])])
        return not has_failed and not (claim > 0 and population.members[0].score < claim / 2)

    def _explore(self, budget: int) -> None:
        search = self._search
        self._return_to(search.inputs)
        while self._steps < budget and self._best.score < self._population.goal:
            if self._take_a_stride():
                if (at := self._layers[-1][0].step) > search.furthest:
                    search.furthest, search.dead_ends = at, 0
                continue
            search.dead_ends += 1
            if search.dead_ends > 2 * _LAYERS:
                self._start_another_pass()
            else:
                back = self._rng.randint(0, search.dead_ends)
                del self._layers[max(len(self._layers) - back, 1) :]
        search.inputs = self._layers[-1][0].inputs_from_start()

    def _span(self, longest: int) -> int:
        return int(math.exp(self._rng.uniform(0, math.log(longest + 1))))

    def _fresh(self, length: int) -> list[int]:
        rng, roll, controls = self._rng, self._rng.random(), self._driver.controls
        if roll < 0.15:
            borrowed = rng.choice(self._good_runs)
            at = rng.randrange(max(len(borrowed) - length, 1))
            return [*borrowed[at : at + length], *[IDLE] * length][:length]
        inputs: list[int] = []
        on, off = self._span(length), self._span(length)
        if rng.random() < _TAPPING:
            on, off = 1, rng.randint(1, 2 * self._stride)
        is_down = rng.random() < 0.5
        while len(inputs) < length:
            held = controls.random(rng) if is_down else IDLE
            inputs += [held] * rng.randint(1, on if is_down else off)
            is_down = not is_down or (roll > 0.7 and len(controls.names) > 1)
        return inputs[:length]

    def _patched(self, inputs: list[int]) -> list[int]:
        at, span = self._rng.randrange(len(inputs)), self._span(len(inputs) // 4)
        held = self._driver.controls.random(self._rng) if inputs[at] == IDLE else IDLE
        return [*inputs[:at], *[held] * span, *inputs[at + span :]][: len(inputs)]

    def _extend(self, futures: Sequence[tuple[_Node, Sequence[int]]]) -> list[_Node]:
        """Play each future from its node, and give those that the game goes on from."""
        first = (self._layers[-1][0].slot // _MOST_TRIED + 1) % (_LAYERS + 1) * _MOST_TRIED
        self._trying, alive = futures, []
        branches = [Branch(n.slot, inputs, slot) for slot, (n, inputs) in enumerate(futures, first)]
        stretches = self._driver.branch(futures[0][0].step, branches)
        for slot, ((node, inputs), stretch) in enumerate(
            zip(futures, stretches, strict=True), first
        ):
            self._steps += stretch.steps + _RESTORE_STEPS
            self._population.runs += 1
            gains = [(step, e.points) for step, e in stretch.events if isinstance(e, Scored)]
            score = node.score + sum(points for _, points in gains)
            scored_at = max((node.step + step for step, _ in gains), default=node.scored_at)
            child = _Node(node.step + stretch.steps, score, slot, inputs, node, scored_at)
            is_whole = stretch.over or child.step >= self._limit
            # Where points can be lost, an unfinished run has yet to pay for its end.
            self._worst_loss = max(self._worst_loss, node.score - score)
            worth = score if is_whole else score - 2 * self._worst_loss
            if worth > self._best.score and (is_whole or worth > 0):
                self._best = child._replace(score=worth)
            if not is_whole:
                alive.append(child)
        return alive

    def _push(self, layer: list[_Node]) -> None:
        self._layers = [*self._layers[1 - _LAYERS :], layer]

    def _return_to(self, inputs: Sequence[int]) -> None:
        self._driver.start(self._population.seed, self._runner.plan.options, "events")
        self._driver.branch(0, [Branch(None, [], 0)])
        self._layers = [[_Node(0, 0, 0)]]
        for at in range(0, len(inputs), self._stride):
            if not (alive := self._extend([(self._layers[-1][0], inputs[at : at + self._stride])])):
                return
            self._push(alive)

    def _start_another_pass(self) -> None:
        """Go back to the start, or to somewhere along the best run."""
        search = self._search
        best = self._best.inputs_from_start() if self._best.parent else self._good_runs[0]
        reach = min(len(best), search.furthest)
        self._return_to(best[: max(int(reach * self._rng.uniform(-0.4, 0.9)), 0)])
        search.passes, search.furthest, search.dead_ends = search.passes + 1, 0, 0

    def _take_a_stride(self) -> bool:
        """Say whether any of its futures lived."""
        search, rng, layer = self._search, self._rng, self._layers[-1]
        kept, tried = _KEPT + search.passes % 2, min(_TRIED + search.passes, _MOST_TRIED)
        stride = min(max(round(self._stride * search.pace), 1), self._limit - layer[0].step)
        futures = [(layer[n % len(layer)], self._fresh(stride)) for n in range(tried)]
        known = list(self._good_runs[0][layer[0].step : layer[0].step + stride])
        if self._is_safe:
            # With no death to learn from, chance does worse than small changes to what works.
            futures[1:-1] = [(node, self._patched(known)) for node, _ in futures[1:-1]]
        if not search.dead_ends:
            futures[0] = layer[0], known
        alive = self._extend(futures)
        self._is_safe = self._is_safe and (len(alive) == tried or not alive)
        # Where few tries live, shorter ones have less to get right.
        change = 1.15 if 2 * len(alive) > tried else 1 if alive else 0.8
        fastest = _FASTEST_PACES[search.passes % len(_FASTEST_PACES)]
        fastest = _PACE_WHILE_SAFE if self._is_safe else fastest
        search.pace = min(max(search.pace * change, _SLOWEST_PACE), fastest)
        if not self._is_safe:
            rng.shuffle(alive)
        # Points may be the bait of a trap that it keeps walking into, so it may ignore them.
        if search.dead_ends < 3 or rng.random() < 0.5:
            # Of two equal scores, the one that came sooner has a start on the next point.
            alive.sort(key=lambda node: (-node.score, node.scored_at if self._is_safe else 0))
        if alive:
            self._push(alive[:kept])
        return bool(alive)
