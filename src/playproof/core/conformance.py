"""The suite that every game must pass: does it keep the protocol?"""

import json
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, get_type_hints

from playproof.core.codec import encode
from playproof.core.errors import InputError
from playproof.core.game import Game, GameSpec
from playproof.core.messages import Action, Ended, Event, Refused, Scored, Wait
from playproof.core.randomness import stream
from playproof.core.replay import Replay, parse_replay

_WAITS = (0, 1, 17, 250, 1_000, 15_000)


class _Foreign(Action):
    """An action that no game knows."""


def check_conformance(
    spec: GameSpec[Any],
    options: Mapping[str, object] | None = None,
    *,
    seeds: Iterable[int] = range(10),
    max_steps: int = 400,
) -> None:
    """Play `spec` at random, and raise `AssertionError` at the first breach of the protocol.

    The message names the breach, the seed and the step.
    """
    for seed in seeds:
        _Trial(spec, seed, options or {}).run(max_steps)


def _state(game: Game[Any]) -> tuple[object, ...]:
    return game.view(), list(game.legal_actions()), game.due_in(), game.outcome()


class _Trial:
    """Plays a game beside a twin that must stay identical to it.

    The twin is made from the resolved options, never gets the refused actions, and gets each
    wait in two parts. So hidden state that any of these disturbs shows as a later difference.
    """

    def __init__(self, spec: GameSpec[Any], seed: int, options: Mapping[str, object]) -> None:
        self.spec = spec
        self.seed = seed
        self.game = spec.new(seed, options)
        self.twin = spec.new(seed, self.game.options)
        self.actions: list[Action] = []
        self.events: list[Event] = []
        # Actions to try out of turn: at first those without fields, then any that was ever legal.
        self.once_legal = [kind() for kind in spec.actions if not get_type_hints(kind)]
        self.score = self.game.outcome().score

    def expect(self, holds: bool, breach: str) -> None:
        if not holds:
            where = f"{self.spec.name}, seed {self.seed}, step {len(self.actions)}"
            raise AssertionError(f"{where}: {breach}")

    def run(self, max_steps: int) -> None:
        rng = stream(self.seed, "conformance")
        for _ in range(max_steps):
            if self.game.outcome().over:
                self.check_the_end()
                break
            self.expect_refusal(_Foreign(), "an unknown action")
            self.expect_refusal(Wait(-1), "a negative wait")
            self.step(self.choose(rng), rng)
        self.check_the_replay()

    def choose(self, rng: Random) -> Action:
        legal, due, roll = self.game.legal_actions(), self.game.due_in(), rng.random()
        if legal and roll < 0.5:
            self.once_legal.append(rng.choice(legal))
            return self.once_legal[-1]
        if self.once_legal and roll < 0.65:
            return rng.choice(self.once_legal)
        return Wait(due if due is not None and roll < 0.8 else rng.choice(_WAITS))

    def step(self, action: Action, rng: Random) -> None:
        before, due = _state(self.game), self.game.due_in()
        printed = repr(before)
        must_accept = isinstance(action, Wait) or action in self.game.legal_actions()
        events = list(self.game.act(action))
        self.actions.append(action)
        self.events += events
        self.expect(repr(before) == printed, f"{action} changed a view that was handed out earlier")
        if any(isinstance(event, Refused) for event in events):
            self.expect(not must_accept, f"{action} is legal but was refused")
            self.check_refusal(events, before, str(action))
            return
        if isinstance(action, Wait) and (due is None or action.ms < due):
            self.expect(not events, f"{events} happened sooner than due_in() said ({due})")
        self.expect(
            self.mirror(action, rng) == events and _state(self.twin) == _state(self.game),
            f"two runs differ after {action}: the game is not deterministic, a refused action "
            "changed it, or two waits do not equal their sum",
        )
        self.check_outcome(events)

    def mirror(self, action: Action, rng: Random) -> list[Event]:
        if not isinstance(action, Wait):
            return list(self.twin.act(action))
        part = rng.randrange(action.ms + 1)
        events = list(self.twin.act(Wait(part)))
        if not self.twin.outcome().over:
            events += self.twin.act(Wait(action.ms - part))
        return events

    def expect_refusal(self, action: Action, what: str) -> None:
        before = _state(self.game)
        self.check_refusal(self.game.act(action), before, what)

    def check_refusal(self, events: Sequence[Event], before: object, what: str) -> None:
        self.expect(
            len(events) == 1 and isinstance(events[0], Refused) and bool(events[0].reason),
            f"{what} must get a single Refused with a reason, not {events}",
        )
        self.expect(_state(self.game) == before, f"{what} was refused but changed the game")

    def check_outcome(self, events: list[Event]) -> None:
        outcome = self.game.outcome()
        for event in events:
            if isinstance(event, Scored):
                self.expect(bool(event.opportunity), "a score event names no opportunity")
                self.score += event.points
        self.expect(outcome.score == self.score, "the score is not the sum of the score events")
        endings = [event for event in events if isinstance(event, Ended)]
        self.expect(
            endings == events[-1:] == [Ended(outcome.won)] if outcome.over else not endings,
            "Ended must come once, last, and agree with the outcome",
        )

    def check_the_end(self) -> None:
        self.expect(
            not self.game.legal_actions() and self.game.due_in() is None,
            "an ended game still offers actions or timers",
        )
        for action in (Wait(1), *self.once_legal[-5:]):
            self.expect_refusal(action, f"{action} after the end")

    def check_the_replay(self) -> None:
        try:
            json.dumps([encode(event) for event in self.events])
            text = Replay(self.spec, self.seed, self.game.options, self.actions).dumps()
            played = parse_replay(text, lambda _: self.spec).play()
        except (InputError, TypeError) as error:
            self.expect(False, f"options, actions and events must survive JSON: {error}")
        self.expect(played == (self.events, self.game.outcome()), "the replay plays differently")
