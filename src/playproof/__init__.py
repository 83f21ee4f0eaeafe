"""Browser games whose rules also run headless.

The names below, those of `playproof.check` and the command line are the public interface. Every
other submodule is private and may change in any release.
"""

from typing import TYPE_CHECKING

from playproof.catalog import load_game
from playproof.core.errors import InputError
from playproof.core.game import Bot, Game, GameSpec, Outcome
from playproof.core.messages import (
    Action,
    Ended,
    Event,
    Opportunity,
    Press,
    Refused,
    Release,
    Scored,
    Wait,
)
from playproof.core.randomness import stream
from playproof.core.ticking import TickGame

if TYPE_CHECKING:
    from playproof.core.conformance import check_conformance
else:

    def __getattr__(name: str) -> object:
        """The conformance suite is imported on demand, so that no page has to download it."""
        if name != "check_conformance":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from playproof.core.conformance import check_conformance

        return check_conformance


__all__ = [
    "Action",
    "Bot",
    "Ended",
    "Event",
    "Game",
    "GameSpec",
    "InputError",
    "Opportunity",
    "Outcome",
    "Press",
    "Refused",
    "Release",
    "Scored",
    "TickGame",
    "Wait",
    "check_conformance",
    "load_game",
    "stream",
]
