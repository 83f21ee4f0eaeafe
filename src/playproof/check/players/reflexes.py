"""A player who acts on the view by a few rules. It cannot know anything that the view lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Driver
from playproof.check.players.features import Feature
from playproof.check.players.hand import Hand, HumanLimits
from playproof.core.randomness import stream


class Reflex(NamedTuple):
    """If the weighted sum passes the threshold, hold this input, and then rest."""

    terms: tuple[tuple[Feature, float], ...]
    threshold: float
    press: int
    hold: int
    rest: int


@dataclass(frozen=True)
class Reflexes:
    """The first that applies is taken."""

    reflexes: tuple[Reflex, ...]
    limits: HumanLimits | None

    def play(self, driver: Driver, seed: int, steps: int, tick_ms: int) -> Sequence[Any]:
        """Play a run that has just been started, and give every view that it saw."""
        rules = [([(f.reader(), w) for f, w in each.terms], each) for each in self.reflexes]
        hand = Hand(self.limits, tick_ms, stream(seed, "hand"))
        views, decided, release_at, free_at = [driver.view], 0, 0, 0
        while not driver.is_over and (played := len(views) - 1) < steps:
            for now in range(decided, played + 1):
                if now >= free_at and not (self.limits and hand.is_behind):
                    view, wanted = views[now], IDLE
                    for terms, reflex in rules:
                        total = 0.0
                        for read, weight in terms:
                            total += read(view) * weight
                        if total > reflex.threshold:
                            wanted, release_at = reflex.press, now + reflex.hold
                            free_at = release_at + reflex.rest
                            break
                    hand.decide(now, wanted)
                elif now == release_at:
                    hand.decide(now, IDLE)
            # No decision that is still to be made can change the inputs up to here.
            decided, until = played + 1, min(played + 1 + hand.lead, steps)
            views += driver.advance([hand.input_at(step) for step in range(played, until)])
        return views
