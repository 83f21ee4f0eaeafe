"""Making and changing reflexes."""

import math
from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playproof.check.play.controls import IDLE
from playproof.check.players.features import Feature, features_of
from playproof.check.players.instincts import Instincts
from playproof.check.players.reflexes import Mind, Reflex
from playproof.check.players.runner import Runner
from playproof.check.players.tactics import Tactician, Tactics

Floats = NDArray[np.float64]
_SCENE = ((False, "screen"), (False, "scene"))
_MOST_REFLEXES, _SAMPLES, _MOST_PAIRED = 6, 400, 24


def _spread(values: Floats) -> float:
    return float(values.std())


def _overlap(one: tuple[float, float], other: tuple[float, float]) -> float:
    shared = min(one[1], other[1]) - max(one[0], other[0])
    return shared / ((max(one[1], other[1]) - min(one[0], other[0])) or 1)


class Breeder:
    """Makes and changes reflexes, with thresholds that fall among the views that play has met."""

    def __init__(
        self, runner: Runner, views: Sequence[Any], rng: Random, reaction_ms: float, habit: int
    ) -> None:
        self._rng, self._controls = rng, runner.driver.controls
        self._views = rng.sample(views, min(len(views), _SAMPLES))
        self.features = [f for f in features_of(self._views) if f.path[:2] != _SCENE]
        self._values = {each: self._column(each) for each in self.features}
        self._scales = {f: _spread(vs) or 1 for f, vs in self._values.items()}
        self._second = max(1_000 // runner.spec.step_ms, 2) if runner.spec.buttons else 1
        self._late = round(reaction_ms / runner.spec.step_ms)
        self._numbers = [each for each in self.features if each.test == "number"]
        # Two fields whose ranges overlap may be in one unit, as two heights are.
        spans = {
            each: (self._values[each].min(), self._values[each].max()) for each in self._numbers
        }
        self._alike = [
            (one, other)
            for one, other in permutations(self._numbers[:_MOST_PAIRED], 2)
            if _overlap(spans[one], spans[other]) > 0.25
        ]
        self._presses = [*self._controls.moves.values(), *runner.other_holds().values()]
        known = self._views if runner.driver.effort.has_dear_runs else []
        self._instincts = Instincts(known, self._controls.moves, self._late, habit, rng)
        self._tactician = Tactician(known, self._controls.moves, self._late, habit, rng)

    def _column(self, feature: Feature) -> Floats:
        values = np.array(list(map(feature.reader(), self._views)), float)
        return np.asarray(np.nan_to_num(values).clip(-1e12, 1e12))

    def _span(self, least: int) -> int:
        if self._rng.random() < (0.3 if self._late else 0.5):
            return least
        return max(round(self._second * 0.7 * self._rng.random() ** 1.5), least)

    def _rest(self) -> int:
        """It is often best to wait until the last press can be seen to have worked."""
        if self._late and self._rng.random() < 0.5:
            return max(self._late + self._rng.randint(-1, 2 + self._late // 2), 0)
        return self._span(0)

    def _sums(self, terms: Sequence[tuple[Feature, float]]) -> Floats:
        for feature in {f for f, _ in terms} - set(self._values):
            self._values[feature] = self._column(feature)
        return np.asarray(sum(self._values[feature] * weight for feature, weight in terms))

    def _threshold(self, terms: Sequence[tuple[Feature, float]]) -> float:
        sums = np.unique(self._sums(terms))
        if sums[0] < 0 < sums[-1] and self._rng.random() < 0.3:
            return 0
        at = self._rng.randrange(max(len(sums) - 1, 1))
        return float(sums[at : at + 2].mean())

    def _term(self) -> tuple[Feature, float]:
        among = self._numbers if self._numbers and self._rng.random() < 0.6 else self.features
        feature = among[min(self._rng.randrange(len(among)) for _ in range(2))]
        return feature, self._rng.gauss(0, 1) / self._scales[feature]

    def fresh(self) -> Mind:
        if self._tactician and self._rng.random() < 0.7:
            return self._tactician.fresh()
        return tuple(self._rules())

    def _rules(self) -> list[Reflex]:
        rng = self._rng
        if self._instincts and rng.random() < 0.85:
            return self._instincts.one()
        terms = tuple(self._term() for _ in range(rng.choice((1, 1, 2, 2, 3))))
        threshold = self._threshold(terms)
        if self._alike and rng.random() < 0.5:
            one, other = rng.choice(self._alike)
            terms = ((one, 1.0), (other, -1.0))
            if (
                rng.random() < 0.4
            ):  # A speed, which says where a thing will be when the press lands.
                terms += ((rng.choice(self._numbers), rng.uniform(-1.5, 1.5) * (self._late + 1)),)
            gaps = np.abs(self._sums(terms))
            threshold = float(np.quantile(gaps, rng.random() ** 2 * 0.8)) + 1e-9
        made = Reflex(terms, threshold, rng.choice(self._presses), self._span(1), self._rest())
        if len(self._presses) == 1 or rng.random() < 0.3:
            return [made]
        # Its mirror image, as left is to right.
        others = [each for each in self._presses if each != made.press]
        threshold = rng.choice((made.threshold, made.threshold, -made.threshold))
        mirrored = tuple((feature, -weight) for feature, weight in terms)
        return [made, made._replace(terms=mirrored, threshold=threshold, press=rng.choice(others))]

    def _tuned(self, reflex: Reflex) -> Reflex:
        rng, terms, roll = self._rng, list(reflex.terms), self._rng.random()
        if roll < 0.3:
            spread = _spread(self._sums(terms))
            nudge = rng.gauss(0, spread) * 10 ** rng.uniform(-1.7, -0.2)
            return reflex._replace(threshold=reflex.threshold + nudge)
        if roll < 0.42:
            hold = reflex.hold + rng.choice((-2, -1, 1, 2))
            return reflex._replace(hold=max(hold, 1) if roll < 0.38 else self._span(1))
        if roll < 0.55:
            rest = reflex.rest + rng.choice((-2, -1, 1, 2))
            return reflex._replace(rest=max(rest, 0) if roll < 0.5 else self._rest())
        if roll < 0.6:
            return reflex._replace(press=rng.choice((IDLE, *self._presses)))
        at = rng.randrange(len(terms))
        if roll < 0.78:
            terms[at] = terms[at][0], terms[at][1] * math.exp(rng.gauss(0, 0.4))
        elif roll < 0.85 and len(terms) > 1:
            del terms[at]
        else:
            feature, weight = self._term()
            size = _spread(self._sums(terms))
            terms = [*terms[:3], (feature, weight * size * rng.choice((0.2, 0.6)))]
        # The threshold follows the sum, so that the reflex fires about as often as before.
        rank = int((self._sums(reflex.terms) <= reflex.threshold).sum())
        threshold = float(np.sort(self._sums(terms))[max(rank - 1, 0) : rank + 1].mean())
        return reflex._replace(
            terms=tuple(terms), threshold=rng.choice((threshold, reflex.threshold))
        )

    def changed(self, parent: Mind, mate: Mind) -> Mind:
        if isinstance(parent, Tactics):
            return self._tactician.changed(parent) if self._tactician else parent
        mate = parent if isinstance(mate, Tactics) else mate
        rng, child = self._rng, list(parent)
        for _ in range(rng.choice((1, 1, 2, 3))):
            at, roll = rng.randrange(len(child)), rng.random()
            if roll < 0.7:
                child[at] = self._tuned(child[at])
            elif roll < 0.8 and len(child) > 1:
                del child[at]
            else:
                at = rng.randint(0, len(child))
                child[at:at] = self._rules() if roll < 0.95 else [rng.choice(mate)]
        return tuple(child[:_MOST_REFLEXES])
