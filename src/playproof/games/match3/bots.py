"""Four ways to play, from a child who listens to one who never does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from playproof.core.game import Bot
from playproof.core.messages import Action, Wait
from playproof.games.match3.rules.actions import Answer, OpenLock, SetOff, Swap, TakeContinue
from playproof.games.match3.rules.view import Phase, View

THINK_MS = 3_000
_DECISIONS = (Phase.READY, Phase.QUESTION, Phase.OFFER)


@dataclass
class _Player:
    """Thinks before every decision, takes every continue, and never uses the hammer.

    It sets off a special tile whenever it knows of no swap to make.
    """

    rng: Random
    listens: bool = False
    follows_glow: bool = False
    opens_locks: bool = False
    has_thought: bool = False

    def __call__(self, view: View) -> Action | None:
        if view.phase not in _DECISIONS or view.paused:
            return None
        self.has_thought = not self.has_thought
        if self.has_thought:
            return Wait(THINK_MS)
        if view.phase is Phase.OFFER:
            return TakeContinue()
        if view.popup:
            wanted = self._wanted(view, view.popup.glow)
            options = view.popup.options
            return Answer(
                self.rng.randrange(len(options)) if wanted is None else options.index(wanted)
            )
        return self._move(view)

    def _wanted(self, view: View, glow: int | None) -> int | None:
        if self.listens and view.heard is not None:
            return view.words.index(view.heard)
        return glow if self.follows_glow else None

    def _move(self, view: View) -> Action:
        wanted = self._wanted(view, view.glow)
        kinds = [] if wanted is None else [wanted]
        if self.listens and view.pair:
            kinds = [*map(view.words.index, view.pair.heard)] or kinds
        swaps = [swap for kind in kinds for swap in view.board.swaps(kind)]
        if not swaps and (specials := view.board.specials()):
            return SetOff(self.rng.choice(specials))
        if not swaps and self.opens_locks and (locks := view.board.locks()):
            return OpenLock(self.rng.choice(locks))
        return Swap(*self.rng.choice(swaps or view.board.swaps()))


BOTS: dict[str, Callable[[Random], Bot[View]]] = {
    "listener": partial(_Player, listens=True, follows_glow=True),
    "lock-lover": partial(_Player, listens=True, follows_glow=True, opens_locks=True),
    "guesser": _Player,
    "glow-follower": partial(_Player, follows_glow=True),
}
