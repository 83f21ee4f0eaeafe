"""The three sources of a run's actions: a policy's inputs, a bot, and a recording.

Each yields `(step number, action)`, and resumes once the action has been played.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from playproof.check.controls import IDLE, Controls
from playproof.check.guard import Guard
from playproof.check.policies import Policy
from playproof.check.steps import Step
from playproof.core.errors import InputError, quote
from playproof.core.game import Game, GameSpec
from playproof.core.messages import Action, Press, Wait
from playproof.core.randomness import stream


class Table(NamedTuple):
    """The run under way."""

    spec: GameSpec[Any]
    seed: int
    game: Game[Any]
    guard: Guard
    steps: list[Step[Any]]

    @property
    def view(self) -> Any:
        return self.steps[-1].after if self.steps else self.game.view()


Move = tuple[int, Action]
Moves = Callable[[Table], Iterator[Move]]


def _ticks(spec: GameSpec[Any], action: Action) -> Iterator[Action]:
    """In a real-time game a long wait is cut into ticks, so that every tick is a step."""
    if not (spec.buttons and isinstance(action, Wait) and action.ms > spec.step_ms):
        yield action
        return
    for start in range(0, action.ms, spec.step_ms):
        yield Wait(min(spec.step_ms, action.ms - start))


def from_inputs(
    table: Table, policy: Policy, limit: int, controls: Controls, used: list[int]
) -> Iterator[Move]:
    assert policy.inputs
    next_input, held = policy.inputs(stream(table.seed, "policy")), IDLE
    wait = Wait(table.spec.step_ms)
    for number in range(1, limit + 1):
        table.guard.step = number
        wanted = next_input(table.view)
        used.append(wanted)
        actions, held = controls.actions(wanted, held, table.game, number), wanted
        for action in actions:
            yield number, action
            # A refused press is tried again for as long as the policy wants the button down.
            if table.spec.buttons and isinstance(action, Press) and table.steps[-1].refused:
                held ^= controls.only(controls.names.index(action.button))
        yield number, wait


def from_bot(table: Table, policy: Policy, limit: int) -> Iterator[Move]:
    assert policy.bot
    spec, guard = table.spec, table.guard
    guard.doing = "the bot"
    bot, number = policy.bot(stream(table.seed, "bot")), 1
    while number <= limit:
        guard.step, guard.doing = number, "the bot"
        action = bot(table.view)
        if not isinstance(action, Action | None):
            raise InputError(f"it chose {quote(action)}, which is no Action")
        guard.doing = "the game"
        if action is None:
            due = None if spec.buttons else table.game.due_in()
            action = Wait(spec.step_ms if due is None else due)
        elif spec.buttons and not isinstance(action, Wait):
            yield number, action
            action = Wait(spec.step_ms)
        for part in _ticks(spec, action):
            if number > limit:
                return
            yield number, part
            number += 1


def from_recording(table: Table, actions: Iterable[Action]) -> Iterator[Move]:
    number, after_input = 1, False
    for action in actions:
        for part in _ticks(table.spec, action):
            is_wait = isinstance(part, Wait)
            number += after_input and not is_wait and not table.spec.buttons
            yield number, part
            number, after_input = number + is_wait, not is_wait
