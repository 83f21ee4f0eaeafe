"""Inputs: one whole number a step, which policies and the search produce for any game."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from playproof.check.plan import Plan, game_of
from playproof.core.codec import type_name
from playproof.core.game import Game
from playproof.core.messages import Action, Press, Release

IDLE = 0


class Controls(Protocol):
    @property
    def names(self) -> Sequence[str]: ...

    def only(self, button: int) -> int:
        """The input that uses this button alone."""

    def random(self, rng: Random) -> int:
        """Any input but `IDLE`."""

    def actions(self, now: int, before: int, game: Game[Any], step: int) -> list[Action]: ...


class Buttons:
    """A real-time game: an input has one bit for each button that is held."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def only(self, button: int) -> int:
        return 1 << button

    def random(self, rng: Random) -> int:
        chord = 2 if rng.random() < 0.25 else 1
        return sum({self.only(rng.randrange(len(self.names))) for _ in range(chord)})

    def actions(self, now: int, before: int, game: Game[Any], step: int) -> list[Action]:
        if now == before:
            return []
        changed = [
            (now >> n & 1, name) for n, name in enumerate(self.names) if (now ^ before) >> n & 1
        ]
        return [Press(name) if down else Release(name) for down, name in sorted(changed)]


class Choices:
    """A turn-based game: each action type is a button, and an input also picks among its actions.

    Where the button has no legal action, the others are tried in turn, so that a policy is never
    held up by a menu.
    """

    def __init__(self, kinds: Sequence[type[Action]]) -> None:
        self._kinds = kinds
        self.names = [type_name(kind) for kind in kinds]

    def only(self, button: int) -> int:
        return 1 + button

    def random(self, rng: Random) -> int:
        return 1 + rng.randrange(len(self._kinds) * 10_000)

    def actions(self, now: int, before: int, game: Game[Any], step: int) -> list[Action]:
        if now == IDLE or not (legal := game.legal_actions()):
            return []
        pick, button = divmod(now - 1, len(self._kinds))
        if own := [action for action in legal if isinstance(action, self._kinds[button])]:
            return [own[pick % len(own)]]
        # An uneven stride, so that a rhythm of inputs does not land on the same action each time.
        return [legal[(pick + step + step // 7 + step // 49) % len(legal)]]


def controls_of(plan: Plan) -> Controls:
    game = game_of(plan)
    return Buttons(game.buttons) if game.buttons else Choices(plan.buttons or game.actions)
