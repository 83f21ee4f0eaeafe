"""A player has five buttons. The debug panel has one action, which is never offered as legal."""

from dataclasses import dataclass

from playproof.core.messages import Action, Press, Release
from playproof.games.village.rules.maps import HEADINGS

USE = "e"
BUTTONS = (*HEADINGS, USE)


@dataclass(frozen=True)
class Debug(Action):
    control: str
    value: str


ACTIONS = (Press, Release, Debug)
