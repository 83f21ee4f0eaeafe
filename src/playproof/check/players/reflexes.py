"""A player who acts on the view by a few rules. It cannot know anything that the view lacks."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Driver
from playproof.check.players.features import Feature
from playproof.check.players.hand import Hand, HumanLimits
from playproof.core.randomness import stream

_UNDER_WAY = "under way"
_DEAR_LEAD_MS = 70
"""Where a request costs many steps, even a player without limits looks only this often."""


class Reflex(NamedTuple):
    """If the weighted sum passes the threshold, hold this input, and then rest."""

    terms: tuple[tuple[Feature, float], ...]
    threshold: float
    press: int
    hold: int
    rest: int
    tapped: int = 0
    """Buttons that are tapped all the while, as for firing."""
    beat: int = 2
    """The steps from one of those taps to the next."""


def under_way(press: int) -> Feature:
    """For how many steps this input has been chosen that cannot be seen yet. A hand knows that."""
    return Feature(((False, _UNDER_WAY), (False, press)), "number")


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
        lead = max(hand.lead, _DEAR_LEAD_MS // tick_ms if driver.effort.has_dear_runs else 0)
        paths = [feature.path for each in self.reflexes for feature, _ in each.terms]
        felt = {path[1][1] for path in paths if path[:1] == ((False, _UNDER_WAY),)}
        chosen = deque[int](maxlen=round(self.limits.reaction_ms / tick_ms) if self.limits else 0)
        wanted, tapped, beat = IDLE, IDLE, 2
        while not driver.is_over and (played := len(views) - 1) < steps:
            for now in range(decided, played + 1):
                if now >= free_at and not (self.limits and hand.is_behind):
                    view, wanted, tapped = views[now], IDLE, IDLE
                    if felt:
                        view = {
                            **view,
                            _UNDER_WAY: {b: sum(e & b == b for e in chosen) for b in felt},
                        }
                    for terms, reflex in rules:
                        total = 0.0
                        for read, weight in terms:
                            total += read(view) * weight
                        if total > reflex.threshold:
                            wanted, tapped, beat = reflex.press, reflex.tapped, reflex.beat
                            release_at = now + reflex.hold
                            free_at = release_at + reflex.rest
                            break
                elif now == release_at:
                    wanted = IDLE
                hand.decide(now, wanted | (tapped if now % beat < min(beat // 2, 4) else IDLE))
                chosen.append(wanted)
            # No decision that is still to be made can change the inputs up to here.
            decided, until = played + 1, min(played + 1 + lead, steps)
            views += driver.advance([hand.input_at(step) for step in range(played, until)])
        return views
