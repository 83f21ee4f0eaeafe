"""Browser games whose rules also run headless.

The names below and the command line are the public interface. Every submodule is private and
may change in any release.
"""

from playproof.catalog import load_game
from playproof.core.conformance import check_conformance
from playproof.core.errors import InputError
from playproof.core.game import Bot, Game, GameSpec, Outcome
from playproof.core.messages import Action, Ended, Event, Refused, Scored, Wait
from playproof.core.randomness import stream

__all__ = [
    "Action",
    "Bot",
    "Ended",
    "Event",
    "Game",
    "GameSpec",
    "InputError",
    "Outcome",
    "Refused",
    "Scored",
    "Wait",
    "check_conformance",
    "load_game",
    "stream",
]
