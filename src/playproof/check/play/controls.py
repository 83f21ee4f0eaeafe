"""Inputs: one whole number for each step, which policies and searches produce for any game."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random

from playproof.core.codec import type_name
from playproof.core.messages import Action, Press, Release

IDLE = 0
FEW_MOVES = 3
_MOST_MOVES = 24
FEW_CHOICES = 8
_PICKS = 10_000
_LAST_PICK = _PICKS

Legal = Callable[[], Sequence[Action]]


class Buttons:
    """In a real-time game, an input has one bit for each button that is held."""

    is_crowded = False
    """Whether it has so many moves that each should be tried with fewer policies."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.moves = {name: 1 << n for n, name in enumerate(names)}
        """By name, the inputs that monotonous policies hold and mash."""

    def other_holds(self, scout: object) -> dict[str, int]:
        chords = [*combinations(self.names, 2), *([self.names] if len(self.names) > 2 else [])]
        return {"+".join(chord): sum(self.moves[name] for name in chord) for chord in chords}

    def random(self, rng: Random) -> int:
        chord = 2 if rng.random() < 0.25 else 1
        return sum({1 << rng.randrange(len(self.names)) for _ in range(chord)})

    def actions(self, now: int, before: int, legal: Legal, step: int) -> list[Action]:
        """The actions that turn the input `before` into the input `now`."""
        if now == before:
            return []
        bits = enumerate(self.names)
        changed = [(now >> n & 1, name) for n, name in bits if (now ^ before) >> n & 1]
        return [Press(name) if down else Release(name) for down, name in sorted(changed)]


class GroupedButtons(Buttons):
    """Buttons that may come in groups, of which only one counts at a time, as on an axis."""

    def __init__(
        self,
        names: Sequence[str],
        groups: Sequence[Sequence[str]],
        moves: Mapping[str, Sequence[str]],
    ) -> None:
        super().__init__(names)
        bits, grouped = self.moves, {name for group in groups for name in group}
        alone = [[name] for name in names if name not in grouped]
        self._groups = [[bits[name] for name in group] for group in (*alone, *groups) if group]
        sample = list(moves.items())[:: -(-len(moves) // _MOST_MOVES)]
        self.moves = {name: sum(bits[button] for button in held) for name, held in sample}
        self.is_crowded = len(self.moves) > FEW_MOVES

    def other_holds(self, scout: object) -> dict[str, int]:
        if len(self.moves) > FEW_MOVES + 1:
            return {}
        chords = {f"{a}+{b}": self.moves[a] | self.moves[b] for a, b in combinations(self.moves, 2)}
        return {
            name: held
            for name, held in chords.items()
            if all(sum(bool(held & bit) for bit in group) < 2 for group in self._groups)
        }

    def random(self, rng: Random) -> int:
        """A group of many buttons, such as a pointer's places, nearly always has one held."""
        sure, share = rng.choice(self._groups), min(2 / len(self._groups), 0.5)
        return sum(
            rng.choice(group)
            for group in self._groups
            if group is sure or rng.random() < (1 - 1 / (len(group) + 1) if group[1:] else share)
        )


class Choices:
    """In a turn-based game, each action type is a button, and an input picks among its actions.

    Where the button has no legal action, the others are tried in turn, so that a policy is never
    held up by a menu.
    """

    is_crowded = False

    def __init__(self, kinds: Sequence[type[Action]]) -> None:
        self._kinds = kinds
        self.names: Sequence[str] = [type_name(kind) for kind in kinds]
        self.moves = {name: 1 + n for n, name in enumerate(self.names)}

    def other_holds(self, scout: Callable[[], list[Sequence[Action]]]) -> dict[str, int]:
        """Always the second choice, always the third, and so on; among many, always the last."""
        holds, offers = {}, scout()
        for kind, (name, first) in zip(self._kinds, self.moves.items(), strict=False):
            most = max((sum(isinstance(a, kind) for a in legal) for legal in offers), default=0)
            picks = {f"choice {n + 1}": n for n in range(1, most)}
            if most > FEW_CHOICES:
                picks = {"last choice": _LAST_PICK}
            for words, pick in picks.items():
                holds[f"{name}, {words}"] = first + pick * len(self._kinds)
        return holds

    def random(self, rng: Random) -> int:
        return 1 + rng.randrange(len(self._kinds) * _PICKS)

    def actions(self, now: int, before: int, legal: Legal, step: int) -> list[Action]:
        if now == IDLE or not (offered := legal()):
            return []
        pick, button = divmod(now - 1, len(self._kinds))
        if own := [action for action in offered if isinstance(action, self._kinds[button])]:
            return [own[-1 if pick == _LAST_PICK else pick % len(own)]]
        # The stride is uneven, so that a rhythm of inputs does not always land on the same action.
        return [offered[(pick + step + step // 7 + step // 49) % len(offered)]]


Controls = Buttons | Choices
