"""The driver of a game that is written in Python. It holds the game to the protocol as it goes."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from enum import Enum
from numbers import Real
from typing import Any, get_args, get_type_hints

from playproof.check.play.controls import IDLE, Buttons, Choices, Controls
from playproof.check.play.driver import Abilities, Branch, Chance, Effort, Frame, Keep, Stretch
from playproof.check.play.guard import whereabouts
from playproof.check.play.steps import MOST_POINTS, Run, Step, fields_of
from playproof.core.errors import InputError, quote
from playproof.core.game import Game, GameSpec, Outcome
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
from playproof.hosts.draws import Tape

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


def _as_seen(value: Any, depth: int = 6) -> object:
    """What a view shows, which is neither its private names nor the address of an object."""
    if isinstance(value, float):
        return f"{value:.8g}"
    if not depth or isinstance(value, str | int | Enum):
        return repr(value)
    if isinstance(value, set | frozenset):
        return frozenset(_as_seen(each, depth - 1) for each in value)
    if type(value) in (list, tuple, deque):
        return tuple(_as_seen(each, depth - 1) for each in value)
    if not (fields := fields_of(value).items()):
        return repr(value)
    return tuple((k, _as_seen(each, depth - 1)) for k, each in fields if not str(k).startswith("_"))


class PythonDriver:
    abilities = Abilities(snapshot=True, redraws=True, opportunities=True, views=True)
    effort = Effort()
    determinism_advice = "Draw all randomness from the seed, and read no clock"

    def __init__(self, spec: GameSpec[Any], choices: Sequence[type[Action]] = ()) -> None:
        """`choices` are the action types to use in a turn-based game, by default all of them."""
        self._spec, kinds = spec, choices or spec.actions
        self.controls: Controls = Buttons(spec.buttons) if spec.buttons else Choices(kinds)
        self._slots: dict[int, tuple[Game[Any], int]] = {}
        self._tape = Tape()

    def start(
        self,
        seed: int,
        options: Mapping[str, object],
        keep: Keep = "steps",
        *,
        frames: bool = False,
    ) -> None:
        self._at, self._seed, self._keep = whereabouts(), seed, keep
        self._game = self._spec.new(seed, options)
        self._first_score = _outcome_of(self._game).score
        self._steps: list[Step[Any]] = []
        self._events: list[tuple[int, Event]] = []
        self._inputs: list[int] = []
        self._held, self._number = IDLE, 0
        self.view, self.is_over = self._game.view(), False

    def act(self, number: int, action: Action) -> None:
        self._at.step = self._number = number
        events = self._game.act(action)
        if type(events) is not list and not isinstance(events, list | tuple):
            raise InputError(f"act() must return a list of events, not {quote(events)}")
        for event in events:
            _check_event(event)
            self._events.append((number, event))
            self.is_over = isinstance(event, Ended)
        is_wait, is_refused = isinstance(action, Wait), events and isinstance(events[0], Refused)
        # A refused press leaves its button up, so it is tried again for as long as it is wanted.
        if (
            not is_wait
            and isinstance(action, Press | Release)
            and action.button in self._spec.buttons
        ):
            bit = 1 << self._spec.buttons.index(action.button)
            if isinstance(action, Release):
                self._held &= ~bit
            elif not is_refused:
                self._held |= bit
        if self._keep == "steps":
            last = self._steps[-1] if self._steps else None
            now, before, self.view = last.end_ms if last else 0, self.view, self._game.view()
            end = now + action.ms if isinstance(action, Wait) and not is_refused else now
            self._steps.append(
                Step(number, action, tuple(events), before, self.view, now, end, last)
            )

    def advance(self, inputs: Iterable[int]) -> Sequence[Any]:
        actions_of, legal, wait = (
            self.controls.actions,
            self._game.legal_actions,
            Wait(self._spec.step_ms),
        )
        views = []
        for number, wanted in enumerate(inputs, self._number + 1):
            if self.is_over:
                break
            self._at.step = number
            self._inputs.append(wanted)
            for action in (*actions_of(wanted, self._held, legal, number), wait):
                if not self.is_over:
                    self.act(number, action)
            if self._keep != "events":
                self.view = self._game.view() if self._keep == "views" else self.view
                views.append(self.view)
        return views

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
        outcome, length = _outcome_of(self._game), self._number
        options = dict(self._game.options)
        run = Run(self._seed, options, outcome, length, self._inputs, self._events, self._steps)
        # Invariants read events, so a game that kept things from them would pass unseen.
        told = self._first_score + sum(event.points for _, event in run.scoring)
        if abs(told - outcome.score) > 1e-6:
            raise InputError(f"its score is {outcome.score}, but Scored events add up to {told}")
        if length and outcome.over and not self.is_over:
            raise InputError("its outcome is over, but its last event was not Ended")
        return run

    def _look(self) -> int:
        choices = () if self._spec.buttons else list(self._game.legal_actions())
        return hash(_as_seen((self._game.view(), choices, self._game.outcome().score)))

    def restart(self, seed: int, options: Mapping[str, object], chance: Chance) -> Stretch:
        self._tape.follow(chance.redraw, chance.draws)
        self._tape.next_step()
        with self._tape.running():
            self.start(seed, options, "events")
            return Stretch(1, False, False, False, [], [], 1, self._tape.made, [self._look()])

    def _taped(self, inputs: Sequence[int], looks: list[int] | None) -> Iterator[int]:
        for wanted in inputs:
            if self.is_over:
                return
            self._tape.next_step()
            yield wanted
            if looks is not None:
                looks.append(self._look())

    def _stretch(self, step: int, branch: Branch) -> Stretch:
        restored, saved = dict[int, Any](), dict[int, Any]()
        if branch.from_slot is not None:
            self._game, self._held = deepcopy(self._slots[branch.from_slot], restored)
            self.is_over = False
        self._number, self._events, self._inputs, looks = step, [], [], list[int]()
        self._tape.follow(branch.chance.redraw, branch.chance.draws)
        self.advance(self._taped(branch.inputs, looks if branch.chance.watch else None))
        if branch.to_slot is not None:
            self._slots[branch.to_slot] = deepcopy((self._game, self._held), saved)
        events = [(number - step, event) for number, event in self._events]
        ending = self.is_over, self.is_over and self._game.outcome().won, False
        work = len(self._inputs) + 2 * len(looks) + len(restored) + len(saved)
        return Stretch(len(self._inputs), *ending, events, [], work, self._tape.made, looks)

    def branch(self, step: int, branches: Sequence[Branch]) -> list[Stretch]:
        with self._tape.running():
            return [self._stretch(step, each) for each in branches]

    def frame(self, selectors: Sequence[str] = ()) -> Frame:
        raise NotImplementedError("this driver has no frames")
