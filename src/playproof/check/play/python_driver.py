"""The driver of a game that is written in Python. It holds the game to the protocol as it goes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any, get_args, get_type_hints

from playproof.check.play.controls import IDLE, Buttons, Choices, Controls
from playproof.check.play.driver import Abilities, Branch, Effort, Frame, Stretch
from playproof.check.play.guard import whereabouts
from playproof.check.play.steps import MOST_POINTS, Run, Step
from playproof.core.errors import InputError, quote
from playproof.core.game import Game, GameSpec, Outcome
from playproof.core.messages import Action, Ended, Event, Opportunity, Press, Scored, Wait

_STAGES = get_args(get_type_hints(Opportunity)["stage"])


def in_ticks(spec: GameSpec[Any], action: Action) -> Iterator[Action]:
    """In a real-time game a long wait is cut into ticks, so that every tick is a step."""
    if not (spec.buttons and isinstance(action, Wait) and action.ms > spec.step_ms):
        yield action
        return
    for start in range(0, action.ms, spec.step_ms):
        yield Wait(min(spec.step_ms, action.ms - start))


def _check_event(event: object) -> None:
    if not isinstance(event, Event):
        raise InputError(f"it answered with {quote(event)}, which is no Event")
    if isinstance(event, Scored) and not (
        isinstance(event.opportunity, str)
        and isinstance(event.points, int | float)
        and abs(event.points) < MOST_POINTS
    ):
        raise InputError(
            f"it scored {quote(event.points)} for {quote(event.opportunity)}, but a score needs a "
            f"number of points, as an int or a float within ±{MOST_POINTS:g}, "
            "and an opportunity's id as text"
        )
    if isinstance(event, Opportunity) and not (
        isinstance(event.id, str) and event.stage in _STAGES
    ):
        raise InputError(f"{quote(event)} needs an id as text, and one of: {', '.join(_STAGES)}")


def _outcome_of(game: Game[Any]) -> Outcome:
    outcome = game.outcome()
    score: Any = outcome.score
    if not (issubclass(type(score), Real) and abs(score) < MOST_POINTS):
        raise InputError(f"its score is {quote(score)}, not a number within ±{MOST_POINTS:g}")
    # NumPy's numbers and booleans become plain ones, which every report can hold.
    plain: Any = score if type(score) is int else float(score)
    return replace(outcome, over=bool(outcome.over), won=bool(outcome.won), score=plain)


class PythonDriver:
    abilities = Abilities(opportunities=True)
    effort = Effort()
    determinism_advice = "Draw all randomness from the seed, and read no clock"

    def __init__(self, spec: GameSpec[Any], choices: Sequence[type[Action]] = ()) -> None:
        """`choices` are the action types to use in a turn-based game, by default all of them."""
        self._spec, kinds = spec, choices or spec.actions
        self.controls: Controls = Buttons(spec.buttons) if spec.buttons else Choices(kinds)

    def start(
        self, seed: int, options: Mapping[str, object], *, steps: bool = True, frames: bool = False
    ) -> None:
        self._at, self._seed = whereabouts(), seed
        self._game = self._spec.new(seed, options)
        self._first_score = _outcome_of(self._game).score
        self._steps: list[Step[Any]] = []
        self._events: list[tuple[int, Event]] = []
        self._inputs: list[int] = []
        self._held = IDLE
        self.view, self.is_over = self._game.view(), False

    def act(self, number: int, action: Action) -> None:
        self._at.step = number
        events = self._game.act(action)
        if not isinstance(events, list | tuple):
            raise InputError(f"act() must return a list of events, not {quote(events)}")
        last = self._steps[-1] if self._steps else None
        now, before, self.view = last.end_ms if last else 0, self.view, self._game.view()
        step = Step(number, action, tuple(events), before, self.view, now, now, last)
        if isinstance(action, Wait) and not step.refused:
            step.end_ms += action.ms
        self._steps.append(step)
        for event in events:
            _check_event(event)
            self._events.append((number, event))
            self.is_over = isinstance(event, Ended)

    def advance(self, inputs: Iterable[int]) -> None:
        controls, wait = self.controls, Wait(self._spec.step_ms)
        for number, wanted in enumerate(inputs, len(self._inputs) + 1):
            if self.is_over:
                return
            self._at.step = number
            self._inputs.append(wanted)
            actions = controls.actions(wanted, self._held, self._game.legal_actions, number)
            self._held = wanted
            for action in actions:
                self.act(number, action)
                if self.is_over:
                    return
                # A refused press is tried again for as long as the player wants the button down.
                if self._spec.buttons and isinstance(action, Press) and self._steps[-1].refused:
                    self._held ^= 1 << controls.names.index(action.button)
            self.act(number, wait)

    def replay(self, actions: Sequence[Action]) -> None:
        number, follows_input = 1, False
        for part in (part for action in actions for part in in_ticks(self._spec, action)):
            is_input = not isinstance(part, Wait)
            if is_input and follows_input and not self._spec.buttons:
                number += 1
            self.act(number, part)
            if self.is_over:
                return
            number, follows_input = number if is_input else number + 1, is_input

    def legal_actions(self) -> Sequence[Action]:
        return self._game.legal_actions()

    def due_in(self) -> int | None:
        return self._game.due_in()

    def run(self) -> Run:
        outcome, length = _outcome_of(self._game), self._steps[-1].number if self._steps else 0
        options = dict(self._game.options)
        run = Run(self._seed, options, outcome, length, self._inputs, self._events, self._steps)
        # Invariants read events, so a game that kept things from them would pass unseen.
        told = self._first_score + sum(event.points for _, event in run.scoring)
        if abs(told - outcome.score) > 1e-6:
            raise InputError(f"its score is {outcome.score}, but Scored events add up to {told}")
        if self._steps and outcome.over and not self._steps[-1].of(Ended):
            raise InputError("its outcome is over, but its last event was not Ended")
        return run

    def branch(self, step: int, branches: Sequence[Branch]) -> list[Stretch]:
        raise NotImplementedError("this driver has no snapshots")

    def frame(self) -> Frame:
        raise NotImplementedError("this driver has no frames")
