"""Inputs: one whole number a step, which policies and the search produce for any game."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any, Protocol

from playproof.check.adapters.game import link_of
from playproof.check.adapters.messages import Hello
from playproof.check.guard import Guard
from playproof.check.plan import Plan, game_of
from playproof.core.codec import type_name
from playproof.core.game import Game
from playproof.core.messages import Action, Press, Release, Wait
from playproof.core.randomness import stream

IDLE = 0
_PICKS = 10_000
_LAST = _PICKS
_FEW = 8
_SCOUTING_STEPS = 60
_MOST_MOVES = 24
FEW_MOVES = 3
"""An engine with more moves than this is tried with fewer policies for each."""


class Controls(Protocol):
    @property
    def names(self) -> Sequence[str]: ...

    @property
    def moves(self) -> Mapping[str, int]:
        """By name, the inputs that monotonous policies hold and mash."""

    def only(self, button: int) -> int:
        """The input that uses this button alone."""

    def other_holds(self, guard: Guard) -> dict[str, int]:
        """By name, the inputs worth holding besides each button alone."""

    def random(self, rng: Random) -> int:
        """Any input but `IDLE`."""

    def actions(self, now: int, before: int, game: Game[Any], step: int) -> list[Action]: ...


class Buttons:
    """A real-time game: an input has one bit for each button that is held."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.moves = {name: self.only(n) for n, name in enumerate(names)}

    def only(self, button: int) -> int:
        return 1 << button

    def other_holds(self, guard: Guard) -> dict[str, int]:
        every = range(len(self.names))
        chords = [*combinations(every, 2), *([tuple(every)] if len(every) > 2 else [])]
        return {
            "+".join(self.names[n] for n in chord): sum(map(self.only, chord)) for chord in chords
        }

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


class Dials(Buttons):
    """An engine's buttons, some in groups of which only one counts at a time."""

    def __init__(self, hello: Hello) -> None:
        super().__init__(hello.buttons)
        bits = self.moves
        grouped = {name for group in hello.exclusive for name in group}
        alone = [[name] for name in hello.buttons if name not in grouped]
        self._dials = [[bits[name] for name in g] for g in (*alone, *hello.exclusive) if g]
        moves = list(hello.moves.items())
        self.moves = {
            name: sum(bits[button] for button in held)
            for name, held in moves[:: -(-len(moves) // _MOST_MOVES)]
        }

    def other_holds(self, guard: Guard) -> dict[str, int]:
        if len(self.moves) > FEW_MOVES + 1:
            return {}
        chords = {f"{a}+{b}": self.moves[a] | self.moves[b] for a, b in combinations(self.moves, 2)}
        return {
            name: held
            for name, held in chords.items()
            if all(sum(bool(held & bit) for bit in dial) < 2 for dial in self._dials)
        }

    def random(self, rng: Random) -> int:
        """A dial of many places, such as a pointer's, is nearly always somewhere."""
        sure, share = rng.choice(self._dials), min(2 / len(self._dials), 0.5)
        return sum(
            rng.choice(dial)
            for dial in self._dials
            if dial is sure or rng.random() < (1 - 1 / (len(dial) + 1) if dial[1:] else share)
        )


class Choices:
    """A turn-based game: each action type is a button, and an input also picks among its actions.

    Where the button has no legal action, the others are tried in turn, so that a policy is never
    held up by a menu.
    """

    def __init__(
        self, kinds: Sequence[type[Action]], new_game: Callable[[], Game[Any]], step_ms: int
    ) -> None:
        self._new_game = new_game
        self._step_ms = step_ms
        self._kinds = kinds
        self.names = [type_name(kind) for kind in kinds]
        self.moves = {name: self.only(n) for n, name in enumerate(self.names)}

    def only(self, button: int) -> int:
        return 1 + button

    def other_holds(self, guard: Guard) -> dict[str, int]:
        """Always the second door, always the third; among many choices, always the last."""
        holds = {}
        for button, most in enumerate(self._most_choices(guard)):
            picks = (
                {f"choice {n + 1}": n for n in range(1, most)}
                if most <= _FEW
                else {"last choice": _LAST}
            )
            for name, pick in picks.items():
                holds[f"{self.names[button]}, {name}"] = self.only(button) + pick * len(self._kinds)
        return holds

    def _most_choices(self, guard: Guard) -> list[int]:
        """How many actions of each type are legal at once, in a short run at random."""
        game, rng, most = self._new_game(), stream(0, "scout"), [0] * len(self._kinds)
        for step in range(1, _SCOUTING_STEPS + 1):
            guard.step = step
            if legal := game.legal_actions():
                counts = (sum(isinstance(action, kind) for action in legal) for kind in self._kinds)
                most = list(map(max, most, counts))
                game.act(rng.choice(legal))
            game.act(Wait(self._step_ms))
            if game.outcome().over:
                break
        return most

    def random(self, rng: Random) -> int:
        return 1 + rng.randrange(len(self._kinds) * _PICKS)

    def actions(self, now: int, before: int, game: Game[Any], step: int) -> list[Action]:
        if now == IDLE or not (legal := game.legal_actions()):
            return []
        pick, button = divmod(now - 1, len(self._kinds))
        if own := [action for action in legal if isinstance(action, self._kinds[button])]:
            return [own[-1 if pick == _LAST else pick % len(own)]]
        # An uneven stride, so that a rhythm of inputs does not land on the same action each time.
        return [legal[(pick + step + step // 7 + step // 49) % len(legal)]]


def controls_of(plan: Plan) -> Controls:
    game = game_of(plan)
    if link := link_of(game):
        return Dials(link.hello)
    if game.buttons:
        return Buttons(game.buttons)
    return Choices(plan.buttons or game.actions, lambda: game.new(0, plan.options), game.step_ms)
