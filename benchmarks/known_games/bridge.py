"""A hidden draw, made before play begins. Each row of a bridge has one firm plank among three.

Sound: the other two planks are visibly cracked, so a person scores on every row, and a blind walker
on a third of them.

Faulty: no cracks show. The rows are independent, so every walker expects a third of them, although
a search that can rewind the game finds every firm plank.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playproof import Action, Ended, Event, GameSpec, Outcome, Refused, Scored, Wait, stream

ROWS, PLANKS = 30, 3


@dataclass(frozen=True)
class StepOn(Action):
    plank: int


class View(NamedTuple):
    row: int
    cracked: tuple[bool, ...]


class Bridge:
    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        self.options = dict(options)
        self.is_faulty = bool(options.get("faulty"))
        rng = stream(seed, "planks")
        self.firm = [rng.randrange(PLANKS) for _ in range(ROWS)]
        self.row = self.score = 0

    @property
    def is_over(self) -> bool:
        return self.row == ROWS

    def act(self, action: Action) -> Sequence[Event]:
        if not self.is_over and isinstance(action, Wait) and action.ms >= 0:
            return []
        if action not in self.legal_actions():
            return [Refused("there is no such plank")]
        events: list[Event] = []
        if action == StepOn(self.firm[self.row]):
            self.score += 1
            events.append(Scored(1, f"row-{self.row}"))
        self.row += 1
        return [*events, Ended(True)] if self.is_over else events

    def view(self) -> View:
        if self.is_faulty or self.is_over:
            return View(self.row, (False,) * PLANKS)
        return View(self.row, tuple(plank != self.firm[self.row] for plank in range(PLANKS)))

    def legal_actions(self) -> Sequence[Action]:
        return [] if self.is_over else [StepOn(plank) for plank in range(PLANKS)]

    def due_in(self) -> int | None:
        return None

    def outcome(self) -> Outcome:
        return Outcome(self.is_over, self.is_over, self.score, 0, {})


SPEC = GameSpec("bridge", rules_version=1, new=Bridge, actions=[StepOn], bots={})
