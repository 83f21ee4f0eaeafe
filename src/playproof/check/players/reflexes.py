"""A player who acts on the view, by rules or as a pilot. It knows nothing that the view lacks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Driver
from playproof.check.players.features import Feature
from playproof.check.players.hand import Hand, HumanLimits
from playproof.check.players.tactics import Tactics
from playproof.core.randomness import stream

_DEAR_LEAD_MS = 70
"""Where a request costs many steps, even a player without limits looks only this often."""


class Reflex(NamedTuple):
    """If the weighted sum passes the threshold, hold this input, and then rest."""

    terms: tuple[tuple[Feature, float], ...]
    threshold: float
    press: int
    hold: int
    rest: int


Mind = tuple[Reflex, ...] | Tactics
_Decider = Callable[[int, Any, bool], int]
"""From a step, its view and whether the hand has fallen behind, to the input that is wanted."""


def _by_rules(reflexes: Sequence[Reflex]) -> _Decider:
    """The first that applies is taken."""
    rules = [([(f.reader(), w) for f, w in each.terms], each) for each in reflexes]
    wanted, release_at, free_at = IDLE, 0, 0

    def decide(now: int, view: Any, is_behind: bool) -> int:
        nonlocal wanted, release_at, free_at
        if now >= free_at and not is_behind:
            wanted = IDLE
            for terms, reflex in rules:
                total = 0.0
                for read, weight in terms:
                    total += read(view) * weight
                if total > reflex.threshold:
                    wanted, release_at = reflex.press, now + reflex.hold
                    free_at = release_at + reflex.rest
                    break
        elif now == release_at:
            wanted = IDLE
        return wanted

    return decide


@dataclass(frozen=True)
class Reflexes:
    mind: Mind
    limits: HumanLimits | None

    def _decider(self, tick_ms: int) -> _Decider:
        if isinstance(self.mind, Tactics):
            from playproof.check.players.pilot import Pilot  # NumPy is slow to import.

            return Pilot(self.mind, self.limits, tick_ms).decide
        return _by_rules(self.mind)

    def play(self, driver: Driver, seed: int, steps: int, tick_ms: int) -> Sequence[Any]:
        """Play a run that has just been started, and give every view that it saw."""
        decide, hand = self._decider(tick_ms), Hand(self.limits, tick_ms, stream(seed, "hand"))
        views, decided = [driver.view], 0
        lead = max(hand.lead, _DEAR_LEAD_MS // tick_ms if driver.effort.has_dear_runs else 0)
        while not driver.is_over and (played := len(views) - 1) < steps:
            for now in range(decided, played + 1):
                hand.decide(now, decide(now, views[now], bool(self.limits) and hand.is_behind))
            # No decision that is still to be made can change the inputs up to here.
            decided, until = played + 1, min(played + 1 + lead, steps)
            views += driver.advance([hand.input_at(step) for step in range(played, until)])
        return views
